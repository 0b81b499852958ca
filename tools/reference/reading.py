"""Measure play-by-play files: every metric that their columns allow, and notes on the rest."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gridiron.errors import InputError
from gridiron.storage.yaml.document import printable
from gridiron.tools.metrics.formulas import METRICS, SIDES, USUAL_DOWNS, measure
from gridiron.tools.reference.cells import word
from gridiron.tools.reference.counting import Count, GameSoFar, tallies_of
from gridiron.tools.reference.figures import Reference
from gridiron.tools.reference.gaps import Gaps
from gridiron.tools.reference.outcomes import SNAPS, as_it_stood
from gridiron.tools.reference.plays import KNOWN_COLUMNS, LAYOUTS, READERS, FilePlay, Plays
from gridiron.tools.reference.repeats import Repeats
from gridiron.tools.reference.series import Series
from gridiron.tools.reference.tables import open_table

FAULTS_NOTED = 10
MAX_GAMES = 1_000_000
PROGRESS_ROWS = 10_000
REPEAT = "cannot be counted, for repeating an earlier row and its play_id"
# The columns behind each metric, in any file and in our own.
NEEDS, OUR_NEEDS = LAYOUTS["needs"], LAYOUTS["our_needs"]
# No column says whose foul it was.
NOT_BY_SIDE = {f"{side}_penalties_per_game" for side in SIDES}


def read_reference(
    paths: Sequence[Path],
    where: Sequence[tuple[str, str]] = (),
    on_progress: Callable[[int], None] = lambda rows: None,
    *,
    columns: Mapping[str, str] | None = None,
) -> Reference:
    """Measure the rows in which each column of `where` has one of the values given for it.

    `columns` gives the files' own names for any of our columns.
    """
    if not paths:
        raise InputError("Name at least one play-by-play file.")
    reading = _Reading(on_progress, len(paths) > 1)
    for path in paths:
        with open_table(path, KNOWN_COLUMNS | {*map(word, (columns or {}).values())}) as table:
            reading.read(Plays(table, where, columns or {}))
    title = ", ".join(map(str, paths))
    if not reading.count.snaps:
        filters = " ".join(f"{printable(column)}={printable(value)}" for column, value in where)
        raise InputError(f"{title}: no snaps are left by the filter {filters}.")
    return reading.result(title)


@dataclass
class _Part:
    """A file, or one of several that were joined into it."""

    name: str
    games: dict[str, GameSoFar] = field(default_factory=dict)
    dropped: set[str] = field(default_factory=set)
    series: Series = field(default_factory=Series)
    gaps: Gaps = field(default_factory=Gaps)


class _Reading:
    def __init__(self, on_progress: Callable[[int], None], several: bool) -> None:
        self.on_progress, self.several = on_progress, several
        self.rows = self.snaps = 0
        self.count = Count()
        self.columns = set(READERS)
        # Why the games are not whole, or else their fouls are not, if that is so.
        self.partial = self.without_fouls = ""
        # The first file with each length of a first down, and with each number of downs.
        self.series: dict[int, str] = {}
        self.downs: dict[int, str] = {}
        self.seen: set[str] = set()
        self.notes: list[str] = []

    def read(self, plays: Plays) -> None:
        name, by_game, snaps_before = plays.table.name, "game_id" in plays.columns, self.snaps
        older = {"recfumbteam", "posteam"} <= plays.columns and "fumble_lost" not in plays.columns
        part, repeats, counted_again = _Part(name), Repeats(), 0
        faults: Counter[str] = Counter()
        first_rows: dict[str, int] = {}
        for row, written, kept in plays:
            self.rows += 1
            if not self.rows % PROGRESS_ROWS:
                self.on_progress(self.rows)
            # The older layout's No Play is always one.
            play = written if older else as_it_stood(written)
            if by_game and not play.game_id:
                if play.play_type:
                    raise InputError(f"{plays.table.place(row)}: this play has no game_id.")
                continue
            if (play.down or 0) > USUAL_DOWNS and play.posteam not in SIDES:
                problem = f'down must be a whole number from 0 to {USUAL_DOWNS}, not "{play.down}".'
                raise InputError(f"{plays.table.place(row)}: {problem}")
            if by_game and repeats.starts_again(play, plays.headers):
                counted_again += self._finish(part, by_game)
                part = _Part(plays.table.place(row))
            if by_game and repeats.is_repeat(play):
                fault = REPEAT if kept else None
            else:
                fault = self._add(play, kept, part, older)
            if len(self.count.games) > MAX_GAMES:
                place = plays.table.place(row)
                raise InputError(f"{place}: there are more than {MAX_GAMES:,} games.")
            if fault:
                faults[fault] += 1
                first_rows.setdefault(fault, row)
        counted_again += self._finish(part, by_game)
        if self.snaps == snaps_before:
            raise InputError(
                f"{name}: there are no snaps. A snap is a row with a down, yards to go, "
                f"and a play_type of {', '.join(sorted(SNAPS))}."
            )
        self._note_faults(plays, faults, first_rows)
        if counted_again:
            again = _some(counted_again, "game")
            self.notes.append(f"{name}: {again} of an earlier file counted again.")
        self.columns &= plays.columns | ({"fumble_lost"} if older else set())

    def _add(self, play: FilePlay, kept: bool, part: _Part, older: bool) -> str | None:
        part.series.see(play)
        if not kept:
            if play.play_type:
                part.dropped.add(play.game_id)
            return None
        if (game := part.games.get(play.game_id)) is None:
            if not (play.play_type or (play.down and play.yards_gained)):
                return None
            game = part.games[play.game_id] = self.count.new_game()
        part.gaps.follow(play, game)
        return self.count.add(play, game, older)

    def _finish(self, part: _Part, by_game: bool) -> int:
        """Returns how many of its real games were also in an earlier file."""
        self.snaps += part.series.snaps.total()
        if not part.games:
            return 0
        if part.series.snaps:
            self.series.setdefault(part.series.yards, part.name)
            self.downs.setdefault(part.series.downs, part.name)
        games = list(part.games.values())
        name = part.name if self.several else "the file"
        if not part.dropped.isdisjoint(part.games):
            self.partial = "the filter keeps only parts of games"
        elif not self.partial and (lack := part.gaps.lack(games, part.series.downs)):
            self.partial = f"{name} {lack}, so it seems to hold only parts of games"
        if part.gaps.lacks_fouls():
            self.without_fouls = f"{name} has no play of the type no_play"
        if part.series.ours or not by_game:
            return 0
        again = len(self.seen & part.games.keys())
        self.seen.update(part.games)
        return again

    def _note_faults(self, plays: Plays, faults: Counter[str], first_rows: dict[str, int]) -> None:
        if plays.skipped:
            self.notes.append(f"{plays.skipped} Such rows, with no play_type, are passed over.")
        if "yards_gained" not in plays.columns:
            faults.pop("no yards_gained", None)
        for fault, rows in faults.most_common(FAULTS_NOTED):
            fate = f"cannot be counted in full, for {printable(fault)}"
            self.notes.append(
                f"{plays.table.place(first_rows[fault])}: {_some(rows, 'row')} from here on "
                f"{REPEAT if fault == REPEAT else fate}."
            )

    def result(self, title: str) -> Reference:
        count = self.count
        (first_down, first), *others = self.series.items()
        for yards, name in others:
            raise InputError(
                f"{name}: a first down is {yards} yards here, but {first_down} in {first}. "
                "Measure them apart."
            )
        (downs, first), *others = self.downs.items()
        for other, name in others:
            raise InputError(
                f"{name}: a series has {_some(other, 'down')} here, but {downs} in {first}. "
                "Measure them apart."
            )
        ours = all(offense for offense, _, _ in count.snaps)
        measured = measure(count.finish(first_down, downs))
        whole = [game for game in count.games if not game.stops_early]
        if (short := len(count.games) - len(whole)) and not self.partial:
            why = f"the rows of {_some(short, 'game')} stop before the fourth quarter"
            if ours or short > len(whole):
                self.partial = why
            elif "game_id" in self.columns:
                self.notes.append(f"Figures for a game come from the whole games only, as {why}.")
                of_whole = measure(tallies_of(whole))
                measured |= {name: of_whole[name] for name in NEEDS if "game_id" in NEEDS[name]}
        metrics = {name: measured[name] for name in self._allowed(ours)}
        guessed = sum(sum(game.score.extra_points) for game in whole if not game.score.final)
        if guessed and "points" in metrics:
            self.notes.append(
                f"No row has the try after {_some(guessed, 'touchdown')}, so the running score "
                "lacks it. Each is counted as a good extra point, as nearly all are."
            )
        games = len(count.games) if "game_id" in self.columns else None
        gains = {call: dict(sorted(plays.items())) for call, plays in count.gains.items()}
        notes, usual = tuple(self.notes), count.usual_gains()
        snaps = dict(count.snaps)
        return Reference(snaps, first_down, metrics, gains, title, games, notes, usual, downs)

    def _allowed(self, ours: bool) -> list[str]:
        needs = NEEDS | OUR_NEEDS if ours else dict(NEEDS)
        for reason, names in self._obstacles(needs):
            if names := [name for name in names if needs.pop(name, None)]:
                self.notes.append(f"Left out, because {reason}: {', '.join(names)}.")
        prefixes = ("", *(f"{side}_" for side in SIDES)) if ours else ("",)
        allowed = {prefix + name for name in needs for prefix in prefixes} - NOT_BY_SIDE
        return [name for name in METRICS if name in allowed]

    def _obstacles(self, needs: dict[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
        for column in READERS:
            if column not in self.columns:
                lacking = [name for name in needs if column in needs[name]]
                yield f"the column {column} is missing", lacking
        if self.partial:
            yield self.partial, [name for name in needs if "game_id" in needs[name]]
        if self.without_fouls:
            yield self.without_fouls, ["penalties_per_game"]
        if not self.count.knows_turnovers:
            yield "a turnover was reviewed, and no desc gives the ruling", ["turnovers_per_game"]
        if not all(game.score.in_order for game in self.count.games):
            yield "a score goes down, so the plays may be out of order", ["lead_changes"]


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
