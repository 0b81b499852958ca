"""The rows of a CSV file, as columns, a block of text at a time.

pyarrow parses a block in which each line is one whole row. It knows no line numbers and no notes,
and lets stray quotation marks by, so Python's `csv` takes a block that a person has been at.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, TextIO

import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from gridiron.errors import InputError
from gridiron.tools.reference.arrays import Array

# A comment, and the fence around a table that was copied from a page.
NOT_ROWS = ("# ", "```")
# Files that were joined end to end keep their byte-order marks, and Windows adds a Ctrl-Z.
SEAMS = "\ufeff\x1a"
# How a line may start that is no row, or that has to be trimmed.
ODD_STARTS = list(b"#` \xef\x1a")
QUOTE, LINE_END, CTRL_Z = b'"\n\x1a'
LONGEST_ROW = 1_000_000
# Text is handled in pieces that a core's cache can hold, and this many of them make a block.
PIECE, PIECES = 2**18, 32

Block = tuple[Array, Sequence[Any]]


def lines_of(text: TextIO, name: str, number: int) -> Iterator[str]:
    while line := text.readline(LONGEST_ROW + 1):
        if len(line) > LONGEST_ROW:
            raise _too_long(name, number)
        yield line.strip(SEAMS)
        number += 1


class CsvRows:
    """`start` is the text that has already been read, from the header on, which is at `line`."""

    def __init__(self, start: str, text: TextIO, name: str, line: int, separator: str) -> None:
        self._text, self._name, self._line, self._separator = text, name, line, separator
        self._start = io.StringIO(start)
        _, self.header = next(self._records(self._start))
        self._with_unnamed = len(self.header)
        while self.header and not self.header[-1].strip():
            self.header.pop()
        # How many cells the first row has.
        self._usual = 0

    def blocks(self, places: Sequence[int], prose: int | None) -> Iterator[Block]:
        """The line of each row, and the chosen columns."""
        kinds = {
            str(place): pa.string() if place == prose else pa.dictionary(pa.int32(), pa.string())
            for place in places
        }
        while block := self._next_block():
            yield self._regular(block, kinds) or self._irregular(str(block, "utf-8"), places)

    def _next_block(self) -> Any:
        """Whole lines, as UTF-8. Its last one has a line end, even if the file's has none."""
        block, last = pa.BufferOutputStream(), ""
        pieces = (self._text.read(PIECE) for _ in range(PIECES))
        for piece in filter(None, chain([self._start.read()], pieces)):
            block.write(piece.encode())
            last = piece
        if last and not last.endswith("\n"):
            block.write((self._text.readline(LONGEST_ROW + 1).removesuffix("\n") + "\n").encode())
        return block.getvalue()

    def _regular(self, data: Any, kinds: dict[str, Any]) -> Block | None:
        width = self._usual or self._with_unnamed
        if width not in (len(self.header), self._with_unnamed):
            return None
        filled = _filled_lines(np.frombuffer(data, np.uint8), ord(self._separator))
        if filled is None or not filled.any():
            return None
        try:
            table = arrow_csv.read_csv(
                data,
                arrow_csv.ReadOptions(block_size=2 * PIECE, column_names=[*map(str, range(width))]),
                arrow_csv.ParseOptions(delimiter=self._separator),
                arrow_csv.ConvertOptions(
                    check_utf8=False, column_types=kinds, include_columns=list(kinds)
                ),
            )
        except pa.ArrowInvalid:
            return None
        lines = self._line + np.flatnonzero(filled)
        self._line, self._usual = self._line + len(filled), width
        return lines, [column.combine_chunks() for column in table.columns]

    def _irregular(self, block: str, places: Sequence[int]) -> Block:
        lines: list[int] = []
        picked: list[list[str]] = []
        source, width = io.StringIO(block), len(self.header)
        for line, cells in self._records(source):
            if cells and not cells[0].startswith(NOT_ROWS) and "".join(cells).strip():
                # Last columns need no name if the rows have them, as the first row shows.
                unnamed = len(cells) == self._with_unnamed == (self._usual or len(cells))
                if len(cells) < width or ("".join(cells[width:]).strip() and not unnamed):
                    raise InputError(f"{self._name}:{line}: {_misfit(len(cells), width)}")
                self._usual = self._usual or len(cells)
                lines.append(line)
                picked.append([cells[place] for place in places])
            if source.tell() == len(block):
                break
        return np.array(lines), [pa.array(cells) for cells in zip(*picked, strict=True)]

    def _records(self, source: TextIO) -> Iterator[tuple[int, list[str]]]:
        """Quoted cells can hold line ends, so a row may go on from `source` into the file."""
        name, first, length = self._name, self._line, 0
        loose_quote = re.compile(f'" ++(?=[{self._separator}\n]|$)')

        def lines() -> Iterator[str]:
            nonlocal length
            for text in chain(source, iter(lambda: self._text.readline(LONGEST_ROW + 1), "")):
                length += len(text)
                if length > LONGEST_ROW:
                    raise _too_long(name, self._line)
                text = text.strip(SEAMS)
                yield loose_quote.sub('"', text) if '" ' in text else text

        reader = csv.reader(lines(), delimiter=self._separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                line, self._line, length = self._line, first + reader.line_num, 0
                if self._line > line + 1 and _holds_a_row(cells, self._separator):
                    raise InputError(
                        f"{name}:{line}: a quoted cell takes in the rows below it. "
                        "It may have a stray quotation mark."
                    )
                yield line, cells
        except csv.Error as error:
            cause = "a quoted cell does not end where it should. The file is cut short, or has"
            if "field limit" in str(error):
                cause = f"a cell is longer than {csv.field_size_limit():,} characters. It may have"
            raise InputError(f"{name}:{self._line}: {cause} a stray quotation mark.") from None


def _filled_lines(data: Array, separator: int) -> Array | None:
    """Which lines are not blank, if none is odd and all quotation marks are as they should be."""
    ends, quotes = _places_of(LINE_END, data), _places_of(QUOTE, data)
    starts = np.append(0, ends[:-1] + 1)
    opening, closing = quotes[::2], quotes[1::2]
    regular = (
        (ends - starts).max() <= csv.field_size_limit()
        and not np.isin(data[starts + (data[starts] == QUOTE)], ODD_STARTS).any()
        and not (data[ends - 1] == CTRL_Z).any()
        and not (np.searchsorted(quotes, ends) % 2).any()
        and np.isin(np.append(data[opening - 1], data[closing + 1]), [separator, *b'"\n']).all()
    )
    return ends > starts if regular else None


def _places_of(byte: int, data: Array) -> Array:
    starts = range(0, len(data), PIECE)
    return np.concatenate([np.flatnonzero(data[at : at + PIECE] == byte) + at for at in starts])


def _holds_a_row(cells: list[str], separator: str) -> bool:
    """Two ditto marks make one cell of all that is between them."""
    lines = (line for cell in cells for line in cell.splitlines()[1:])
    return any(line.count(separator) == len(cells) - 1 > 0 for line in lines)


def _too_long(name: str, line: int) -> InputError:
    return InputError(f"{name}:{line}: this row is longer than {LONGEST_ROW:,} characters.")


def _misfit(cells: int, width: int) -> str:
    cause = "The file may be cut short." if cells < width else "A cell may need quotation marks."
    cause += " If this is a note, start it with `# `." * (cells == 1)
    return f"this row has {cells} cell{'s' * (cells != 1)}, but the header has {width}. {cause}"
