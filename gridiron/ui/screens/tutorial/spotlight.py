"""Dimming the whole window but for a few boxes."""

from collections.abc import Iterable

import pygame

from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.paint import Size

SHADE = (*theme.NIGHT, 170)
CLEAR = (*theme.NIGHT, 0)
RIM = 4


@cached(1)
def _shade(size: Size, scale: float, holes: tuple[Box, ...]) -> pygame.Surface:
    shade = pygame.Surface(size, pygame.SRCALPHA)
    shade.fill(SHADE)
    corner = round((theme.RADIUS + RIM) * scale)
    for hole in holes:
        area = [round(length * scale) for length in hole.inset(-RIM)]
        pygame.draw.rect(shade, CLEAR, area, border_radius=corner)
    return shade


def draw_spotlight(canvas: Canvas, lit: Iterable[Box]) -> None:
    canvas.picture(_shade(canvas.size, canvas.scale, tuple(lit)), canvas.window.centre)
