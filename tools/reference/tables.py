"""CSV, gzipped CSV and Parquet, a row at a time, so that a file's size costs no memory."""

import csv
import gzip
import io
import re
import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

from gridiron.errors import InputError
from gridiron.storage.text import encoding_of, opened
from gridiron.tools.reference.cells import LONGEST_NAME, word

GZIP, PARQUET = b"\x1f\x8b", b"PAR1"
KINDS = "CSV, gzipped CSV or Parquet"
SEPARATORS = ",;\t|"
# A comment, and the fence around a table that was copied from a page.
NOT_ROWS = ("# ", "```")
# Files that were joined end to end keep their byte-order marks, and Windows adds a Ctrl-Z.
SEAMS = "\ufeff\x1a"
# How far down the header may be, below titles and blank rows.
HEADER_LINES = 30
LONGEST_ROW = 1_000_000
MAX_COLUMNS = 10_000
# How much of a file's start tells its encoding.
SAMPLE_BYTES = 2**18
BATCH_ROWS = 8192

Rows = Iterator[tuple[int, Sequence[Any]]]


@dataclass(frozen=True)
class SourceTable:
    name: str
    header: list[str]
    # Each row's number, and its cells in two or more columns, chosen by their place in the header.
    rows: Callable[[Sequence[int]], Rows]
    header_line: int | None = None

    def place(self, row: int | None = None) -> str:
        """A row, or else the header, as a message names it."""
        if self.header_line is None:
            return f"{self.name}, row {row}" if row else self.name
        return f"{self.name}:{row or self.header_line}"


@contextmanager
def open_table(path: Path, known: Collection[str]) -> Iterator[SourceTable]:
    """The header is the line with the most `known` names. A file's first bytes tell its kind."""
    name = str(path)
    with opened(path, name) as stream:
        start = stream.peek(len(PARQUET))
        if start.startswith(PARQUET):
            yield _parquet(stream, name)
        else:
            unpacked = gzip.GzipFile(fileobj=stream) if start.startswith(GZIP) else stream
            yield _csv(_lines(io.BufferedReader(unpacked, SAMPLE_BYTES), name), name, known)


def _lines(stream: io.BufferedReader, name: str) -> Iterator[str]:
    number = 1
    try:
        encoding = encoding_of(stream.peek(), name, KINDS)
        # The columns that count are ASCII, so a name in another encoding does no harm.
        with io.TextIOWrapper(stream, encoding, errors="replace", newline="") as text:
            while line := text.readline(LONGEST_ROW + 1):
                if len(line) > LONGEST_ROW:
                    raise _too_long(name, number)
                yield line.strip(SEAMS)
                number += 1
    except EOFError:
        raise InputError(f"{name}:{number}: the file is cut short. Fetch it again.") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{name}:{number}: the gzip data is damaged ({error}).") from None


def _csv(lines: Iterator[str], name: str, known: Collection[str]) -> SourceTable:
    top = list(islice(lines, HEADER_LINES))
    if not "".join(top).strip():
        raise InputError(f"{name}:1: the file is empty.")

    def fit(choice: tuple[int, str]) -> int:
        names = top[choice[0]].replace('"', "").split(choice[1], MAX_COLUMNS)
        return len({word(each) for each in set(names) if len(each) < LONGEST_NAME} & set(known))

    above, separator = best = max(
        ((index, mark) for index in range(len(top)) for mark in SEPARATORS), key=fit
    )
    if not fit(best):
        raise InputError(
            f"{name}:1: this is not a table of plays: no line near the top names columns such as "
            "down, ydstogo and play_type."
        )
    records = _records(chain(top[above:], lines), separator, name, above)
    _, header = next(records)
    with_unnamed = len(header)
    while header and not header[-1].strip():
        header.pop()
    _check_width(len(header), f"{name}:{above + 1}")

    def rows(columns: Sequence[int]) -> Rows:
        pick, width = itemgetter(*columns), len(header)
        usual = 0
        for line, cells in records:
            if not cells or cells[0].startswith(NOT_ROWS):
                continue
            if len(cells) != width:
                if not "".join(cells).strip():
                    continue
                # Last columns need no name if the rows have them, as the first row shows.
                unnamed = len(cells) == with_unnamed == (usual or with_unnamed)
                if len(cells) < width or ("".join(cells[width:]).strip() and not unnamed):
                    raise InputError(f"{name}:{line}: {_misfit(len(cells), width)}")
            usual = usual or len(cells)
            yield line, pick(cells)

    return SourceTable(name, header, rows, above + 1)


def _records(
    lines: Iterator[str], separator: str, name: str, above: int
) -> Iterator[tuple[int, list[str]]]:
    line, length = above + 1, 0
    loose_quote = re.compile(f'" ++(?=[{separator}\r\n]|$)')

    def measured() -> Iterator[str]:
        """Quoted cells can hold line ends, so a row may be longer than any line."""
        nonlocal length
        for text in lines:
            length += len(text)
            if length > LONGEST_ROW:
                raise _too_long(name, line)
            yield loose_quote.sub('"', text) if '" ' in text else text

    reader = csv.reader(measured(), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            if above + reader.line_num > line and _holds_a_row(cells, separator):
                raise InputError(
                    f"{name}:{line}: a quoted cell takes in the rows below it. "
                    "It may have a stray quotation mark."
                )
            yield line, cells
            line, length = above + reader.line_num + 1, 0
    except csv.Error as error:
        cause = "a quoted cell does not end where it should. The file is cut short, or has"
        if "field limit" in str(error):
            cause = f"a cell is longer than {csv.field_size_limit():,} characters. It may have"
        raise InputError(f"{name}:{line}: {cause} a stray quotation mark.") from None


def _holds_a_row(cells: list[str], separator: str) -> bool:
    """Two ditto marks make one cell of all that is between them."""
    lines = (line for cell in cells for line in cell.splitlines()[1:])
    return any(line.count(separator) == len(cells) - 1 > 0 for line in lines)


def _too_long(name: str, line: int) -> InputError:
    return InputError(f"{name}:{line}: this row is longer than {LONGEST_ROW:,} characters.")


def _check_width(columns: int, place: str) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(f"{place}: there are more than {MAX_COLUMNS:,} columns.")


def _misfit(cells: int, width: int) -> str:
    cause = "The file may be cut short." if cells < width else "A cell may need quotation marks."
    cause += " If this is a note, start it with `# `." * (cells == 1)
    return f"this row has {cells} cell{'s' * (cells != 1)}, but the header has {width}. {cause}"


def _parquet(stream: io.BufferedReader, name: str) -> SourceTable:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise InputError(
            f"{name}: reading Parquet needs pyarrow. Install Gridiron with its `parquet` extra, "
            "or run `pip install pyarrow`."
        ) from None

    @contextmanager
    def explained() -> Iterator[None]:
        try:
            yield
        except (ArrowException, OSError, UnicodeDecodeError) as error:
            cause = str(error).partition("\n")[0].rstrip(".")
            raise InputError(
                f"{name}: the Parquet file is cut short or damaged ({cause})."
            ) from None

    with explained():
        file = parquet.ParquetFile(stream)
        schema = file.schema_arrow
    _check_width(len(schema), name)

    def rows(columns: Sequence[int]) -> Rows:
        names, done = [schema.names[column] for column in columns], 0
        for column in map(schema.field, columns):
            if column.type.num_fields:
                raise InputError(f"{name}: the column {column.name} holds lists, not plain values.")
        with explained():
            for batch in file.iter_batches(BATCH_ROWS, columns=list(set(names)), use_threads=False):
                cells = zip(*(batch[each].to_pylist() for each in names), strict=True)
                yield from enumerate(cells, done + 1)
                done += len(batch)

    return SourceTable(name, schema.names, rows)
