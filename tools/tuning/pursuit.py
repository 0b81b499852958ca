"""All the searches of one difficulty: meeting its goals with the game alive, and pushing one."""

from collections.abc import Collection, Sequence
from math import isnan

import numpy as np

from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.guards import Guards
from gridiron.tools.tuning.search import Search
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.trials import FIRST_GAMES, LIMIT_GAMES, SLOW_GAMES, Reading, Trials

# The shares of the way from the starting rules at which a hollow answer is tried again.
RETREATS = (0.75, 0.5, 0.25, 0)
MOST_PUSHES = 8
MOST_FAILURES = 2
# A push first asks for this share of its goal's value more.
FIRST_STEP = 0.2
# A push must gain so many standard errors, and leave every other goal so many inside its range.
GAIN_ERRORS = 1.5
MARGIN_ERRORS = 2.5


class Pursuit:
    """`best` is always a candidate that the space allows, so it can be taken at any time.

    `hollow` has the warnings that an answer brought when it met every goal, and `brought` those
    that `best` could not be rid of.
    """

    def __init__(
        self, trials: Trials, player: str, allowed: Collection[str], without: Collection[str] = ()
    ) -> None:
        self.space: Space = trials.space
        self.trials, self._player, self._without = trials, player, without
        self._guards = Guards(self.space.difficulty.rules, trials, allowed)
        self._standing_guard: list[Goal] = []
        self._first = self._best = self.space.first_allowed()
        self._running: Search | None = None
        self.hollow: list[str] = []
        self.brought: list[str] = []

    @property
    def best(self) -> Point:
        return self._running.best if self._running else self._best

    @best.setter
    def best(self, point: Point) -> None:
        self._best, self._running = point, None

    @property
    def games(self) -> int:
        """How many games each candidate is being given."""
        return self._running.games if self._running else FIRST_GAMES

    @property
    def guarded(self) -> list[str]:
        """The warnings that the search has had to steer away from."""
        return list(dict.fromkeys(guard.name for guard in self._standing_guard))

    def run(self) -> None:
        goals = self.space.difficulty.goals
        ranges, aims = ([goal for goal in goals if bool(goal.aim) == aim] for aim in (False, True))
        if ranges:
            self.best = self.meet(ranges)
        if len(aims) == 1 and self.meets(self.best, ranges):
            self.best = self.push(self.best, aims[0], ranges)

    def meet(self, goals: Sequence[Goal]) -> Point:
        """Search freely first. Each warning that an answer brings is guarded against thereafter."""
        while True:
            space = self.space.aiming_at([*goals, *self._standing_guard])
            # A guarded search that stalls has met a guard, and another route would meet it too.
            without = {*self._without, *["start_again"] * bool(self._standing_guard)}
            self._running = Search(space, self.trials, self._player, without)
            self._running.run()
            if not (broken := self._guards.broken_by(found := self._running.best)):
                return found
            if not self.hollow and self.meets(found, goals):
                self.hollow = list(dict.fromkeys(guard.name for guard in broken))
            if not self._guard_against(broken):
                return self._retreat(found)

    def push(self, best: Point, goal: Goal, others: Sequence[Goal]) -> Point:
        """Ask for a step more of one goal, for as long as the others and the guards still hold."""
        now, failures = self._read(best, goal), 0
        step = max(FIRST_STEP * abs(now.value), 2 * MARGIN_ERRORS * now.error) or FIRST_STEP
        for _ in range(MOST_PUSHES):
            is_enough = not goal.aim and _is_inside(goal, now)
            if failures == MOST_FAILURES or isnan(now.value) or is_enough:
                break
            pull = goal.scoring(goal.score(now.value), step)
            space = self.space.aiming_at([*others, pull, *self._standing_guard], best)
            search = Search(space, self.trials, self._player)
            search.run_briefly()
            then = self._read(found := search.best, goal)
            gain = goal.score(then.value) - goal.score(now.value)
            noise = then.error / 2 if goal.shape else then.less(now).error
            if not gain > GAIN_ERRORS * noise or not self._keeps(found, best, others):
                # With no move at all the step was too timid, or else it was too bold.
                step, failures = step * (3 if found == best else 1 / 3), failures + 1
            elif broken := self._guards.broken_by(found):
                if not self._guard_against(broken):
                    step, failures = step / 3, failures + 1
            else:
                self.best = best = found
                now, step, failures = then, max(gain, step / 2), 0
        return best

    def meets(self, point: Point, goals: Sequence[Goal]) -> bool:
        return all(goal.is_met_by(self._read(point, goal).value) for goal in goals)

    def score(self, point: Point, goal: Goal) -> float:
        return goal.score(self._read(point, goal).value)

    def _read(self, point: Point, goal: Goal) -> Reading:
        games = SLOW_GAMES[0] if goal.is_slow(self._player) else LIMIT_GAMES
        return self.trials.read(point, goal, games)

    def _keeps(self, point: Point, before: Point, goals: Sequence[Goal]) -> bool:
        """Whether each goal should survive the check, or at least is no worse than it was."""
        return all(
            _is_inside(goal, self._read(point, goal))
            or self.score(point, goal) >= self.score(before, goal)
            for goal in goals
        )

    def _guard_against(self, broken: Sequence[Goal]) -> bool:
        """Returns whether any of these guards is new."""
        new = [guard for guard in broken if guard not in self._standing_guard]
        self._standing_guard += new
        return bool(new)

    def _retreat(self, hollow: Point) -> Point:
        """The furthest point on the way to a hollow answer that brings no warning."""
        first, point = self._first, hollow
        for share in RETREATS:
            worth = np.round(first.worth + share * (hollow.worth - first.worth)).astype(int)
            units = first.position + share * (hollow.position - first.position)
            nearer = self.space.mended(first.with_units(units).with_worth(worth))
            if self.space.allows(nearer) and not self._guards.broken_by(point := nearer):
                return point
        self.brought = list(dict.fromkeys(guard.name for guard in self._guards.broken_by(point)))
        return point


def _is_inside(goal: Goal, reading: Reading) -> bool:
    doubt = reading.error / 2 if goal.shape else MARGIN_ERRORS * reading.error
    return goal.is_met_by(reading.value - doubt) and goal.is_met_by(reading.value + doubt)
