"""A run's plays as CSV or Parquet, written by columns as each batch arrives."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any, TextIO

import numpy as np
import pyarrow as pa
from pyarrow import compute

from gridiron.engine.rules import Rules
from gridiron.storage.csv_text import as_cell
from gridiron.tools.compile.records import Records
from gridiron.tools.run.play_columns import COLUMNS, WORD_COLUMNS, Array, Column, PlayColumns

ROW_GROUP = 32_768
# Neighbouring columns are spelt together while they have at most this many combinations.
MOST_SPELLINGS = 1024

# All that a column may hold, and whether it may also be empty.
Values = tuple[Sequence[Any], bool]


@contextmanager
def play_log(stream: TextIO, path: Path, rules: Rules) -> Iterator[Callable[[Records], None]]:
    """What to call with each batch's plays, to write the kind of file that `path` names."""
    if path.suffix.lower() == ".parquet":
        with _parquet_log(stream, rules) as write:
            yield write
    else:
        yield PlayLog(stream, rules).write


class PlayLog:
    """Writes CSV.

    Columns have few different cells. Each is spelt once, and pyarrow takes the text from those.
    That is several times as fast as `pyarrow.csv`, which would also quote every word.
    """

    def __init__(self, stream: TextIO, rules: Rules) -> None:
        stream.write(",".join(COLUMNS) + "\n")
        self._stream = stream
        self._columns = PlayColumns(rules, lambda description: as_cell(description) + ",")

    def write(self, rows: Records) -> None:
        if not len(rows):
            return
        columns, desc = self._columns.of(rows), COLUMNS.index("desc")
        pieces = [
            *_pieces(columns[:desc], ","),
            (columns[desc].numbers, pa.array(columns[desc].words, pa.string())),
            *_pieces(columns[desc + 1 :], "\n"),
        ]
        places, spelt = np.empty((len(rows), len(pieces)), np.int32), 0
        for index, (own_places, spellings) in enumerate(pieces):
            places[:, index] = own_places + spelt
            spelt += len(spellings)
        text = compute.take(
            pa.concat_arrays([spellings for _, spellings in pieces]), places.ravel()
        )
        self._stream.write(str(text.buffers()[-1], "utf-8"))


def _pieces(columns: Sequence[Column], end: str) -> Iterator[tuple[Array, Any]]:
    """For each stretch of columns, the place of each row's text among its spellings, and those."""
    stretch: list[Values] = []
    places, size = np.zeros(1, int), 1
    for numbers, filled, words in columns:
        values, numbers = (tuple(words), numbers) if words else _values_in(numbers.astype(int))
        count = len(values) + (filled is not None)
        if stretch and size * count > MOST_SPELLINGS:
            yield places, _spellings(tuple(stretch), ",")
            stretch, places, size = [], np.zeros(1, int), 1
        if filled is not None:
            numbers = np.where(filled, numbers, len(values))
        stretch.append((values, filled is not None))
        places, size = places * count + numbers, size * count
    yield places, _spellings(tuple(stretch), end)


def _values_in(numbers: Array) -> tuple[Sequence[int], Array]:
    """The values that a column may have, and each cell's place among them."""
    least, most = int(numbers.min()), int(numbers.max())
    if most - least < len(numbers):
        return range(least, most + 1), numbers - least
    values, places = np.unique(numbers, return_inverse=True)
    return tuple(values.tolist()), places


@lru_cache
def _spellings(stretch: tuple[Values, ...], end: str) -> Any:
    cells = [
        [*map(as_cell if isinstance(values[0], str) else str, values), *[""] * may_be_empty]
        for values, may_be_empty in stretch
    ]
    return pa.array([",".join(each) + end for each in product(*cells)], pa.string())


@contextmanager
def _parquet_log(stream: TextIO, rules: Rules) -> Iterator[Callable[[Records], None]]:
    from pyarrow import parquet

    schema = pa.schema((name, "string" if name in WORD_COLUMNS else "int64") for name in COLUMNS)
    columns, writer = PlayColumns(rules), parquet.ParquetWriter(stream.buffer, schema)
    group: list[Any] = []

    def write(rows: Records) -> None:
        if sum(map(len, group)) >= ROW_GROUP:
            writer.write_table(pa.Table.from_batches(group))
            group.clear()
        if len(rows):
            group.append(pa.record_batch(list(map(_array, columns.of(rows))), schema))

    try:
        yield write
        writer.write_table(pa.Table.from_batches(group, schema))
        writer.close()
    finally:
        # Left open, it would try to write its footer once the file had gone.
        with suppress(OSError):
            writer.close()


def _array(column: Column) -> Any:
    empty = None if column.filled is None else ~column.filled
    numbers = pa.array(column.numbers.astype(np.int64), mask=empty)
    return numbers if column.words is None else pa.array(column.words, pa.string()).take(numbers)
