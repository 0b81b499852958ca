"""The stadium's scoreboard: a row for each team with its line score, the clock and the down."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from gridiron.engine.events import Event
from gridiron.engine.matchup import Weather
from gridiron.engine.state import AWAY, HOME, QUARTERS, Phase, Stage, on_offense
from gridiron.match.box_score import box_score
from gridiron.story import terms
from gridiron.ui.art import icons
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Glide
from gridiron.ui.kit.theme import Colour, Style, mix
from gridiron.ui.screens.game.layout import SCOREBOARD_SIZE, Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session

CLOCK_WIDTH = 138
DOWN_WIDTH = 172
SCORE_WIDTH = 66
LINE_WIDTH = 128
COUNT_WIDTH = 60
HEADER_HEIGHT = 17
COUNT_UP_SECONDS = 0.8
TEAM_NAME = Style(theme.SLANTED, 31, theme.WHITE)
HEADER = theme.LABEL.sized(15)
MOST_PIPS = 4
USUAL_DOWNS = 4
STEEL = (96, 110, 138)
STAGE_NAMES = {Stage.KICKOFF: "KICKOFF", Stage.TOUCHDOWN: "THE TRY", Stage.TWO_POINT: "GOING FOR 2"}


def draw_digits(
    canvas: Canvas, digits: str, size: float, colour: Colour, centre: Point, width: float
) -> None:
    """A seven-segment display with its unlit segments showing. `!` is a blank digit."""
    unlit = "".join(sign if sign == ":" else "8" for sign in digits)
    for shown, ink in ((unlit, mix(theme.WELL, colour, 0.07)), (digits, colour)):
        canvas.text(shown, Style(theme.SEGMENTS, size, ink), centre, Align.CENTRE, width)


def line_score(events: Sequence[Event]) -> list[list[int]]:
    """Each team's points by quarter, with all of any overtime as one more."""
    lines = [team.line for team in box_score(events).teams]
    return [line[:QUARTERS] + [sum(line[QUARTERS:])] * (len(line) > QUARTERS) for line in lines]


def _cells(row: Box, by_quarter: bool) -> tuple[Box, Box, Box, Box, Box]:
    """The name, the Big Plays, the timeouts, the line score and the score."""
    rest, score = row.split_x(-SCORE_WIDTH, 4)
    rest, line = rest.split_x(-LINE_WIDTH, 4) if by_quarter else (rest, Box())
    rest, timeouts = rest.split_x(-COUNT_WIDTH)
    name, big_plays = rest.split_x(-COUNT_WIDTH)
    return name, big_plays.moved(-10, 0), timeouts, line, score


class Scoreboard(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._points = [Glide(COUNT_UP_SECONDS) for _ in session.uniforms]
        self._lines: list[list[int]] = []
        self._counted: tuple[int, ...] = ()
        self._catch_up()

    @property
    def _by_quarter(self) -> bool:
        return self.session.detailed or self._view.phase == Phase.OVER

    def _catch_up(self) -> None:
        """Keep a copy of what is shown, to stay on the board while a result is awaited."""
        live = self.session.view
        self._view = view = replace(live, teams=[copy(team) for team in live.teams])
        standing = view.period, *(team.score for team in view.teams)
        if standing != self._counted:
            self._lines, self._counted = line_score(self.session.match.events), standing

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if not self.session.suspense:
            self._catch_up()
        session, view = self.session, self._view
        points = tuple(
            round(glide.towards(team.score, canvas))
            for glide, team in zip(self._points, view.teams, strict=True)
        )
        teams = tuple((team.score, team.timeouts, team.big_plays) for team in view.teams)
        ball = view.stage, view.offense, view.down, view.distance, view.yards_to_goal
        time = view.period, view.clock, view.clockless, view.phase == Phase.OVER
        look = session.settings.stadium, session.detailed, layout.scoreboard
        state = self, points, teams, ball, time, look
        canvas.still("scoreboard", state, lambda: self._draw(canvas, layout, points))

    def _draw(self, canvas: Canvas, layout: Layout, points: tuple[int, ...]) -> None:
        box = layout.scoreboard
        for across in (0.12, 0.88):
            leg = Box.around((box.x + box.w * across, box.bottom + 6), 14, 20)
            canvas.plate(leg, theme.NIGHT, STEEL, radius=0)
        canvas.plate(box, theme.PANEL, theme.NIGHT, radius=8, edge=STEEL, line=2)
        rest, down = box.inset(7, 6).split_x(SCOREBOARD_SIZE[0] - 14)[0].split_x(-DOWN_WIDTH, 6)
        teams, clock = rest.split_x(-CLOCK_WIDTH, 8)
        header, rows = teams.split_y(HEADER_HEIGHT)
        self._draw_header(canvas, header.moved(0, -1))
        for side, row in zip((HOME, AWAY), rows.rows(2, 3), strict=True):
            self._draw_team(canvas, row, side)
            self._draw_points(canvas, row, side, points[side])
        self._draw_clock(canvas, clock)
        self._draw_down(canvas, down)

    def _draw_header(self, canvas: Canvas, row: Box) -> None:
        name, big_plays, timeouts, line, score = _cells(row, self._by_quarter)
        where = self.session.venue.name
        if (weather := self.session.match.fixture.weather) != Weather.CLEAR:
            where += f"  ·  {weather.name}"
        style = HEADER.tinted(theme.GOLD)
        canvas.text(where.upper(), style, (name.x + 6, name.cy), width=name.w - 20)
        for words, cell in (("BIG PLAYS", big_plays), ("TIMEOUTS", timeouts), ("SCORE", score)):
            canvas.text(words, HEADER, cell.centre, Align.CENTRE, cell.w - 2)
        for at, cell in enumerate(line.columns(len(self._lines[HOME]) * self._by_quarter, 2)):
            now = at == min(self._view.period - 1, QUARTERS)
            style = HEADER.tinted(theme.GOLD) if now else HEADER
            canvas.text("OT" if at == QUARTERS else str(at + 1), style, cell.centre, Align.CENTRE)

    def _draw_team(self, canvas: Canvas, row: Box, side: int) -> None:
        view, uniform = self._view, self.session.uniforms[side]
        name, big_plays, timeouts, _, _ = _cells(row, self._by_quarter)
        plate = Box(row.x, row.y, timeouts.right - row.x, row.h)
        canvas.plate(plate, uniform.colour, mix(uniform.colour, theme.BLACK, 0.45), radius=5)
        who, name = name.split_x(36)
        badge, name = name.split_x(32, 6)
        draw_logo(canvas, uniform.team, badge.inset(0, 1))
        words = "YOU" if side == view.holder else "CPU"
        canvas.text(words, HEADER.tinted(theme.WHITE), who.centre, Align.CENTRE)
        end = canvas.text(
            uniform.name.upper(), TEAM_NAME, (name.x, name.cy), width=name.w - 34
        ).right
        if view.offense == side and view.phase != Phase.OVER:
            canvas.picture(icons.football(canvas.px(26)), (end + 19, name.cy))
        self._draw_timeouts(canvas, timeouts, side)
        if side == view.holder and on_offense(view) and view.stage != Stage.KICKOFF:
            style = theme.HEADING.sized(19).tinted(theme.GOLD)
            canvas.text("NO LIMIT", style, big_plays.centre, Align.CENTRE, big_plays.w)
        elif side == view.holder:
            x, y = big_plays.centre
            canvas.picture(icons.bolt(canvas.px(18), theme.GOLD), (x - 8, y))
            left = str(view.teams[side].big_plays)
            canvas.text(left, theme.HEADING.sized(22).tinted(theme.GOLD), (x + 2, y), width=28)

    def _draw_timeouts(self, canvas: Canvas, cell: Box, side: int) -> None:
        left = self._view.teams[side].timeouts
        rules, overtime = self.session.rules, self._view.period > QUARTERS
        most = max(left, rules.overtime.timeouts if overtime else rules.clock.timeouts)
        if not 0 < most <= MOST_PIPS:
            canvas.text(str(left), theme.STRONG.tinted(theme.GOLD), cell.centre, Align.CENTRE)
            return
        for at, pip in enumerate(cell.columns(most, 0, 14)):
            canvas.dot(pip.centre, 11, theme.GOLD if at < left else theme.WELL)

    def _draw_points(self, canvas: Canvas, row: Box, side: int, shown: int) -> None:
        view, periods = self._view, self._lines[side]
        *_, line, score = _cells(row, self._by_quarter)
        for at, cell in enumerate(line.columns(len(periods) * self._by_quarter, 2)):
            played = self.session.match.events[0].after.period <= at + 1 <= view.period
            canvas.plate(cell, theme.RAISED if played else theme.PANEL, radius=3)
            if played:
                style = theme.HEADING.sized(23)
                canvas.text(str(periods[at]), style, cell.centre, Align.CENTRE, cell.w - 3)
        canvas.plate(score, theme.BLACK, radius=5, edge=self.session.uniforms[side].colour)
        colour = theme.WHITE if shown == view.teams[side].score else theme.GOLD
        style = theme.HEADING.sized(40).tinted(colour)
        canvas.text(str(shown), style, score.centre, Align.CENTRE, score.w - 8)

    def _draw_clock(self, canvas: Canvas, box: Box) -> None:
        view = self._view
        canvas.plate(box, theme.BLACK, radius=7)
        period = terms.period_name(view.period).upper()
        period += " QUARTER" if view.period <= QUARTERS else ""
        digits = f"{terms.clock_text(view.clock):!>5}"
        if view.clockless:
            period, digits = "OT ROUND", f"{view.period - QUARTERS:!>2}"
        canvas.text(
            period, theme.LABEL.sized(20).tinted(theme.TEXT), (box.cx, box.y + 15), Align.CENTRE
        )
        draw_digits(canvas, digits, 40, theme.AMBER, (box.cx, box.y + 58), box.w - 10)

    def _draw_down(self, canvas: Canvas, box: Box) -> None:
        view, downs = self._view, self.session.rules.downs
        down = terms.down_and_distance(view.down, view.distance, view.yards_to_goal)

        names, length = self.session.names, self.session.markings.length
        spot = f"BALL ON {terms.spot_text(view.offense, view.yards_to_goal, names, length)}"
        down = STAGE_NAMES.get(view.stage, down)
        if view.phase == Phase.OVER:
            down, spot = "FINAL", "GAME OVER"
        upper, lower = box.split_y(62)
        canvas.plate(upper, theme.GOLD, theme.AMBER, radius=7)
        style = Style(theme.SLANTED, 46, theme.NIGHT)
        canvas.text(down, style, upper.centre, Align.CENTRE, upper.w - 20)
        if downs != USUAL_DOWNS and view.down and view.phase != Phase.OVER:
            # "3rd" alone would not say that it is the last, or that two more are to come.
            for at_down, pip in enumerate(upper.split_y(-13)[1].columns(downs, 4, 22), 1):
                ink = theme.NIGHT if at_down <= view.down else mix(theme.AMBER, theme.WHITE, 0.7)
                canvas.plate(Box.around(pip.centre, pip.w, 5), ink, radius=2)
        at = lower.cx, lower.cy + 3
        canvas.text(spot.upper(), theme.HEADING.sized(20), at, Align.CENTRE, lower.w)
