"""How good a candidate is: near the middle of every goal, and near the starting rules."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import sqrt

import numpy as np

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.space import Space
from gridiron.tools.tuning.trials import LIMIT_GAMES, Reading

# A miss is a distance from a goal's aim, in tolerances: beyond 1, the goal is not met.
# Past COMFORTABLE a miss weighs more, so that no goal is given up to centre the others.
COMFORTABLE = 0.6
EDGE_WEIGHT = 4.0
UNDEFINED_MISS = 1000.0
# The weight of moving a number from one bound to the other, against a squared miss.
CHANGE_WEIGHT = 0.3
# A goal with one end is aimed this many standard errors inside it.
LIMIT_ERRORS = 3
LEAST_TOLERANCE = 1e-4


class Scoring:
    """Each method takes one candidate, or a row for each of many.

    A candidate's `values` are the parts of all its readings, one goal after another.
    """

    def __init__(self, space: Space, readings: Sequence[Reading], slack: Numbers) -> None:
        """Each goal's tolerance is widened `slack` times."""
        goals = space.difficulty.goals
        self._start, self._span = space.start.position, space.span
        sizes = [len(reading.parts) for reading in readings]
        self.places = [slice(*ends) for ends in pairwise([0, *accumulate(sizes)])]
        self._firsts = [place.start for place in self.places]
        aims = np.array([_aim(*pair) for pair in zip(goals, readings, strict=True)])
        aims[:, 2] *= slack
        self._low, self._high, self._tolerance = np.repeat(aims, sizes, axis=0).T
        self._sizes = np.repeat(sizes, sizes)
        self.is_shape = np.array([goal.shape is not None for goal in goals])

    def misses(self, values: Numbers, doubt: Numbers | float = 0) -> Numbers:
        """Each goal's miss, or the least that it could be if values are off by `doubt`."""
        gaps = np.maximum(np.abs(values - np.clip(values, self._low, self._high)) - doubt, 0)
        misses: Numbers = np.add.reduceat(gaps / self._tolerance, self._firsts, axis=-1)
        return np.where(np.isnan(misses), UNDEFINED_MISS, misses)

    def residuals(self, units: Numbers, values: Numbers) -> Numbers:
        """A smooth likeness of the cost, as terms for least squares."""
        gaps = (values - np.clip(values, self._low, self._high)) / self._tolerance
        gaps = np.nan_to_num(gaps * np.sqrt(self._sizes), nan=UNDEFINED_MISS)
        edges = EDGE_WEIGHT * np.maximum(np.abs(gaps) - COMFORTABLE, 0) * (self._sizes == 1)
        changes = sqrt(CHANGE_WEIGHT) * (units - self._start) / self._span
        return np.concatenate([gaps, edges, changes], axis=-1)

    def of_changing(self, units: Numbers) -> Numbers:
        moved = np.abs(units - self._start) / self._span
        # Charging for the plain distance too leaves a number that does little where it was.
        cost: Numbers = CHANGE_WEIGHT * (moved**2 + moved).sum(axis=-1)
        return cost


def of_missing(misses: Numbers) -> Numbers:
    edges = EDGE_WEIGHT * np.maximum(misses - COMFORTABLE, 0)
    cost: Numbers = (misses**2 + edges**2).sum(axis=-1)
    return cost


def _aim(goal: Goal, reading: Reading) -> tuple[float, float, float]:
    """The range of values that cannot be bettered, and the distance from it to the goal's edge."""
    if goal.shape:
        # The gaps in a shape's cells add up to twice its distance.
        return 0, 0, 2 * goal.most
    if goal.has_middle:
        return goal.middle, goal.middle, goal.within
    tolerance = max(LIMIT_ERRORS * reading.spread / sqrt(LIMIT_GAMES), LEAST_TOLERANCE)
    tolerance = goal.room or tolerance
    return goal.least + tolerance, goal.most - tolerance, tolerance
