"""Input state: where the pointer is, which widget has the focus, and the last click."""

import math
from collections.abc import Sequence

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.widgets import Look, Widget

DOUBLE_CLICK_SECONDS = 0.5
DOUBLE_CLICK_REACH = 10
ARROWS = {
    Key.LEFT: (-1, 0),
    Key.RIGHT: (1, 0),
    Key.UP: (0, -1),
    Key.DOWN: (0, 1),
}


class Controls:
    """Turns clicks and keys into calls on the top screen's widgets."""

    def __init__(self) -> None:
        self.pointer: Point | None = None
        self.focus: str | None = None
        self._held: str | None = None
        self._last_click: tuple[float, Point, str] = (-math.inf, (0, 0), "")

    def look(self, widget: Widget) -> Look:
        hovered = self.pointer is not None and widget.box.holds(self.pointer)
        focused = widget.enabled and widget.name == self.focus
        return Look(hovered, focused, self.pointer if hovered else None)

    def under_pointer(self, widgets: Sequence[Widget]) -> Widget | None:
        return next((w for w in reversed(widgets) if w.enabled and self.look(w).hovered), None)

    def click(self, widgets: Sequence[Widget], point: Point, now: float) -> None:
        self.pointer, self.focus = point, None
        widget = self.under_pointer(widgets)
        self._held = None
        if widget is None:
            return
        then, there, name = self._last_click
        double = now - then < DOUBLE_CLICK_SECONDS and math.dist(point, there) < DOUBLE_CLICK_REACH
        # The first click has done its work, and may have put something new under the pointer.
        if not double or (widget.repeats and widget.name == name):
            self._last_click = now, point, widget.name
            self._held = widget.name
            self.focus = widget.name if widget.takes_focus else None
            widget.click(point)

    def drag(self, widgets: Sequence[Widget], point: Point) -> None:
        if held := next((w for w in widgets if w.enabled and w.name == self._held), None):
            held.drag(point)

    def release(self, widgets: Sequence[Widget]) -> None:
        name, self._held = self._held, None
        if held := next((w for w in widgets if w.enabled and w.name == name), None):
            held.release()

    def scroll(self, widgets: Sequence[Widget], lines: int) -> None:
        if widget := self.under_pointer(widgets):
            widget.scroll(lines)

    def press(self, widgets: Sequence[Widget], key: Key, shift: bool) -> None:
        stops = [widget for widget in widgets if widget.enabled and widget.focusable]
        focused = next((widget for widget in stops if widget.name == self.focus), None)
        if focused is not None and focused.steer(key):
            return
        if stops and (key == Key.TAB or key in ARROWS):
            self.focus = _next_stop(stops, focused, key, shift).name
        elif key == Key.ENTER and focused is not None and not focused.repeats:
            focused.click(focused.box.centre)
        else:
            owner = next((w for w in widgets if w.enabled and w.press and w.key == key), None)
            if owner is not None and owner.press is not None:
                owner.press()


def _next_stop(stops: list[Widget], focused: Widget | None, key: Key, shift: bool) -> Widget:
    if focused is None:
        return stops[0]
    if key == Key.TAB:
        return stops[(stops.index(focused) + (-1 if shift else 1)) % len(stops)]
    across, down = ARROWS[key]

    def effort(other: Widget) -> float:
        x, y = other.box.cx - focused.box.cx, other.box.cy - focused.box.cy
        ahead, aside = x * across + y * down, abs(x * down + y * across)
        if across:
            in_row = aside < (focused.box.h + other.box.h) / 2
            return ahead + aside if ahead > 1 and in_row else math.inf
        return 3 * ahead + aside if ahead > 1 else math.inf

    nearest = min(stops, key=effort)
    return nearest if effort(nearest) < math.inf else focused
