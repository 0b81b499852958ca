"""The page's canvas as the window. The page gathers the input, and asks for each frame."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from gridiron_page import exchange, keyboard, loop, screen
from pyodide.ffi import create_proxy

from gridiron.errors import InputError
from gridiron.ui.backend import events
from gridiron.ui.backend.browser.picture import Picture, Size, flush
from gridiron.ui.backend.events import InputEvent, SimpleEvent
from gridiron.ui.backend.keys import Key

# By the browser's names, in lower case.
KEYS = {
    **{key.name.lower().replace("_", ""): key for key in Key},
    **{chr(key): key for key in Key if Key.SPACE <= key < Key.DELETE},
    **{f"arrow{key.name.lower()}": key for key in (Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN)},
}


class Display:
    def __init__(self, title: str, size: Size | None = None) -> None:
        """The page decides the title and the size."""
        self._picture = self._fitted()

    @staticmethod
    def _fitted() -> Picture:
        return Picture((screen.width(), screen.height()), "screen")

    def close(self) -> None:
        """A page stays open until the player leaves it."""

    def picture(self) -> Picture:
        return self._picture

    def present(self, changed: bool) -> None:
        flush()

    def set_icon(self, icon: Picture) -> None:
        """The page has its own."""

    def set_typing(self, typing: bool) -> None:
        keyboard.setTyping(typing)

    def set_fullscreen(self, fullscreen: bool) -> None:
        screen.fill(fullscreen)

    def run(self, frame: Callable[[list[InputEvent]], bool], is_open: Callable[[], bool]) -> None:
        """Have the page call `frame` from now on, and return at once."""

        def step(arrived: str) -> bool:
            return frame([self._translate(*event) for event in json.loads(arrived)])

        loop.start(create_proxy(step))

    def _translate(self, kind: str, *details: Any) -> InputEvent:
        match kind:
            case "moved":
                return events.PointerMoved(details[:2], details[2])
            case "pressed":
                return events.PointerPressed(details[:2])
            case "touched" | "slid" | "lifted":
                return events.Finger(events.Touch[kind.upper()], details[:2], details[2])
            case "wheel":
                return events.WheelTurned(*details)
            case "key":
                return events.KeyPressed(KEYS.get(details[0].lower(), Key.OTHER), *details[1:])
            case "text":
                return events.TextTyped(*details)
            case "file":
                return events.FileGiven(details[0], partial(_read, *details))
            case "resized":
                self._picture = self._fitted()
        return SimpleEvent[kind.upper()]


def _read(name: str, size: int) -> bytes:
    events.check_size(name, size)
    if not (content := exchange.givenFile()):
        raise InputError(f"{name} is empty, or the browser could not read it.")
    return bytes(content.to_bytes())


def wake() -> None:
    loop.wake()
