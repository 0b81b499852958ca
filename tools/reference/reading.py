"""Measure play-by-play files: every metric that their columns allow, and notes on the rest."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from gridiron.engine.state import FIELD_LENGTH, QUARTERS
from gridiron.errors import InputError
from gridiron.rules.places import printable
from gridiron.tools.metrics import METRICS, SIDES, measure
from gridiron.tools.reference.counting import SNAPS, Count, Game
from gridiron.tools.reference.figures import Reference
from gridiron.tools.reference.plays import KNOWN_COLUMNS, READERS, Plays
from gridiron.tools.reference.tables import open_table

REAL_FIRST_DOWN = 10
# With fewer first downs than this, real teams are taken to play real football.
FIRST_DOWNS_NEEDED = 20
FAULTS_NOTED = 10
MAX_GAMES = 1_000_000
PROGRESS_ROWS = 10_000
SCORES = {"game_id", "total_home_score", "total_away_score"}
# The columns behind each metric. One that needs `game_id` also needs whole games.
NEEDS = {
    **dict.fromkeys(("points", "points_sd", "lead_changes", "close_game_rate"), SCORES),
    "snaps_per_game": {"game_id"},
    "turnovers_per_game": {"game_id", "interception", "fumble_lost"},
    "penalties_per_game": {"game_id", "penalty"},
    **{name: {"yards_gained"} for name in ("yards_per_run", "yards_per_pass", "third_down_rate")},
    "two_point_rate": {"two_point_conv_result"},
    "overtime_rate": {"game_id", "qtr"},
}
# No file has what `guess_share` needs: the gain before the goal line cut it short.
OUR_NEEDS = {
    "win_rate": SCORES,
    "matches_per_play": {"yards_gained", "guess", "matches"},
    "big_plays_per_game": {"game_id", "yards_gained", "guess", "big_plays"},
    "read_rate": {"yards_gained", "guess"},
    "guess_overlap": {"yards_gained", "guess", "interception", "fumble_lost", "safety"},
}
# No column says whose foul it was.
NOT_BY_SIDE = {f"{side}_penalties_per_game" for side in SIDES}


def read_reference(
    paths: Sequence[Path],
    where: Sequence[tuple[str, str]] = (),
    on_progress: Callable[[int], None] = lambda rows: None,
) -> Reference:
    """Measure the rows in which each column of `where` has one of the values given for it."""
    if not paths:
        raise InputError("Name at least one play-by-play file.")
    reading = _Reading(on_progress)
    for path in paths:
        with open_table(path, KNOWN_COLUMNS) as table:
            reading.read(Plays(table, where))
    title = ", ".join(map(str, paths))
    if not reading.count.snaps:
        filters = " ".join(f"{printable(column)}={printable(value)}" for column, value in where)
        raise InputError(f"{title}: no snaps are left by the filter {filters}.")
    return reading.result(title)


class _Reading:
    def __init__(self, on_progress: Callable[[int], None]) -> None:
        self.on_progress = on_progress
        self.rows = 0
        self.count = Count()
        self.columns = set(READERS)
        self.whole_games = True
        self.series: dict[str, int] = {}
        self.seen: set[str] = set()
        self.notes: list[str] = []

    def read(self, plays: Plays) -> None:
        games: dict[str, Game] = {}
        dropped: set[str] = set()
        first_downs: Counter[int] = Counter()
        faults: Counter[str] = Counter()
        first_rows: dict[str, int] = {}
        snaps, ours, by_game = 0, True, "game_id" in plays.columns
        for row, play, kept in plays:
            self.rows += 1
            if not self.rows % PROGRESS_ROWS:
                self.on_progress(self.rows)
            if play.down and play.ydstogo and play.play_type in SNAPS:
                snaps += 1
                ours &= play.posteam in SIDES
                if play.down == 1 and play.ydstogo < (play.yardline_100 or FIELD_LENGTH):
                    first_downs[play.ydstogo] += 1
            if by_game and not play.game_id:
                if play.play_type:
                    raise InputError(f"{plays.table.place(row)}: this play has no game_id.")
            elif kept:
                if (game := games.get(play.game_id)) is None:
                    if not (play.play_type or (play.down and play.yards_gained)):
                        continue
                    if len(self.count.games) == MAX_GAMES:
                        place = plays.table.place(row)
                        raise InputError(f"{place}: there are more than {MAX_GAMES:,} games.")
                    game = games[play.game_id] = self.count.new_game()
                if fault := self.count.add(play, game):
                    faults[fault] += 1
                    first_rows.setdefault(fault, row)
            elif play.play_type:
                dropped.add(play.game_id)
        name = plays.table.name
        if not snaps:
            raise InputError(
                f"{name}: there are no snaps. A snap is a row with a down of 1 to 4, yards to go, "
                f"and a play_type of {', '.join(sorted(SNAPS))}."
            )
        if plays.skipped:
            self.notes.append(f"{plays.skipped} Such rows, with no play_type, are passed over.")
        if "yards_gained" not in plays.columns:
            faults.pop("no yards_gained", None)
        for fault, rows in faults.most_common(FAULTS_NOTED):
            self.notes.append(
                f"{plays.table.place(first_rows[fault])}: {_some(rows, 'row')} from here on "
                f"cannot be counted in full, for {printable(fault)}."
            )
        if by_game and not ours:
            if repeats := len(self.seen & games.keys()):
                self.notes.append(
                    f"{name}: {_some(repeats, 'game')} of an earlier file counted again."
                )
            self.seen.update(games)
        older = {"recfumbteam", "posteam"} <= plays.columns
        self.columns &= plays.columns | ({"fumble_lost"} if older else set())
        self.whole_games &= dropped.isdisjoint(games)
        if games:
            self.series[name] = _series_length(first_downs, ours)

    def result(self, title: str) -> Reference:
        count = self.count
        (first, first_down), *others = self.series.items()
        for name, yards in others:
            if yards != first_down:
                raise InputError(
                    f"{name}: a first down is {yards} yards here, but {first_down} in {first}. "
                    "Measure them apart."
                )
        measured = measure(count.finish(first_down))
        metrics = {name: measured[name] for name in self._allowed()}
        short = sum(0 < game.quarter < QUARTERS for game in count.games)
        if short and "snaps_per_game" in metrics:
            self.notes.append(
                f"Figures for a game run low: the rows of {_some(short, 'game')} stop before the "
                "fourth quarter."
            )
        games = len(count.games) if "game_id" in self.columns else None
        gains = {call: dict(sorted(plays.items())) for call, plays in count.gains.items()}
        notes, usual = tuple(self.notes), count.usual_gains()
        return Reference(dict(count.snaps), first_down, metrics, gains, title, games, notes, usual)

    def _allowed(self) -> list[str]:
        ours = all(offense for offense, _, _ in self.count.snaps)
        needs = NEEDS | OUR_NEEDS if ours else dict(NEEDS)
        for reason, names in self._obstacles(needs):
            if names := [name for name in names if needs.pop(name, None)]:
                self.notes.append(f"Left out, because {reason}: {', '.join(names)}.")
        prefixes = ("", *(f"{side}_" for side in SIDES)) if ours else ("",)
        allowed = {prefix + name for name in needs for prefix in prefixes} - NOT_BY_SIDE
        return [name for name in METRICS if name in allowed]

    def _obstacles(self, needs: dict[str, set[str]]) -> Iterator[tuple[str, list[str]]]:
        for column in READERS:
            if column not in self.columns:
                lacking = [name for name in needs if column in needs[name]]
                yield f"the column {column} is missing", lacking
        if not self.whole_games:
            by_game = [name for name in needs if "game_id" in needs[name]]
            yield "the filter keeps only parts of games", by_game
        if not self.count.in_order:
            yield "a score goes down, so the plays may be out of order", ["lead_changes"]


def _series_length(first_downs: Counter[int], ours: bool) -> int:
    """The usual distance on a first down that is not goal to go."""
    for distance, snaps in first_downs.most_common(1):
        if ours or snaps >= max(FIRST_DOWNS_NEEDED, first_downs.total() / 2):
            return distance
    return REAL_FIRST_DOWN


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
