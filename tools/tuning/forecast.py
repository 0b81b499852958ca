"""What each entry of a table does to each goal, going by the matches that the bots last made."""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from gridiron.engine.state import FIELD_LENGTH, LAST_DOWN
from gridiron.rules import RuleSet
from gridiron.storage.yaml.document import KeyPath
from gridiron.tools.metrics.formulas import SIDES, Numbers
from gridiron.tools.metrics.histograms import GAINS, MOST_LOSS, MOST_MARGIN
from gridiron.tools.tuning.drives import Drives, drives_from
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.tables import Worth, yards_of
from gridiron.tools.tuning.trials import BotSample

# The tables of runs and passes, which are those whose matches the histograms count.
PLAY_TABLES: list[KeyPath] = [
    *(("offense", call) for call in ("run", "pass")),
    *(
        ("defense", f"{guess}_guess", call)
        for guess in ("wrong", "right")
        for call in ("run", "pass")
    ),
]
OF_SIDE = (slice(0, 2), slice(2, 6))
WRONG, RIGHT = slice(2, 4), slice(4, 6)
BY_SIDE = ["points", "points_sd", "snaps_per_game", "third_down_rate"]
BY_SIDE += ["yards_per_run", "yards_per_pass"]
FORECAST = {"win_rate", "guess_share"} | {
    f"{side}{name}" for side in ("", *(f"{side}_" for side in SIDES)) for name in BY_SIDE
}
YARDS: Numbers = np.arange(GAINS, dtype=float) - MOST_LOSS
# The goal line cuts long gains short.
CREDITED = YARDS - np.maximum(YARDS, 0) ** 2 / (2 * FIELD_LENGTH)
# The plays a game that are added to see what follows, and that every gain is taken to have.
NUDGE, TRACE = 1e-3, 1e-7
# A bot that all but never wins, or never loses, still shows which way to go.
LEAST_ODDS = 0.03


def can_forecast(goal: Goal) -> bool:
    return goal.shape is not None or goal.metric in FORECAST


def gain_index(yards: Worth | Sequence[int]) -> Worth:
    places: Worth = np.clip(np.asarray(yards) + MOST_LOSS, 0, GAINS - 1)
    return places


def matches_made(sample: BotSample) -> Numbers:
    """The plays of a game, by table of `PLAY_TABLES` and by matches."""
    plays = sample.histograms[0]["sides"]["calls"]["tables"]["matches"][:, :2].swapaxes(1, 2)
    made: Numbers = np.concatenate([plays[0].sum(axis=0), *plays[1]]) / sample.games
    return made


class TableForecast:
    """One bot's games, and how they would change with one more play of each table and gain."""

    def __init__(self, rules: RuleSet, sample: BotSample) -> None:
        self._rules, self._sample = rules.engine, sample
        self.matches = matches_made(sample)
        plays = np.full((len(PLAY_TABLES), GAINS), TRACE)
        for row, path, made in zip(plays, PLAY_TABLES, self.matches, strict=True):
            np.add.at(row, gain_index(yards_of(rules, path)[: len(made)]), made)
        # The first case is the games as played, and the rest nudge each table's every gain.
        nudges = np.eye(plays.size + 1, plays.size, -1).reshape(-1, *plays.shape)
        self._plays = plays + NUDGE * nudges
        self._drives = [self._drives_of(side) for side in range(len(SIDES))]
        self._metrics = self._all_metrics()

    def influence(self, goal: Goal) -> Numbers:
        """The change in each part of a goal's reading, by table and gain."""
        if goal.shape:
            snaps = np.stack([drives.snaps for drives in self._drives], axis=1)
            parts = goal.shape.shares(snaps, self._rules.first_down)
        else:
            parts = self._metrics[goal.metric][:, None]
        changes: Numbers = np.nan_to_num(parts[1:] - parts[0]) / NUDGE
        return changes.reshape(len(PLAY_TABLES), GAINS, -1)

    def _drives_of(self, side: int) -> Drives:
        """A side's drives depend on its gains, whichever of its tables they came from."""
        plays = self._plays[0, OF_SIDE[side]].sum(axis=0) + NUDGE * np.eye(GAINS + 1, GAINS, -1)
        drives = drives_from(plays / plays.sum(axis=1, keepdims=True), self._rules.first_down)
        cases = np.zeros((len(PLAY_TABLES), GAINS), dtype=int)
        cases[OF_SIDE[side]] = np.arange(GAINS) + 1
        return Drives(*(part[np.append(0, cases)] for part in drives))

    def _all_metrics(self) -> dict[str, Numbers]:
        scores, plays = self._rules.points, self._plays
        touchdown, field_goal = scores.touchdown + scores.extra_point, scores.field_goal
        lengths = np.array([drives.snaps.sum(axis=(1, 2)) for drives in self._drives])
        count = self._snaps_in_a_game() / lengths.sum(axis=0)
        endings = np.array([(each.touchdowns, each.field_goals) for each in self._drives])
        worth = touchdown * endings[:, 0] + field_goal * endings[:, 1]
        squares = touchdown**2 * endings[:, 0] + field_goal**2 * endings[:, 1]
        points, ones = count * worth, np.ones_like(worth)
        ratios = {
            "points_sd": (np.sqrt(np.maximum(count * (squares - worth**2), 0)), ones),
            "third_down_rate": (
                np.array([drives.third_downs_made for drives in self._drives]),
                np.array([each.snaps[:, LAST_DOWN - 2].sum(axis=1) for each in self._drives]),
            ),
        }
        for call, name in enumerate(("yards_per_run", "yards_per_pass")):
            gains = np.array([plays[:, side][:, call::2].sum(axis=1) for side in OF_SIDE])
            ratios[name] = (gains * CREDITED).sum(axis=-1), gains.sum(axis=-1)
        metrics = {"win_rate": self._win_rate(points), "guess_share": self._guess_share()}
        for name, (total, per) in ratios.items():
            metrics[name] = total.sum(axis=0) / per.sum(axis=0)
            metrics |= {f"{side}_{name}": total[at] / per[at] for at, side in enumerate(SIDES)}
        for name, total in {"points": points, "snaps_per_game": count * lengths}.items():
            metrics[name] = total.sum(axis=0)
            metrics |= {f"{side}_{name}": total[at] for at, side in enumerate(SIDES)}
        return metrics

    def _snaps_in_a_game(self) -> Numbers:
        """More passes fall incomplete, more snaps fit in."""
        clock = self._rules.clock
        passing = np.where(YARDS == 0, clock.incomplete_seconds, clock.complete_seconds)
        seconds = np.tile([np.full(GAINS, clock.run_seconds), passing], (len(PLAY_TABLES) // 2, 1))
        pace = self._plays.sum(axis=(1, 2)) / (self._plays * seconds).sum(axis=(1, 2))
        played = self._sample.snaps.sum() / self._sample.games
        snaps: Numbers = played * pace / pace[0]
        return snaps

    def _win_rate(self, points: Numbers) -> Numbers:
        """Up to a constant: final margins are about normal, and shift with the points."""
        games = self._sample.histograms[0]["margins"] / self._sample.games
        margins = np.arange(len(games)) - MOST_MARGIN
        deviation = max(1.0, np.sqrt(games @ (margins - games @ margins) ** 2))
        wins = np.clip(games @ (np.sign(margins) + 1) / 2, LEAST_ODDS, 1 - LEAST_ODDS)
        normal = NormalDist()
        rate: Numbers = (points[0] - points[1]) * normal.pdf(normal.inv_cdf(wins)) / deviation
        return rate

    def _guess_share(self) -> Numbers:
        wrong, right = (self._plays[:, tables].sum(axis=1) for tables in (WRONG, RIGHT))
        both = wrong + right
        gap = _mean(wrong, YARDS) - _mean(right, YARDS)
        odds = right.sum(axis=1) / both.sum(axis=1)
        share: Numbers = (
            gap**2 * odds * (1 - odds) / (_mean(both, YARDS**2) - _mean(both, YARDS) ** 2)
        )
        return share


def _mean(plays: Numbers, values: Numbers) -> Numbers:
    mean: Numbers = (plays * values).sum(axis=1) / plays.sum(axis=1)
    return mean
