"""Values and text held compressed, for work that keeps thousands of them."""

import pickle
import zlib
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

Value = TypeVar("Value")
FASTEST = 1
PIECE_LETTERS = 2**20


class Compressed(Generic[Value]):
    def __init__(self, value: Value) -> None:
        self._bytes = zlib.compress(pickle.dumps(value), FASTEST)

    def value(self) -> Value:
        """A fresh copy each time."""
        value: Value = pickle.loads(zlib.decompress(self._bytes))
        return value


class LongText(Iterable[str]):
    """Text that is read a piece at a time, as often as needed."""

    def __init__(self, pieces: list[Compressed[str]]) -> None:
        self._pieces = pieces

    def __iter__(self) -> Iterator[str]:
        return (piece.value() for piece in self._pieces)


def joined(texts: Iterable[str]) -> str | LongText:
    """The texts end to end: as one string if that is short."""
    pieces, waiting, letters = [], [], 0
    for text in texts:
        waiting.append(text)
        letters += len(text)
        if letters >= PIECE_LETTERS:
            pieces.append(Compressed("".join(waiting)))
            waiting, letters = [], 0
    rest = "".join(waiting)
    return LongText([*pieces, Compressed(rest)]) if pieces else rest
