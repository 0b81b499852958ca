"""What a finger means.

A tap presses the nearest target as the finger lifts. A finger that rests is a mouse that hovers,
and one that slides turns the wheel. A tap among targets too small to tell apart presses nothing,
and magnifies them for a second tap. Sizes here are in CSS pixels.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from gridiron.ui.backend.events import Touch
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Widget

# The least that WCAG 2.2 allows a target to be (criterion 2.5.8), and what a finger prefers.
SMALLEST, COMFORTABLE = 24, 44
# How far outside a target a tap may land.
REACH = 15
# A finger that moves further than this is sliding, and one that stays longer is resting.
SLIP = 10
REST_SECONDS = 0.6
LENS_SIZE = (380, 240)
ZOOMS = (2, 4)


class Target(NamedTuple):
    widget: Widget
    box: Box


def targets_of(widgets: Sequence[Widget]) -> list[Target]:
    """From the front to the back."""
    return [Target(it, box) for it in reversed(widgets) if it.enabled for box in it.targets()]


def nearest_in(box: Box, point: Point) -> Point:
    inside = box.inset(min(1, box.w / 2), min(1, box.h / 2))
    return min(max(point[0], inside.x), inside.right), min(max(point[1], inside.y), inside.bottom)


def aimed_at(targets: Sequence[Target], point: Point, pixel: float) -> Target | None:
    """`pixel` is the length of a CSS pixel in logical units."""

    def miss(target: Target) -> float:
        return math.dist(point, nearest_in(target.box, point))

    return min((it for it in targets if miss(it) <= REACH * pixel), key=miss, default=None)


def room_for(box: Box, targets: Sequence[Target], pixel: float) -> float:
    """The shorter side of the area in which a tap goes to this box, in CSS pixels."""
    left = right = above = below = REACH * pixel
    for _, other in targets:
        across = max(other.x - box.right, box.x - other.right)
        down = max(other.y - box.bottom, box.y - other.bottom)
        if down < -1 <= across:
            if other.cx < box.cx:
                left = min(left, across / 2)
            else:
                right = min(right, across / 2)
        elif across < -1 <= down:
            if other.cy < box.cy:
                above = min(above, down / 2)
            else:
                below = min(below, down / 2)
    return min(left + box.w + right, above + box.h + below) / pixel


@dataclass(frozen=True)
class Lens:
    """An `area` of the window, shown larger in a `box`."""

    area: Box
    box: Box
    picture: Picture

    @classmethod
    def over(cls, point: Point, room: float, pixel: float, canvas: Canvas, on: Picture) -> "Lens":
        zoom = min(max(COMFORTABLE / max(room, 1), ZOOMS[0]), ZOOMS[1])
        window = canvas.window.inset(6)
        w, h = min(LENS_SIZE[0] * pixel, window.w), min(LENS_SIZE[1] * pixel, window.h)
        area, box = (
            Box.around(nearest_in(window.inset(w / by / 2, h / by / 2), point), w / by, h / by)
            for by in (zoom, 1)
        )
        part = on.part((canvas.px(area.x), canvas.px(area.y), *canvas.pixels(area)))
        return cls(area, box, part.scaled(canvas.pixels(box)))

    def beneath(self, point: Point) -> Point:
        area, box = self.area, self.box
        shrink = area.w / box.w
        return area.x + (point[0] - box.x) * shrink, area.y + (point[1] - box.y) * shrink

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(canvas.window, (*theme.NIGHT, 130), radius=0)
        canvas.plate(self.box.inset(-5), theme.GOLD, radius=6)
        canvas.picture(self.picture, self.box.centre)


class Mouse(Protocol):
    """The window's `Controls`, which a finger works."""

    pointer: Point | None

    def click(self, widgets: Sequence[Widget], point: Point, now: float) -> None: ...
    def drag(self, widgets: Sequence[Widget], point: Point) -> None: ...
    def release(self, widgets: Sequence[Widget]) -> None: ...


class Gestures:
    def __init__(self, mouse: Mouse) -> None:
        self._mouse = mouse
        self.lens: Lens | None = None
        # Where the window should magnify, and the room that the target there has.
        self.crowded: tuple[Point, float] | None = None
        self.pixel = 1.0
        self._start, self._began = (0.0, 0.0), -math.inf
        self._scrolled_to = 0.0
        self._holding = self._sliding = False

    def take(self, touch: Touch, point: Point, widgets: Sequence[Widget], now: float) -> None:
        if self.lens is not None:
            if touch == Touch.LIFTED:
                lens, self.lens = self.lens, None
                if lens.box.holds(point):
                    self._tap(lens.beneath(point), widgets, now, magnified=True)
        elif touch == Touch.TOUCHED:
            self._touch(point, widgets, now)
        elif touch == Touch.SLID:
            self._slide(point, widgets)
        elif self._holding:
            self._mouse.release(widgets)
        elif not self._sliding and now - self._began < REST_SECONDS:
            self._tap(self._start, widgets, now)
        if touch == Touch.LIFTED:
            self._mouse.pointer, self._holding = None, False

    def _touch(self, point: Point, widgets: Sequence[Widget], now: float) -> None:
        self._start, self._began, self._scrolled_to, self._sliding = point, now, point[1], False
        target = aimed_at(targets_of(widgets), point, self.pixel)
        self._mouse.pointer = aim = nearest_in(target.box, point) if target else point
        self._holding = target is not None and target.widget.follows_finger
        if self._holding:
            self._mouse.click(widgets, aim, now)

    def _slide(self, point: Point, widgets: Sequence[Widget]) -> None:
        self._sliding |= math.dist(point, self._start) > SLIP * self.pixel
        if not self._sliding:
            return
        self._mouse.pointer = point
        if self._holding:
            self._mouse.drag(widgets, point)
            return
        under = (it for it in reversed(widgets) if it.enabled and it.box.holds(self._start))
        if widget := next((it for it in under if it.line_height), None):
            lines = int((point[1] - self._scrolled_to) / widget.line_height)
            self._scrolled_to += lines * widget.line_height
            if lines:
                widget.slide(lines)

    def _tap(
        self, point: Point, widgets: Sequence[Widget], now: float, magnified: bool = False
    ) -> None:
        targets = targets_of(widgets)
        if target := aimed_at(targets, point, self.pixel):
            room = room_for(target.box, targets, self.pixel)
            if room < SMALLEST and not magnified:
                self.crowded = point, room
                return
            point = nearest_in(target.box, point)
        self._mouse.click(widgets, point, now)
        self._mouse.release(widgets)
