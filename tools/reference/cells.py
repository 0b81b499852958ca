"""What a cell means, however R, pandas or a spreadsheet wrote it."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any
from unicodedata import normalize

MISSING = frozenset({"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"})
TRUTHS = {"true": "1", "false": "0"}
MINUS_SIGNS = str.maketrans("−–‐‑", "----")
NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})?", re.ASCII)
BREAKS = re.compile(r"[\s._-]+")
# Spreadsheets put an apostrophe before text, and pasted text brings marks that have no width.
UNSEEN = "'\ufeff\u200b"
MEANINGS_KEPT = 4096


def plain(cell: object) -> str:
    """One spelling for all that mean the same: `1` for 1.0, `1,0` and TRUE, and nothing for NA."""
    text = " ".join(normalize("NFC", str(cell)).split())
    text = text.strip(UNSEEN).casefold().translate(MINUS_SIGNS)
    if text in MISSING:
        return ""
    if NUMBER.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')).normalize() + 0:f}"
    return TRUTHS.get(text, text)


def word(cell: object) -> str:
    """A name with its case and breaks evened out: `Yards.Gained` is `yards_gained`."""
    return BREAKS.sub("_", plain(cell))


def whole(least: int, most: int) -> Callable[[object], int | None]:
    def read(cell: object) -> int | None:
        text = plain(cell)
        if not text:
            return None
        if not text.removeprefix("-").isdecimal() or not least <= Decimal(text) <= most:
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return read


def flag(cell: object) -> bool:
    text = plain(cell)
    if text not in ("", "0", "1"):
        raise ValueError("0 or 1")
    return text == "1"


class Meanings(dict[object, Any]):
    """A column holds few different cells, so each is worked out once."""

    def __init__(self, read: Callable[[object], Any]) -> None:
        self.read = read

    def __missing__(self, cell: object) -> Any:
        if len(self) >= MEANINGS_KEPT:
            self.clear()
        self[cell] = meaning = self.read(cell)
        return meaning
