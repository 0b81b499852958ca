"""Taking each batch of a file's plays to everything that counts them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from gridiron.errors import InputError
from gridiron.storage.yaml.document import printable
from gridiron.story.terms import counted
from gridiron.tools.metrics.formulas import USUAL_DOWNS
from gridiron.tools.reference.arrays import EMPTY, Array, distinct
from gridiron.tools.reference.counting import UNKNOWN_TYPE, Count
from gridiron.tools.reference.decoding import Decoder
from gridiron.tools.reference.drives import Drives
from gridiron.tools.reference.games import UNKNOWN
from gridiron.tools.reference.gaps import Gaps
from gridiron.tools.reference.layouts import USUAL, Header
from gridiron.tools.reference.plays import FIELDS, SNAPS, Plays
from gridiron.tools.reference.repeats import Repeats
from gridiron.tools.reference.series import Series
from gridiron.tools.reference.tables import SourceTable
from gridiron.tools.reference.translating import Translator

FAULTS_NOTED = 10
FAULTS_KEPT = 1000
MAX_GAMES = 1_000_000
# After a seam, the next is first looked for in this many rows, in case a file has very many.
FEWEST_ROWS = 512
REPEAT = "cannot be counted, for repeating an earlier row and its play_id"


class Findings:
    """All that is known from the files so far."""

    def __init__(self, several: bool) -> None:
        self.several, self.rows = several, 0
        self.count = Count()
        self.drives = Drives(self.count.games)
        self.columns = set(FIELDS)
        # Why the games are not whole, or else their fouls are not, if that is so.
        self.partial = self.without_fouls = ""
        self.knows_order = True
        # The first file with each length of a first down, and with each number of downs.
        self.first_downs: dict[int, str] = {}
        self.downs: dict[int, str] = {}
        self.real_games: set[int] = set()
        self.notes: list[str] = []


def follow_file(
    table: SourceTable,
    named: Mapping[str, str],
    where: Sequence[tuple[str, str]],
    found: Findings,
    on_progress: Callable[[int], None],
) -> None:
    header = Header(table, named)
    decoder, translator = Decoder(table, header, where), Translator(header.layout, header.places)
    file = _File(table, header, found)
    for plays in decoder:
        file.follow(translator.translated(plays))
        found.rows += len(plays)
        on_progress(found.rows)
    file.end_part()
    if not file.snaps:
        raise InputError(
            f"{table.name}: there are no snaps. A snap is a row with a down, yards to go, "
            f"and a play_type of {', '.join(sorted(SNAPS))}."
        )
    if header.layout.name != USUAL.name:
        found.notes.append(f"{table.name}: read in the layout of {header.layout.name}.")
    if decoder.skipped:
        found.notes.append(f"{decoder.skipped} Such rows, with no play_type, are passed over.")
    found.notes += file.notes()
    found.columns &= translator.columns


class _File:
    """A file may be several parts that were joined end to end, and each is judged alone."""

    def __init__(self, table: SourceTable, header: Header, found: Findings) -> None:
        self._table, self._layout, self._found = table, header.layout, found
        self._columns, self._by_game = header.places, "game_id" in header.places
        self.snaps = self._counted_again = 0
        self._faults: Counter[str] = Counter()
        self._first_rows: dict[str, int] = {}
        self._begin_part(table.name)

    def _begin_part(self, name: str) -> None:
        games = self._found.count.games
        games.numbers.clear()
        self._name, self._series, self._repeats = name, Series(), Repeats()
        self._gaps = Gaps(games, self._layout.in_order)
        # The games that a filter took plays from.
        self._dropped: set[int] = set()

    def follow(self, plays: Plays) -> None:
        if self._by_game:
            self._refuse(plays, (plays.game_id == 0) & ~plays.are(""), "this play has no game_id.")
            plays = plays[plays.game_id != 0]
        if (late := (plays.down > USUAL_DOWNS) & ~plays.are_ours()).any():
            problem = f'a whole number from 0 to {USUAL_DOWNS}, not "{plays.down[late][0]}"'
            self._refuse(plays, late, f"down must be {problem}.")
        reach = len(plays)
        while len(some := plays[:reach]):
            seam = self._repeats.seam(some) if self._by_game else len(some)
            self._add(some[:seam])
            if seam < len(some):
                self.end_part()
                self._begin_part(self._table.place(int(some.row[seam])))
            plays, reach = plays[seam:], max(2 * seam, FEWEST_ROWS)

    def _add(self, plays: Plays) -> None:
        if self._by_game and "play_id" in self._columns:
            repeated = self._repeats.repeated(plays)
            self._note(REPEAT, plays, repeated & plays.kept)
            plays = plays[~repeated]
        self._series.see(plays)
        self._dropped.update(distinct(plays.game_id[~plays.kept & ~plays.are("")])[0].tolist())
        plays, count = plays[plays.kept], self._found.count
        gained = (plays.down > 0) & (plays.yards_gained != 0) & (plays.yards_gained != EMPTY)
        numbers = count.games.find(plays.game_id, ~plays.are("") | gained)
        self._refuse(plays, numbers >= MAX_GAMES, f"there are more than {MAX_GAMES:,} games.")
        plays, numbers = plays[numbers != UNKNOWN], numbers[numbers != UNKNOWN]
        self._gaps.follow(plays, numbers)
        self._found.drives.follow(plays, numbers)
        count.scores.follow(plays, numbers, self._layout.scores_hold_tries)
        faults = count.add(plays, numbers)
        unknown = faults.pop(UNKNOWN_TYPE)
        for kind in distinct(plays.play_type[unknown])[0][:FAULTS_KEPT].tolist():
            faults[f'{UNKNOWN_TYPE} "{plays.names[kind]}"'] = plays.play_type == kind
        for fault, rows in faults.items():
            self._note(f"cannot be counted in full, for {printable(fault)}", plays, rows)

    def _refuse(self, plays: Plays, rows: Array, problem: str) -> None:
        if rows.any():
            raise InputError(f"{self._table.place(int(plays.row[rows][0]))}: {problem}")

    def _note(self, fault: str, plays: Plays, rows: Array) -> None:
        if rows.any() and (fault in self._faults or len(self._faults) < FAULTS_KEPT):
            self._faults[fault] += int(np.count_nonzero(rows))
            self._first_rows.setdefault(fault, int(plays.row[np.argmax(rows)]))

    def end_part(self) -> None:
        found, series = self._found, self._series
        self.snaps += series.snaps.total()
        if not (games := found.count.games.numbers.keys()):
            return
        if series.snaps:
            found.first_downs.setdefault(series.yards, self._name)
            found.downs.setdefault(series.downs, self._name)
        name = self._name if found.several else "the file"
        if not self._dropped.isdisjoint(games):
            found.partial = "the filter keeps only parts of games"
        elif not found.partial and (lack := self._gaps.lack(series.downs)):
            found.partial = f"{name} {lack}, so it seems to hold only parts of games"
        if self._gaps.lacks_fouls():
            found.without_fouls = f"{name} has no play of the type no_play"
        found.knows_order &= self._gaps.in_order or bool({"play_id", "minute"} & {*self._columns})
        if self._by_game and not series.ours:
            self._counted_again += len(found.real_games & games)
            found.real_games.update(games)

    def notes(self) -> list[str]:
        faults = sorted(self._faults, key=lambda f: (-self._faults[f], self._first_rows[f]))
        if "yards_gained" not in self._columns:
            faults = [fault for fault in faults if not fault.endswith("for no yards_gained")]
        notes = [
            f"{self._table.place(self._first_rows[fault])}: "
            f"{counted(self._faults[fault], 'row')} from here on {fault}."
            for fault in faults[:FAULTS_NOTED]
        ]
        if self._counted_again:
            again = counted(self._counted_again, "game")
            notes.append(f"{self._table.name}: {again} of an earlier file counted again.")
        return notes
