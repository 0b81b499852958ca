"""What a cell means, however R, pandas or a spreadsheet wrote it."""

import re
from collections.abc import Callable, Set
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from gridiron.storage.spelling import UNSEEN, folded, readings, whole_readings

MISSING = frozenset({"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"})
TRUTHS = {"true": "1", "yes": "1", "false": "0", "no": "0"}
INITIALS = {"y": 1, "n": 0}
BREAKS = re.compile(r"[._]+")
# A spreadsheet shows a long number as 2.00909E+09, and saves what it shows.
ROUNDED = re.compile(r"\d[.,](?P<decimals>\d+)e\+?(?P<power>\d{1,2})")
# Ids are many, and nearly all are written so.
PLAIN_NUMBER = re.compile(r"[1-9][0-9]{0,19}")
MEANINGS_KEPT = 8192
LONGEST_NAME = 200


def _text(cell: object) -> str:
    # Spreadsheets put an apostrophe before text.
    text = " ".join(normalize("NFC", str(cell)).translate(UNSEEN).split()).strip("'").casefold()
    return "" if text in MISSING else TRUTHS.get(text, text)


def _numbers(text: str) -> list[Decimal]:
    """In a column that may hold names, 2023_1_11 is not 2023_11_1."""
    return [] if "_" in text else readings(text)


def meanings(cell: object) -> Set[Decimal | str]:
    """All that a cell could mean. Two cells agree if they share one, as 1.0, `1,0` and TRUE do."""
    text = _text(cell)
    return {*_numbers(text)} or {folded(text)}


def word(cell: object) -> str:
    """A name with its case and breaks evened out: `Yards.Gained` is `yards_gained`."""
    return BREAKS.sub("_", folded(_text(cell))).strip("_")


def squashed(cell: object) -> str:
    """A name with no breaks at all, so that `yardsToGo` is `yards_to_go`."""
    return word(cell).replace("_", "")


def label(cell: object) -> str:
    """One spelling for a team or a game: `7` for 7.0, and nothing for NA."""
    if PLAIN_NUMBER.fullmatch(plain := str(cell)):
        return plain
    text = _text(cell)
    if len(text) > LONGEST_NAME:
        raise ValueError(f"at most {LONGEST_NAME} characters long")
    rounded = ROUNDED.fullmatch(text)
    if rounded and len(rounded["decimals"]) < int(rounded["power"]):
        raise ValueError("written in full, with no digits rounded off")
    # Game 1,000 must not be taken for game 1.
    wholes = [] if "_" in text else whole_readings(text)
    return str(wholes[0]) if len(wholes) == 1 else folded(text)


def whole(least: int, most: int) -> Callable[[object], int | None]:
    def read(cell: object) -> int | None:
        if PLAIN_NUMBER.fullmatch(plain := str(cell)) and least <= int(plain) <= most:
            return int(plain)
        if not (text := _text(cell)):
            return None
        for number in whole_readings(text):
            if least <= number <= most:
                return number
        raise ValueError(f"a whole number from {least} to {most}")

    return read


def flag(cell: object) -> bool:
    found = meanings(INITIALS.get(_text(cell), cell))
    if found.isdisjoint(("", 0, 1)):
        raise ValueError("0 or 1")
    return 1 in found


class Meanings(dict[object, Any]):
    """A column holds few different cells, so each is worked out once."""

    def __init__(self, read: Callable[[object], Any]) -> None:
        self.read = read

    def __missing__(self, cell: object) -> Any:
        if len(self) >= MEANINGS_KEPT:
            self.clear()
        meaning = self.read(cell)
        if len(str(cell)) <= LONGEST_NAME:
            self[cell] = meaning
        return meaning
