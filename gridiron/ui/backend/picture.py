"""Pictures in memory, and the few ways to draw on them.

Everything is in pixels. A colour is (red, green, blue) or (red, green, blue, opacity), each from 0
to 255. A point is (x, y), and an area is (x, y, width, height).
"""

import math
from collections.abc import Iterable, Sequence
from enum import IntEnum
from io import BytesIO
from itertools import pairwise

import pygame

Size = tuple[int, int]
Area = tuple[int, int, int, int]
# A picture, where its top left corner goes, and the area of it that is shown.
Piece = tuple["Picture", tuple[int, int], Area]
_Colour = Sequence[int]
_Numbers = Sequence[float]


class Blend(IntEnum):
    """How a picture's pixels combine with those under it."""

    OVER = 0
    ADD = pygame.BLEND_RGB_ADD
    MULTIPLY = pygame.BLEND_RGBA_MULT


class Picture:
    """The methods that return a picture leave this one as it is. The others draw on it.

    `fill`, `polygon`, `circle` and `rounded` replace pixels, opacity and all, so a clear colour
    cuts a hole. Their edges may be jagged: the kit's `Sketch` smooths them.
    """

    __slots__ = ("_surface", "height", "size", "width")

    def __init__(self, surface: pygame.Surface) -> None:
        """For the backend alone. Other code starts from `blank`, `gradient` or `from_svg`."""
        self._surface = surface
        self.size: Size = surface.size
        self.width, self.height = self.size

    @staticmethod
    def blank(size: Size, colour: _Colour | None = None, *, opaque: bool = False) -> "Picture":
        """Clear, unless given a colour. An opaque picture starts black, and is quicker to draw."""
        surface = pygame.Surface(size, 0 if opaque else pygame.SRCALPHA)
        if colour is not None:
            surface.fill(colour)
        return Picture(surface)

    @staticmethod
    def gradient(size: Size, top: _Colour, bottom: _Colour) -> "Picture":
        if top == bottom:
            return Picture.blank(size, top)
        column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
        first, last = pygame.Color(top), pygame.Color(bottom)
        for y in range(size[1]):
            column.set_at((0, y), first.lerp(last, y / size[1]))
        return Picture(pygame.transform.scale(column, size))

    @staticmethod
    def from_svg(drawing: str, size: Size) -> "Picture":
        """The drawing may hold circles, paths and groups with a transform."""
        return Picture(pygame.image.load_sized_svg(BytesIO(drawing.encode()), size))

    def fill(self, colour: _Colour, area: _Numbers) -> None:
        pygame.draw.rect(self._surface, colour, area)

    def polygon(self, colour: _Colour, points: Sequence[_Numbers]) -> None:
        pygame.draw.polygon(self._surface, colour, points)

    def circle(self, colour: _Colour, centre: _Numbers, radius: float, line: int = 0) -> None:
        """Filled or, given a `line`, outlined that thickly on the inside."""
        pygame.draw.circle(self._surface, colour, centre, radius, line)

    def rounded(self, colour: _Colour, area: _Numbers, radius: int, line: int = 0) -> None:
        """A rectangle with round corners, filled or outlined as a circle is."""
        pygame.draw.rect(self._surface, colour, area, line, radius)

    def stroke(self, colour: _Colour, points: Sequence[_Numbers], width: float) -> None:
        """A line with round ends and joins."""
        for (x0, y0), (x1, y1) in pairwise(points):
            if length := math.hypot(x1 - x0, y1 - y0):
                # From the middle of the line to its side.
                x, y = (y0 - y1) / length * width / 2, (x1 - x0) / length * width / 2
                corners = (x0 + x, y0 + y), (x1 + x, y1 + y), (x1 - x, y1 - y), (x0 - x, y0 - y)
                self.polygon(colour, corners)
        for point in points:
            self.circle(colour, point, width / 2)

    def line(self, colour: _Colour, start: _Numbers, end: _Numbers, width: int = 1) -> None:
        """A straight line with smooth edges."""
        pygame.draw.aaline(self._surface, colour, start, end, width)

    def draw(self, other: "Picture", corner: _Numbers = (0, 0), blend: Blend = Blend.OVER) -> None:
        self._surface.blit(other._surface, corner, None, blend)

    def repaint(self, pieces: Sequence[Piece], areas: Iterable[Area]) -> None:
        """Draw the pieces in order. Only the pixels in the areas need it."""
        places = [pygame.Rect(corner, part[2:]) for _, corner, part in pieces]
        for area in _merged(areas):
            touched = (pieces[at] for at in area.collidelistall(places))
            self._surface.set_clip(area)
            self._surface.blits([(it._surface, at, part) for it, at, part in touched], False)
        self._surface.set_clip(None)

    def mark_sparse(self) -> None:
        """A hint that the picture is finished and nearly all clear, so drawing can skip most."""
        self._surface.set_alpha(255, pygame.RLEACCEL)

    def part(self, area: Area) -> "Picture":
        """An area that shares its pixels with this picture: drawing on one changes both."""
        return Picture(self._surface.subsurface(area))

    def copy(self) -> "Picture":
        return Picture(self._surface.copy())

    def scaled(self, size: Size, *, smooth: bool = True) -> "Picture":
        scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
        return Picture(scale(self._surface, size))

    def turned(self, degrees: float) -> "Picture":
        """Turned anticlockwise, and grown to hold its corners."""
        return Picture(pygame.transform.rotozoom(self._surface, degrees, 1))

    def flipped(self, *, across: bool = False, down: bool = False) -> "Picture":
        return Picture(pygame.transform.flip(self._surface, across, down))

    def blurred(self, radius: int) -> "Picture":
        return Picture(pygame.transform.gaussian_blur(self._surface, radius))

    def png(self) -> bytes:
        stream = BytesIO()
        pygame.image.save(self._surface, stream, "png")
        return stream.getvalue()


def _merged(areas: Iterable[Area]) -> list[pygame.Rect]:
    """Join areas that overlap, so that no pixel is painted twice."""
    apart: list[pygame.Rect] = []
    for each in areas:
        area = pygame.Rect(each)
        while (touched := area.collidelist(apart)) >= 0:
            area = area.union(apart.pop(touched))
        apart.append(area)
    return apart
