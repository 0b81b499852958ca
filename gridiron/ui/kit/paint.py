"""Smooth shapes at a size in pixels."""

import math
from collections.abc import Iterable
from itertools import product

from gridiron.ui.backend.picture import Blend, Picture, Size
from gridiron.ui.kit import text
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.theme import WHITE, Colour, Face

SUPERSAMPLE = 3


class Sketch:
    """A picture drawn large and then shrunk, which smooths it. It is `units` wide."""

    def __init__(
        self, size: Size, units: float, fringe: Colour = WHITE, fineness: int = SUPERSAMPLE
    ) -> None:
        self.size, self.units = size, units
        # Shrinking mixes the clear pixels' colour into every edge.
        self.large = Picture.blank((size[0] * fineness, size[1] * fineness), (*fringe[:3], 0))
        self.unit = self.large.width / units

    def polygon(self, colour: Colour, points: Iterable[Point]) -> None:
        unit = self.unit
        self.large.polygon(colour, [(x * unit, y * unit) for x, y in points])

    def block(self, colour: Colour, x: float, y: float, w: float, h: float) -> None:
        unit = self.unit
        self.large.fill(colour, (x * unit, y * unit, w * unit, h * unit))

    def circle(self, colour: Colour, centre: Point, radius: float, line: float = 0) -> None:
        unit = self.unit
        width = max(1, round(line * unit)) if line else 0
        self.large.circle(colour, (centre[0] * unit, centre[1] * unit), radius * unit, width)

    def stroke(self, colour: Colour, points: Iterable[Point], width: float) -> None:
        """A line with round ends and joins."""
        unit = self.unit
        self.large.stroke(colour, [(x * unit, y * unit) for x, y in points], width * unit)

    def finish(self) -> Picture:
        return self.large.scaled(self.size)


@cached(128)
def disc(diameter: int, colour: Colour) -> Picture:
    sketch = Sketch((diameter, diameter), 2, colour)
    sketch.circle(colour, (1, 1), 1)
    return sketch.finish()


@cached(4)
def glow(diameter: int, colour: Colour) -> Picture:
    """A pool of light, to be added to a picture."""
    small = Picture.blank((33, 33), opaque=True)
    # Rectangles about the centre, from the outside in, shade all four quarters at once.
    for x in range(16, -1, -1):
        for y in range(16, -1, -1):
            strength = max(0, 1 - math.hypot(x, y) / 16) ** 2.6
            shade = [round(part * strength) for part in colour]
            small.fill(shade, (16 - x, 16 - y, 2 * x + 1, 2 * y + 1))
    return small.scaled((diameter, diameter))


def shine(picture: Picture, centre: Point, diameter: float, colour: Colour) -> None:
    light = glow(max(1, round(diameter)), colour)
    corner = int(centre[0]) - light.width // 2, int(centre[1]) - light.height // 2
    picture.draw(light, corner, Blend.ADD)


@cached(32)
def _quarters(radius: int) -> list[Picture]:
    whole = disc(2 * radius, WHITE)
    return [whole.part((x, y, radius, radius)) for x, y in product((0, radius), repeat=2)]


def round_corners(picture: Picture, radius: int) -> Picture:
    """Cut the corners off a picture, in place."""
    radius = min(radius, picture.width // 2, picture.height // 2)
    if radius > 0:
        corners = product((0, picture.width - radius), (0, picture.height - radius))
        for mask, corner in zip(_quarters(radius), corners, strict=True):
            picture.draw(mask, corner, Blend.MULTIPLY)
    return picture


@cached(256)
def plate(
    size: Size, top: Colour, bottom: Colour, radius: int, edge: Colour | None = None, line: int = 1
) -> Picture:
    """A rounded rectangle. With an `edge` it is opaque."""
    if edge is None or min(size) <= 2 * line:
        return round_corners(Picture.gradient(size, top, bottom), radius)
    picture = round_corners(Picture.blank(size, edge), radius)
    inside = Picture.gradient((size[0] - 2 * line, size[1] - 2 * line), top, bottom)
    picture.draw(round_corners(inside, radius - line), (line, line))
    return picture


@cached(32)
def halo(size: Size, colour: Colour, spread: int) -> Picture:
    """A soft shadow or glow that fills `size`, and fades over `spread` at each edge."""
    step = max(1, spread / 6)
    w, h = round(size[0] / step) + 1, round(size[1] / step) + 1
    small = Picture.blank((w, h), (*colour[:3], 0))
    small.rounded(colour, (4, 4, w - 8, h - 8), 3)
    return small.blurred(3).scaled(size)


def fade(picture: Picture, opacity: int) -> None:
    """Let what is beneath a picture show through it. At 255 nothing changes."""
    picture.draw(Picture.blank(picture.size, (*WHITE, opacity)), blend=Blend.MULTIPLY)


def stamp(picture: Picture, mark: Picture, centre: Point) -> None:
    """Draw one picture on another, centred on a point."""
    picture.draw(mark, (round(centre[0]) - mark.width // 2, round(centre[1]) - mark.height // 2))


def letter(
    picture: Picture, words: str, face: Face, size: float, colour: Colour, centre: Point
) -> None:
    """Write on a picture, with the capitals centred on a point."""
    line = text.rendered(words, face, round(size), colour)
    picture.draw(line, (round(centre[0] - line.width / 2), round(centre[1] - size * face.middle)))
