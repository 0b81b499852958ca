"""Every drive as a bar along the field, from the first at the top to the last."""

from collections.abc import Sequence

from gridiron.engine.state import FIELD_LENGTH, HOME
from gridiron.match.drives import Drive, Ending
from gridiron.story.terms import minus, period_name
from gridiron.ui.art.team_colours import Uniforms
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import mix

TURF = (22, 78, 48), (14, 56, 36)
CHALK = (255, 255, 255, 46)
TALLEST_ROW, SHORTEST_LABELLED_ROW = 42, 12
END_ZONE_WIDTH = 14
ENDING_COLOURS = {
    **dict.fromkeys((Ending.TOUCHDOWN, Ending.FIELD_GOAL, Ending.RETURN), theme.GOLD),
    **dict.fromkeys((Ending.INTERCEPTION, Ending.FUMBLE, Ending.DOWNS, Ending.SAFETY), theme.BAD),
}


def draw_drive_chart(canvas: Canvas, box: Box, drives: Sequence[Drive], uniforms: Uniforms) -> None:
    chart, scale = box.split_y(-20)
    periods, rest = chart.split_x(32)
    ground, endings = rest.split_x(-124, 8)
    field = ground.inset(END_ZONE_WIDTH, 0)
    _draw_field(canvas, ground, field, scale.cy + 4, uniforms)
    step = min(TALLEST_ROW, (field.h - 8) / max(1, len(drives)))
    style = theme.LABEL.sized(min(18, step))
    for at, drive in enumerate(drives):
        y = field.y + 4 + step * (at + 0.5)
        _draw_bar(canvas, Box.around((field.cx, y), field.w, min(16, step * 0.6)), drive, uniforms)
        if step < SHORTEST_LABELLED_ROW:
            continue
        if at == 0 or drives[at - 1].period != drive.period:
            canvas.text(period_name(drive.period).upper(), style, (periods.x, y), width=periods.w)
        tinted = style.tinted(ENDING_COLOURS.get(drive.ending, theme.MUTED))
        canvas.text(drive.ending.value.upper(), tinted, (endings.x, y), width=endings.w - 30)
        yards = minus(str(drive.yards))
        canvas.text(yards, style.tinted(theme.TEXT), (endings.right, y), Align.RIGHT)


def _draw_field(
    canvas: Canvas, ground: Box, field: Box, numbers_y: float, uniforms: Uniforms
) -> None:
    canvas.plate(field, *TURF, radius=0)
    for uniform, x in zip(uniforms, (ground.x, field.right), strict=True):
        zone = Box(x, field.y, END_ZONE_WIDTH, field.h)
        canvas.plate(zone, mix(uniform.colour, theme.BLACK, 0.35), radius=0)
    for yard in range(10, FIELD_LENGTH, 10):
        x = field.x + field.w * yard / FIELD_LENGTH
        canvas.plate(Box(x - 0.5, field.y, 1, field.h), CHALK, radius=0)
        number = str(min(yard, FIELD_LENGTH - yard))
        canvas.text(number, theme.LABEL.sized(15), (x, numbers_y), Align.CENTRE)


def _draw_bar(canvas: Canvas, lane: Box, drive: Drive, uniforms: Uniforms) -> None:
    """The home team goes from left to right, as on the field. A dot marks the end."""
    start, end = (
        lane.x + lane.w * (1 - yards / FIELD_LENGTH if drive.team == HOME else yards / FIELD_LENGTH)
        for yards in (drive.start, drive.end)
    )
    colour = uniforms[drive.team].colour
    light = mix(colour, theme.WHITE, 0.3)
    bar = Box(min(start, end), lane.y, abs(end - start), lane.h).inset(-lane.h / 2, 0)
    canvas.plate(bar, light, colour, radius=lane.h / 2, edge=mix(colour, theme.WHITE, 0.55))
    canvas.dot((end, lane.cy), lane.h * 0.7, ENDING_COLOURS.get(drive.ending, theme.WHITE))
