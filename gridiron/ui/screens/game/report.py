"""The halftime and final screens, and their report: the score, figures, drives and story."""

from collections.abc import Callable, Sequence
from functools import partial

from gridiron.engine.events import Event, GameEnded, PeriodEnded, PlayEnded
from gridiron.engine.state import HOME, NONE
from gridiron.errors import InputError
from gridiron.match.box_score import box_score
from gridiron.match.drives import Drive, Ending, drives
from gridiron.match.match import Match
from gridiron.match.replay import Replay
from gridiron.match.statistics import help_notes
from gridiron.match.summary import summary, top_plays
from gridiron.storage.settings import Settings
from gridiron.story.report import HALFTIME, describe
from gridiron.story.terms import minus, period_name
from gridiron.ui.art.markings import Markings
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.art.team_colours import Uniforms, uniforms_for
from gridiron.ui.art.venue import venue_for
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.panels import FULL_PAGE, onward, titled
from gridiron.ui.kit.theme import GAP, Colour, mix
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.game.commentary import commentary_for, stamp_of
from gridiron.ui.screens.game.line_score import draw_line_score
from gridiron.ui.screens.game.recap import title_for, winner_of
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.learn.tips import Explained
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import DOT, setup_text, verdict

TOP_PLAYS = 3
BREAKS = (PeriodEnded, GameEnded)
WIDEST_BUTTON = 380
TONES = {"review": Tone.BLUE}
TURF = (22, 78, 48), (14, 56, 36)
CHALK = (255, 255, 255, 46)
TALLEST_ROW, SHORTEST_LABELLED_ROW = 42, 12
END_ZONE_WIDTH = 14
NUMBER_ROOM = 18
ENDING_COLOURS = {
    **dict.fromkeys((Ending.TOUCHDOWN, Ending.FIELD_GOAL, Ending.ROUGE, Ending.RETURN), theme.GOLD),
    **dict.fromkeys((Ending.INTERCEPTION, Ending.FUMBLE, Ending.DOWNS, Ending.SAFETY), theme.BAD),
}


class ReportSheet:
    def __init__(self, settings: Settings, match: Match) -> None:
        self.uniforms, events = uniforms_for(match.fixture.teams), match.events
        names = self.uniforms[0].name, self.uniforms[1].name
        self.venue = venue_for(match.seed, settings, match.fixture)
        self.setup = f"{match.fixture.occasion or self.venue.name}  ·  {setup_text(match)}"
        self.box, self.drives = box_score(events), drives(events)
        self.length = match.rules.engine.field_length
        self.periods = match.view.period - (not match.over)
        remarks = commentary_for(match, settings).on(events)
        closing = next(it for it in reversed(remarks) if isinstance(it.event, BREAKS))
        self.story = f"{closing.words} {summary(events, names)}"
        self.plays = [
            (play, next(remark.words for remark in remarks if remark.event == play))
            for play in top_plays(events, TOP_PLAYS)
        ]
        # The second half's kickoff may have been taken already.
        before = events[: events.index(closing.event)]
        last = next((event for event in reversed(before) if isinstance(event, PlayEnded)), None)
        self.last_play = f"Last play: {describe(last, names, match.fixture.stars)}" if last else ""

    def draw(self, canvas: Canvas, title: str, colour: Colour) -> None:
        draw_backdrop(canvas, self.venue)
        head, body = FULL_PAGE.body(canvas.stage).split_y(136, GAP)
        figures, rest = body.split_x(body.w * 0.31, GAP)
        chart, words = rest.split_x(-body.w * 0.29, GAP)
        verdict, scores = head.split_x(figures.w, GAP)
        canvas.panel(verdict)
        style, width = theme.HEADLINE.sized(84).tinted(colour), verdict.w - 28
        canvas.text(title, style, (verdict.cx, verdict.y + 54), Align.CENTRE, width)
        canvas.text(self.setup, theme.NOTE, (verdict.cx, verdict.bottom - 24), Align.CENTRE, width)
        self._draw_line_score(canvas, scores)
        self._draw_figures(canvas, titled(canvas, figures, "BOX SCORE"))
        page = titled(canvas, chart, "DRIVE CHART", "Each turn with the ball, and its yards")
        draw_drive_chart(canvas, page, self.drives, self.uniforms, self.length)
        story, plays = words.split_y(words.h * 0.38, GAP)
        canvas.squeezed(self.story, theme.BODY, titled(canvas, story, "THE STORY"))
        self._draw_plays(canvas, titled(canvas, plays, "TOP PLAYS"))

    def _draw_line_score(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        header, rows = box.inset(8, 6).split_y(24)
        lines = [team.line[: self.periods] for team in self.box.teams]
        room = draw_line_score(canvas, header, rows, self.uniforms, lines, self.box.first_period)
        canvas.text(self.last_play, theme.NOTE.sized(15), (room.x + 14, room.cy), width=room.w - 20)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        table, player = box.split_y(-70, 4)
        rows = self.box.rows()
        header, table = table.split_y(34)
        for uniform, cell in zip(
            self.uniforms, header.split_x(box.w * 0.45)[1].columns(2, 6), strict=True
        ):
            style = theme.HEADING.sized(20)
            canvas.text(uniform.name.upper(), style, cell.centre, Align.CENTRE, cell.w)
        for at, (cells, row) in enumerate(zip(rows, table.rows(len(rows)), strict=True)):
            if at % 2 == 0:
                canvas.plate(row.inset(-6, 0), theme.STRIPE, radius=6)
            label, figures = row.split_x(row.w * 0.45)
            style = theme.QUIET.sized(17)
            canvas.text(cells[0], style, (label.x, label.cy), width=label.w)
            for words, cell in zip(cells[1:], figures.columns(2, 6), strict=True):
                style = theme.STRONG.sized(17)
                canvas.text(words, style, cell.centre, Align.CENTRE, cell.w)
        yours = self.box.player_rows()
        for (name, figure), cell in zip(yours, player.columns(len(yours)), strict=True):
            style = theme.HEADLINE.sized(32).tinted(theme.GOLD)
            canvas.text(figure, style, (cell.cx, cell.cy - 10), Align.CENTRE, cell.w - 10)
            canvas.text(name.upper(), theme.LABEL, (cell.cx, cell.cy + 20), Align.CENTRE, cell.w)

    def _draw_plays(self, canvas: Canvas, box: Box) -> None:
        for (event, words), row in zip(self.plays, box.rows(TOP_PLAYS, 6), strict=False):
            team = event.play.offense if winner_of(event) == NONE else winner_of(event)
            canvas.plate(Box(row.x, row.y + 4, 5, row.h - 8), self.uniforms[team].colour, radius=2)
            head, call = row.split_x(14)[1].split_y(26)
            title, when = head.split_x(head.w * 0.42, 6)
            style = theme.HEADING.sized(20).tinted(theme.GOLD)
            canvas.text(title_for(event), style, (title.x, title.cy), width=title.w)
            at = when.right, when.cy
            canvas.text(stamp_of(event), theme.NOTE.sized(14), at, Align.RIGHT, when.w)
            canvas.squeezed(words, theme.BODY.sized(17), call)


def break_at_halftime(nav: Navigator, session: Session) -> None:
    """Show the screen when this game reaches halftime, unless a bot plays on past it."""

    def hear(event: Event) -> None:
        if isinstance(event, PeriodEnded) and event.period == HALFTIME and event in session.latest:
            nav.stack.push(HalftimeScreen(nav, session.settings, session.match))

    session.listeners.append(hear)


class HalftimeScreen(Explained):
    """It lies over the game, which waits underneath."""

    def __init__(self, nav: Navigator, settings: Settings, match: Match) -> None:
        self.nav, self.sheet = nav, ReportSheet(settings, match)

    def widgets(self, stage: Box) -> list[Widget]:
        return [*onward(stage, "Second half", self.nav.stack.pop), *super().widgets(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.sheet.draw(canvas, "HALFTIME", theme.TEXT)


class FinalScreen(Explained):
    def __init__(self, nav: Navigator, settings: Settings, games: SavedGames, match: Match) -> None:
        self.games = games
        self.nav, self.match, self.sheet = nav, match, ReportSheet(settings, match)
        self.sheet.setup = DOT.join([self.sheet.setup, *help_notes(match.marks)])

    def _new_game(self) -> None:
        """Play new deals under the same rules, with the same fixture."""
        try:
            fresh = Match.new(self.match.rules, fixture=self.match.fixture)
        except InputError as error:
            self.nav.tell("These rules cannot be played", str(error))
            return
        fresh.marks.changed |= self.match.marks.changed
        self.nav.start(fresh)

    def take_key(self, key: Key) -> bool:
        if key == Key.ESCAPE:
            self.nav.leave_game()
        return key == Key.ESCAPE

    def widgets(self, stage: Box) -> list[Widget]:
        nav, match = self.nav, self.match
        choices: tuple[tuple[str, str, Key, Callable[[], object]], ...] = (
            ("again", "New game", Key.N, self._new_game),
            ("same deals", "Same deals", Key.A, lambda: nav.start(match.again())),
            ("review", "Review", Key.R, lambda: nav.show_review(Replay.of(match))),
            ("replay", "Watch replay", Key.W, lambda: nav.show_replay(Replay.of(match))),
            ("code", "Game code", Key.C, partial(nav.show_code, match)),
            ("title", "Title screen", Key.ESCAPE, nav.show_title),
        )
        if self.games.competition is not None:
            choices = (("onward", self.games.way_out, Key.ENTER, nav.leave_game), *choices[2:4])
        if not abilities.COMPILED_ENGINE:
            choices = tuple(choice for choice in choices if choice[0] != "review")
        places = FULL_PAGE.foot(stage).columns(len(choices), GAP, WIDEST_BUTTON)
        buttons = [
            Button(
                name=name,
                box=place,
                label=label,
                key=key,
                tone=Tone.PRIMARY if place is places[0] else TONES.get(name, Tone.PLAIN),
                size=24,
                press=press,
            )
            for (name, label, key, press), place in zip(choices, places, strict=True)
        ]
        return [*buttons, *super().widgets(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.sheet.draw(canvas, *verdict(self.match))


def draw_drive_chart(
    canvas: Canvas, box: Box, drives: Sequence[Drive], uniforms: Uniforms, length: int
) -> None:
    chart, scale = box.split_y(-20)
    periods, rest = chart.split_x(32)
    ground, endings = rest.split_x(-124, 8)
    field = ground.inset(END_ZONE_WIDTH, 0)
    _draw_field(canvas, ground, field, scale.cy + 4, uniforms, length)
    step = min(TALLEST_ROW, (field.h - 8) / max(1, len(drives)))
    style = theme.LABEL.sized(min(18, step))
    for at, drive in enumerate(drives):
        y = field.y + 4 + step * (at + 0.5)
        lane = Box.around((field.cx, y), field.w, min(16, step * 0.6))
        _draw_bar(canvas, lane, drive, uniforms, length)
        if step < SHORTEST_LABELLED_ROW:
            continue
        if at == 0 or drives[at - 1].period != drive.period:
            canvas.text(period_name(drive.period).upper(), style, (periods.x, y), width=periods.w)
        tinted = style.tinted(ENDING_COLOURS.get(drive.ending, theme.MUTED))
        canvas.text(drive.ending.value.upper(), tinted, (endings.x, y), width=endings.w - 30)
        yards = minus(str(drive.yards))
        canvas.text(yards, style.tinted(theme.TEXT), (endings.right, y), Align.RIGHT)


def _draw_field(
    canvas: Canvas, ground: Box, field: Box, numbers_y: float, uniforms: Uniforms, length: int
) -> None:
    canvas.plate(field, *TURF, radius=0)
    for uniform, x in zip(uniforms, (ground.x, field.right), strict=True):
        zone = Box(x, field.y, END_ZONE_WIDTH, field.h)
        canvas.plate(zone, mix(uniform.colour, theme.BLACK, 0.35), radius=0)
    markings = Markings(length, 0, 0)
    written: list[float] = []
    # From midfield outwards, leaving out any number that would touch another.
    for yard in sorted(markings.numbered(), key=markings.line_at, reverse=True):
        x = field.x + field.w * yard / length
        canvas.plate(Box(x - 0.5, field.y, 1, field.h), CHALK, radius=0)
        if all(abs(x - other) >= NUMBER_ROOM for other in written):
            number = str(markings.line_at(yard))
            canvas.text(number, theme.LABEL.sized(15), (x, numbers_y), Align.CENTRE)
            written.append(x)


def _draw_bar(canvas: Canvas, lane: Box, drive: Drive, uniforms: Uniforms, length: int) -> None:
    """The home team goes from left to right, as on the field. A dot marks the end."""
    start, end = (
        lane.x + lane.w * (1 - yards / length if drive.team == HOME else yards / length)
        for yards in (drive.start, drive.end)
    )
    colour = uniforms[drive.team].colour
    light = mix(colour, theme.WHITE, 0.3)
    bar = Box(min(start, end), lane.y, abs(end - start), lane.h).inset(-lane.h / 2, 0)
    canvas.plate(bar, light, colour, radius=lane.h / 2, edge=mix(colour, theme.WHITE, 0.55))
    canvas.dot((end, lane.cy), lane.h * 0.7, ENDING_COLOURS.get(drive.ending, theme.WHITE))
