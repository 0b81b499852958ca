"""The window: it hands input to the top screen, and draws the screens a frame at a time."""

import time
from collections.abc import Callable, Iterable

from gridiron.storage.settings import PACES
from gridiron.ui.backend import clipboard, events
from gridiron.ui.backend.display import Display
from gridiron.ui.backend.events import InputEvent, KeyPressed, SimpleEvent
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Size
from gridiron.ui.kit import cache
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.controls import Controls
from gridiron.ui.kit.screen import Stack
from gridiron.ui.kit.widgets import Look, Widget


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
            self.canvas = Canvas(picture.size)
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
            case events.WheelTurned(lines):
                self.controls.scroll(self.widgets(), lines)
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

    def _drop_lost_focus(self, new_screen: bool) -> None:
        focus = self.controls.focus
        if focus and (new_screen or all(widget.name != focus for widget in self.widgets())):
            self.controls.focus = None


def _is_paste(press: KeyPressed) -> bool:
    return (press.key == Key.V and press.control) or (press.key == Key.INSERT and press.shift)
