"""Plays into the simulator's own counts, so that its formulas and intervals serve both."""

from collections import Counter

import numpy as np

from gridiron.engine.rules import MAX_DOWNS
from gridiron.engine.state import QUARTERS
from gridiron.tools.compile.records import Records, record_type
from gridiron.tools.metrics.counts import GROUPS
from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.metrics.tally import BANDS, BANDS_PER_SERIES, CLOSE_GAME, Tally
from gridiron.tools.reference.arrays import EMPTY, Array, among, code, counted
from gridiron.tools.reference.games import Games
from gridiron.tools.reference.plays import CALLS, KICKS, Plays
from gridiron.tools.reference.scores import Scores

OTHER_PLAYS = ("kickoff", "extra_point", "no_play", "")
UNKNOWN_TYPE = "the unknown play_type"
GAINS = {"run": ("run", "qb_kneel"), "pass": ("pass", "qb_spike")}
OUR_OFFENSES = {code(side): side for side in SIDES}
# Each game's own count is kept of these, for when only some games are whole.
BY_GAME = ("snaps", "turnovers", "penalties")


class Count:
    def __init__(self) -> None:
        self.games = Games()
        self.scores = Scores(self.games)
        self.snaps: Counter[tuple[str | None, int, int]] = Counter()
        self.gains: dict[str, Counter[int]] = {call: Counter() for call in CALLS}
        self.knows_turnovers = True
        self._tallies = np.zeros(GROUPS, record_type(Tally))
        # By offense, call, whether the defense guessed it, matches and the table's yards.
        self._entries: Counter[tuple[str, str, bool, int, int]] = Counter()
        # By first-down distance, group, right guess and band: the series length comes later.
        self._second_downs: Counter[tuple[int, ...]] = Counter()
        # By down and whether it was converted, for each group's sides: so does the number of downs.
        self._attempts = np.zeros((MAX_DOWNS + 1, 2, GROUPS, 2), np.int64)

    def add(self, plays: Plays, numbers: Array) -> dict[str, Array]:
        """Count plays of the games with these numbers. Returns the rows that have each fault."""
        # A bit for each quarter that has a row. Every overtime has the same one.
        for quarter in range(1, QUARTERS + 2):
            rows = np.minimum(plays.qtr, QUARTERS + 1) == quarter
            self.games["quarters"][np.flatnonzero(np.bincount(numbers[rows]))] |= 1 << quarter
        self.knows_turnovers &= bool((plays.turnovers != EMPTY).all())
        lost, kinds = np.maximum(plays.turnovers, 0), plays.are_snaps()
        snaps, tries = kinds & (plays.down > 0), kinds & (plays.down == 0)
        tried = tries & (plays.two_point_conv_result != 0)
        kicked = plays.are("extra_point") & (plays.extra_point_result != 0)
        # Real teams all count as the first side, which leaves the figures for both teams right.
        sides = numbers % GROUPS * 2 + among(plays.posteam, SIDES[1])
        fouled = np.where(plays.penalty_team == 0, plays.posteam, plays.penalty_team)
        self._add(sides & ~1 | among(fouled, SIDES[1]), penalties=plays.penalty)
        self._add(sides ^ plays.are(*KICKS), turnovers=lost)
        self._add(
            sides,
            snaps=snaps,
            tries=tried,
            tries_made=tried & among(plays.two_point_conv_result, "success"),
            extra_points=kicked,
            extra_points_made=kicked & among(plays.extra_point_result, "good"),
            rouges=snaps & plays.are(*KICKS) & among(plays.event, "rouge"),
        )
        for name, counts in zip(BY_GAME, (snaps, lost, plays.penalty), strict=True):
            np.add.at(self.games[name], numbers, counts.astype(np.int64))
        placed, gained = snaps & (plays.ydstogo > 0), plays.yards_gained != EMPTY
        self._add_shapes(plays, placed)
        calls = placed & plays.are(*CALLS)
        self._add_calls(plays, sides, calls & gained, lost > 0)
        return {
            "a gain but no play_type": (
                plays.are("") & (plays.down > 0) & gained & (plays.yards_gained != 0)
            ),
            "a ydstogo but no down": tries & ~tried & (plays.ydstogo > 0),
            "a down but no ydstogo": snaps & ~placed,
            "no yards_gained": calls & ~gained,
            UNKNOWN_TYPE: ~(kinds | plays.are(*OTHER_PLAYS)),
        }

    def _add(self, sides: Array, **counts: Array) -> None:
        for name, column in counts.items():
            rows = np.flatnonzero(column)
            totals = np.bincount(sides[rows], column[rows], 2 * GROUPS).astype(np.int64)
            self._tallies["sides"][name] += totals.reshape(GROUPS, 2)

    def _add_shapes(self, plays: Plays, snaps: Array) -> None:
        offenses = plays.posteam * plays.are_ours()
        for (team, down, to_go), count in counted(
            snaps, offenses, plays.down, plays.ydstogo
        ).items():
            self.snaps[OUR_OFFENSES.get(team), down, to_go] += count
        for call, kinds in GAINS.items():
            rows = snaps & plays.are(*kinds) & (plays.yards_gained != EMPTY)
            for (yards,), count in counted(rows, plays.yards_gained).items():
                self.gains[call][yards] += count

    def _add_calls(self, plays: Plays, sides: Array, calls: Array, lost: Array) -> None:
        yards, to_go, has_matches = plays.yards_gained, plays.ydstogo, plays.matches != EMPTY
        runs, passes = calls & plays.are("run"), calls & plays.are("pass")
        # In a file with no `covered`, a guess covers its own play_type.
        told = (plays.covered != EMPTY) & ((plays.guess != 0) | has_matches)
        guessed = calls & (told | (plays.guess != 0))
        right = np.where(told, plays.covered == 1, plays.guess == plays.play_type)
        self._add(
            sides,
            runs=runs,
            run_yards=yards * runs,
            passes=passes,
            pass_yards=yards * passes,
            deals=guessed,
            matches=plays.matches * (guessed & has_matches),
            big_plays=plays.big_plays * guessed,
            read=right & guessed,
        )
        converted = (yards >= to_go) & ~lost
        cells = (plays.down * 2 + converted) * 2 * GROUPS + sides
        np.add.at(self._attempts.reshape(-1), cells[calls], 1)
        goes_on = (
            guessed & (plays.down == 1) & ~(converted | lost | plays.safety) & (sides % 2 == 1)
        )
        left = np.where(goes_on, to_go - yards - 1, 0)
        bands = np.minimum(
            left * BANDS_PER_SERIES // np.maximum(to_go, BANDS_PER_SERIES), BANDS - 1
        )
        self._second_downs.update(counted(goes_on, to_go, sides // 2, right, bands))
        cut_short = lost | plays.safety | (yards == plays.yardline_100)
        plain = guessed & has_matches & (plays.big_plays == 0) & ~cut_short
        named = np.where(plays.call == 0, plays.play_type, plays.call)
        entries = counted(
            plain, plays.posteam, named, right, plays.matches, yards - plays.bonus_yards
        )
        names = plays.names | {code(call): call for call in CALLS}
        for (team, call, was_right, matches, gain), count in entries.items():
            self._entries[names[team], names[call], bool(was_right), matches, gain] += count

    def usual_gains(self) -> dict[tuple[str, str, bool], dict[int, int]]:
        usual: dict[tuple[str, str, bool], dict[int, int]] = {}
        for (offense, call, right, matches, yards), _ in self._entries.most_common():
            usual.setdefault((offense, call, right), {}).setdefault(matches, yards)
        return usual

    def stopped_early(self) -> Array:
        """Which games have no row in the fourth quarter or after."""
        quarters = self.games["quarters"]
        early: Array = (quarters != 0) & (quarters >> QUARTERS == 0)
        return early

    def finish(self, first_down: int, downs: int) -> Records:
        """The `Tally` of each group of games."""
        tallies = self._with_games(self._tallies.copy(), np.arange(self.games.count))
        tallies["sides"]["third_downs"] = self._attempts[downs - 1].sum(axis=0)
        tallies["sides"]["third_downs_made"] = self._attempts[downs - 1, 1]
        for (distance, group, right, band), plays in self._second_downs.items():
            if distance == first_down and downs > 1:
                tallies["right" if right else "wrong"]["second_downs"][group, band] += plays
        return tallies

    def tallies_of(self, numbers: Array) -> Records:
        """Only what describes a whole game, for some games, with both teams together."""
        tallies = self._with_games(np.zeros_like(self._tallies), numbers)
        for name in BY_GAME:
            np.add.at(tallies["sides"][name][:, 0], numbers % GROUPS, self.games[name][numbers])
        return tallies

    def _with_games(self, tallies: Records, numbers: Array) -> Records:
        groups, scores = numbers % GROUPS, [points[numbers] for points in self.scores.points()]
        np.add.at(tallies["games"], groups, 1)
        np.add.at(tallies["ties"], groups, scores[0] == scores[1])
        np.add.at(tallies["overtimes"], groups, self.games["quarters"][numbers] >> QUARTERS + 1)
        for side, leads in enumerate(self.scores.leads_taken()):
            points, lead = scores[side], scores[side] - scores[1 - side]
            for name, counts in {
                "leads_taken": leads[numbers],
                "points": points,
                "points_squared": points * points,
                "wins": lead > 0,
                "close_wins": (lead > 0) & (lead <= CLOSE_GAME),
            }.items():
                np.add.at(tallies["sides"][name][:, side], groups, counts)
        return tallies
