"""The window and its loop: it draws when something has changed, and otherwise sleeps."""

import os
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from gridiron.errors import InputError
from gridiron.storage.settings import PACES
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import cache, clipboard
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.controls import Controls, plain_key
from gridiron.ui.kit.paint import Size
from gridiron.ui.kit.screen import Stack
from gridiron.ui.kit.widgets import Look, Widget

SMALLEST = (800, 500)
PREFERRED = (1600, 960)
DESKTOP_SHARE = 0.9
FRAME_SECONDS = 1 / 60
# Python sees Ctrl+C only between waits.
IDLE_MILLISECONDS = 250
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
NO_SCREEN = (
    "The game needs a screen, and could not open one ({}). Run it on a desktop, or set DISPLAY. "
    "The other commands work without a screen: see gridiron --help."
)


def _open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # A scene may ask before the window closes, so the close button must not also send QUIT.
    os.environ.setdefault("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0")
    pygame.display.init()
    pygame.font.init()
    # With no screen, SDL falls back to drawing where nobody can see.
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise pygame.error("no display was found")


def _first_size() -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    fit = min(1, DESKTOP_SHARE * width / PREFERRED[0], DESKTOP_SHARE * height / PREFERRED[1])
    fit = max(fit, 0.6 * min(width / PREFERRED[0], height / PREFERRED[1]))
    return round(PREFERRED[0] * fit), round(PREFERRED[1] * fit)


class Window:
    def __init__(
        self, title: str, size: Size | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        """Not `time.monotonic`, which on Windows before Python 3.13 ticks only once a frame."""
        try:
            _open_display()
            self.native = pygame.Window(
                title, size or _first_size(), resizable=True, allow_high_dpi=True
            )
            self.native.minimum_size = SMALLEST
            self.canvas = Canvas(self.native.get_surface().size)
        except pygame.error as error:
            pygame.quit()
            raise InputError(NO_SCREEN.format(error)) from error
        pygame.key.stop_text_input()
        self.clock = clock
        self.stack = Stack()
        self.controls = Controls()
        self._uncovered = True
        self._fullscreen = False
        self._windowed: tuple[tuple[int, int], Size] | None = None
        self._typing = False

    def close(self) -> None:
        for finish in self.stack.on_close:
            finish()
        cache.forget()
        self.native.destroy()
        pygame.quit()

    def run(self) -> None:
        try:
            while self.stack.screens:
                self._turn()
        finally:
            self._abandon()

    def _turn(self) -> None:
        began = time.perf_counter()
        self.draw()
        if self.canvas.moving:
            time.sleep(max(0, FRAME_SECONDS - (time.perf_counter() - began)))
        else:
            self._take(_next_event())
        self.take_input()

    def _abandon(self) -> None:
        for screen in self.stack.screens:
            screen.rescue()
        self.stack.clear()

    def widgets(self) -> list[Widget]:
        return self.stack.top.widgets(self.canvas.stage)

    def take_input(self) -> None:
        for event in pygame.event.get():
            self._take(event)

    def draw(self) -> None:
        for prepare in self.stack.before_frame:
            prepare()
        self._follow_settings()
        surface = self.native.get_surface()
        if surface.size != self.canvas.size:
            cache.forget()
            self.canvas = Canvas(surface.size)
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
        if self.canvas.show(surface) or self._uncovered:
            self.native.flip()
        self._uncovered = False
        for follow in self.stack.after_frame:
            follow()

    def _follow_settings(self) -> None:
        if self.stack.settings.fullscreen != self._fullscreen:
            self._fullscreen = not self._fullscreen
            # A desktop that refuses leaves a window that still works.
            with suppress(pygame.error):
                (self._fill_screen if self._fullscreen else self._leave_screen)()
            self.canvas.spoil()

    def _fill_screen(self) -> None:
        screens = pygame.display.get_desktop_sizes()
        if pygame.display.get_driver() == "x11" and len(screens) == 1:
            # X11 leaves the resizing to a window manager, and there may be none.
            self._windowed = self.native.position, self.native.size
            self.native.position, self.native.size = (0, 0), screens[0]
        self.native.set_fullscreen(desktop=True)

    def _leave_screen(self) -> None:
        self.native.set_windowed()
        if self._windowed is not None:
            self.native.position, self.native.size = self._windowed
            self._windowed = None

    def _follow_typing(self) -> None:
        """Text input is on only where it is wanted, since an input method would swallow keys."""
        typing = bool(self.stack.screens) and self.stack.top.wants_text
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def _point(self, position: tuple[int, int]) -> Point:
        """On a high-DPI screen, the mouse reports in larger units than pixels."""
        width, height = self.native.size
        whole = self.canvas.window
        return position[0] * whole.w / width, position[1] * whole.h / height

    def _take(self, event: pygame.Event) -> None:
        if not self.stack.screens:
            return
        screen = self.stack.top
        match event.type:
            case pygame.WINDOWCLOSE if any(each.holds_open() for each in self.stack.screens):
                pass
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._abandon()
            case pygame.WINDOWEXPOSED:
                self._uncovered = True
            case pygame.WINDOWSIZECHANGED:
                # The surface is a new one, even if a second change has undone the first.
                self.canvas.spoil()
            case pygame.WINDOWLEAVE:
                self.controls.pointer = None
            case pygame.MOUSEMOTION:
                self.controls.pointer = self._point(event.pos)
                if event.dict.get("buttons", (False,))[0]:
                    self.controls.drag(self.widgets(), self.controls.pointer)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.controls.release(self.widgets())
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.controls.click(self.widgets(), self._point(event.pos), self.clock())
            case pygame.MOUSEWHEEL:
                self.controls.scroll(self.widgets(), event.y)
            case pygame.TEXTINPUT if screen.wants_text:
                screen.take_text(event.text)
            case pygame.KEYDOWN if screen.wants_text and _is_paste(event):
                screen.take_text(clipboard.paste())
            case pygame.KEYDOWN if screen.wants_text and event.key == Key.SPACE:
                # Elsewhere it stands for Enter. Here it arrives as text.
                return
            case pygame.KEYDOWN if event.key in self.stack.shortcuts:
                self.stack.shortcuts[event.key]()
            case pygame.KEYDOWN if not event.mod & SHORTCUT_MODIFIERS:
                key = plain_key(event.key, event.scancode)
                if not screen.take_key(key):
                    self.controls.press(self.widgets(), key, bool(event.mod & pygame.KMOD_SHIFT))
            case _:
                return
        self._drop_lost_focus(self.stack.screens[-1:] != [screen])
        self._follow_typing()

    def _drop_lost_focus(self, new_screen: bool) -> None:
        focus = self.controls.focus
        if focus and (new_screen or all(widget.name != focus for widget in self.widgets())):
            self.controls.focus = None


def _is_paste(event: pygame.Event) -> bool:
    with_v = event.key == Key.V and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(with_v or (event.key == Key.INSERT and event.mod & pygame.KMOD_SHIFT))


def _next_event() -> pygame.Event:
    while (event := pygame.event.wait(IDLE_MILLISECONDS)).type == pygame.NOEVENT:
        pass
    return event
