"""The benchmark's baseline: SciPy's `differential_evolution` on a goals file, at its defaults.

It has the tuner's bounds, entries, score and common seeds. It tunes one difficulty only, pays no
penalty for uneven tables, and has its candidates put in order, so that none is wasted.
"""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

import numpy as np
from scipy.optimize import differential_evolution

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.run.simulation import other_seed
from gridiron.tools.tuning.results import GoalResult
from gridiron.tools.tuning.scoring import Scoring, of_missing
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.table_shaper import TableShaper
from gridiron.tools.tuning.task import TuningTask
from gridiron.tools.tuning.trials import FIRST_GAMES, GameRunner, Trials
from gridiron.tools.tuning.tuner import FEWEST_CHECK_GAMES, check

SEED = 1
# Few enough to afford several generations, and enough to see a win rate to about two points.
CANDIDATE_GAMES = 512
# SciPy's default, in candidates for each number varied.
POPULATION = 15


@dataclass(frozen=True)
class Evolved:
    """The best candidate's goals on fresh games, which are not counted in `games`."""

    outcomes: list[GoalResult]
    games: int
    candidates: int
    generations: float


class _OutOfGamesError(Exception):
    pass


def evolve(task: TuningTask, budget: int, runner: GameRunner) -> Evolved:
    """Search a task's first-tuned difficulty until `budget` games are played."""
    space = Space(task.difficulties[task.anchor])
    problem = _Problem(space, task.player, budget, runner)
    with suppress(_OutOfGamesError):
        differential_evolution(problem.cost, problem.bounds, x0=problem.start, rng=SEED)
    games, fresh = runner.games, Trials(space, other_seed(SEED), runner)
    outcomes = [
        check(fresh, problem.best, goal, FEWEST_CHECK_GAMES, task.player)
        for goal in space.difficulty.goals
    ]
    generations = problem.candidates / (POPULATION * len(problem.bounds))
    return Evolved(outcomes, games, problem.candidates, generations)


class _Problem:
    """A candidate as one row of numbers: the numbers' units, and then each table's head."""

    def __init__(self, space: Space, player: str, budget: int, runner: GameRunner) -> None:
        self._space, self._player, self._budget, self._runner = space, player, budget, runner
        self.best, self._lowest, self.candidates = space.first_allowed(), inf, 0
        self._first, trials = self.best, Trials(space, SEED, runner)
        self._shaper = TableShaper(space, self.best, trials.sample(self.best, player, FIRST_GAMES))
        readings = [trials.read(self.best, goal, FIRST_GAMES) for goal in space.difficulty.goals]
        self._scoring = Scoring(space, readings, np.ones(len(readings)))
        self._parts = [reading.parts for reading in readings]
        self.bounds = list(zip(space.least, space.most, strict=True))
        for table in space.difficulty.tables:
            self.bounds += [(table.least, table.most)] * self._shaper.length
        # SciPy's rescaling can put a number that is on its bound just outside.
        least, most = np.array(self.bounds).T
        start = np.append(self.best.position, self._shaper.heads(self.best))
        self.start = np.clip(start, least + 1e-6, most - 1e-6)

    def cost(self, numbers: Numbers) -> float:
        if self._runner.games >= self._budget:
            raise _OutOfGamesError
        self.candidates += 1
        units, entries = np.split(numbers, [len(self._first.units)])
        heads = np.sort(entries.round().astype(np.int64).reshape(-1, self._shaper.length))
        point = self._shaper.with_heads(self._first.with_units(units), heads)
        cost = self._played(point) if self._space.allows(point) else inf
        if cost < self._lowest:
            self.best, self._lowest = point, cost
        return cost

    def _played(self, point: Point) -> float:
        """Other bots play only for a candidate that could be the best yet, which saves games."""
        trials, goals = Trials(self._space, SEED, self._runner), self._space.difficulty.goals
        others = np.array([goal.needs_others(self._player) for goal in goals])
        parts = list(self._parts)
        for at in np.flatnonzero(~others):
            parts[at] = trials.read(point, goals[at], CANDIDATE_GAMES).parts
        cost = of_missing(self._scoring.misses(np.concatenate(parts)) * ~others)
        if cost >= self._lowest:
            return float(cost)
        for at in np.flatnonzero(others):
            parts[at] = trials.read(point, goals[at], CANDIDATE_GAMES).parts
        return float(of_missing(self._scoring.misses(np.concatenate(parts))))
