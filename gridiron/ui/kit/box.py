"""Rectangles in logical units, which `Canvas` turns into pixels."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float = 0
    y: float = 0
    w: float = 0
    h: float = 0

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        x, y, w, h = self
        return x + w / 2, y + h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def split_x(self, at: float, gap: float = 0) -> "tuple[Box, Box]":
        """The left and right parts. `at` is the left's width or, if negative, the right's."""
        w = at if at >= 0 else self.w + at - gap
        return Box(self.x, self.y, w, self.h), Box(
            self.x + w + gap, self.y, self.w - w - gap, self.h
        )

    def split_y(self, at: float, gap: float = 0) -> "tuple[Box, Box]":
        """The upper and lower parts. `at` is the upper's height or, if negative, the lower's."""
        h = at if at >= 0 else self.h + at - gap
        return Box(self.x, self.y, self.w, h), Box(
            self.x, self.y + h + gap, self.w, self.h - h - gap
        )

    def columns(self, count: int, gap: float = 0, widest: float = float("inf")) -> "list[Box]":
        """Equal columns, centred if they are too narrow to fill the box."""
        w = min(widest, (self.w - gap * (count - 1)) / max(count, 1))
        left = self.cx - (count * (w + gap) - gap) / 2
        return [Box(left + at * (w + gap), self.y, w, self.h) for at in range(count)]

    def rows(self, count: int, gap: float = 0) -> "list[Box]":
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + at * (h + gap), self.w, h) for at in range(count)]

    def grid(self, rows: int, columns: int, gap: float = 0) -> "list[Box]":
        """Equal cells, row by row."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
