"""Pictures as 2D canvases. The desktop's `picture` says what each method does.

A call into JavaScript is slow, so drawing only lists orders, and `flush` hands them all to the
page's painter, which knows each picture by its number.
"""

import json
import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import count

from gridiron_page import painter

Size = tuple[int, int]
Area = tuple[int, int, int, int]
Piece = tuple["Picture", tuple[int, int], Area]
_Colour = Sequence[int]
_Numbers = Sequence[float]

_orders: list[tuple[object, ...]] = []
_numbers = count()


def order(*words: object) -> None:
    _orders.append(words)


def flush() -> None:
    # The garbage collector may add an order at any moment.
    ready = _orders[:]
    del _orders[: len(ready)]
    if ready:
        painter.paint(json.dumps(ready, check_circular=False))


def css(colour: _Colour) -> str:
    return "#" + bytes(colour).hex()


class Blend(StrEnum):
    OVER = "source-over"
    ADD = "lighter"
    # The game multiplies only by white, which keeps the colours and thins them.
    MULTIPLY = "destination-in"


class Picture:
    __slots__ = ("_number", "height", "size", "width")

    def __init__(self, size: Size, making: str, *details: object) -> None:
        """For the backend alone. `making` is the painter's order that makes the picture."""
        self._number = next(_numbers)
        self.size: Size = int(size[0]), int(size[1])
        self.width, self.height = self.size
        order(making, self._number, *self.size, *details)

    def __del__(self) -> None:
        order("forget", self._number)

    @staticmethod
    def blank(size: Size, colour: _Colour | None = None, *, opaque: bool = False) -> "Picture":
        return Picture(size, "blank", colour and css(colour), opaque)

    @staticmethod
    def gradient(size: Size, top: _Colour, bottom: _Colour) -> "Picture":
        return Picture(size, "gradient", css(top), css(bottom))

    @staticmethod
    def from_svg(drawing: str, size: Size) -> "Picture":
        return Picture(size, "svg", drawing)

    def fill(self, colour: _Colour, area: _Numbers) -> None:
        order("fill", self._number, css(colour), *map(int, area))

    def polygon(self, colour: _Colour, points: Sequence[_Numbers]) -> None:
        order("polygon", self._number, css(colour), tuple(points))

    def circle(self, colour: _Colour, centre: _Numbers, radius: float, line: int = 0) -> None:
        square = centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius
        order("rounded", self._number, css(colour), *square, radius, line)

    def rounded(self, colour: _Colour, area: _Numbers, radius: int, line: int = 0) -> None:
        order("rounded", self._number, css(colour), *map(int, area), radius, line)

    def stroke(self, colour: _Colour, points: Sequence[_Numbers], width: float) -> None:
        order("stroke", self._number, css(colour), tuple(points), width)

    def line(self, colour: _Colour, start: _Numbers, end: _Numbers, width: int = 1) -> None:
        order("line", self._number, css(colour), *start, *end, width)

    def draw(self, other: "Picture", corner: _Numbers = (0, 0), blend: Blend = Blend.OVER) -> None:
        order("draw", self._number, other._number, int(corner[0]), int(corner[1]), blend)

    def repaint(self, pieces: Sequence[Piece], areas: Iterable[Area]) -> None:
        numbered = [(picture._number, corner, part) for picture, corner, part in pieces]
        order("repaint", self._number, numbered, tuple(areas))

    def mark_sparse(self) -> None:
        """A canvas takes no such hint."""

    def part(self, area: Area) -> "Picture":
        return Picture(area[2:], "part", self._number, int(area[0]), int(area[1]))

    def copy(self) -> "Picture":
        return self.scaled(self.size, smooth=False)

    def scaled(self, size: Size, *, smooth: bool = True) -> "Picture":
        return Picture(size, "scaled", self._number, smooth)

    def turned(self, degrees: float) -> "Picture":
        angle, (w, h) = math.radians(degrees), self.size
        across, down = abs(math.cos(angle)), abs(math.sin(angle))
        size = math.ceil(w * across + h * down), math.ceil(w * down + h * across)
        return Picture(size, "turned", self._number, -angle, 1, 1)

    def flipped(self, *, across: bool = False, down: bool = False) -> "Picture":
        return Picture(self.size, "turned", self._number, 0, 1 - 2 * across, 1 - 2 * down)

    def blurred(self, radius: int) -> "Picture":
        return Picture(self.size, "blurred", self._number, radius)

    def png(self) -> bytes:
        flush()
        return bytes(painter.png(self._number).to_bytes())
