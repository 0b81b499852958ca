"""The desktop's window, its input, and the loop that sleeps until there is something to draw."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from gridiron.errors import InputError
from gridiron.storage.paths import explaining
from gridiron.ui.backend import events
from gridiron.ui.backend.events import InputEvent, SimpleEvent
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size

SMALLEST = (800, 500)
PREFERRED = (1600, 960)
DESKTOP_SHARE = 0.9
FRAME_SECONDS = 1 / 60
# Python sees Ctrl+C only between waits.
IDLE_MILLISECONDS = 250
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
NO_SCREEN = (
    "The game needs a screen, and could not open one ({}). Run it on a desktop, or set DISPLAY. "
    "The other commands work without a screen: see gridiron --help."
)
# Key's values are SDL's own.
KEYS = {
    **{key.value: key for key in Key},
    **{getattr(pygame, f"K_KP{digit}"): Key.of(digit) for digit in "0123456789"},
    pygame.K_KP_ENTER: Key.ENTER,
    pygame.K_KP_MINUS: Key.MINUS,
    pygame.K_KP_PLUS: Key.EQUALS,
}
# Some layouts need Shift for digits, so the top row is read by position.
TOP_ROW = {getattr(pygame, f"KSCAN_{digit}"): Key.of(digit) for digit in "0123456789"}
SIMPLE_EVENTS = {
    pygame.WINDOWLEAVE: SimpleEvent.POINTER_LEFT,
    pygame.WINDOWSIZECHANGED: SimpleEvent.RESIZED,
    pygame.WINDOWCLOSE: SimpleEvent.CLOSE_REQUESTED,
    pygame.QUIT: SimpleEvent.QUIT,
}


def _open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # A screen may ask before the window closes, so the close button must not also send QUIT.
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


class Display:
    def __init__(self, title: str, size: Size | None = None) -> None:
        """With no size given, it takes one that suits the desktop."""
        try:
            _open_display()
            self._native = pygame.Window(
                title, size or _first_size(), resizable=True, allow_high_dpi=True
            )
            self._native.minimum_size = SMALLEST
            self._native.get_surface()
        except pygame.error as error:
            pygame.quit()
            raise InputError(NO_SCREEN.format(error)) from error
        self.set_typing(False)
        self._uncovered = True
        self._windowed: tuple[tuple[int, int], Size] | None = None

    def close(self) -> None:
        """No font or sound may be used after this."""
        self._native.destroy()
        pygame.quit()

    def picture(self) -> Picture:
        """The window's pixels, as the last frame left them. Ask again for each frame."""
        return Picture(self._native.get_surface())

    def present(self, changed: bool) -> None:
        """End a frame, saying whether anything was drawn on the picture."""
        if changed or self._uncovered:
            self._native.flip()
        self._uncovered = False

    def set_icon(self, icon: Picture) -> None:
        self._native.set_icon(icon._surface)

    def set_typing(self, typing: bool) -> None:
        """Turn `TextTyped` events on or off."""
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def set_fullscreen(self, fullscreen: bool) -> None:
        # A desktop that refuses leaves a window that still works.
        with suppress(pygame.error):
            (self._fill_screen if fullscreen else self._leave_screen)()

    def _fill_screen(self) -> None:
        screens = pygame.display.get_desktop_sizes()
        if pygame.display.get_driver() == "x11" and len(screens) == 1:
            # X11 leaves the resizing to a window manager, and there may be none.
            self._windowed = self._native.position, self._native.size
            self._native.position, self._native.size = (0, 0), screens[0]
        self._native.set_fullscreen(desktop=True)

    def _leave_screen(self) -> None:
        self._native.set_windowed()
        if self._windowed is not None:
            self._native.position, self._native.size = self._windowed
            self._windowed = None

    def run(self, frame: Callable[[list[InputEvent]], bool], is_open: Callable[[], bool]) -> None:
        """Call `frame` with the new events until `is_open` says no.

        It is called sixty times a second while it returns True, which means that something is
        moving. Otherwise it waits for input, or for `wake`.
        """
        arrived: list[InputEvent] = []
        while True:
            began = time.perf_counter()
            moving = frame(arrived)
            if not is_open():
                return
            if moving:
                time.sleep(max(0, FRAME_SECONDS - (time.perf_counter() - began)))
            arrived = self.poll() if moving else self._plain([_next_event(), *pygame.event.get()])

    def poll(self) -> list[InputEvent]:
        """The events since it was last asked, without waiting."""
        return self._plain(pygame.event.get())

    def _plain(self, arrived: Iterable[pygame.Event]) -> list[InputEvent]:
        return [plain for event in arrived if (plain := self._translate(event)) is not None]

    def _translate(self, event: pygame.Event) -> InputEvent | None:
        match event.type:
            case pygame.WINDOWEXPOSED:
                self._uncovered = True
            case pygame.MOUSEMOTION:
                held = bool(event.dict.get("buttons", (False,))[0])
                return events.PointerMoved(self._place(event.pos), held)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return events.PointerPressed(self._place(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return SimpleEvent.POINTER_RELEASED
            case pygame.MOUSEWHEEL:
                return events.WheelTurned(event.y)
            case pygame.TEXTINPUT:
                return events.TextTyped(event.text)
            case pygame.DROPFILE:
                path = Path(event.file)
                return events.FileGiven(path.name, partial(_read, path))
            case pygame.KEYDOWN:
                return events.KeyPressed(
                    TOP_ROW.get(event.scancode) or KEYS.get(event.key, Key.OTHER),
                    shift=bool(event.mod & pygame.KMOD_SHIFT),
                    control=bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
                    alt=bool(event.mod & pygame.KMOD_ALT),
                )
        return SIMPLE_EVENTS.get(event.type)

    def _place(self, position: tuple[int, int]) -> tuple[float, float]:
        width, height = self._native.size
        return position[0] / width, position[1] / height


def wake() -> None:
    """Have an idle window draw a frame. Any thread may call it."""
    with suppress(pygame.error):
        pygame.event.post(pygame.Event(pygame.USEREVENT))


def _read(path: Path) -> bytes:
    with explaining(f"{path} could not be read"):
        events.check_size(path.name, path.stat().st_size)
        return path.read_bytes()


def _next_event() -> pygame.Event:
    while (event := pygame.event.wait(IDLE_MILLISECONDS)).type == pygame.NOEVENT:
        pass
    return event
