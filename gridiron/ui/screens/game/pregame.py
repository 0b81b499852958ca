"""Before kickoff: the place, the weather, the teams and the rules. The game waits underneath."""

from gridiron.engine.game import NAMED_VERBS
from gridiron.engine.matchup import AVERAGE_RATING, Site
from gridiron.engine.rules import Rules
from gridiron.match.fixture import is_level
from gridiron.match.match import Match
from gridiron.story.report import describe
from gridiron.story.rule_words import matching_words
from gridiron.story.terms import counted, yards_text
from gridiron.teams.team import RATINGS, Team
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.art.markings import USUAL_LENGTH
from gridiron.ui.art.stadium import stadium
from gridiron.ui.art.team_colours import Uniform, uniforms_for
from gridiron.ui.art.venue import venue_for
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.panels import FULL_PAGE, onward
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.preferences import Preferences
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.game.coach.buttons import coach_switch
from gridiron.ui.screens.game.commentary import commentary_for
from gridiron.ui.screens.game.match_rule import is_usual
from gridiron.ui.screens.learn.tips import Explained
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import DOT, setup_text, site_effect, weather_effect

WIDTH = 1200
FORECASTS = {
    "day": "A fine afternoon",
    "night": "A clear night",
    "rain": "Steady rain",
    "snow": "Falling snow",
    "wind": "A strong wind",
}


class PregameScreen(Explained):
    def __init__(
        self, nav: Navigator, preferences: Preferences, games: SavedGames, match: Match
    ) -> None:
        self.preferences, self.games = preferences, games
        fixture, rules = match.fixture, match.rules.engine
        self.nav, self.fixture = nav, fixture
        self.venue = venue = venue_for(match.seed, preferences.settings, fixture)
        place = fixture.host.city if fixture.host else "Neutral ground"
        forecast = "Under the roof" if venue.indoors else FORECASTS[venue.sky]
        self.where = DOT.join(filter(None, (fixture.occasion, place, forecast)))
        crowd, sky = site_effect(fixture, rules), weather_effect(fixture.weather, rules)
        effects = crowd and f"Home field: {crowd}", sky and f"{fixture.weather.name.title()}: {sky}"
        terms = (
            setup_text(match),
            f"{counted(rules.downs, 'try', 'tries')} to gain {yards_text(rules.first_down)}",
            f"{rules.clock.quarter_minutes}-minute quarters",
        )
        self.midway = rules.start.period > 0
        opening = commentary_for(match, preferences.settings).welcome()
        if self.midway:
            names = fixture.teams[0].name, fixture.teams[1].name
            opening = describe(match.events[0], names) or opening
        lines = (
            (opening, theme.BODY.sized(24)),
            (DOT.join(filter(None, effects)), theme.STRONG.sized(19).tinted(theme.GOLD)),
            (DOT.join(_twists(rules)), theme.STRONG.sized(19).tinted(theme.SKY)),
            (DOT.join(terms), theme.NOTE.sized(19)),
        )
        self.lines = [(words, style) for words, style in lines if words]

    def widgets(self, stage: Box) -> list[Widget]:
        widgets = onward(
            stage, "To the huddle" if self.midway else "To the kickoff", self.nav.stack.pop
        )
        # Only a first attempt at an exhibition counts as progress.
        if self.games.competition is None and self.games.practice is None:
            row = Box.around(widgets[-1].box.centre, WIDTH, widgets[-1].box.h)
            widgets.append(coach_switch(row.split_x(-370)[1], self.preferences))
        return [*widgets, *super().widgets(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.picture(stadium(canvas.size, venue=self.venue), canvas.window.centre)
        page = FULL_PAGE.body(canvas.stage)
        page = Box.around(page.centre, WIDTH, page.h)
        rest, words = page.split_y(-22 - 33 * len(self.lines), 12)
        sky, teams = rest.split_y(-290)
        self._draw_place(canvas, Box.around((sky.cx, sky.y + 62), 720, 116))
        rated = not all(map(is_level, self.fixture.teams))
        for uniform, coach, box in zip(
            uniforms_for(self.fixture.teams), ("YOU", "CPU"), teams.columns(2, 100), strict=True
        ):
            _draw_team(canvas, uniform, coach, box, rated)
        canvas.dot(teams.centre, 82, theme.GOLD)
        canvas.dot(teams.centre, 76, theme.WELL)
        versus = "AT" if self.fixture.site == Site.AWAY else "VS"
        canvas.text(versus, theme.HEADLINE.sized(42).tinted(theme.GOLD), teams.centre, Align.CENTRE)
        canvas.panel(words)
        rows = words.inset(20, 11).rows(len(self.lines))
        for (line, style), row in zip(self.lines, rows, strict=True):
            canvas.text(line, style, row.centre, Align.CENTRE, row.w)

    def _draw_place(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        name, width = self.venue.name.upper(), box.w - 40
        canvas.text(name, theme.HEADLINE.sized(68), (box.cx, box.y + 44), Align.CENTRE, width)
        style = theme.HEADING.sized(24).tinted(theme.GOLD)
        canvas.text(self.where.upper(), style, (box.cx, box.bottom - 24), Align.CENTRE, width)


def _twists(rules: Rules) -> list[str]:
    """What a player who knows the usual game would not expect."""
    matching, calls = rules.cards.matchings[0], rules.playbook.call_menu.player.bit_count()
    twists = (
        (rules.field_length != USUAL_LENGTH, f"A field of {rules.field_length} yards"),
        (rules.points.rouge, f"{counted(rules.points.rouge, 'point')} for a rouge"),
        (calls != len(NAMED_VERBS), counted(calls, "call")),
        (rules.perks.count, counted(rules.perks.count, "perk")),
        (not is_usual(matching), f"Match cards of {matching_words(matching)}"),
    )
    return [words for unusual, words in twists if unusual]


def _draw_team(canvas: Canvas, uniform: Uniform, coach: str, box: Box, rated: bool) -> None:
    canvas.panel(box)
    head, body = box.split_y(104, 8)
    draw_team_plate(canvas, head, uniform.colour)
    badge, words = head.inset(14, 9).split_x(86, 14)
    draw_logo(canvas, uniform.team, badge)
    style = theme.LABEL.sized(21).tinted(theme.WHITE)
    canvas.text(f"{coach}  ·  {uniform.city.upper()}", style, (words.x, head.y + 25), width=words.w)
    canvas.text(
        uniform.name.upper(), theme.HEADLINE.sized(60), (words.x, head.y + 68), width=words.w
    )
    players = body.inset(22, 6)
    if rated:
        ratings, players = players.split_x(144, 36)
        _draw_ratings(canvas, uniform.team, ratings)
        canvas.plate(Box(ratings.right + 18, ratings.y, 1, ratings.h), theme.EDGE, radius=0)
    known = uniform.team.cast().roster.best_known()
    for (position, name), row in zip(known, players.rows(len(known)), strict=True):
        canvas.text(position.upper(), theme.LABEL.sized(19), (row.x, row.cy))
        canvas.text(name, theme.STRONG.sized(22), (row.right, row.cy), Align.RIGHT, row.w - 116)


def _draw_ratings(canvas: Canvas, team: Team, box: Box) -> None:
    for (key, label), row in zip(RATINGS.items(), box.rows(len(RATINGS)), strict=True):
        rating = getattr(team.ratings, key)
        colour = theme.GOOD if rating > AVERAGE_RATING else theme.BAD
        style = theme.HEADING.tinted(theme.TEXT if rating == AVERAGE_RATING else colour)
        canvas.text(label.upper(), theme.LABEL.sized(19), (row.x, row.cy))
        canvas.text(str(rating), style, (row.right, row.cy), Align.RIGHT)
