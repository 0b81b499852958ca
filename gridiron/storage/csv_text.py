"""CSV in which no text can become a spreadsheet's formula. Every CSV file is written with this."""

import csv
import io
import re
from collections.abc import Iterable

# Some spreadsheets take the full-width signs too.
FORMULA = re.compile(r"[\t\r]|\s*[-=+@＝＋－＠]")
NEEDS_QUOTES = re.compile('[,"\r\n]')


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Numbers stay numbers, and `None` is an empty cell."""
    text = io.StringIO()
    csv.writer(text).writerows(  # noqa: TID251
        [_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def as_cell(text: str) -> str:
    """One cell as `as_csv` writes it, for a writer that goes column by column."""
    text = _inert(text)
    return '"' + text.replace('"', '""') + '"' if NEEDS_QUOTES.search(text) else text


def _inert(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text
