"""Plain data that remembers where each key was written."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridiron.errors import InputError

KeyPath = tuple[str | int, ...]
LONGEST_QUOTE = 80


class Place(NamedTuple):
    """A file and a line, or a command-line option."""

    source: str
    line: int | None = None

    def __str__(self) -> str:
        return self.source if self.line is None else f"{self.source}:{self.line}"


@dataclass(frozen=True)
class Document:
    """A mapping as a person wrote it. `places` is in the order of writing."""

    name: str
    data: dict[str, Any]
    places: dict[KeyPath, Place] = field(default_factory=dict)
    # The numbers that were written with a % sign.
    percentages: frozenset[KeyPath] = frozenset()
    # Those read with a decimal point that may also mark thousands, as in 1.500, and that meaning.
    thousands: dict[KeyPath, float] = field(default_factory=dict)

    def place(self, *path: str | int) -> Place:
        """Where a key was written, or else the nearest key above it."""
        while path and path not in self.places:
            path = path[:-1]
        return self.places.get(path) or Place(self.name)

    def error(self, path: KeyPath, complaint: str) -> InputError:
        """An error that reads `file:line: dotted.key complaint`."""
        return InputError(f"{self.place(*path)}: {dotted(path)} {complaint}")


def dotted(path: KeyPath) -> str:
    return ".".join(printable(str(part)) for part in path)


def printable(text: str, longest: int = LONGEST_QUOTE) -> str:
    """A user's text, cut short and with no control characters, to quote in a message."""
    if len(text) > longest:
        text = text[:longest] + "..."
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    close = difflib.get_close_matches(word[:LONGEST_QUOTE].lower(), list(choices), 1, likeness)
    return close[0] if close else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the likeliest choice, or else all of them."""
    names = list(choices)
    close = nearest(word, names)
    return f"Did you mean {close}?" if close else f"Choose from {', '.join(names)}."
