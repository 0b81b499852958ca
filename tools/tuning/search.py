"""The search: follow a local model on few games, then on more as the answer nears."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from gridiron.errors import InputError
from gridiron.tools.metrics import Numbers
from gridiron.tools.tuning.dials import Point
from gridiron.tools.tuning.model import Model, as_point
from gridiron.tools.tuning.scoring import COMFORTABLE, Scoring
from gridiron.tools.tuning.task import Task
from gridiron.tools.tuning.trials import FIRST_GAMES, Reading, Trials, games_needed

# Each stage plays this many times the games of the last, up to what the tolerances need.
GROWTH = 4
TOLERANCE_ERRORS = 5
MOST_GAMES = 131_072
# Distances are shares of a dial's span.
FIRST_REACH = 0.5
PROBE = 0.15
# A step much shorter than this is mostly noise, and says little about the slopes.
TELLING_STEP = 0.04
# A difference is doubted by this many standard errors.
DOUBT = 2
# A move must promise this much off the cost, and this share of it, to be worth its games.
WORTHWHILE = 0.04
WORTHWHILE_SHARE = 0.02
MOST_STEPS = 24
MOST_FAILURES = 3
MOST_POLISHES = 8
SAMPLES = 32
SAMPLES_FOR_A_START = 512


class Search:
    """`best` is always a candidate that the schema accepts, so it can be taken at any time."""

    def __init__(self, task: Task, trials: Trials) -> None:
        self._task, self._trials = task, trials
        self._tried: set[Point] = set()
        self._slopes = np.zeros((len(task.dials), len(task.goals)))
        self._probed: tuple[Point, int] | None = None
        self.games = FIRST_GAMES
        self.best = self._first_allowed()

    def run(self) -> None:
        self._begin_stage(FIRST_GAMES)
        self._descend()
        if self._is_clearly_missed():
            self._explore()
        while self.games < (needed := self.games_needed(TOLERANCE_ERRORS, MOST_GAMES)):
            # A last stage barely larger than the one before would tell nothing new.
            last = needed <= 2 * GROWTH * self.games
            self._begin_stage(needed if last else GROWTH * self.games)
            self._descend()
            if last or self._is_clearly_missed():
                break
        self._polish()

    def games_needed(self, errors: float, most: int) -> int:
        return games_needed(self._task.goals, self._read(self.best), errors, most)

    def _first_allowed(self) -> Point:
        start = tuple(min(max(dial.start, dial.least), dial.most) for dial in self._task.dials)
        if self._trials.allows(start):
            return start
        reason = self._trials.refusal.removeprefix("override: ")
        for point in self._samples(SAMPLES_FOR_A_START):
            if self._trials.allows(point):
                return point
        raise InputError(f"{self._task.path}: vary: these bounds leave no valid rules: {reason}")

    def _begin_stage(self, games: int) -> None:
        self.games, self._tried = games, {self.best}
        self._scoring = Scoring(self._task.dials, self._task.goals, self._read(self.best))

    def _descend(self) -> None:
        """Take the model's best move while that helps, and probe again when it stops helping."""
        reach, failures = FIRST_REACH, 0
        if self._probed is None and self._cost(self.best) > WORTHWHILE:
            self._probe()
        for _ in range(MOST_STEPS):
            point = self._promising(reach) if failures < MOST_FAILURES else None
            if point is None:
                if self._is_comfortable() or not self._probe():
                    return
                reach, failures = FIRST_REACH, 0
                continue
            length = self._distance(point, self.best)
            if self._try(point):
                reach, failures = max(reach, 2 * length), 0
            else:
                reach, failures = length / 2, failures + 1

    def _explore(self) -> None:
        """Look all over the bounds, for when the slopes are flat or lead nowhere."""
        stalled = self.best
        samples = [point for point in self._samples(SAMPLES) if point != stalled]
        costs = {point: self._cost(point) for point in samples if self._trials.allows(point)}
        if costs and min(costs.values()) < self._cost(stalled):
            self.best = min(costs, key=costs.__getitem__)
            self._probe()
            self._descend()

    def _polish(self) -> None:
        """Try the likeliest neighbours, whatever the model expects: notches are not smooth."""
        for _ in range(MOST_POLISHES):
            if self._is_comfortable():
                return
            untried = next(self._untried(PROBE), None)
            if untried is None:
                return
            self._try(untried[0])

    def _promising(self, reach: float) -> Point | None:
        cost = self._cost(self.best)
        enough = cost - max(WORTHWHILE, WORTHWHILE_SHARE * cost)
        return next((p for p, hope in islice(self._untried(reach), 1) if hope < enough), None)

    def _untried(self, reach: float) -> Iterator[tuple[Point, float]]:
        model = Model(self._scoring, _notches(self.best), self._values(self.best), self._slopes)
        for point, cost in model.proposals(reach):
            if point not in self._tried and self._trials.allows(point):
                yield point, cost

    def _try(self, point: Point) -> bool:
        """Move to a candidate if it is better. A poor one is dropped after a few games."""
        self._tried.add(point)
        cost, games = self._cost(self.best), FIRST_GAMES
        while True:
            change, error = self._difference(point, self.best, games)
            if games == self.games:
                break
            misses = self._scoring.misses(self._values(self.best) + np.nan_to_num(change))
            hope = np.maximum(misses - DOUBT * error / self._scoring.tolerance, 0)
            if self._scoring.cost(_notches(point), hope) > cost:
                self._learn(point, change)
                return False
            games = self.games if self.games <= 2 * GROWTH * games else GROWTH * games
        self._learn(point, change)
        better = self._cost(point) < cost
        if better:
            self.best = point
        return better

    def _learn(self, point: Point, change: Numbers) -> None:
        """Broyden's update: bend the slopes to fit the step just measured."""
        step, span = _notches(point) - _notches(self.best), self._scoring.span
        surprise = np.nan_to_num(change - step @ self._slopes)
        length = np.sum((step / span) ** 2) + TELLING_STEP**2
        self._slopes = self._slopes + np.outer(step / span**2, surprise) / length

    def _probe(self) -> bool:
        """Measure every dial's slopes on paired games, unless that would tell nothing new."""
        games = FIRST_GAMES if self.games < GROWTH * FIRST_GAMES else GROWTH * FIRST_GAMES
        if self._probed:
            point, probed_games = self._probed
            if probed_games >= games and self._distance(point, self.best) < PROBE / 2:
                return False
        self._slopes = np.array([self._slope(at, games) for at in range(len(self.best))])
        self._probed = self.best, games
        return True

    def _slope(self, at: int, games: int) -> Numbers:
        below, above = self._nudged(at, -1), self._nudged(at, 1)
        if below == above:
            return np.zeros(len(self._task.goals))
        change, error = self._difference(above, below, games)
        # What may well be noise is no reason to turn a dial.
        slope: Numbers = np.where(np.abs(change) > DOUBT * error, change, 0)
        return slope / (above[at] - below[at])

    def _nudged(self, at: int, direction: int) -> Point:
        """The best candidate with one dial turned a probe's length, or as far as is allowed."""
        dial = self._task.dials[at]
        notches = max(1, round(PROBE * (dial.most - dial.least)))
        while notches:
            notch = min(max(self.best[at] + direction * notches, dial.least), dial.most)
            point = (*self.best[:at], notch, *self.best[at + 1 :])
            if self._trials.allows(point):
                return point
            notches //= 2
        return self.best

    def _difference(self, point: Point, other: Point, games: int) -> tuple[Numbers, Numbers]:
        """Each goal's value at one candidate less that at another, and the standard errors."""
        changes = []
        for ours, theirs in zip(self._read(point, games), self._read(other, games), strict=True):
            changes.append(Reading(ours.values - theirs.values, min(ours.games, theirs.games)))
        return np.array([c.value for c in changes]), np.array([c.error for c in changes])

    def _samples(self, count: int) -> list[Point]:
        """The two far corners of the bounds, and points spread evenly between them."""
        from scipy.stats import qmc

        least, most = np.array([(dial.least, dial.most) for dial in self._task.dials], float).T
        shares = qmc.Sobol(len(least), rng=0).random(count)
        points = [least, most, *(least + shares * (most - least))]
        return list(dict.fromkeys(map(as_point, points)))

    def _is_comfortable(self) -> bool:
        return bool(self._scoring.misses(self._values(self.best)).max() <= COMFORTABLE)

    def _is_clearly_missed(self) -> bool:
        errors = np.array([reading.error for reading in self._read(self.best)])
        doubt = DOUBT * errors / self._scoring.tolerance
        return bool((self._scoring.misses(self._values(self.best)) - doubt).max() > 1)

    def _distance(self, point: Point, other: Point) -> float:
        return float(np.max(np.abs(_notches(point) - _notches(other)) / self._scoring.span))

    def _cost(self, point: Point) -> float:
        misses = self._scoring.misses(self._values(point))
        return float(self._scoring.cost(_notches(point), misses))

    def _values(self, point: Point) -> Numbers:
        return np.array([reading.value for reading in self._read(point)])

    def _read(self, point: Point, games: int | None = None) -> list[Reading]:
        return self._trials.read(point, games or self.games)


def _notches(point: Point) -> Numbers:
    return np.array(point, dtype=float)
