"""Smooth shapes at a size in pixels."""

import math
from collections.abc import Iterable
from itertools import pairwise

import pygame
from pygame import Surface

from gridiron.ui.kit import text
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.theme import WHITE, Colour, Face

Size = tuple[int, int]
SUPERSAMPLE = 3


class Sketch:
    """A picture drawn large and then shrunk, which smooths it. It is `units` wide."""

    def __init__(
        self, size: Size, units: float, fringe: Colour = WHITE, fineness: int = SUPERSAMPLE
    ) -> None:
        self.size, self.units = size, units
        self.surface = Surface((size[0] * fineness, size[1] * fineness), pygame.SRCALPHA)
        # Shrinking mixes the clear pixels' colour into every edge.
        self.surface.fill((*fringe[:3], 0))
        self.unit = self.surface.width / units

    def _at(self, point: Point) -> Point:
        return point[0] * self.unit, point[1] * self.unit

    def polygon(self, colour: Colour, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self.surface, colour, [self._at(point) for point in points])

    def block(self, colour: Colour, x: float, y: float, w: float, h: float) -> None:
        pygame.draw.rect(self.surface, colour, (self._at((x, y)), self._at((w, h))))

    def circle(self, colour: Colour, centre: Point, radius: float, line: float = 0) -> None:
        width = max(1, round(line * self.unit)) if line else 0
        pygame.draw.circle(self.surface, colour, self._at(centre), radius * self.unit, width)

    def stroke(self, colour: Colour, points: Iterable[Point], width: float) -> None:
        """A line with round ends and joins."""
        path = [pygame.Vector2(point) for point in points]
        for start, end in pairwise(path):
            side = (end - start).normalize().rotate(90) * width / 2
            corners = (start + side, end + side, end - side, start - side)
            self.polygon(colour, [(corner.x, corner.y) for corner in corners])
        for point in path:
            self.circle(colour, (point.x, point.y), width / 2)

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self.surface, self.size)


def gradient(size: Size, top: Colour, bottom: Colour) -> Surface:
    if top == bottom:
        flat = Surface(size, pygame.SRCALPHA)
        flat.fill(top)
        return flat
    column = Surface((1, size[1]), pygame.SRCALPHA)
    first, last = pygame.Color(top), pygame.Color(bottom)
    for y in range(size[1]):
        column.set_at((0, y), first.lerp(last, y / size[1]))
    return pygame.transform.scale(column, size)


@cached(128)
def disc(diameter: int, colour: Colour) -> Surface:
    sketch = Sketch((diameter, diameter), 2, colour)
    sketch.circle(colour, (1, 1), 1)
    return sketch.finish()


@cached(4)
def glow(diameter: int, colour: Colour) -> Surface:
    """A pool of light, to be added to a picture."""
    small = Surface((33, 33))
    for x in range(33):
        for y in range(33):
            strength = max(0, 1 - math.hypot(x - 16, y - 16) / 16) ** 2.6
            small.set_at((x, y), [round(part * strength) for part in colour])
    return pygame.transform.smoothscale(small, (diameter, diameter))


def shine(surface: Surface, centre: Point, diameter: float, colour: Colour) -> None:
    light = glow(max(1, round(diameter)), colour)
    surface.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


def round_corners(surface: Surface, radius: int) -> Surface:
    """Cut the corners off a surface, in place."""
    radius = min(radius, surface.width // 2, surface.height // 2)
    if radius > 0:
        mask = disc(2 * radius, WHITE)
        for left, x in ((0, 0), (radius, surface.width - radius)):
            for top, y in ((0, 0), (radius, surface.height - radius)):
                surface.blit(mask, (x, y), (left, top, radius, radius), pygame.BLEND_RGBA_MULT)
    return surface


@cached(256)
def plate(
    size: Size, top: Colour, bottom: Colour, radius: int, edge: Colour | None = None, line: int = 1
) -> Surface:
    """A rounded rectangle. With an `edge` it is opaque."""
    if edge is None or min(size) <= 2 * line:
        return round_corners(gradient(size, top, bottom), radius)
    surface = round_corners(gradient(size, edge, edge), radius)
    inside = gradient((size[0] - 2 * line, size[1] - 2 * line), top, bottom)
    surface.blit(round_corners(inside, radius - line), (line, line))
    return surface


@cached(32)
def halo(size: Size, colour: Colour, spread: int) -> Surface:
    """A soft shadow or glow that fills `size`, and fades over `spread` at each edge."""
    step = max(1, spread / 6)
    small = Surface((round(size[0] / step) + 1, round(size[1] / step) + 1), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))
    pygame.draw.rect(small, colour, small.get_rect().inflate(-8, -8), border_radius=3)
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 3), size)


def stamp(surface: Surface, picture: Surface, centre: Point) -> None:
    surface.blit(picture, picture.get_rect(center=(round(centre[0]), round(centre[1]))))


def letter(
    surface: Surface, words: str, face: Face, size: float, colour: Colour, centre: Point
) -> None:
    """Write on a picture, with the capitals centred on a point."""
    line = text.rendered(words, face, round(size), colour)
    surface.blit(line, (round(centre[0] - line.width / 2), round(centre[1] - size * face.middle)))
