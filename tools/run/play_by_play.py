"""A run's plays as CSV or Parquet, written by columns as each batch arrives."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TextIO

import numpy as np
import pyarrow as pa

from gridiron.engine.rules import Rules
from gridiron.storage.csv_text import as_cell
from gridiron.tools.compile.records import Records
from gridiron.tools.run.play_columns import COLUMNS, WORD_COLUMNS, Column, PlayColumns

ROW_GROUP = 100_000


@contextmanager
def play_log(stream: TextIO, path: Path, rules: Rules) -> Iterator[Callable[[Records], None]]:
    """What to call with each batch's plays, to write the kind of file that `path` names."""
    if path.suffix.lower() == ".parquet":
        with _parquet_log(stream, rules) as write:
            yield write
    else:
        yield PlayLog(stream, rules).write


class PlayLog:
    """Writes CSV."""

    def __init__(self, stream: TextIO, rules: Rules) -> None:
        stream.write(",".join(COLUMNS) + "\n")
        self._stream, self._columns = stream, PlayColumns(rules, as_cell)

    def write(self, rows: Records) -> None:
        """Columns have few different cells. Each is spelt once, and the text is taken from those.

        That is several times as fast as `pyarrow.csv`, which would also quote every word.
        """
        if not len(rows):
            return
        spellings: list[Any] = []
        places, spelt = np.empty((len(COLUMNS), len(rows)), np.int32), 0
        for index, (numbers, filled, words) in enumerate(self._columns.of(rows)):
            end = "\n" if index == len(COLUMNS) - 1 else ","
            places[index] = numbers
            if words is None:
                least, most = int(places[index].min()), int(places[index].max())
                cells = _numbers(least, most, end)
            else:
                least, cells = 0, pa.array([word + end for word in (*words, "")], pa.string())
            places[index] += spelt - least
            spelt += len(cells)
            if filled is not None:
                np.putmask(places[index], ~filled, spelt - 1)
            spellings.append(cells)
        text = pa.concat_arrays(spellings).take(places.T.ravel())
        self._stream.write(str(text.buffers()[-1], "utf-8"))


@lru_cache
def _numbers(least: int, most: int, end: str) -> Any:
    """Each number's cell, and last an empty one."""
    return pa.array([f"{number}{end}" for number in range(least, most + 1)] + [end], pa.string())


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
