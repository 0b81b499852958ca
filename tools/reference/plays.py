"""A table's rows as plays, whichever layout names its columns."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from operator import getitem
from typing import Any, NamedTuple

from gridiron.data import DATA
from gridiron.engine.rules import LONGEST_FIELD, MAX_DOWNS
from gridiron.errors import InputError
from gridiron.storage.yaml.document import nearest, printable
from gridiron.storage.yaml.reading import read_document
from gridiron.tools.reference.cells import Meanings, flag, label, meanings, whole, word
from gridiron.tools.reference.tables import SourceTable

MOST = 99_999
REQUIRED = ("down", "ydstogo", "play_type")
LAYOUTS = read_document(DATA / "play_by_play.yaml").data
OLDER_COLUMNS: dict[str, str] = LAYOUTS["older_columns"]
OLDER_TYPES: dict[str, str] = LAYOUTS["older_types"]


class FilePlay(NamedTuple):
    """A row, under nflfastR's names. A column that the file lacks reads as empty."""

    game_id: str
    play_id: int | None
    qtr: int | None
    posteam: str
    down: int | None
    ydstogo: int | None
    yardline_100: int | None
    play_type: str
    yards_gained: int | None
    interception: bool
    fumble_lost: bool
    # The older layout says only who recovered a fumble.
    recfumbteam: str
    safety: bool
    penalty: bool
    two_point_conv_result: str
    total_home_score: int | None
    total_away_score: int | None
    guess: str
    matches: int | None
    big_plays: int | None
    call: str
    bonus_yards: int | None
    covered: int | None
    # These only settle doubts: see `outcomes` and `scores`.
    home_score: int | None
    away_score: int | None
    score_differential: int | None
    pass_attempt: bool
    rush_attempt: bool
    punt_attempt: bool
    field_goal_attempt: bool
    kickoff_attempt: bool
    extra_point_result: str
    fumbled_1_team: str
    fumble_recovery_1_team: str
    fumbled_2_team: str
    fumble_recovery_2_team: str
    chalreplayresult: str
    # The cell as it is, since few are ever looked at.
    desc: object

    @property
    def guessed_right(self) -> bool | None:
        """None if nobody guessed. In a file with no `covered`, a guess covers its own play_type."""
        if self.covered is not None and (self.guess or self.matches is not None):
            return bool(self.covered)
        return self.guess == self.play_type if self.guess else None


def _play_type(cell: object) -> str:
    kind = word(label(cell))
    return OLDER_TYPES.get(kind, kind)


def _if_whole(least: int, most: int, cell: object) -> int | None:
    """For a column that a real file's figures do not rest on, where nonsense is only of no use."""
    try:
        return whole(least, most)(cell)
    except ValueError:
        return None


class _AsItIs:
    def __getitem__(self, cell: object) -> object:
        return cell


READERS: dict[str, Callable[[object], Any]] = {
    **dict.fromkeys(FilePlay._fields, label),
    **dict.fromkeys(("interception", "fumble_lost", "safety", "penalty"), flag),
    **dict.fromkeys(("qtr", "matches", "big_plays"), whole(0, MOST)),
    **dict.fromkeys(("total_home_score", "total_away_score"), whole(0, MOST)),
    **dict.fromkeys(("ydstogo", "yardline_100"), whole(0, LONGEST_FIELD)),
    **dict.fromkeys(("home_score", "away_score"), whole(0, MOST)),
    **{name: flag for name in FilePlay._fields if name.endswith("_attempt")},
    **dict.fromkeys(("bonus_yards", "score_differential"), partial(_if_whole, -MOST, MOST)),
    "play_id": partial(_if_whole, 0, sys.maxsize),
    "covered": partial(_if_whole, 0, 1),
    "down": whole(0, MAX_DOWNS),
    "yards_gained": whole(-LONGEST_FIELD, LONGEST_FIELD),
    "play_type": _play_type,
}
KNOWN_COLUMNS = frozenset({*READERS, *OLDER_COLUMNS})


def column_name(text: str) -> str:
    return OLDER_COLUMNS.get(word(text), word(text))


class Plays:
    """The plays of one table, and whether each passes the filters."""

    def __init__(
        self, table: SourceTable, where: Sequence[tuple[str, str]], named: Mapping[str, str]
    ) -> None:
        self.table = table
        self._names = [column_name(each) for each in table.header]
        for ours, theirs in named.items():
            if word(ours) not in READERS or column_name(theirs) not in self._names:
                raise InputError(
                    f"{table.place()}: {printable(theirs)} cannot be {printable(ours)}."
                )
            swap = {word(ours): "", column_name(theirs): word(ours)}
            self._names = [swap.get(name, name) for name in self._names]
        if missing := [name for name in REQUIRED if name not in self._names]:
            raise InputError(
                f"{table.place()}: the column{'s' * (len(missing) > 1)} {' and '.join(missing)} "
                f"{'are' if len(missing) > 1 else 'is'} missing. "
                "Plays need down, ydstogo and play_type."
            )
        self.columns = {name for name in READERS if name in self._names}
        # What was wrong with the first row that is no play and could not be read.
        self.skipped = ""
        # How often the header has come again.
        self.headers = 0
        self._wanted: dict[int, set[object]] = {}
        for column, value in where:
            self._wanted.setdefault(self._filtered(column), set()).update(meanings(value))

    def __iter__(self) -> Iterator[tuple[int, FilePlay, bool]]:
        # A column that is lacking borrows another's cells, and ignores them.
        places = [self._index(name if name in self.columns else "down") for name in READERS]
        readers: list[Any] = [Meanings(self._reader(name)) for name in READERS]
        if "desc" in self.columns:
            readers[FilePlay._fields.index("desc")] = _AsItIs()
        tests = [Meanings(_one_of(values)) for values in self._wanted.values()]
        header = [self._names[place] for place in places]
        for row, cells in self.table.rows([*places, *self._wanted]):
            try:
                play = FilePlay._make(map(getitem, readers, cells))
            except InputError as error:
                # Files that were joined end to end repeat their header.
                if [column_name(str(cell)) for cell in cells[: len(places)]] == header:
                    self.headers += 1
                    continue
                # Totals and units are in rows with no play_type.
                if not word(cells[FilePlay._fields.index("play_type")]):
                    self.skipped = self.skipped or f"{self.table.place(row)}: {error}"
                    continue
                raise InputError(f"{self.table.place(row)}: {error}") from None
            yield row, play, not tests or all(map(getitem, tests, cells[len(places) :]))

    def _reader(self, name: str) -> Callable[[object], Any]:
        def read(cell: object) -> Any:
            try:
                return READERS[name](cell if name in self.columns else "")
            except ValueError as expected:
                column = printable(self.table.header[self._index(name)].strip())
                raise InputError(
                    f'{column} must be {expected}, not "{printable(str(cell))}".'
                ) from None

        return read

    def _index(self, name: str) -> int:
        if self._names.count(name) > 1:
            raise InputError(f"{self.table.place()}: two columns are {printable(name)}. Keep one.")
        return self._names.index(name)

    def _filtered(self, column: str) -> int:
        name = column_name(column)
        if not name or name not in self._names:
            close = nearest(name, self._names)
            advice = f" Did you mean {printable(close)}?" if close else ""
            raise InputError(
                f'{self.table.place()}: there is no column "{printable(column)}" to filter by.'
                + advice
            )
        return self._index(name)


def _one_of(values: set[object]) -> Callable[[object], bool]:
    return lambda cell: not values.isdisjoint(meanings(cell))
