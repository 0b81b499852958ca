"""What each entry of a table does to each goal, going by the matches that the bots last made."""

from collections.abc import Callable, Sequence
from statistics import NormalDist

import numpy as np

from gridiron.engine.rules import MAX_DOWNS
from gridiron.engine.state import CERTAIN
from gridiron.rules import RuleSet
from gridiron.storage.yaml.document import KeyPath
from gridiron.tools.metrics.formulas import SIDES, Numbers, spread_of
from gridiron.tools.metrics.gauges import EVEN_SLOPE
from gridiron.tools.metrics.histograms import GAINS, MOST_LOSS, MOST_MARGIN
from gridiron.tools.metrics.tally import SPREAD_BANDS, band_of
from gridiron.tools.tuning.drives import Drives, drives_from
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.outcome_shapes import GAIN_SHAPE, KINDS, OutcomeShape, banded
from gridiron.tools.tuning.shapes import shares_of
from gridiron.tools.tuning.table_plays import POOLS, table_plays, whole_bonuses
from gridiron.tools.tuning.tables import Worth
from gridiron.tools.tuning.trials import BotSample

# Which of the pools of tables are whose.
OF_SIDE = (slice(0, 2), slice(2, 6))
WRONG, RIGHT = slice(2, 4), slice(4, 6)
SPREAD = "down_distance_spread"
BY_SIDE = ["points", "points_sd", "snaps_per_game", "third_down_rate"]
BY_SIDE += ["yards_per_run", "yards_per_pass", "touchdown_rate", "stop_rate", SPREAD]
FORECAST = {"win_rate", "standing", "guess_share"} | {
    f"{side}{name}" for side in ("", *(f"{side}_" for side in SIDES)) for name in BY_SIDE
}
# The plays a game that are added to see what follows, and that every gain is taken to have.
NUDGE, TRACE = 1e-3, 1e-7
# A bot that all but never wins, or never loses, still shows which way to go.
LEAST_ODDS = 0.03


def can_forecast(goal: Goal) -> bool:
    return goal.shape is not None or goal.metric in FORECAST


def gain_index(yards: Worth | Sequence[int], gains: int = GAINS) -> Worth:
    places: Worth = np.clip(np.asarray(yards) + MOST_LOSS, 0, gains - 1)
    return places


class TableForecast:
    """One bot's games, and how they would change with one more play of each pool and gain."""

    def __init__(self, rules: RuleSet, sample: BotSample) -> None:
        self._rules, self._sample = rules.engine, sample
        self._tables = table_plays(rules.engine, sample)
        self._yards: Numbers = np.arange(-MOST_LOSS, rules.engine.field_length + 1, dtype=float)
        plays = np.full((POOLS, len(self._yards)), TRACE)
        for table in self._tables.values():
            for made, bonus in whole_bonuses(table.plays, table.perk_yards):
                for shift in table.shifts:
                    places = gain_index(table.shifted(table.yards, shift) + bonus, len(self._yards))
                    np.add.at(plays[table.pool], places, made / len(table.shifts))
        # The first case is the games as played, and the rest nudge each pool's every gain.
        nudges = np.eye(plays.size + 1, plays.size, -1).reshape(-1, *plays.shape)
        self._plays = plays + NUDGE * nudges
        self._drives = [self._drives_of(side) for side in range(len(SIDES))]
        with np.errstate(invalid="ignore"):
            self._metrics = self._all_metrics()

    def effects(
        self, goal: Goal, tables: Sequence[Sequence[KeyPath]], lumped: Callable[[Numbers], Numbers]
    ) -> Numbers:
        """What an entry's plays add to each part of a goal: by table, entry and the entry's yards.

        A table here is some that move as one, and `lumped` turns matches into entries.
        """
        influence = self._influence(goal)
        return np.array(
            [sum(self._effect(path, influence, lumped) for path in paths) for paths in tables]
        )

    def _effect(
        self, path: KeyPath, influence: Numbers, lumped: Callable[[Numbers], Numbers]
    ) -> Numbers:
        table, yards = self._tables[path], np.arange(GAINS) - MOST_LOSS
        places = gain_index(table.shifted(yards, np.array(table.shifts)[:, None]), len(self._yards))
        shifted = influence[table.pool][places].mean(axis=0)
        parts = [
            plays[:, None, None] * shifted[gain_index(yards + bonus[:, None])]
            for plays, bonus in whole_bonuses(lumped(table.plays), lumped(table.perk_yards))
        ]
        effect: Numbers = np.sum(parts, axis=0)
        return effect

    def _influence(self, goal: Goal) -> Numbers:
        """The change in each part of a goal's reading, by pool and gain."""
        if isinstance(goal.shape, OutcomeShape):
            parts = shares_of(self._outcomes(goal.shape))
        elif goal.shape:
            snaps = np.stack([drives.snaps for drives in self._drives], axis=1)
            snaps = np.pad(snaps, [(0, 0), (0, 0), (0, MAX_DOWNS - self._rules.downs), (0, 0)])
            parts = goal.shape.shares(snaps, self._rules.first_down)
        else:
            parts = self._metrics[goal.metric][:, None]
        changes: Numbers = np.nan_to_num(parts[1:] - parts[0]) / NUDGE
        return changes.reshape(POOLS, len(self._yards), -1)

    def _outcomes(self, shape: OutcomeShape) -> Numbers:
        """In each case, the plays in each band of gains, or the drives with each result."""
        if shape.metric == GAIN_SHAPE:
            pools = [pool for side in shape.sides for pool in range(POOLS)[OF_SIDE[side]]]
            pools = [pool for pool in pools if KINDS[pool % len(KINDS)] in shape.kinds]
            return banded(self._plays[:, pools].sum(axis=1))
        sides = [self._drives[side] for side in shape.sides]
        scores = np.mean([(each.touchdowns, each.field_goals) for each in sides], axis=0).T
        # The drives that do not score end as they did in the games.
        others = shape.counted(self._sample.histograms, self._rules.first_down)[scores.shape[1] :]
        stops = (1 - scores.sum(axis=1, keepdims=True)) * shares_of(others + TRACE)
        return np.concatenate([scores, stops], axis=1)

    def _drives_of(self, side: int) -> Drives:
        """A side's drives depend on its gains, whichever of its tables they came from."""
        gains = len(self._yards)
        plays = self._plays[0, OF_SIDE[side]].sum(axis=0) + NUDGE * np.eye(gains + 1, gains, -1)
        drives = drives_from(plays / plays.sum(axis=1, keepdims=True), self._rules)
        cases = np.zeros((POOLS, gains), dtype=int)
        cases[OF_SIDE[side]] = np.arange(gains) + 1
        return Drives(*(part[np.append(0, cases)] for part in drives))

    def _all_metrics(self) -> dict[str, Numbers]:
        scores, plays = self._rules.points, self._plays
        extra_point = scores.extra_point * self._rules.kicks.extra_point_odds / CERTAIN
        touchdown, field_goal = scores.touchdown + extra_point, scores.field_goal
        # The goal line cuts long gains short.
        credited = self._yards - np.maximum(self._yards, 0) ** 2 / (2 * self._rules.field_length)
        lengths = np.array([drives.snaps.sum(axis=(1, 2)) for drives in self._drives])
        count = self._snaps_in_a_game() / lengths.sum(axis=0)
        endings = np.array([(each.touchdowns, each.field_goals) for each in self._drives])
        worth = touchdown * endings[:, 0] + field_goal * endings[:, 1]
        squares = touchdown**2 * endings[:, 0] + field_goal**2 * endings[:, 1]
        points, ones = count * worth, np.ones_like(worth)
        ratios = {
            "touchdown_rate": (endings[:, 0], ones),
            "stop_rate": (1 - endings.sum(axis=1), ones),
            "points_sd": (np.sqrt(np.maximum(count * (squares - worth**2), 0)), ones),
            "third_down_rate": (
                np.array([drives.third_downs_made for drives in self._drives]),
                np.array([each.snaps[:, -2:-1].sum(axis=(1, 2)) for each in self._drives]),
            ),
        }
        for call, name in enumerate(("yards_per_run", "yards_per_pass")):
            gains = np.array([plays[:, side][:, call::2].sum(axis=1) for side in OF_SIDE])
            ratios[name] = (gains * credited).sum(axis=-1), gains.sum(axis=-1)
        metrics = self._winning(points) | {"guess_share": self._guess_share()}
        for name, (total, per) in ratios.items():
            metrics[name] = total.sum(axis=0) / per.sum(axis=0)
            metrics |= {f"{side}_{name}": total[at] / per[at] for at, side in enumerate(SIDES)}
        for name, total in {"points": points, "snaps_per_game": count * lengths}.items():
            metrics[name] = total.sum(axis=0)
            metrics |= {f"{side}_{name}": total[at] for at, side in enumerate(SIDES)}
        cells = np.array([self._later_downs(drives.snaps) for drives in self._drives])
        metrics |= {f"{side}_{SPREAD}": spread_of(cells[at]) for at, side in enumerate(SIDES)}
        return metrics | {SPREAD: spread_of(cells.sum(axis=0))}

    def _later_downs(self, snaps: Numbers) -> Numbers:
        """In each case, the snaps in each cell that the spread is measured over."""
        bands = [band_of(max(1, to_go), self._rules) for to_go in range(snaps.shape[-1])]
        cells: Numbers = snaps[:, 1:] @ np.eye(SPREAD_BANDS)[np.minimum(bands, SPREAD_BANDS - 1)]
        return np.maximum(cells, 0).reshape(len(snaps), -1)

    def _snaps_in_a_game(self) -> Numbers:
        """More passes fall incomplete, more snaps fit in."""
        clock = self._rules.clock
        passing = np.where(self._yards == 0, clock.incomplete_seconds, clock.complete_seconds)
        seconds = np.tile([np.full(len(passing), clock.run_seconds), passing], (POOLS // 2, 1))
        pace = self._plays.sum(axis=(1, 2)) / (self._plays * seconds).sum(axis=(1, 2))
        played = self._sample.snaps.sum() / self._sample.games
        snaps: Numbers = played * pace / pace[0]
        return snaps

    def _winning(self, points: Numbers) -> dict[str, Numbers]:
        """Up to a constant: final margins are about normal, and shift with the points."""
        games = self._sample.histograms[0]["margins"] / self._sample.games
        margins = np.arange(len(games)) - MOST_MARGIN
        deviation = max(1.0, np.sqrt(games @ (margins - games @ margins) ** 2))
        wins = np.clip(games @ (np.sign(margins) + 1) / 2, LEAST_ODDS, 1 - LEAST_ODDS)
        normal, margin = NormalDist(), (points[0] - points[1]) / deviation
        return {
            "win_rate": margin * normal.pdf(normal.inv_cdf(wins)),
            "standing": margin * EVEN_SLOPE,
        }

    def _guess_share(self) -> Numbers:
        wrong, right = (self._plays[:, tables].sum(axis=1) for tables in (WRONG, RIGHT))
        both = wrong + right
        gap = _mean(wrong, self._yards) - _mean(right, self._yards)
        odds = right.sum(axis=1) / both.sum(axis=1)
        share: Numbers = (
            gap**2
            * odds
            * (1 - odds)
            / (_mean(both, self._yards**2) - _mean(both, self._yards) ** 2)
        )
        return share


def _mean(plays: Numbers, values: Numbers) -> Numbers:
    mean: Numbers = (plays * values).sum(axis=1) / plays.sum(axis=1)
    return mean
