"""The big scoreboard."""

from gridiron.engine.state import AWAY, HOME, QUARTERS, Phase, Stage
from gridiron.story import terms
from gridiron.ui.art import icons
from gridiron.ui.game.layout import Layout
from gridiron.ui.game.part import Part
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import Colour, Style, mix

CENTRE_WIDTH = 440
SCORE_WIDTH = 128
CLUB_NAME = Style(theme.SLANTED, 42, theme.WHITE)
SMALL_PRINT = theme.LABEL.sized(16).tinted(theme.WHITE)
MOST_PIPS = 4
STAGE_NAMES = {Stage.KICKOFF: "KICKOFF", Stage.TOUCHDOWN: "THE TRY", Stage.TWO_POINT: "GOING FOR 2"}


def draw_digits(
    canvas: Canvas, digits: str, size: float, colour: Colour, centre: Point, width: float
) -> None:
    """A seven-segment display with its unlit segments showing. `!` is a blank digit."""
    unlit = "".join(sign if sign == ":" else "8" for sign in digits)
    for shown, ink in ((unlit, mix(theme.WELL, colour, 0.07)), (digits, colour)):
        canvas.text(shown, Style(theme.SEGMENTS, size, ink), centre, Align.CENTRE, width)


class Scoreboard(Part):
    def draw(self, canvas: Canvas, layout: Layout) -> None:
        box = layout.scoreboard
        home, rest = box.split_x((box.w - CENTRE_WIDTH) / 2 - theme.GAP, theme.GAP)
        centre, away = rest.split_x(CENTRE_WIDTH, theme.GAP)
        self._draw_team(canvas, home, HOME)
        self._draw_team(canvas, away, AWAY)
        canvas.panel(centre)
        clock, down = centre.inset(8).split_x(196, 8)
        self._draw_clock(canvas, clock)
        self._draw_down(canvas, down)

    def _draw_team(self, canvas: Canvas, box: Box, side: int) -> None:
        view, club = self.session.view, self.session.clubs[side]
        edge = mix(club.colour, theme.WHITE, 0.3)
        canvas.plate(box, club.colour, mix(club.colour, theme.BLACK, 0.55), edge=edge)
        if side == HOME:
            words, score = box.inset(8).split_x(-SCORE_WIDTH)
        else:
            score, words = box.inset(8).split_x(SCORE_WIDTH)
        canvas.plate(score, theme.WELL, radius=7)
        points = f"{view.teams[side].score:!>2}"
        draw_digits(canvas, points, 62, theme.WHITE, score.centre, score.w - 14)
        words = words.inset(12, 0)
        who = "YOU" if side == view.holder else "CPU"
        city = f"{who}  ·  {club.city.upper()}"
        canvas.text(city, SMALL_PRINT, (words.x, words.y + 10), width=words.w)
        name = canvas.text(
            club.name.upper(), CLUB_NAME, (words.x, words.y + 41), width=words.w - 46
        )
        if view.offense == side and view.phase != Phase.OVER:
            canvas.picture(icons.football(canvas.px(34)), (name.right + 27, name.cy))
        x = self._draw_timeouts(canvas, (words.x, words.bottom - 11), side)
        if side == view.holder:
            self._draw_big_plays(canvas, (x + 12, words.bottom - 11), view.teams[side].big_plays)

    def _draw_timeouts(self, canvas: Canvas, at: Point, side: int) -> float:
        """Return where the row ends."""
        left = self.session.view.teams[side].timeouts
        most = max(left, self.session.rules.clock.timeouts)
        x = canvas.text("TIMEOUTS", SMALL_PRINT, at).right + 6
        if not 0 < most <= MOST_PIPS:
            return canvas.text(str(left), theme.STRONG.tinted(theme.GOLD), (x, at[1])).right
        for pip in range(most):
            colour = theme.GOLD if pip < left else theme.WELL
            canvas.dot((x + 6 + 14 * pip, at[1]), 11, colour)
        return x + 14 * most

    def _draw_big_plays(self, canvas: Canvas, at: Point, left: int) -> None:
        x = canvas.text("BIG PLAYS", SMALL_PRINT, at).right
        canvas.picture(icons.bolt(canvas.px(16), theme.GOLD), (x + 11, at[1]))
        canvas.text(str(left), theme.STRONG.tinted(theme.GOLD), (x + 20, at[1]))

    def _draw_clock(self, canvas: Canvas, box: Box) -> None:
        view = self.session.view
        canvas.plate(box, theme.WELL, radius=7)
        period = terms.period_name(view.period).upper()
        period += " QUARTER" if view.period <= QUARTERS else ""
        canvas.text(
            period, theme.LABEL.sized(20).tinted(theme.TEXT), (box.cx, box.y + 15), Align.CENTRE
        )
        digits = f"{terms.clock_text(view.clock):!>5}"
        draw_digits(canvas, digits, 48, theme.AMBER, (box.cx, box.y + 57), box.w - 16)

    def _draw_down(self, canvas: Canvas, box: Box) -> None:
        view = self.session.view
        down = terms.down_and_distance(view.down, view.distance, view.yards_to_goal)
        spot = f"BALL ON {terms.spot_text(view.offense, view.yards_to_goal, self.session.names)}"
        down = STAGE_NAMES.get(view.stage, down)
        if view.phase == Phase.OVER:
            down, spot = "FINAL", "GAME OVER"
        upper, lower = box.split_y(58)
        canvas.plate(upper, theme.GOLD, theme.AMBER, radius=7)
        style = Style(theme.SLANTED, 46, theme.NIGHT)
        canvas.text(down, style, upper.centre, Align.CENTRE, upper.w - 20)
        at = lower.cx, lower.cy + 3
        canvas.text(spot.upper(), theme.HEADING.sized(22), at, Align.CENTRE, lower.w)
