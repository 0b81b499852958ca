"""A straight-line model of the goals around one candidate, and the moves that it favours."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gridiron.tools.metrics import Numbers
from gridiron.tools.tuning.dials import Point
from gridiron.tools.tuning.scoring import Scoring

# Besides one notch and two, a dial with many notches is tried at these shares of its span.
STRIDES = (0.01, 0.04)
MOST_GRID_MOVES = 60
MOST_PROPOSALS = 200


@dataclass(frozen=True)
class Model:
    """`slopes` has a row for each dial: the change in each goal's value for one notch."""

    scoring: Scoring
    centre: Numbers
    values: Numbers
    slopes: Numbers

    def cost(self, points: Numbers) -> Numbers:
        return self.scoring.cost(points, self._misses(points))

    def proposals(self, reach: float) -> Iterator[tuple[Point, float]]:
        """Candidates and their expected costs, best first. `reach` is a share of each span."""
        scoring = self.scoring
        notches = np.maximum(np.round(reach * scoring.span), 1)
        least = np.maximum(scoring.least, self.centre - notches)
        most = np.minimum(scoring.most, self.centre + notches)
        # Rounding can land badly when notches are coarse, so walk from the centre as well.
        starts = np.round(self._least_squares(least, most)), self.centre
        found = [self._walk(start, least, most) for start in starts]
        points = np.unique(np.concatenate(found), axis=0)
        costs = self.cost(points)
        for index in np.argsort(costs, kind="stable")[:MOST_PROPOSALS]:
            yield as_point(points[index]), float(costs[index])

    def _misses(self, points: Numbers) -> Numbers:
        return self.scoring.misses(self.values + (points - self.centre) @ self.slopes)

    def _least_squares(self, least: Numbers, most: Numbers) -> Numbers:
        """The best point if dials turned smoothly."""
        from scipy.optimize import least_squares

        # Anything within half a notch rounds to a bound, and SciPy wants room between the two.
        solved = least_squares(
            lambda point: self.scoring.residuals(point, self._misses(point)),
            self.centre,
            bounds=(least - 0.49, most + 0.49),
            x_scale=self.scoring.span,
            max_nfev=50,
        )
        return np.asarray(solved.x, dtype=float)

    def _walk(self, point: Numbers, least: Numbers, most: Numbers) -> Numbers:
        """Walk downhill from notch to notch, and return the neighbourhood of the lowest point."""
        for _ in range(MOST_GRID_MOVES):
            around = np.clip(point + self._moves(point), least, most)
            lowest = around[np.argmin(self.cost(around))]
            if self.cost(lowest) >= self.cost(point):
                break
            point = lowest
        return around

    def _moves(self, point: Numbers) -> Numbers:
        """No move, and every move of one dial or of two. One may undo the other's coarseness."""
        span = self.scoring.span
        sizes = [np.ones_like(span), np.full_like(span, 2), *(np.round(span * s) for s in STRIDES)]
        steps = [*sizes, *(-size for size in sizes), self.scoring.start - point, 0 * span]
        singles = np.unique(np.concatenate([np.diag(step) for step in steps]), axis=0)
        first, second = np.triu_indices(len(singles))
        moves: Numbers = singles[first] + singles[second]
        return moves


def as_point(notches: Numbers) -> Point:
    return tuple(round(notch) for notch in notches.tolist())
