"""The window: it hands input to the top screen's widgets, and draws a frame at a time."""

import math
import time
from collections.abc import Callable, Iterable, Sequence

from gridiron.storage.settings import PACES
from gridiron.ui.backend import clipboard, events
from gridiron.ui.backend.display import Display
from gridiron.ui.backend.events import InputEvent, KeyPressed, SimpleEvent
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Size
from gridiron.ui.kit import cache
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.screen import Stack
from gridiron.ui.kit.touch import Gestures, Lens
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


class Window:
    def __init__(
        self, title: str, size: Size | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        """Not `time.monotonic`, which on Windows before Python 3.13 ticks only once a frame."""
        self.display = Display(title, size)
        self.canvas = Canvas(self.display.picture().size)
        self.clock = clock
        self.stack = Stack()
        self.controls = Controls()
        self.gestures = Gestures(self.controls)
        self._fullscreen = False
        self._typing = False

    def close(self) -> None:
        for finish in self.stack.on_close:
            finish()
        cache.forget()
        self.display.close()

    def run(self) -> None:
        """Return when the last screen has gone."""
        try:
            self.display.run(self.frame, lambda: bool(self.stack.screens))
        finally:
            self._abandon()

    def frame(self, arrived: Iterable[InputEvent]) -> bool:
        """Handle the events and draw one frame. Say whether anything is still moving."""
        self.handle(arrived)
        if self.stack.screens:
            self.draw()
        return self.canvas.moving

    def _abandon(self) -> None:
        for screen in self.stack.screens:
            screen.rescue()
        self.stack.clear()

    def widgets(self) -> list[Widget]:
        return self.stack.top.widgets(self.canvas.stage)

    def handle(self, arrived: Iterable[InputEvent]) -> None:
        for event in arrived:
            self._take(event)

    def draw(self) -> None:
        for prepare in self.stack.before_frame:
            prepare()
        self._follow_settings()
        picture = self.display.picture()
        if picture.size != self.canvas.size:
            cache.forget()
            self.canvas, self.gestures.lens = Canvas(picture.size), None
        self.canvas.pace = PACES[self.stack.settings.animation]
        self.canvas.begin(self.clock())
        for screen in self.stack.visible():
            screen.draw(self.canvas)
            for widget in screen.widgets(self.canvas.stage):
                live = screen is self.stack.top
                widget.draw(self.canvas, self.controls.look(widget) if live else Look())
            screen.draw_over(self.canvas)
        for draw in self.stack.over_screens:
            draw(self.canvas)
        if self.gestures.lens:
            self.gestures.lens.draw(self.canvas)
        self.display.present(self.canvas.show(picture))
        for follow in self.stack.after_frame:
            follow()

    def _follow_settings(self) -> None:
        if self.stack.settings.fullscreen != self._fullscreen:
            self._fullscreen = not self._fullscreen
            self.display.set_fullscreen(self._fullscreen)
            self.canvas.spoil()

    def _follow_typing(self) -> None:
        """Text input is on only where it is wanted, since an input method would swallow keys."""
        typing = bool(self.stack.screens) and self.stack.top.wants_text
        if typing != self._typing:
            self._typing = typing
            self.display.set_typing(typing)

    def _point(self, place: Point) -> Point:
        return place[0] * self.canvas.window.w, place[1] * self.canvas.window.h

    def _take(self, event: InputEvent) -> None:
        if not self.stack.screens:
            return
        screen = self.stack.top
        if isinstance(event, events.PointerPressed | KeyPressed):
            self.gestures.lens = None
        match event:
            case SimpleEvent.CLOSE_REQUESTED if any(
                each.holds_open() for each in self.stack.screens
            ):
                pass
            case SimpleEvent.CLOSE_REQUESTED | SimpleEvent.QUIT:
                self._abandon()
            case SimpleEvent.RESIZED:
                self.canvas.spoil()
            case SimpleEvent.POINTER_LEFT:
                self.controls.pointer = None
            case SimpleEvent.POINTER_RELEASED:
                self.controls.release(self.widgets())
            case events.PointerMoved(place, held):
                self.controls.pointer = self._point(place)
                if held:
                    self.controls.drag(self.widgets(), self.controls.pointer)
            case events.PointerPressed(place):
                self.controls.click(self.widgets(), self._point(place), self.clock())
            case events.Finger():
                self._follow_finger(event)
            case events.WheelTurned(lines):
                self.controls.scroll(self.widgets(), lines)
            case events.FileGiven(name, read):
                screen.take_file(name, read)
            case events.TextTyped(text) if screen.wants_text:
                screen.take_text(text)
            case KeyPressed() if screen.wants_text and _is_paste(event):
                screen.take_text(clipboard.paste())
            case KeyPressed(Key.SPACE) if screen.wants_text:
                # Elsewhere it stands for Enter. Here it arrives as text.
                return
            case KeyPressed(key) if key in self.stack.shortcuts:
                self.stack.shortcuts[key]()
            case KeyPressed(key, shift, control=False, alt=False):
                key = Key.ENTER if key == Key.SPACE else key
                if not screen.take_key(key):
                    self.controls.press(self.widgets(), key, shift)
            case _:
                return
        self._drop_lost_focus(self.stack.screens[-1:] != [screen])
        self._follow_typing()

    def _follow_finger(self, finger: events.Finger) -> None:
        gestures, canvas, point = self.gestures, self.canvas, self._point(finger.place)
        gestures.pixel, widgets = canvas.window.w / finger.width, self.widgets()
        typed_in = any(it.takes_text and it.box.holds(point) for it in widgets)
        gestures.take(finger.touch, point, widgets, self.clock())
        self._follow_typing()
        if self._typing and typed_in and finger.touch == events.Touch.LIFTED:
            # Asking again brings up a soft keyboard.
            self.display.set_typing(True)
        if crowded := gestures.crowded:
            gestures.crowded = None
            gestures.lens = Lens.over(*crowded, gestures.pixel, canvas, self.display.picture())

    def _drop_lost_focus(self, new_screen: bool) -> None:
        focus = self.controls.focus
        if focus and (new_screen or all(widget.name != focus for widget in self.widgets())):
            self.controls.focus = None


def _is_paste(press: KeyPressed) -> bool:
    return (press.key == Key.V and press.control) or (press.key == Key.INSERT and press.shift)
