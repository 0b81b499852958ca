"""The hub's first page: the player's game or what comes instead, the race, and the news."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gridiron.league.model import PLAYOFF_PLACES, WEEKS, LeagueGame, SeasonPhase, week_name
from gridiron.story.terms import counted, ordinal
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.trophy import trophy
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.tables import TablePosition
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Button, Look, Widget, draw_focus, main_button
from gridiron.ui.screens.league.franchise import Franchise, Snapshot
from gridiron.ui.screens.league.matchup import draw_matchup, matchup_stars
from gridiron.ui.screens.league.parts import draw_heading, under_heading
from gridiron.ui.screens.league.schedule import result_text
from gridiron.ui.screens.league.standings import conference_table

SIDE_BUTTON = 220
NEWSPRINT = (240, 234, 218)
INK = (28, 26, 24)
# A button's label, its note, and what it does.
Step = tuple[str, str, Callable[[], object]]


class _WeekPlaces:
    def __init__(self, page: Box) -> None:
        self.panel, side = page.split_x(-380, GAP)
        self.game, self.buttons = self.panel.inset(16, 14).split_y(-72, 12)
        self.race, self.news = side.split_y(352, GAP)


@dataclass(kw_only=True)
class NewsTeaser(Widget):
    headline: str
    story: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box)
        paper = theme.mix(NEWSPRINT, theme.WHITE, 0.5 * look.hovered)
        canvas.plate(self.box, paper, theme.mix(paper, INK, 0.1))
        top, rest = self.box.inset(16, 8).split_y(26, 6)
        canvas.text("IN THE NEWSPAPER", theme.LABEL.tinted((150, 36, 30)), (top.x, top.cy))
        canvas.plate(Box(top.x, top.bottom, top.w, 2), INK, radius=0)
        style, words = theme.HEADING.sized(25).tinted(INK), self.headline.upper()
        lines = min(3, len(canvas.wrap(words, style, rest.w)))
        headline, story = rest.split_y(lines * 32 + 2)
        canvas.paragraph(words, style, headline)
        canvas.paragraph(self.story, theme.NOTE.tinted(INK), story)


class WeekPage:
    def __init__(self, franchise: Franchise) -> None:
        self.franchise = franchise
        self.place = TablePosition()

    @property
    def _game(self) -> LeagueGame | None:
        now = self.franchise.now
        return None if now.champion else now.begun or now.own_game

    @property
    def _conference(self) -> str:
        now = self.franchise.now
        return now.team.conference if now.team else next(iter(now.tables))

    def _steps(self) -> tuple[Step, Step | None]:
        """The natural next step, and another."""
        franchise, now, game = self.franchise, self.franchise.now, self._game
        season, week, phase = now.status
        left = now.games_left(week)
        onward = (
            f"{counted(left, 'game')} to simulate",
            partial(franchise.simulate_through, week),
        )
        take_over = "Take over a team", "And play its games", franchise.choose_team
        if game is not None and not game.over:
            play, simulate = partial(franchise.play, game), partial(franchise.simulate_game, game)
            if game == now.begun:
                return ("Resume", franchise.begun_text, play), (
                    "Simulate",
                    "The rest of it",
                    simulate,
                )
            note = "You hold the cards"
            if now.player and now.stars_of(now.player):
                note = "Your stars bring perks in place of points"
            return ("Play", note, play), ("Simulate", "This game", simulate)
        if phase == SeasonPhase.OFFSEASON and now.player:
            wares = "stars and cards" if franchise.league.talents else "rating cards"
            shop = "Offseason", f"Spend your budget on {wares}", franchise.show_offseason
            return shop, ("Celebration", "See it again", franchise.celebrate)
        if phase == SeasonPhase.OFFSEASON:
            return take_over, ("Next season", f"Start season {season + 1}", franchise.start_season)
        if not now.player:
            return take_over, None
        return ("Finish the week" if game else "Simulate the round", *onward), None

    def _buttons(self, row: Box) -> list[Button]:
        now, (main, other) = self.franchise.now, self._steps()
        steps = [("other", Key.G, other)] if other else []
        last = next((game for game in reversed(now.own_games) if game.over), None)
        if last and now.player:
            note = f"{result_text(last, now.player)}, {now.teams[last.opponent(now.player)].name}"
            show = partial(self.franchise.show_game, last)
            steps.append(("box score", Key.B, ("Last game", note, show)))
        buttons = []
        for name, key, (label, note, press) in reversed(steps):
            row, box = row.split_x(-SIDE_BUTTON, GAP)
            button = Button(name=name, box=box, label=label, note=note, key=key, size=24)
            button.press = press
            buttons.append(button)
        label, note, press = main
        return [main_button(row, label, press, note), *reversed(buttons)]

    def widgets(self, page: Box) -> list[Widget]:
        franchise, places = self.franchise, _WeekPlaces(page)
        headline, story = "The season is about to start", "The first issue comes out after week 1."
        if franchise.issue is not None:
            headline, story = franchise.issue.lead.headline, franchise.issue.lead.text
        box, read = places.news, franchise.show_newspaper
        return [
            *self._buttons(places.buttons),
            conference_table(
                franchise, self._conference, under_heading(places.race), self.place, True
            ),
            NewsTeaser(name="news", box=box, headline=headline, story=story, press=read),
            *(matchup_stars(franchise, places.game, self._game) if self._game else ()),
        ]

    def draw(self, canvas: Canvas, page: Box) -> None:
        now, places = self.franchise.now, _WeekPlaces(page)
        canvas.panel(places.panel)
        draw_heading(
            canvas, places.race, self._conference, f"The top {PLAYOFF_PLACES} make the playoffs"
        )
        if game := self._game:
            draw_matchup(canvas, places.game, now, game)
            return
        box = places.game
        picture = Box.around((box.cx, box.cy - 90), 220, 220)
        if champion := now.champion:
            draw_logo(canvas, champion, Box.around((picture.cx + 110, picture.cy), 180, 180))
            picture = picture.moved(-110, 0)
        canvas.picture(trophy(canvas.px(picture.w)), picture.centre)
        title, words = _notice(now)
        canvas.text(
            title.upper(), theme.HEADLINE.sized(46), (box.cx, box.cy + 70), Align.CENTRE, box.w
        )
        room = Box(box.cx - 330, box.cy + 108, 660, 110)
        canvas.paragraph(words, theme.QUIET.sized(20), room, Align.CENTRE)


def _notice(now: Snapshot) -> tuple[str, str]:
    """A heading and a few words for a week in which the player has no game."""
    if champion := now.champion:
        words = _fate(now) or "Take over a team to spend its budget, or leave it all to the CPU."
        return f"The {champion.name} are champions", words
    if now.player is None:
        words = "Take one over and play its games, or simulate and look on."
        return "You have no team in this league", words
    advice = "Simulate the rest, or open a game under Playoffs and play it for either side."
    return week_name(now.status.week), f"{_fate(now)} {advice}"


def _fate(now: Snapshot) -> str:
    """How the player's season ended."""
    if now.player is None:
        return ""
    last, row = now.own_games[-1], now.standing[now.player]
    if last.week <= WEEKS:
        return f"You finished {ordinal(row.rank)} at {row.record}, and missed the playoffs."
    rival, score = now.teams[last.opponent(now.player)], last.score_for(now.player)
    if last.winner == now.player:
        return f"You beat the {rival.name} {score[0]}-{score[1]} for the title. Now to defend it."
    return (
        f"You lost {score[1]}-{score[0]} to the {rival.name} in the {week_name(last.week).lower()}."
    )
