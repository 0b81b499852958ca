"""A model of the goals around one candidate, and the moves that it favours."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.scoring import Scoring, of_missing
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.table_shaper import TableShaper
from gridiron.tools.tuning.table_walk import TableEffects, TableWalk

# Besides one unit and two, a number with a wide span is moved by these shares of it.
STRIDES = (0.01, 0.04)
MOST_GRID_MOVES = 60
MOST_PROPOSALS = 200
MOST_REFUSALS = 40
HALVINGS = 4
# Numbers and tables take turns, so that neither makes up the whole of a miss.
TURNS = 2


@dataclass(frozen=True)
class Measures:
    """What is known of any candidate without playing it. With no whole tables, no `shaper`."""

    space: Space
    scoring: Scoring
    shaper: TableShaper | None

    def cost(self, point: Point, misses: Numbers) -> float:
        cost = of_missing(misses) + self.scoring.of_changing(point.position)
        if shaper := self.shaper:
            cost += sum(shaper.cost(at, head) for at, head in enumerate(shaper.heads(point)))
        return float(cost)

    def coordinates(self, point: Point) -> Numbers:
        """The few values that slopes are learnt for: one for a number, and two for a table."""
        coordinates = [point.position / self.space.span]
        if shaper := self.shaper:
            coordinates += [
                shaper.coordinates(at) @ head for at, head in enumerate(shaper.heads(point))
            ]
        return np.concatenate(coordinates)

    def reshaping(self, point: Point, other: Point) -> float:
        if not (shaper := self.shaper):
            return 0.0
        heads = enumerate(zip(shaper.heads(point), shaper.heads(other), strict=True))
        return float(sum(shaper.distance(at, *pair) for at, pair in heads))

    def distance(self, point: Point, other: Point) -> float:
        position = np.abs(point.position - other.position) / self.space.span
        return max(float(position.max(initial=0)), self.reshaping(point, other))


@dataclass(frozen=True)
class LocalModel:
    """`slopes` has a row for each coordinate. For whole tables it corrects the `forecast`."""

    measures: Measures
    centre: Point
    values: Numbers
    slopes: Numbers
    forecast: list[Numbers]

    def change(self, point: Point) -> Numbers:
        change: Numbers = (point.position - self.centre.position) @ self._per_unit
        if shaper := self.measures.shaper:
            change = change + self._effects.between(shaper.heads(self.centre), shaper.heads(point))
        return change

    def proposals(self, reach: float) -> Iterator[tuple[Point, float]]:
        """Candidates and their expected costs, best first. `reach` is as `Measures.distance`."""
        measures, point = self.measures, self.centre
        if shaper := measures.shaper:
            walk = TableWalk(self._effects, shaper, measures.scoring, self.centre, reach)
            for _ in range(TURNS if point.units else 1):
                point = walk.downhill(point, self.values + self.change(point))
                point = next(
                    filter(measures.space.allows, self._number_settings(point, reach)), point
                )
        for each in self._number_settings(point, reach):
            yield (
                each,
                measures.cost(each, measures.scoring.misses(self.values + self.change(each))),
            )

    @cached_property
    def _per_unit(self) -> Numbers:
        span = self.measures.space.span
        per_unit: Numbers = self.slopes[: len(span)] / span[:, None]
        return per_unit

    @cached_property
    def _effects(self) -> TableEffects:
        space, shaper = self.measures.space, self.measures.shaper
        assert shaper
        slopes = np.split(self.slopes[len(space.span) :], len(self.forecast))
        learnt = [shaper.coordinates(at).T @ rows for at, rows in enumerate(slopes)]
        return TableEffects(space, self.forecast, np.array(learnt))

    def _number_settings(self, point: Point, reach: float) -> Iterator[Point]:
        """A candidate with its numbers set in the ways that promise most."""
        if not point.units:
            return iter([point])
        space = self.measures.space
        units = np.maximum(np.round(reach * space.span), 1)
        least = np.maximum(space.least, self.centre.position - units)
        most = np.minimum(space.most, self.centre.position + units)
        values = self.values + self.change(point)
        return NumberWalk(self.measures, point, values, self._per_unit, least, most).best_first()


@dataclass(frozen=True)
class NumberWalk:
    """The numbers of one candidate, on a straight-line model, between `least` and `most`."""

    measures: Measures
    point: Point
    values: Numbers
    per_unit: Numbers
    least: Numbers
    most: Numbers

    def best_first(self) -> Iterator[Point]:
        # Rounding can land badly when units are coarse, so walk from where they are as well.
        starts = self._toward(self._least_squares()), self.point.position
        found = np.unique(np.concatenate([self._walk(start) for start in starts]), axis=0)
        order = np.argsort(self._cost(found), kind="stable")[:MOST_PROPOSALS]
        return map(self.point.with_units, found[order])

    def _values(self, units: Numbers) -> Numbers:
        return self.values + (units - self.point.position) @ self.per_unit

    def _cost(self, units: Numbers) -> Numbers:
        scoring = self.measures.scoring
        return of_missing(scoring.misses(self._values(units))) + scoring.of_changing(units)

    def _allows(self, units: Numbers) -> bool:
        return self.measures.space.allows(self.point.with_units(units))

    def _least_squares(self) -> Numbers:
        """The best setting if numbers could take any value."""
        from scipy.optimize import least_squares

        # Anything within half a unit rounds to a bound, and SciPy wants room between the two.
        solved = least_squares(
            lambda units: self.measures.scoring.residuals(units, self._values(units)),
            self.point.position,
            bounds=(self.least - 0.49, self.most + 0.49),
            x_scale=self.measures.space.span,
            max_nfev=50,
        )
        return np.asarray(solved.x, dtype=float)

    def _toward(self, units: Numbers) -> Numbers:
        """As much of the way there as is allowed."""
        here = self.point.position
        ways = (np.round(here + (units - here) / 2**halving) for halving in range(HALVINGS))
        return next(filter(self._allows, ways), here)

    def _walk(self, units: Numbers) -> Numbers:
        """Walk downhill in whole units, and return the neighbours of the lowest point."""
        for _ in range(MOST_GRID_MOVES):
            around = units + self._moves(units)
            around = around[((around >= self.least) & (around <= self.most)).all(axis=1)]
            costs = self._cost(around)
            order = np.argsort(costs, kind="stable")
            lower = around[order[costs[order] < self._cost(units) - 1e-9]]
            lowest = next(filter(self._allows, islice(lower, MOST_REFUSALS)), None)
            if lowest is None:
                break
            units = lowest
        return around[order[:MOST_PROPOSALS]]

    def _moves(self, units: Numbers) -> Numbers:
        """No move, and every move of one number or of two. One may undo the other's coarseness."""
        space = self.measures.space
        span = space.span
        sizes = [np.ones_like(span), np.full_like(span, 2), *(np.round(span * s) for s in STRIDES)]
        steps = [*sizes, *(-size for size in sizes), space.start.position - units, 0 * span]
        singles = np.unique(np.concatenate([np.diag(step) for step in steps]), axis=0)
        first, second = np.triu_indices(len(singles))
        moves: Numbers = singles[first] + singles[second]
        return moves
