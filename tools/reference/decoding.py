"""A table's cells into plays. A column holds few different cells, and each is read only once."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from pyarrow import compute

from gridiron.errors import InputError
from gridiron.storage.yaml.document import printable
from gridiron.tools.metrics.formulas import USUAL_DOWNS
from gridiron.tools.reference.arrays import Array, code
from gridiron.tools.reference.cells import Meanings, meanings, squashed, whole
from gridiron.tools.reference.layouts import OLDER_COLUMNS, Header
from gridiron.tools.reference.plays import EVERY_FIELD, Field, Plays
from gridiron.tools.reference.tables import SourceTable

OLDER_SPELLINGS = {squashed(older): squashed(ours) for older, ours in OLDER_COLUMNS.items()}


class _Cells(NamedTuple):
    """One column of a batch: its different cells, and each row's place among them."""

    different: list[object]
    places: Array

    @classmethod
    def of(cls, column: Any) -> "_Cells":
        if pa.types.is_dictionary(column.type) and column.null_count:
            column = column.dictionary_decode()
        if not pa.types.is_dictionary(column.type):
            plain = column.cast(pa.string()) if pa.types.is_null(column.type) else column
            column = plain.dictionary_encode("encode")
        return cls(column.dictionary.to_pylist(), column.indices.to_numpy().astype(np.intp))

    def where(self, test: Callable[[object], bool]) -> Array:
        found: Array = np.array(list(map(test, self.different)), bool)[self.places]
        return found


class Decoder:
    """The plays of one table, a batch at a time."""

    def __init__(
        self, table: SourceTable, header: Header, where: Sequence[tuple[str, str]]
    ) -> None:
        self._table, self._header = table, header
        self._places = {name: header.places[name] for name in EVERY_FIELD if name in header.places}
        self._meanings = {
            name: Meanings(partial(_read, self._field(name))) for name in self._places
        }
        wanted: dict[int, set[object]] = {}
        for column, value in where:
            wanted.setdefault(header.filtered(column), set()).update(meanings(value))
        self._filters = {place: Meanings(_one_of(values)) for place, values in wanted.items()}
        self._headers = 0
        # What was wrong with the first row that is no play and could not be read.
        self.skipped = ""

    def __iter__(self) -> Iterator[Plays]:
        coded, prose = {*self._places.values(), *self._filters}, self._header.places.get("desc")
        places = sorted(coded if prose is None else coded | {prose})
        for rows, arrays in self._table.batches(places, prose):
            columns = dict(zip(places, arrays, strict=True))
            cells = {place: _Cells.of(columns[place]) for place in coded}
            text = None if prose is None else columns[prose].cast(pa.string()).fill_null("")
            yield self._plays(rows, cells, text)

    def _field(self, name: str) -> Field:
        field = EVERY_FIELD[name]
        if name not in self._header.layout.doubtful:
            return field
        return Field(whole(0, USUAL_DOWNS) if name == "down" else field.read, field.empty, False)

    def _plays(self, rows: Array, cells: dict[int, _Cells], text: Any) -> Plays:
        columns = {"row": rows, "in_batch": np.arange(len(rows)), "kept": np.ones(len(rows), bool)}
        names, faulty = {0: ""}, np.zeros(len(rows), bool)
        for name, place in self._places.items():
            column, empty = cells[place], EVERY_FIELD[name].empty
            found = list(map(self._meanings[name].__getitem__, column.different))
            wrong = np.array([isinstance(each, ValueError) for each in found])
            if wrong.any():
                faulty |= wrong[column.places]
            names.update((code(each), each) for each in found if isinstance(each, str))
            numbers = np.array([_number(each, empty) for each in found], type(empty))
            columns[name] = numbers[column.places]
        for place, test in self._filters.items():
            columns["kept"] &= cells[place].where(test.__getitem__)
        if text is not None:
            columns["desc_length"] = compute.binary_length(text).to_numpy()
        again = self._headers_again(cells, len(rows))
        columns["headers"] = self._headers + np.cumsum(again)
        self._headers += int(again.sum())
        plays = Plays(columns, names, text)
        self._explain(plays, cells, faulty & ~again)
        return plays[~(faulty | again)]

    def _headers_again(self, cells: dict[int, _Cells], rows: int) -> Array:
        """Files that were joined end to end repeat their header."""
        again = np.ones(rows, bool)
        for name in ("down", *self._places):
            place = self._places[name]
            again &= cells[place].where(partial(_is_name, self._table.header[place]))
            if not again.any():
                break
        return again

    def _explain(self, plays: Plays, cells: dict[int, _Cells], faulty: Array) -> None:
        if not faulty.any():
            return
        # Totals and units are in rows with no play_type.
        types = self._meanings["play_type"]
        is_play = cells[self._places["play_type"]].where(lambda cell: types[cell] != "")
        if self._header.layout.untyped:
            is_play |= plays.down > 0
        fatal = faulty & is_play
        row = int(np.argmax(fatal if fatal.any() else faulty))
        for name, place in self._places.items():
            cell = cells[place].different[cells[place].places[row]]
            if isinstance(expected := self._meanings[name][cell], ValueError):
                where = self._table.place(int(plays.row[row]))
                column = printable(self._table.header[place].strip())
                message = f'{where}: {column} must be {expected}, not "{printable(str(cell))}".'
                if fatal.any():
                    raise InputError(message)
                self.skipped = self.skipped or message
                return


def _read(field: Field, cell: object) -> object:
    """What a cell means, or else the error that says what it should be."""
    try:
        return field.read(cell)
    except ValueError as expected:
        return expected.with_traceback(None) if field.strict else None


def _number(meaning: object, empty: int) -> int:
    if isinstance(meaning, str):
        return code(meaning)
    return meaning if isinstance(meaning, int) else empty


def _is_name(name: str, cell: object) -> bool:
    spellings = (squashed(each) for each in (name, cell))
    return len({OLDER_SPELLINGS.get(each, each) for each in spellings}) == 1


def _one_of(values: set[object]) -> Callable[[object], bool]:
    return lambda cell: not values.isdisjoint(meanings(cell))
