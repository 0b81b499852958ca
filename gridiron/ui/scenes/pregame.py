"""Before kickoff: the place, the weather, the teams and the rules. The game waits underneath."""

from typing import TYPE_CHECKING

from gridiron.engine.state import LAST_DOWN
from gridiron.match.match import Match
from gridiron.story.terms import yards_text
from gridiron.ui.art.stadium import stadium
from gridiron.ui.game.booth import commentary_for
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.learn.explained import Explained
from gridiron.ui.scenes.common import setup_text
from gridiron.ui.scenes.sheet import draw_club_plate, onward, page_of
from gridiron.ui.teams import Club, clubs_for
from gridiron.ui.venue import venue_for

if TYPE_CHECKING:
    from gridiron.ui.app import App

WIDTH = 1080
FORECASTS = {
    "day": "A fine afternoon",
    "night": "A clear night",
    "rain": "Steady rain",
    "snow": "Falling snow",
    "wind": "A strong wind",
}


class PregameScene(Explained):
    def __init__(self, app: "App", match: Match) -> None:
        self.app, self.match, self.venue = (
            app,
            match,
            venue_for(match.seed, app.settings, match.fixture),
        )
        self.welcome = commentary_for(match, app.settings).welcome()
        rules = match.rules.engine
        self.rules = (
            f"{setup_text(match)}  ·  {LAST_DOWN} tries to gain {yards_text(rules.first_down)}"
            f"  ·  {rules.clock.quarter_minutes}-minute quarters"
        )

    def widgets(self, stage: Box) -> list[Widget]:
        return [*onward(stage, "To the kickoff", self.app.stack.pop), *super().widgets(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.picture(stadium(canvas.size, venue=self.venue), canvas.window.centre)
        page = page_of(canvas.stage)[0]
        page = Box.around(page.centre, WIDTH, page.h)
        rest, words = page.split_y(-92, 12)
        sky, teams = rest.split_y(-300)
        place = Box.around((sky.cx, sky.y + 62), 640, 116)
        canvas.panel(place)
        name, at = self.venue.name.upper(), (place.cx, place.y + 44)
        canvas.text(name, theme.HEADLINE.sized(68), at, Align.CENTRE, place.w - 40)
        where = f"{self.match.fixture.teams[0].city}  ·  {FORECASTS[self.venue.sky]}".upper()
        style = theme.HEADING.sized(24).tinted(theme.GOLD)
        canvas.text(where, style, (place.cx, place.bottom - 24), Align.CENTRE, place.w - 40)
        for club, coach, box in zip(
            clubs_for(self.match.fixture.teams), ("YOU", "CPU"), teams.columns(2, 100), strict=True
        ):
            _draw_club(canvas, club, coach, box)
        canvas.dot(teams.centre, 82, theme.GOLD)
        canvas.dot(teams.centre, 76, theme.WELL)
        canvas.text("VS", theme.HEADLINE.sized(42).tinted(theme.GOLD), teams.centre, Align.CENTRE)
        canvas.panel(words)
        width = words.w - 40
        canvas.text(
            self.welcome, theme.BODY.sized(24), (words.cx, words.y + 31), Align.CENTRE, width
        )
        style = theme.NOTE.sized(19)
        canvas.text(self.rules, style, (words.cx, words.bottom - 25), Align.CENTRE, width)


def _draw_club(canvas: Canvas, club: Club, coach: str, box: Box) -> None:
    canvas.panel(box)
    head, players = box.split_y(104, 8)
    draw_club_plate(canvas, head, club.colour)
    x, width = head.x + 22, head.w - 44
    style = theme.LABEL.sized(21).tinted(theme.WHITE)
    canvas.text(f"{coach}  ·  {club.city.upper()}", style, (x, head.y + 25), width=width)
    canvas.text(club.name.upper(), theme.HEADLINE.sized(60), (x, head.y + 68), width=width)
    stars = club.team.roster.stars()
    for (position, name), row in zip(stars, players.inset(22, 6).rows(len(stars)), strict=True):
        canvas.text(position.upper(), theme.LABEL.sized(19), (row.x, row.cy))
        canvas.text(name, theme.STRONG.sized(22), (row.right, row.cy), Align.RIGHT, row.w - 140)
