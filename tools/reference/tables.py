"""CSV, gzipped CSV and Parquet, a batch at a time, so that a file's size costs no memory."""

import gzip
import io
import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from gridiron.errors import InputError
from gridiron.storage.text import encoding_of, opened
from gridiron.tools.reference.arrays import Array
from gridiron.tools.reference.cells import LONGEST_NAME, squashed
from gridiron.tools.reference.csv_rows import CsvRows, lines_of

GZIP, PARQUET = b"\x1f\x8b", b"PAR1"
KINDS = "CSV, gzipped CSV or Parquet"
SEPARATORS = ",;\t|"
# How far down the header may be, below titles and blank rows.
HEADER_LINES = 30
MAX_COLUMNS = 10_000
# How much of a file's start tells its encoding.
SAMPLE_BYTES = 2**18
BATCH_ROWS = 65_536

# Each row's line or number, and an Arrow array for each column that was asked for.
Batches = Iterator[tuple[Array, Sequence[Any]]]


@dataclass(frozen=True)
class SourceTable:
    name: str
    header: list[str]
    # Columns are chosen by their place in the header. The second argument is one that holds prose.
    batches: Callable[[Sequence[int], int | None], Batches]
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
            with _damage_explained(name):
                yield _parquet(stream, name)
            return
        try:
            unpacked = gzip.GzipFile(fileobj=stream) if start.startswith(GZIP) else stream
            buffered = io.BufferedReader(unpacked, SAMPLE_BYTES)
            encoding = encoding_of(buffered.peek(), name, KINDS)
            # The columns that count are ASCII, so a name in another encoding does no harm.
            with io.TextIOWrapper(buffered, encoding, errors="replace") as text:
                yield _csv(text, name, {*map(squashed, known)})
        except EOFError:
            raise InputError(f"{name}: the file is cut short. Fetch it again.") from None
        except (gzip.BadGzipFile, zlib.error) as error:
            raise InputError(f"{name}: the gzip data is damaged ({error}).") from None


def _csv(text: io.TextIOWrapper, name: str, known: set[str]) -> SourceTable:
    top = list(islice(lines_of(text, name, 1), HEADER_LINES))
    if not "".join(top).strip():
        raise InputError(f"{name}:1: the file is empty.")

    def fit(choice: tuple[int, str]) -> int:
        names = top[choice[0]].replace('"', "").split(choice[1], MAX_COLUMNS)
        return len({squashed(each) for each in set(names) if len(each) < LONGEST_NAME} & known)

    above, separator = best = max(
        ((index, mark) for index in range(len(top)) for mark in SEPARATORS), key=fit
    )
    if not fit(best):
        raise InputError(
            f"{name}:1: this is not a table of plays: no line near the top names columns such as "
            "down, ydstogo and play_type."
        )
    rows = CsvRows("".join(top[above:]), text, name, above + 1, separator)
    _check_width(len(rows.header), f"{name}:{above + 1}")

    def batches(places: Sequence[int], prose: int | None) -> Batches:
        for lines, columns in rows.blocks(places, prose):
            for start in range(0, len(lines), BATCH_ROWS):
                some = slice(start, start + BATCH_ROWS)
                yield lines[some], [column[some] for column in columns]

    return SourceTable(name, rows.header, batches, above + 1)


def _check_width(columns: int, place: str) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(f"{place}: there are more than {MAX_COLUMNS:,} columns.")


@contextmanager
def _damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeDecodeError, OverflowError) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise InputError(f"{name}: the Parquet file is cut short or damaged ({cause}).") from None


def _parquet(stream: io.BufferedReader, name: str) -> SourceTable:
    from pyarrow import parquet

    file = parquet.ParquetFile(stream, buffer_size=SAMPLE_BYTES, pre_buffer=False)
    schema = file.schema_arrow
    _check_width(len(schema), name)

    def batches(places: Sequence[int], prose: int | None) -> Batches:
        names, done = [schema.names[place] for place in places], 0
        for column in map(schema.field, places):
            if column.type.num_fields:
                raise InputError(f"{name}: the column {column.name} holds lists, not plain values.")
        for batch in file.iter_batches(BATCH_ROWS, columns=names, use_threads=False):
            batch.validate(full=True)
            yield done + 1 + np.arange(len(batch)), [batch[each] for each in names]
            done += len(batch)

    return SourceTable(name, schema.names, batches)
