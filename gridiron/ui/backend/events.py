"""What the player does, as plain values.

A place is given as shares of the window's width and height, from 0 to 1, because on a high-DPI
screen the mouse does not count in pixels. Only the mouse's main button is reported.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from gridiron.errors import InputError
from gridiron.ui.backend.keys import Key

LARGEST_FILE = 256 * 2**20


class PointerMoved(NamedTuple):
    place: tuple[float, float]
    held: bool = False


class PointerPressed(NamedTuple):
    place: tuple[float, float]


class Touch(Enum):
    TOUCHED = auto()
    SLID = auto()
    LIFTED = auto()


class Finger(NamedTuple):
    """Only a browser reports fingers. The desktop's arrive as the mouse."""

    touch: Touch
    place: tuple[float, float]
    # The window's width in CSS pixels, which tells how large a finger is on it.
    width: float


class WheelTurned(NamedTuple):
    # Positive is up.
    lines: int


class KeyPressed(NamedTuple):
    """The number pad's keys arrive as the main keys with the same meaning."""

    key: Key
    shift: bool = False
    # Ctrl, or a Mac's Command key.
    control: bool = False
    alt: bool = False


class TextTyped(NamedTuple):
    text: str


class FileGiven(NamedTuple):
    """A file was dropped on the window, or picked. Reading it may raise InputError."""

    name: str
    read: Callable[[], bytes]


class SimpleEvent(Enum):
    """The events that carry nothing more."""

    POINTER_RELEASED = auto()
    POINTER_LEFT = auto()
    # The window's picture is a new one, even if a second change has undone the first.
    RESIZED = auto()
    # The close button, to which a screen may answer with a question.
    CLOSE_REQUESTED = auto()
    # The system is ending the program, and there is no time to ask.
    QUIT = auto()


InputEvent = (
    PointerMoved
    | PointerPressed
    | Finger
    | WheelTurned
    | KeyPressed
    | TextTyped
    | FileGiven
    | SimpleEvent
)


def check_size(name: str, size: int) -> None:
    if size > LARGEST_FILE:
        raise InputError(f"{name} is too large. The most is {LARGEST_FILE // 2**20} MB.")
