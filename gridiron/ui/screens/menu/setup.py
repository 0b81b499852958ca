"""Choosing an exhibition game: its teams, site and weather, and its rules and difficulty."""

from dataclasses import dataclass
from functools import partial

from gridiron.engine.matchup import Site, Weather
from gridiron.engine.rules import Rules
from gridiron.engine.state import HOME
from gridiron.match.fixture import USUAL_TEAMS, Fixture, levelled
from gridiron.match.match import Match
from gridiron.storage.settings import Settings
from gridiron.story.terms import counted
from gridiron.teams.team import Team
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.art.team_colours import Uniform, uniforms_for
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import mix
from gridiron.ui.kit.widgets import Button, Look, Tone, Widget, draw_focus, draw_keycap
from gridiron.ui.screens.learn.figures import chain_limits, figures
from gridiron.ui.screens.menu.rule_choice import RuleChoice
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.ui.screens.teams.picker import TeamPicker, teams_on_offer
from gridiron.ui.screens.wording import moment_text, site_effect, weather_effect

HEIGHT = 170
# Each side's widget, who coaches it, its key, and the picker's title.
SEATS = (
    ("team", "YOU", Key.T, "Choose your team"),
    ("opponent", "CPU", Key.O, "Choose your opponent"),
)
SITES = {Site.NEUTRAL: "Neutral ground", Site.HOME: "You are at home", Site.AWAY: "You are away"}
SUMMARY = (
    "cards of {matching}. With the ball, your matches win yards: you have {downs} to gain "
    "{first_down}. On defense, guess {guesses}, then match cards to take their yards back. "
    "On {guessed_call} they start with {right_start} if you guess right, and {wrong_start} if not."
)
SHEET = (1080, 772)
FRAME = page_frame(*SHEET)


@dataclass(kw_only=True)
class TeamButton(Widget):
    uniform: Uniform
    coach: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box)
        draw_team_plate(
            canvas, self.box, mix(self.uniform.colour, theme.WHITE, 0.14 * look.hovered)
        )
        badge, rest = self.box.inset(12, 9).split_x(self.box.h - 18, 14)
        words, side = rest.split_x(-74, 6)
        draw_logo(canvas, self.uniform.team, badge)
        label = theme.LABEL.sized(20).tinted(theme.WHITE)
        for line, style, down in (
            (f"{self.coach}  ·  {self.uniform.city}", label, 15),
            (self.uniform.name, theme.HEADLINE.sized(54), 54),
        ):
            canvas.text(line.upper(), style, (words.x, words.y + down), width=words.w)
        canvas.text("CHANGE", label.sized(17), (side.cx, side.cy + 19), Align.CENTRE)
        if self.key is not None:
            draw_keycap(canvas, self.key, (side.cx, side.cy - 9))


class Lineup:
    """It starts from the last exhibition's choices."""

    def __init__(self, nav: Navigator, settings: Settings) -> None:
        self.nav, self.settings = nav, settings
        self.teams, self.problem = teams_on_offer()
        self.chosen: list[Team] = []
        for last, usual in zip(
            (settings.last_team, settings.last_opponent), USUAL_TEAMS, strict=True
        ):
            free = [team for team in self.teams if team not in self.chosen]
            ranks = [(team.id != last, team.id != usual) for team in free]
            self.chosen.append(free[ranks.index(min(ranks))])
        self.rated = settings.last_ratings
        # Until the player says which ratings to use, picking a team brings its own.
        self._decided = tuple(team.id for team in self.chosen) != USUAL_TEAMS
        self.site = Site.__members__.get(settings.last_site.upper(), Site.NEUTRAL)
        self.weather = Weather.__members__.get(settings.last_weather.upper(), Weather.CLEAR)

    @property
    def fixture(self) -> Fixture:
        ours, theirs = self.chosen if self.rated else map(levelled, self.chosen)
        fixture = Fixture((ours, theirs), self.site)
        return fixture if _indoors(fixture) else Fixture(fixture.teams, self.site, self.weather)

    @property
    def even_fixture(self) -> Fixture:
        """The same two teams, with nothing to favour either."""
        ours, theirs = map(levelled, self.chosen)
        return Fixture((ours, theirs))

    def remember(self) -> None:
        settings = self.settings
        settings.last_team, settings.last_opponent = (team.id for team in self.chosen)
        settings.last_ratings = self.rated
        settings.last_site, settings.last_weather = (
            self.site.name.lower(),
            self.weather.name.lower(),
        )

    def _pick(self, side: int, title: str) -> None:
        take = partial(self._take, side)
        self.nav.stack.push(
            TeamPicker(self.nav, self.teams, self.chosen[side].id, take, title=title)
        )

    def _take(self, side: int, team: Team) -> None:
        """Picking the other side's team changes ends."""
        if team.id == self.chosen[1 - side].id:
            self.chosen.reverse()
        self.chosen[side] = team
        self.rated |= not self._decided

    def _switch_ratings(self) -> None:
        self.rated, self._decided = not self.rated, True

    def _next_site(self) -> None:
        self.site = Site((self.site + 1) % len(Site))

    def _next_weather(self) -> None:
        self.weather = Weather((self.weather + 1) % len(Weather))

    def widgets(self, box: Box, rules: Rules | None) -> list[Widget]:
        fixture = self.fixture
        halves, row = _places(box)
        seats = [
            TeamButton(
                name=name,
                box=half,
                key=key,
                uniform=uniform,
                coach=coach,
                press=partial(self._pick, side, title),
            )
            for side, ((name, coach, key, title), uniform, half) in enumerate(
                zip(SEATS, uniforms_for(fixture.teams), halves, strict=True)
            )
        ]
        ours, theirs = (f"{team.name} {team.overall:.1f}" for team in fixture.teams)
        crowd = site_effect(fixture, rules) if rules else ""
        sky = weather_effect(fixture.weather, rules) if rules else ""
        sky = "The game is under a roof" if _indoors(fixture) else sky.capitalize()
        button = partial(Button, size=24, repeats=True)
        return [
            *seats,
            button(
                name="ratings",
                box=row[0],
                label="Their own ratings" if self.rated else "Even ratings",
                note=f"{ours}, {theirs}" if self.rated else "Both teams play as average",
                key=Key.E,
                press=self._switch_ratings,
            ),
            button(
                name="site",
                box=row[1],
                label=SITES[self.site],
                note=crowd or "The crowd helps neither team",
                key=Key.S,
                press=self._next_site,
            ),
            button(
                name="weather",
                box=row[2],
                label=f"Weather: {fixture.weather.name}",
                note=sky or "It changes nothing",
                key=Key.W,
                enabled=not _indoors(fixture),
                press=self._next_weather,
            ),
        ]

    def draw(self, canvas: Canvas, box: Box) -> None:
        at = box.cx, _places(box)[0][0].cy
        words = "AT" if self.site == Site.AWAY else "VS"
        canvas.text(words, theme.HEADLINE.tinted(theme.GOLD), at, Align.CENTRE)


def _indoors(fixture: Fixture) -> bool:
    return fixture.host is not None and fixture.host.indoors


def _places(box: Box) -> tuple[list[Box], list[Box]]:
    teams, row = box.split_y(-62, theme.GAP)
    return teams.columns(2, 80), row.columns(3, theme.GAP)


class _SetupPlaces:
    def __init__(self, stage: Box) -> None:
        rest = Box.around(stage.centre, *SHEET).split_y(64)[1]
        self.teams, rest = rest.split_y(HEIGHT, 46)
        lists, rest = rest.split_y(288, 10)
        self.rules, self.difficulty = lists.split_x(730, 14)
        self.custom = Box(self.difficulty.right - 180, self.difficulty.y - 40, 180, 34)
        self.summary = rest.split_y(-FRAME.foot_height, 10)[0]


class SetupScreen(Page):
    heading = "Exhibition game"
    frame = FRAME

    def __init__(self, nav: Navigator, settings: Settings) -> None:
        super().__init__(nav)
        self.lineup, self.choice = Lineup(nav, settings), RuleChoice(settings)

    def _custom(self) -> None:
        if rules := self.choice.rules:
            self.nav.show_custom_difficulty(rules)

    def _kick_off(self) -> None:
        if rules := self.choice.rules:
            self.lineup.remember()
            self.nav.start(Match.new(rules, fixture=self.lineup.fixture))

    def widgets(self, stage: Box) -> list[Widget]:
        places, rules = _SetupPlaces(stage), self.choice.rules
        start = self.main_button(stage, "Kick off", self._kick_off)
        custom = Button(
            name="custom difficulty",
            box=places.custom,
            label="Make me one",
            key=Key.M,
            tone=Tone.BLUE,
            size=20,
            press=self._custom,
        )
        start.enabled = custom.enabled = rules is not None
        return [
            *self.choice.widgets(places.rules, places.difficulty),
            start,
            self.back_button(stage),
            *[custom] * abilities.COMPILED_ENGINE,
            *self.lineup.widgets(places.teams, rules.engine if rules else None),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        places, rules = _SetupPlaces(canvas.stage), self.choice.rules
        self.lineup.draw(canvas, places.teams)
        self.choice.draw(canvas, places.rules, places.difficulty)
        canvas.panel(places.summary)
        words = _summary(rules.engine) if rules else self.choice.problem
        style = theme.BODY if rules else theme.BODY.tinted(theme.BAD)
        canvas.squeezed(words, style, places.summary.inset(20, 10))


def _summary(rules: Rules) -> str:
    verb = "Chain" if rules.cards.longest_chain > 2 else "Match"
    wilds = " Wilds are locked until nothing else matches." * rules.cards.wilds_wait
    perks = f" It has {counted(rules.perks.count, 'perk')}." * bool(rules.perks.count)
    words = figures(rules)
    chains = f" {words['chains_allowed']}" * bool(chain_limits(rules))
    return f"{verb} {SUMMARY.format_map(words)} {_opening(rules)}{chains}{wilds}{perks}"


def _opening(rules: Rules) -> str:
    start = rules.start
    if not start.period:
        return f"Quarters last {counted(rules.clock.quarter_minutes, 'minute')} of game time."
    score, time = f"{start.score[0]}-{start.score[1]}", moment_text(start.period, start.clock)
    ball = f"{'you' if start.offense == HOME else 'them'} {counted(start.yards_to_goal, 'yard')}"
    return f"It starts at {score}, {time}, with {ball} from scoring."
