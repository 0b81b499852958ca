"""Playing games under candidate settings, and reading the goals from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, sqrt

import numpy as np

from gridiron.rules import RuleSet
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import snaps_in
from gridiron.tools.metrics.formulas import (
    Estimate,
    Numbers,
    estimate,
    resample,
    standard_error,
)
from gridiron.tools.metrics.gauges import UNCOUNTED, gauge
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.run.simulation import Simulation, simulate
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.players import Players
from gridiron.tools.tuning.shapes import distance, shares_of
from gridiron.tools.tuning.space import Point, Space

FIRST_GAMES = 2048
# A goal with one end has no tolerance to judge by, so it is measured on this many games.
LIMIT_GAMES = 16_384
# A value this many standard errors from a goal's one end needs no more games.
SETTLED_ERRORS = 4
# A slow goal's games cost about sixty of the usual kind. It gets one look, or at most two.
SLOW_GAMES = 1024, 4096


@dataclass(frozen=True)
class Reading:
    """A goal's measurement from so many games.

    For a metric, `values` is the value and then its jackknife replicates. For a shape it is each
    cell's share less the share wanted, and `cell_errors` has their standard errors.
    """

    values: Numbers
    games: int
    cell_errors: Numbers | None = None

    @property
    def parts(self) -> Numbers:
        """What the search models: a metric's value, or a shape's gap in each cell."""
        return self.values[:1] if self.cell_errors is None else self.values

    @property
    def errors(self) -> Numbers:
        """The standard error of each part, or 0 if there is too little to judge it by."""
        if self.cell_errors is not None:
            return self.cell_errors
        return np.array([standard_error(self.values)])

    @property
    def value(self) -> float:
        return float(self.values[0] if self.cell_errors is None else distance(self.values))

    @property
    def error(self) -> float:
        """The standard error. For a shape, it is about the distance that noise alone would show."""
        return float(self.errors[0] if self.cell_errors is None else distance(self.errors))

    @property
    def spread(self) -> float:
        """The standard error that one game would have."""
        return self.error * sqrt(self.games)

    def less(self, other: "Reading") -> "Reading":
        cell_errors = None if self.cell_errors is None else np.hypot(self.errors, other.errors)
        return Reading(self.values - other.values, min(self.games, other.games), cell_errors)

    def estimate(self, goal: Goal) -> Estimate | None:
        if self.cell_errors is None:
            return estimate(self.values, *goal.possible)
        return None if np.isnan(self.value) else Estimate(self.value, None, None)


@dataclass(frozen=True)
class BotSample:
    """What is kept of one bot's games under one candidate."""

    metrics: dict[str, Numbers]
    histograms: Records
    rules: RuleSet
    games: int

    @classmethod
    def of(cls, played: Simulation, goals: Sequence[Goal]) -> "BotSample":
        """It keeps the figures of these goals, and those that a guard may ask for."""
        samples = resample(played.counts.groups)
        names = {goal.metric for goal in goals if not goal.shape}
        names |= {limit.figure for limits in thresholds().limits.values() for limit in limits}
        metrics = {name: gauge(name, played, samples) for name in names - UNCOUNTED.keys()}
        return cls(metrics, played.counts.histograms, played.rules, played.games)

    @property
    def snaps(self) -> Numbers:
        return snaps_in(self.histograms)

    def read(self, goal: Goal) -> Reading:
        if goal.shape is None:
            if goal.metric not in self.metrics:
                figure = UNCOUNTED[goal.metric](self.rules, self.histograms)
                self.metrics[goal.metric] = np.array([figure])
            return Reading(self.metrics[goal.metric], self.games)
        first_down = self.rules.engine.first_down
        counts = goal.shape.counted(self.histograms, first_down)
        shares = shares_of(counts)
        errors = np.sqrt(np.nan_to_num(shares * (1 - shares)) / max(1, counts.sum()))
        return Reading(shares - goal.shape.wanted(first_down), self.games, errors)


@dataclass
class GameRunner:
    """Where games are played, and how many have been."""

    jobs: int
    compiled: bool = True
    scheduler: str | None = None
    on_games: Callable[[int], None] | None = None
    games: int = 0
    players: Players = field(default_factory=Players)

    def play(self, rules: RuleSet, games: int, player: str, seed: int) -> Simulation:
        before = self.games

        def report(done: int) -> None:
            self.games = before + done
            if self.on_games:
                self.on_games(self.games)

        played = simulate(
            rules,
            games,
            self.players[player],
            seed,
            jobs=self.jobs,
            compiled=self.compiled,
            scheduler=self.scheduler,
            on_progress=report,
        )
        # A cluster has as many jobs as threads, whatever was asked for.
        self.jobs = max(1, played.run.jobs)
        return played


class Trials:
    """Every candidate plays the same games of one seed, and no measurement is made twice."""

    def __init__(self, space: Space, seed: int, runner: GameRunner) -> None:
        self.space, self._seed, self._runner = space, seed, runner
        self._samples: dict[tuple[Point, str, int], BotSample] = {}

    def read(self, point: Point, goal: Goal, games: int) -> Reading:
        return read_goal(goal, lambda player: self.sample(point, player, games))

    def settle(self, point: Point, goal: Goal, few: int, many: int) -> Reading:
        reading = self.read(point, goal, few)
        return reading if is_settled(goal, reading) else self.read(point, goal, many)

    def sample(self, point: Point, player: str, games: int) -> BotSample:
        if (point, player, games) not in self._samples:
            rules = self.space.rules_at(point)
            self._samples[point, player, games] = self.sample_of(rules, player, games)
        return self._samples[point, player, games]

    def sample_of(self, rules: RuleSet, player: str, games: int) -> BotSample:
        played = self._runner.play(rules, games, player, self._seed)
        return BotSample.of(played, self.space.difficulty.goals)


def read_goal(goal: Goal, sample_of: Callable[[str], BotSample]) -> Reading:
    reading = sample_of(goal.player).read(goal)
    return reading.less(sample_of(goal.minus).read(goal)) if goal.minus else reading


def games_needed(
    goals: Sequence[Goal], readings: Sequence[Reading], errors: float, most: int
) -> int:
    """The games at which every goal's tolerance is so many standard errors wide."""
    needs = [0.0]
    for goal, reading in zip(goals, readings, strict=True):
        if goal.shape or goal.has_middle:
            needs.append(
                (errors * reading.spread / (goal.most if goal.shape else goal.within)) ** 2
            )
        elif not goal.guards:
            needs.append(LIMIT_GAMES)
    return min(most, FIRST_GAMES * max(1, ceil(min(most, max(needs)) / FIRST_GAMES)))


def is_settled(goal: Goal, reading: Reading) -> bool:
    """Whether a goal with one end is plainly met or plainly missed."""
    if goal.shape or goal.has_middle:
        return False
    doubt = max(SETTLED_ERRORS * reading.error, goal.room or 0)
    return abs(reading.value - goal.limit) > doubt
