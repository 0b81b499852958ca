"""How good a candidate is: near the middle of every goal, and near the starting rules."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from gridiron.tools.metrics import Numbers
from gridiron.tools.tuning.dials import Dial
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.trials import LIMIT_GAMES, Reading

# A miss is a distance from a goal's aim, in tolerances: beyond 1, the goal is not met.
# Past COMFORTABLE a miss weighs more, so that no goal is given up to centre the others.
COMFORTABLE = 0.6
EDGE_WEIGHT = 4.0
UNDEFINED_MISS = 1000.0
# The weight of moving a dial from one bound to the other, against a squared miss.
CHANGE_WEIGHT = 0.3
# A goal with one end is aimed this many standard errors inside it.
LIMIT_ERRORS = 3
LEAST_TOLERANCE = 1e-4


class Scoring:
    """Each method takes one candidate, or a row for each of many."""

    def __init__(
        self, dials: Sequence[Dial], goals: Sequence[Goal], readings: Sequence[Reading]
    ) -> None:
        self.least = np.array([dial.least for dial in dials], dtype=float)
        self.most = np.array([dial.most for dial in dials], dtype=float)
        self.start = np.array([dial.start for dial in dials], dtype=float)
        self.span = np.maximum(self.most - self.least, 1)
        aims = np.array([_aim(*pair) for pair in zip(goals, readings, strict=True)])
        self._low, self._high, self.tolerance = aims.T

    def misses(self, values: Numbers) -> Numbers:
        misses: Numbers = (values - np.clip(values, self._low, self._high)) / self.tolerance
        return np.where(np.isnan(misses), UNDEFINED_MISS, np.abs(misses))

    def residuals(self, points: Numbers, misses: Numbers) -> Numbers:
        """The smooth part of the cost, as terms for least squares."""
        edges = EDGE_WEIGHT * np.maximum(misses - COMFORTABLE, 0)
        changes = sqrt(CHANGE_WEIGHT) * (points - self.start) / self.span
        return np.concatenate([misses, edges, changes], axis=-1)

    def cost(self, points: Numbers, misses: Numbers) -> Numbers:
        # Charging for the plain distance too leaves a dial that does little where it was.
        moved = CHANGE_WEIGHT * (np.abs(points - self.start) / self.span).sum(axis=-1)
        cost: Numbers = (self.residuals(points, misses) ** 2).sum(axis=-1) + moved
        return cost


def _aim(goal: Goal, reading: Reading) -> tuple[float, float, float]:
    """The range of values that cannot be bettered, and the distance from it to the goal's edge."""
    if goal.has_middle:
        return goal.middle, goal.middle, goal.within
    tolerance = max(LIMIT_ERRORS * reading.spread / sqrt(LIMIT_GAMES), LEAST_TOLERANCE)
    return goal.least + tolerance, goal.most - tolerance, tolerance
