"""Going downhill from one candidate: the model proposes a move, and games judge it."""

from collections.abc import Iterator
from math import inf

import numpy as np

from gridiron.tools.tuning.goal_reader import GoalReader
from gridiron.tools.tuning.scoring import COMFORTABLE
from gridiron.tools.tuning.slopes import DOUBT, PROBE, Slopes
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.trials import FIRST_GAMES

# Each stage plays this many times the games of the last, up to what the tolerances need.
GROWTH = 4
# Distances are shares of a dial's span, or of a first down.
FIRST_REACH = 0.5
# A move must promise this much off the cost, and this share of it, to be worth its games.
WORTHWHILE = 0.04
WORTHWHILE_SHARE = 0.02
MOST_STEPS = 24
MOST_FAILURES = 3
MOST_CORRECTIONS = 2
MOST_POLISHES = 8
# A goal should survive the check if it is so many standard errors inside, or this near its aim.
MARGIN_ERRORS = 3
CENTRED = 0.3


class Descent:
    """`best` is always a candidate that the space allows, so it can be taken at any time."""

    # What is known so far. Both take games to make, so a search supplies them when it sets out.
    _reader: GoalReader
    _slopes: Slopes

    def __init__(self, space: Space) -> None:
        self._space = space
        self._tried: set[Point] = set()
        self._probed: tuple[Point, int] | None = None
        self.games = FIRST_GAMES
        self.best = space.first_allowed()

    def _descend(self, steps: int = MOST_STEPS) -> None:
        """Take the model's best move while that helps, and probe again when it stops helping."""
        reach, failures = FIRST_REACH, 0
        if self._probed is None and self._cost(self.best) > WORTHWHILE:
            self._probe()
        for _ in range(steps):
            if self._is_dear() and self._is_comfortable():
                return
            point = self._promising(reach) if failures < MOST_FAILURES else None
            if point is None:
                if self._is_comfortable() or not self._probe():
                    return
                reach, failures = FIRST_REACH, 0
                continue
            length = self._reader.measures.distance(point, self.best)
            if self._try(point) or self._correct(point, length):
                reach, failures = max(reach, 2 * length), 0
            else:
                reach, failures = length / 2, failures + 1

    def _correct(self, point: Point, reach: float) -> bool:
        """Mend a failed move from where it landed: bots answer new tables in ways unforeseen."""
        if not point.tables or self.games > FIRST_GAMES:
            return False
        for _ in range(MOST_CORRECTIONS):
            reach /= 2
            point, hope = next(self._untried(reach, point), (point, inf))
            if not self._is_worthwhile(hope):
                return False
            self._tried.add(point)
            if self._cost(point) < self._cost(self.best):
                self.best = point
                return True
        return False

    def _polish(self) -> None:
        """Try the likeliest neighbours, whatever the model expects: notches are not smooth."""
        reach = PROBE
        for _ in range(MOST_POLISHES):
            if self._is_comfortable():
                return
            untried = next(self._untried(reach, self.best), None)
            if untried is None:
                return
            length = self._reader.measures.distance(untried[0], self.best)
            if not self._try(untried[0]) and self.best.tables:
                reach = length / 2

    def _promising(self, reach: float) -> Point | None:
        point, hope = next(self._untried(reach, self.best), (None, inf))
        return point if self._is_worthwhile(hope) else None

    def _is_worthwhile(self, hope: float) -> bool:
        cost = self._cost(self.best)
        return hope < cost - max(WORTHWHILE, WORTHWHILE_SHARE * cost)

    def _untried(self, reach: float, centre: Point) -> Iterator[tuple[Point, float]]:
        for point, cost in self._slopes.model(centre, self.games).proposals(reach):
            if point not in self._tried and self._space.allows(point):
                yield point, cost

    def _try(self, point: Point) -> bool:
        """Move to a candidate if it is better. A poor one is dropped after a few games."""
        self._tried.add(point)
        reader, model = self._reader, self._slopes.model(self.best, self.games)
        cost, games = self._cost(self.best), FIRST_GAMES
        while True:
            change, error = reader.difference(point, self.best, games)
            if games == self.games:
                break
            hope = reader.measures.scoring.misses(
                model.values + np.nan_to_num(change), DOUBT * error
            )
            if reader.measures.cost(point, hope) > cost:
                self._slopes.learn(model, point, change, error)
                return False
            games = self.games if self.games <= 2 * GROWTH * games else GROWTH * games
        self._slopes.learn(model, point, change, error)
        better = self._cost(point) < cost
        if better:
            self.best = point
        return better

    def _probe(self) -> bool:
        """Measure the slopes again, unless that would tell nothing new."""
        games = FIRST_GAMES if self.games < GROWTH * FIRST_GAMES else GROWTH * FIRST_GAMES
        if self._probed:
            point, probed_games = self._probed
            near = self._reader.measures.distance(point, self.best) < PROBE / 2
            if probed_games >= games and near:
                return False
        self._probed = self.best, games
        return self._slopes.probe(self.best, games)

    def _is_dear(self) -> bool:
        """Whether candidates now cost so many games that none is played just for polish."""
        return self.games > GROWTH * FIRST_GAMES

    def _is_comfortable(self) -> bool:
        """With many games, that is when every goal should survive the check."""
        reader = self._reader
        misses = reader.misses(self.best, self.games)
        if not self._is_dear():
            return bool(misses.max() <= COMFORTABLE)
        values, errors = reader.values(self.best, self.games), reader.errors(self.best, self.games)
        at_worst = reader.measures.scoring.misses(values, -MARGIN_ERRORS * errors)
        return bool(((at_worst <= 1) | (misses <= CENTRED)).all())

    def _is_clearly_missed(self) -> bool:
        reader = self._reader
        values, errors = reader.values(self.best, self.games), reader.errors(self.best, self.games)
        return bool(reader.measures.scoring.misses(values, DOUBT * errors).max() > 1)

    def _cost(self, point: Point) -> float:
        return self._reader.measures.cost(point, self._reader.misses(point, self.games))
