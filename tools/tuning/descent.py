"""Going downhill from a candidate: the model proposes a move, and games judge it."""

from collections.abc import Callable, Iterator
from math import inf

import numpy as np

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.goal_reader import GoalReader
from gridiron.tools.tuning.scoring import COMFORTABLE
from gridiron.tools.tuning.slopes import DOUBT, PROBE, Slopes
from gridiron.tools.tuning.space import Point
from gridiron.tools.tuning.trials import FIRST_GAMES

# Each round plays this many times the games of the last, up to what the tolerances need.
GROWTH = 4
# Distances are shares of a number's span, or of a first down.
FIRST_REACH = 0.5
# A move must promise this much off the cost, and this share of it, to be worth its games.
WORTHWHILE = 0.04
WORTHWHILE_SHARE = 0.02
MOST_STEPS = 24
MOST_FAILURES = 3
MOST_CORRECTIONS = 2
# A goal should survive the check if it is so many standard errors inside, or this near its aim.
MARGIN_ERRORS = 3
CENTRED = 0.3


class Descent:
    """Judges candidates on `games` games each, and keeps the slopes that it learns from them.

    `on_move` hears of each better candidate at once, so that Ctrl-C loses none.
    """

    def __init__(self, reader: GoalReader, start: Point, on_move: Callable[[Point], None]) -> None:
        self.reader, self.space, self.start = reader, reader.measures.space, start
        self.slopes, self.games = Slopes(reader, start), FIRST_GAMES
        self._on_move = on_move
        self._tried: set[Point] = set()
        self._probed: tuple[Point, int] | None = None

    def descend(self, best: Point, steps: int = MOST_STEPS) -> Point:
        """Take the model's best move while that helps, and probe again when it stops helping."""
        reach, failures = FIRST_REACH, 0
        if self._probed is None and self.cost(best) > WORTHWHILE:
            self.probe(best)
        for _ in range(steps):
            if self._has_many_games() and self.is_comfortable(best):
                break
            point = self._promising(best, reach, best) if failures < MOST_FAILURES else None
            if point is None:
                if self.is_comfortable(best) or not self.probe(best):
                    break
                reach, failures = FIRST_REACH, 0
                continue
            length = self.reader.measures.distance(point, best)
            if better := point if self._beats(point, best) else self._correct(point, length, best):
                best, reach, failures = better, max(reach, 2 * length), 0
                self._on_move(best)
            else:
                reach, failures = length / 2, failures + 1
        return best

    def begin_round(self, best: Point, games: int) -> bool:
        """Judge on so many games from now on. Returns whether a goal set aside needs work again."""
        self.games = games
        self.forget_failures(best)
        if needs_work := self.reader.measure_all(best, games):
            self._probed = None
        return needs_work

    def forget_failures(self, best: Point) -> None:
        """Once the cost is reckoned differently, a candidate that failed may be tried again."""
        self._tried = {best}

    def probe(self, best: Point) -> bool:
        """Measure the slopes again, unless that would tell nothing new."""
        games = FIRST_GAMES if self.games < GROWTH * FIRST_GAMES else GROWTH * FIRST_GAMES
        if self._probed:
            point, probed_games = self._probed
            if probed_games >= games and self.reader.measures.distance(point, best) < PROBE / 2:
                return False
        self._probed = best, games
        return self.slopes.probe(best, games)

    def misses(self, point: Point) -> Numbers:
        return self.reader.misses(point, self.games)

    def cost(self, point: Point) -> float:
        return self.reader.measures.cost(point, self.misses(point))

    def is_comfortable(self, point: Point) -> bool:
        """With many games, that is when every goal should survive the check."""
        if not self._has_many_games():
            return bool(self.misses(point).max() <= COMFORTABLE)
        at_worst = self._misses_less(point, -MARGIN_ERRORS)
        return bool(((at_worst <= 1) | (self.misses(point) <= CENTRED)).all())

    def is_clearly_missed(self, point: Point) -> bool:
        return bool(self._misses_less(point, DOUBT).max() > 1)

    def _misses_less(self, point: Point, errors: float) -> Numbers:
        """Each goal's miss, if its value were so many standard errors nearer to its aim."""
        doubt = errors * self.reader.errors(point, self.games)
        return self.reader.measures.scoring.misses(self.reader.values(point, self.games), doubt)

    def _has_many_games(self) -> bool:
        """Whether candidates now cost so much that none is played for a small gain."""
        return self.games > GROWTH * FIRST_GAMES

    def _promising(self, centre: Point, reach: float, best: Point) -> Point | None:
        """The model's best new candidate near `centre`, if it should beat `best` by enough."""
        point, hope = next(self._untried(centre, reach), (None, inf))
        cost = self.cost(best)
        return point if hope < cost - max(WORTHWHILE, WORTHWHILE_SHARE * cost) else None

    def _untried(self, centre: Point, reach: float) -> Iterator[tuple[Point, float]]:
        for point, cost in self.slopes.model(centre, self.games).proposals(reach):
            if point not in self._tried and self.space.allows(point):
                yield point, cost

    def _beats(self, point: Point, best: Point) -> bool:
        """Play a candidate, and learn from it. A poor one is dropped after a few games."""
        self._tried.add(point)
        measures, model = self.reader.measures, self.slopes.model(best, self.games)
        cost, games = self.cost(best), FIRST_GAMES
        while True:
            change, error = self.reader.difference(point, best, games)
            hope = measures.scoring.misses(model.values + np.nan_to_num(change), DOUBT * error)
            if games == self.games or measures.cost(point, hope) > cost:
                break
            games = self.games if self.games <= 2 * GROWTH * games else GROWTH * games
        self.slopes.learn(model, point, change, error)
        return games == self.games and self.cost(point) < cost

    def _correct(self, failed: Point, reach: float, best: Point) -> Point | None:
        """Go on from where a failed move landed, since bots answer new tables unforeseeably."""
        if not failed.tables or self.games > FIRST_GAMES:
            return None
        for _ in range(MOST_CORRECTIONS):
            reach /= 2
            if (point := self._promising(failed, reach, best)) is None:
                break
            self._tried.add(failed := point)
            if self.cost(point) < self.cost(best):
                return point
        return None
