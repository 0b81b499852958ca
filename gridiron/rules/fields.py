"""The kinds of value that settings have."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar
from unicodedata import normalize

from pydantic import Discriminator, Field, Tag

from gridiron.engine.state import CERTAIN
from gridiron.storage.yaml.sections import NAME_PATTERN, Section

Item = TypeVar("Item")

MAX_NOTE = 200
MAX_LISTED = 64
Odds = Annotated[float, Field(ge=0, le=1)]
# Ids end up in CSV columns, where anything fancier could be taken for a formula.
Id = Annotated[str, Field(pattern=NAME_PATTERN)]
Note = Annotated[str, Field(max_length=MAX_NOTE)]


def shape_of(value: Any) -> str:
    """Which member of a union is meant, so that an error speaks of that one alone."""
    if isinstance(value, list):
        return "<list>"
    return "<mapping>" if isinstance(value, dict | Section) else "<one>"


OneOrMore = Annotated[
    Annotated[Item, Tag("<one>")]
    | Annotated[list[Item], Field(min_length=1, max_length=MAX_LISTED), Tag("<list>")],
    Discriminator(lambda value: "<list>" if isinstance(value, list) else "<one>"),
]


def listed(value: object) -> list[Any]:
    """A setting that may be one value, a list, or left out."""
    return [] if value is None else value if isinstance(value, list) else [value]


def in_words(words: Sequence[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def one_line(text: str) -> str:
    """Text that is safe to print: a file's escapes must not drive the terminal."""
    letters = (letter if letter.isprintable() else " " for letter in normalize("NFC", text))
    return " ".join("".join(letters).split())


def parts(odds: float) -> int:
    """Odds or a share as the engine holds them, in parts per 10,000."""
    return round(odds * CERTAIN)
