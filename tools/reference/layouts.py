"""Which publisher's layout a file has, and so where each of our columns is in it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.storage.yaml.document import nearest, printable
from gridiron.storage.yaml.reading import read_document
from gridiron.tools.reference.cells import squashed, word
from gridiron.tools.reference.plays import EVERY_FIELD, FIELDS
from gridiron.tools.reference.tables import SourceTable

REQUIRED = ("down", "ydstogo", "play_type")
FEWEST_SIGNS = 2
TABLE = read_document(DATA / "play_by_play.yaml").data
OLDER_COLUMNS: dict[str, str] = TABLE["older_columns"]
OUR_COLUMNS = (*EVERY_FIELD, "desc")


@dataclass(frozen=True)
class Layout:
    """See data/play_by_play.yaml for what each part means."""

    name: str
    signs: list[str]
    play_types: dict[str, list[str]]
    columns: dict[str, list[str]] = field(default_factory=dict)
    marks: dict[str, list[str]] = field(default_factory=dict)
    wording: str = ""
    untyped: str = ""
    doubtful: list[str] = field(default_factory=list)
    in_order: bool = True
    scores_hold_tries: bool = False


LAYOUTS = [Layout(name, **parts) for name, parts in TABLE["layouts"].items()]
USUAL = LAYOUTS[0]
KNOWN_COLUMNS = frozenset({*FIELDS, *OLDER_COLUMNS, "desc"}).union(
    *(names for layout in LAYOUTS for names in layout.columns.values())
)


def checked_names(named: Mapping[str, str]) -> dict[str, str]:
    """The user's names for our columns, under our spelling of ours."""
    found = {}
    for written, theirs in named.items():
        if (ours := word(written)) not in OUR_COLUMNS:
            advice = _advice(ours, OUR_COLUMNS) or " Ours comes first, as in ydstogo=ToGo."
            raise InputError(f'Gridiron reads no column called "{printable(written)}".{advice}')
        if ours in found:
            raise InputError(f"The column {ours} is named twice. Keep one.")
        found[ours] = theirs
    return found


class Header:
    """A table's `layout`, and the `places` of those of our columns that it has."""

    def __init__(self, table: SourceTable, named: Mapping[str, str]) -> None:
        self._table = table
        self._words = [OLDER_COLUMNS.get(word(each), word(each)) for each in table.header]
        self._squashed = [squashed(each) for each in table.header]
        self.layout = self._layout(bool(named))
        self.places = {
            ours: self._theirs(theirs, f"to read as {ours}") for ours, theirs in named.items()
        }
        taken = set(self.places.values())
        for ours in OUR_COLUMNS:
            place = None if ours in named else self._ours(ours)
            if place is not None and place not in taken:
                self.places[ours] = place
        if missing := [name for name in REQUIRED if name not in self.places]:
            raise InputError(
                f"{table.place()}: the column{'s' * (len(missing) > 1)} {' and '.join(missing)} "
                f"{'are' if len(missing) > 1 else 'is'} missing. "
                "Plays need down, ydstogo and play_type. If the file has another name for one, "
                f"give it, as in --column {missing[0]}=NAME."
            )

    def filtered(self, column: str) -> int:
        """The place of a column that a filter names, in our words or the file's."""
        if word(column) in self.places:
            return self.places[word(column)]
        return self._theirs(column, "to filter by")

    def _layout(self, is_named: bool) -> Layout:
        def signs(layout: Layout) -> int:
            return sum(squashed(sign) in self._squashed for sign in layout.signs)

        best = max(LAYOUTS, key=signs)
        if best is not USUAL and signs(best) >= FEWEST_SIGNS:
            return best
        if not is_named:
            return USUAL
        # A layout that we do not know may have any other's words for the types of play.
        play_types = _together(layout.play_types for layout in LAYOUTS)
        return replace(USUAL, play_types=play_types, marks=_together(a.marks for a in LAYOUTS))

    def _ours(self, name: str) -> int | None:
        for theirs in map(squashed, self.layout.columns.get(name, ())):
            if theirs in self._squashed:
                return self._only(theirs, self._squashed)
        has_own_name = (name in FIELDS or name == "desc") and name in self._words
        return self._only(name, self._words) if has_own_name else None

    def _theirs(self, column: str, purpose: str) -> int:
        if self._table.header.count(column) == 1 and column:
            return self._table.header.index(column)
        name = OLDER_COLUMNS.get(word(column), word(column))
        for wanted, names in ((name, self._words), (squashed(column), self._squashed)):
            if wanted and wanted in names:
                return self._only(wanted, names)
        raise InputError(
            f'{self._table.place()}: there is no column "{printable(column)}" {purpose}.'
            + _advice(name, self._words)
        )

    def _only(self, name: str, names: list[str]) -> int:
        if names.count(name) > 1:
            raise InputError(f"{self._table.place()}: two columns are {printable(name)}. Keep one.")
        return names.index(name)


def _together(tables: Iterable[dict[str, list[str]]]) -> dict[str, list[str]]:
    together: dict[str, list[str]] = {}
    for table in tables:
        for name, words in table.items():
            together.setdefault(name, []).extend(words)
    return together


def _advice(name: str, names: Sequence[str]) -> str:
    close = nearest(name, names)
    return f" Did you mean {printable(close)}?" if close else ""
