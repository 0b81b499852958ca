"""Plays into the simulator's own counts, so that its formulas and intervals serve both."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from gridiron.engine.state import QUARTERS
from gridiron.tools.compile.records import Records, packed
from gridiron.tools.metrics.counts import GROUPS
from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.metrics.tally import BANDS, BANDS_PER_SERIES, CLOSE_GAME, SideTally, Tally
from gridiron.tools.reference.outcomes import CALLS, KICKS, is_snap, turnovers
from gridiron.tools.reference.plays import FilePlay
from gridiron.tools.reference.scores import RunningScore

OTHER_PLAYS = frozenset({"kickoff", "extra_point", "no_play", ""})


@dataclass(slots=True)
class GameSoFar:
    """What is known of one game so far."""

    group: int
    score: RunningScore = field(default_factory=RunningScore)
    # A bit for each quarter that has a row. Every overtime has the same one.
    quarters: int = 0
    rows: int = 0
    highest_id: int = 0
    first_offense: str = ""
    has_two_offenses: bool = False
    snaps: int = 0
    turnovers: int = 0
    penalties: int = 0

    @property
    def last_quarter(self) -> int:
        return max(self.quarters.bit_length() - 1, 0)

    @property
    def stops_early(self) -> bool:
        return 0 < self.last_quarter < QUARTERS

    def lacks(self, quarter: int) -> bool:
        return bool(self.quarters) and not self.quarters >> quarter & 1


class Count:
    def __init__(self) -> None:
        self.games: list[GameSoFar] = []
        self.snaps: Counter[tuple[str | None, int, int]] = Counter()
        self.gains: dict[str, Counter[int]] = {call: Counter() for call in CALLS}
        # By offense, call, whether the defense guessed it, matches and the table's yards.
        self._entries: Counter[tuple[str, str, bool, int, int]] = Counter()
        self.knows_turnovers = True
        self._tallies: defaultdict[int, Tally] = defaultdict(Tally)
        # By group, right guess, first-down distance and yards left: the series length comes later.
        self._second_downs: Counter[tuple[int, bool, int, int]] = Counter()
        # By group, offense, down and whether it was converted: so does the number of downs.
        self._attempts: Counter[tuple[int, int, int, bool]] = Counter()

    def new_game(self) -> GameSoFar:
        self.games.append(GameSoFar(len(self.games) % GROUPS))
        return self.games[-1]

    def add(self, play: FilePlay, game: GameSoFar, older: bool) -> str | None:
        """Count a play. If some of it cannot be counted, say what is wrong with it."""
        tally, kind = self._tallies[game.group], play.play_type
        game.score.follow(play)
        if play.qtr:
            game.quarters |= 1 << min(play.qtr, QUARTERS + 1)
        # Real teams all count as the first side, which leaves the figures for both teams right.
        offense = int(play.posteam == SIDES[1])
        side = tally.sides[offense]
        side.penalties += play.penalty
        game.penalties += play.penalty
        if kind == "no_play":
            return None
        found = turnovers(play, older)
        self.knows_turnovers &= found is not None
        lost = found or 0
        game.turnovers += lost
        tally.sides[1 - offense if kind in KICKS else offense].turnovers += lost
        if not kind and play.down and play.yards_gained:
            return "a gain but no play_type"
        if not is_snap(play):
            return None if kind in OTHER_PLAYS else f'the unknown play_type "{kind}"'
        if not play.down:
            side.tries += bool(play.two_point_conv_result)
            side.tries_made += play.two_point_conv_result == "success"
            return (
                "a ydstogo but no down" if play.ydstogo and not play.two_point_conv_result else None
            )
        side.snaps += 1
        game.snaps += 1
        game.first_offense = game.first_offense or play.posteam
        game.has_two_offenses |= play.posteam != game.first_offense
        if not play.ydstogo:
            return "a down but no ydstogo"
        self.snaps[play.posteam if play.posteam in SIDES else None, play.down, play.ydstogo] += 1
        if kind in ("qb_kneel", "qb_spike") and play.yards_gained is not None:
            self.gains["run" if kind == "qb_kneel" else "pass"][play.yards_gained] += 1
        if kind not in CALLS:
            return None
        if (yards := play.yards_gained) is None:
            return "no yards_gained"
        self.gains[kind][yards] += 1
        cut_short = lost or play.safety or yards == play.yardline_100
        right = play.guessed_right
        if right is not None and play.matches is not None and not (play.big_plays or cut_short):
            entry = yards - (play.bonus_yards or 0)
            self._entries[play.posteam, play.call or kind, right, play.matches, entry] += 1
        converted = yards >= play.ydstogo and not lost
        _count_yards(side, play, yards, right)
        self._attempts[game.group, offense, play.down, converted] += 1
        goes_on = play.down == 1 and not (converted or lost or play.safety)
        if right is not None and offense and goes_on:
            self._second_downs[game.group, right, play.ydstogo, play.ydstogo - yards] += 1
        return None

    def usual_gains(self) -> dict[tuple[str, str, bool], dict[int, int]]:
        usual: dict[tuple[str, str, bool], dict[int, int]] = {}
        for (offense, call, right, matches, yards), _ in self._entries.most_common():
            usual.setdefault((offense, call, right), {}).setdefault(matches, yards)
        return usual

    def finish(self, first_down: int, downs: int) -> Records:
        """The `Tally` of each group of games."""
        for game in self.games:
            _count_game(self._tallies[game.group], game)
        for (group, offense, down, converted), plays in self._attempts.items():
            if down == downs - 1:
                side = self._tallies[group].sides[offense]
                side.third_downs += plays
                side.third_downs_made += plays * converted
        for (group, right, distance, to_go), plays in self._second_downs.items():
            if distance == first_down and downs > 1:
                tally = self._tallies[group]
                band = (to_go - 1) * BANDS_PER_SERIES // max(first_down, BANDS_PER_SERIES)
                (tally.right if right else tally.wrong).second_downs[min(band, BANDS - 1)] += plays
        return np.concatenate([packed(tally) for tally in self._tallies.values()])


def tallies_of(games: Sequence[GameSoFar]) -> Records:
    """Only what describes a whole game, with both teams together."""
    tallies: defaultdict[int, Tally] = defaultdict(Tally)
    for game in games:
        _count_game(tallies[game.group], game)
        side = tallies[game.group].sides[0]
        side.snaps += game.snaps
        side.turnovers += game.turnovers
        side.penalties += game.penalties
    return np.concatenate([packed(tally) for tally in tallies.values()])


def _count_yards(side: SideTally, play: FilePlay, yards: int, right: bool | None) -> None:
    if play.play_type == "run":
        side.runs += 1
        side.run_yards += yards
    else:
        side.passes += 1
        side.pass_yards += yards
    if right is not None:
        side.deals += 1
        side.matches += play.matches or 0
        side.big_plays += play.big_plays or 0
        side.read += right


def _count_game(tally: Tally, game: GameSoFar) -> None:
    tally.games += 1
    scores = game.score.points
    tally.ties += scores[0] == scores[1]
    tally.overtimes += game.last_quarter > QUARTERS
    for side, leads in zip(tally.sides, game.score.leads_taken, strict=True):
        side.leads_taken += leads
    for side, points, against in zip(tally.sides, scores, scores[::-1], strict=True):
        side.points += points
        side.points_squared += points * points
        side.wins += points > against
        side.close_wins += 0 < points - against <= CLOSE_GAME
