"""Dimming the whole window but for a few boxes."""

from collections.abc import Iterable

from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas

SHADE = (*theme.NIGHT, 170)
CLEAR = (*theme.NIGHT, 0)
RIM = 4


@cached(1)
def _shade(size: Size, scale: float, holes: tuple[Box, ...]) -> Picture:
    shade = Picture.blank(size, SHADE)
    corner = round((theme.RADIUS + RIM) * scale)
    for hole in holes:
        area = [round(length * scale) for length in hole.inset(-RIM)]
        shade.rounded(CLEAR, area, corner)
    return shade


def draw_spotlight(canvas: Canvas, lit: Iterable[Box]) -> None:
    canvas.picture(_shade(canvas.size, canvas.scale, tuple(lit)), canvas.window.centre)
