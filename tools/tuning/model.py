"""A model of the goals around one candidate, and the moves that it favours."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.reshaping import Effects, Walk
from gridiron.tools.tuning.scoring import Scoring, of_missing
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.table_penalties import Looks

# Besides one notch and two, a dial with many notches is tried at these shares of its span.
STRIDES = (0.01, 0.04)
MOST_GRID_MOVES = 60
MOST_PROPOSALS = 200
MOST_REFUSALS = 40
HALVINGS = 4
# Dials and tables take turns, so that neither makes up the whole of a miss.
TURNS = 2


@dataclass(frozen=True)
class Measures:
    """What is known of any candidate without playing it. With no whole tables, no `looks`."""

    space: Space
    scoring: Scoring
    looks: Looks | None

    def cost(self, point: Point, misses: Numbers) -> float:
        cost = of_missing(misses) + self.scoring.of_turning(point.turned)
        if looks := self.looks:
            cost += sum(looks.cost(at, head) for at, head in enumerate(looks.heads(point)))
        return float(cost)

    def levers(self, point: Point) -> Numbers:
        """A candidate in the few numbers that slopes are learnt for: one a dial, two a table."""
        levers = [point.turned / self.space.span]
        if looks := self.looks:
            levers += [looks.levers(at) @ head for at, head in enumerate(looks.heads(point))]
        return np.concatenate(levers)

    def reshaping(self, point: Point, other: Point) -> float:
        if not (looks := self.looks):
            return 0.0
        heads = enumerate(zip(looks.heads(point), looks.heads(other), strict=True))
        return float(sum(looks.distance(at, *pair) for at, pair in heads))

    def distance(self, point: Point, other: Point) -> float:
        turned = np.abs(point.turned - other.turned) / self.space.span
        return max(float(turned.max(initial=0)), self.reshaping(point, other))


@dataclass(frozen=True)
class Model:
    """`slopes` has a row for each lever. For whole tables it corrects the `forecast`."""

    measures: Measures
    centre: Point
    values: Numbers
    slopes: Numbers
    forecast: list[Numbers]

    def change(self, point: Point) -> Numbers:
        change: Numbers = (point.turned - self.centre.turned) @ self._per_notch
        if looks := self.measures.looks:
            change = change + self._effects.between(looks.heads(self.centre), looks.heads(point))
        return change

    def proposals(self, reach: float) -> Iterator[tuple[Point, float]]:
        """Candidates and their expected costs, best first. `reach` is as `Measures.distance`."""
        measures, point = self.measures, self.centre
        if looks := measures.looks:
            walk = Walk(self._effects, looks, measures.scoring, self.centre, reach)
            for _ in range(TURNS if point.notches else 1):
                point = walk.downhill(point, self.values + self.change(point))
                point = next(filter(measures.space.allows, self._turnings(point, reach)), point)
        for each in self._turnings(point, reach):
            yield (
                each,
                measures.cost(each, measures.scoring.misses(self.values + self.change(each))),
            )

    @cached_property
    def _per_notch(self) -> Numbers:
        span = self.measures.space.span
        per_notch: Numbers = self.slopes[: len(span)] / span[:, None]
        return per_notch

    @cached_property
    def _effects(self) -> Effects:
        space, looks = self.measures.space, self.measures.looks
        assert looks
        slopes = np.split(self.slopes[len(space.span) :], len(self.forecast))
        learnt = [looks.levers(at).T @ rows for at, rows in enumerate(slopes)]
        return Effects(space, self.forecast, np.array(learnt))

    def _turnings(self, point: Point, reach: float) -> Iterator[Point]:
        """A candidate with its dials set in the ways that promise most."""
        if not point.notches:
            return iter([point])
        space = self.measures.space
        notches = np.maximum(np.round(reach * space.span), 1)
        least = np.maximum(space.least, self.centre.turned - notches)
        most = np.minimum(space.most, self.centre.turned + notches)
        values = self.values + self.change(point)
        return Turning(self.measures, point, values, self._per_notch, least, most).best_first()


@dataclass(frozen=True)
class Turning:
    """The dials of one candidate, on a straight-line model, between `least` and `most`."""

    measures: Measures
    point: Point
    values: Numbers
    per_notch: Numbers
    least: Numbers
    most: Numbers

    def best_first(self) -> Iterator[Point]:
        # Rounding can land badly when notches are coarse, so walk from where they are as well.
        starts = self._toward(self._least_squares()), self.point.turned
        found = np.unique(np.concatenate([self._walk(start) for start in starts]), axis=0)
        order = np.argsort(self._cost(found), kind="stable")[:MOST_PROPOSALS]
        return map(self.point.with_notches, found[order])

    def _values(self, notches: Numbers) -> Numbers:
        return self.values + (notches - self.point.turned) @ self.per_notch

    def _cost(self, notches: Numbers) -> Numbers:
        scoring = self.measures.scoring
        return of_missing(scoring.misses(self._values(notches))) + scoring.of_turning(notches)

    def _allows(self, notches: Numbers) -> bool:
        return self.measures.space.allows(self.point.with_notches(notches))

    def _least_squares(self) -> Numbers:
        """The best setting if dials turned smoothly."""
        from scipy.optimize import least_squares

        # Anything within half a notch rounds to a bound, and SciPy wants room between the two.
        solved = least_squares(
            lambda notches: self.measures.scoring.residuals(notches, self._values(notches)),
            self.point.turned,
            bounds=(self.least - 0.49, self.most + 0.49),
            x_scale=self.measures.space.span,
            max_nfev=50,
        )
        return np.asarray(solved.x, dtype=float)

    def _toward(self, notches: Numbers) -> Numbers:
        """As much of the way there as is allowed."""
        here = self.point.turned
        ways = (np.round(here + (notches - here) / 2**halving) for halving in range(HALVINGS))
        return next(filter(self._allows, ways), here)

    def _walk(self, notches: Numbers) -> Numbers:
        """Walk downhill from notch to notch, and return the neighbourhood of the lowest point."""
        for _ in range(MOST_GRID_MOVES):
            around = notches + self._moves(notches)
            around = around[((around >= self.least) & (around <= self.most)).all(axis=1)]
            costs = self._cost(around)
            order = np.argsort(costs, kind="stable")
            lower = around[order[costs[order] < self._cost(notches) - 1e-9]]
            lowest = next(filter(self._allows, islice(lower, MOST_REFUSALS)), None)
            if lowest is None:
                break
            notches = lowest
        return around[order[:MOST_PROPOSALS]]

    def _moves(self, notches: Numbers) -> Numbers:
        """No move, and every move of one dial or of two. One may undo the other's coarseness."""
        space = self.measures.space
        span = space.span
        sizes = [np.ones_like(span), np.full_like(span, 2), *(np.round(span * s) for s in STRIDES)]
        steps = [*sizes, *(-size for size in sizes), space.start.turned - notches, 0 * span]
        singles = np.unique(np.concatenate([np.diag(step) for step in steps]), axis=0)
        first, second = np.triu_indices(len(singles))
        moves: Numbers = singles[first] + singles[second]
        return moves
