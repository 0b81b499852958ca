"""The field: the ball, where the play began, the line to gain, and the gain so far."""

from gridiron.engine.field import within_goal_lines
from gridiron.engine.state import END_ZONE, FIELD_LENGTH, HOME, Phase, Stage
from gridiron.ui.art import icons
from gridiron.ui.art.turf import YARDS, turf
from gridiron.ui.game.layout import Layout
from gridiron.ui.game.part import Part
from gridiron.ui.game.session import Session
from gridiron.ui.game.wording import signed
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Glide
from gridiron.ui.kit.theme import Colour, mix

BALL_SECONDS = 0.45
TAG = theme.Style(theme.CONDENSED, 16, theme.NIGHT)
GAIN = theme.Style(theme.SLANTED, 24, theme.WHITE)


def yard_of(offense: int, yards_to_goal: float) -> float:
    """Yards from the left goal line. The home team always drives to the right."""
    return FIELD_LENGTH - yards_to_goal if offense == HOME else yards_to_goal


def x_of(grass: Box, yard: float) -> float:
    return grass.x + grass.w * (yard + END_ZONE) / YARDS


class Field(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ball = Glide(BALL_SECONDS)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        view = self.session.view
        canvas.plate(layout.field, (214, 226, 222))
        grass = layout.field.inset(3)
        canvas.picture(turf(canvas.pixels(grass), *self.session.clubs), grass.centre)
        if view.phase == Phase.OVER:
            return
        live = view.phase in (Phase.CARDS, Phase.FLAG)
        gain = within_goal_lines(view.yards_to_goal, view.play.gain) if live else 0
        start = x_of(grass, yard_of(view.offense, view.yards_to_goal))
        ball = x_of(
            grass, self._ball.towards(yard_of(view.offense, view.yards_to_goal - gain), canvas)
        )
        if live:
            self._draw_run(canvas, grass, start, ball)
        if view.stage != Stage.KICKOFF:
            _draw_line(canvas, grass, start, theme.SKY)
        if view.stage == Stage.SCRIMMAGE:
            target = view.yards_to_goal - view.distance
            x = x_of(grass, yard_of(view.offense, target))
            _draw_line(canvas, grass, x, theme.GOLD)
            _draw_tag(canvas, grass, x, "FIRST DOWN" if target > 0 else "GOAL LINE")
        self._draw_ball(canvas, grass, ball, gain if live else None)

    def _draw_run(self, canvas: Canvas, grass: Box, start: float, ball: float) -> None:
        """One band as long as the field, of which the yards gained are shown."""
        colour = self.session.clubs[self.session.view.offense].colour
        band = Box.around(grass.centre, grass.w, 34)
        gained = Box(min(start, ball), grass.y, abs(ball - start), grass.h)
        canvas.plate(grass, (255, 255, 255, 34), radius=0, within=gained)
        light = mix(colour, theme.WHITE, 0.15)
        canvas.plate(band, light, colour, radius=0, edge=theme.WHITE, line=1.5, within=gained)

    def _draw_ball(self, canvas: Canvas, grass: Box, x: float, gain: int | None) -> None:
        rightwards = self.session.view.offense == HOME
        arrow = icons.pointer(canvas.px(18), theme.WHITE, rightwards)
        canvas.picture(arrow, (x + (36 if rightwards else -36), grass.cy))
        canvas.picture(icons.football(canvas.px(48)), (x, grass.cy))
        if gain is not None:
            words = f"{signed(gain)} YD"
            pill = Box.around((x, grass.cy - 36), canvas.measure(words, GAIN) + 20, 30)
            canvas.plate(pill, theme.NIGHT, radius=7)
            canvas.text(words, GAIN, pill.centre, Align.CENTRE)


def _draw_line(canvas: Canvas, grass: Box, x: float, colour: Colour) -> None:
    canvas.plate(Box.around((x, grass.cy), 4, grass.h), colour, radius=0)


def _draw_tag(canvas: Canvas, grass: Box, x: float, words: str) -> None:
    tag = Box.around((x, grass.y + 12), canvas.measure(words, TAG) + 14, 22)
    canvas.plate(tag, theme.GOLD, radius=4)
    canvas.text(words, TAG, tag.centre, Align.CENTRE)
