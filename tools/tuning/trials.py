"""Playing games under candidate settings, and reading the goals from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, sqrt

import numpy as np

from gridiron.bots.roster import Bot, bot_named
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.tools.metrics import METRICS, Numbers, replicates, resample
from gridiron.tools.records import Records
from gridiron.tools.simulation import simulate
from gridiron.tools.tuning.dials import Point, settings_at
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.task import Task

FIRST_GAMES = 2048
# A goal with one end has no tolerance to judge by, so it is measured on this many games.
LIMIT_GAMES = 16_384
# A value this many standard errors on the good side of a goal's one end needs no more games.
SETTLED_ERRORS = 6
# Rule sets kept ready, with their bots' preparation.
KEPT_READY = 8


@dataclass(frozen=True)
class Reading:
    """A goal's measurement: the value and then its jackknife replicates, from so many games."""

    values: Numbers
    games: int

    @property
    def value(self) -> float:
        return float(self.values[0])

    @property
    def error(self) -> float:
        """The standard error, or 0 if there is too little to judge it by."""
        others = self.values[1:][~np.isnan(self.values[1:])]
        return sqrt((len(others) - 1) * float(np.var(others))) if len(others) > 1 else 0.0

    @property
    def spread(self) -> float:
        """The standard error that one game would have."""
        return self.error * sqrt(self.games)


class Trials:
    """Every candidate plays the same games of one seed, and no measurement is made twice."""

    def __init__(
        self,
        task: Task,
        seed: int,
        jobs: int,
        compiled: bool,
        on_games: Callable[[int], None],
        scheduler: str | None = None,
    ) -> None:
        self._task, self._seed, self._jobs, self._compiled = task, seed, jobs, compiled
        self._on_games, self._scheduler = on_games, scheduler
        # A cluster has as many jobs as threads, whatever was asked for.
        self.jobs = jobs
        self._measured: dict[tuple[Point, str, int], dict[str, Numbers]] = {}
        self._readings: dict[tuple[Point, Goal], Reading] = {}
        self._ready = lru_cache(KEPT_READY)(self._prepare)
        self.refusal = ""

    def allows(self, point: Point) -> bool:
        """Whether the schema accepts these settings together. If not, `refusal` says why."""
        try:
            self._ready(point)
        except InputError as error:
            self.refusal = str(error)
            return False
        return True

    def read(self, point: Point, games: int) -> list[Reading]:
        """Each goal on so many games, or on fewer if those have already settled it."""
        for goal in self._task.goals:
            known = self._readings.get((point, goal))
            if known is None or not _is_settled(goal, known):
                self._readings[point, goal] = self.read_goal(point, goal, games)
        return [self._readings[point, goal] for goal in self._task.goals]

    def read_goal(self, point: Point, goal: Goal, games: int) -> Reading:
        values = self._metrics(point, goal.player, games)[goal.metric]
        if goal.minus:
            values = values - self._metrics(point, goal.minus, games)[goal.metric]
        return Reading(values, games)

    def _prepare(self, point: Point) -> tuple[RuleSet, dict[str, Bot]]:
        return self._task.rules.changed(settings_at(self._task.dials, point)), {}

    def _metrics(self, point: Point, player: str, games: int) -> dict[str, Numbers]:
        if (point, player, games) not in self._measured:
            samples = resample(self._play(point, player, games))
            self._measured[point, player, games] = {
                goal.metric: replicates(METRICS[goal.metric], samples) for goal in self._task.goals
            }
        return self._measured[point, player, games]

    def _play(self, point: Point, player: str, games: int) -> Records:
        rules, bots = self._ready(point)
        if player not in bots:
            bots[player] = bot_named(player)
        reported = 0

        def report(done: int) -> None:
            nonlocal reported
            self._on_games(done - reported)
            reported = done

        played = simulate(
            rules,
            games,
            bots[player],
            self._seed,
            jobs=self._jobs,
            compiled=self._compiled,
            scheduler=self._scheduler,
            on_progress=report,
        )
        self.jobs = played.run.jobs
        return played.counts.groups


def games_needed(
    goals: Sequence[Goal], readings: Sequence[Reading], errors: float, most: int
) -> int:
    """The games at which every goal's tolerance is so many standard errors wide."""
    needs = [
        (errors * reading.spread / goal.within) ** 2 if goal.has_middle else LIMIT_GAMES
        for goal, reading in zip(goals, readings, strict=True)
    ]
    return min(most, FIRST_GAMES * max(1, ceil(max(needs) / FIRST_GAMES)))


def _is_settled(goal: Goal, reading: Reading) -> bool:
    if goal.has_middle or not goal.is_met_by(reading.value):
        return False
    return abs(reading.value - goal.limit) > SETTLED_ERRORS * reading.error
