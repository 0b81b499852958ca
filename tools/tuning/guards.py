"""Keeping the game alive: an answer may bring no warning that its starting rules lack."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from math import inf, isnan

from gridiron.rules import RuleSet
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.metrics.warnings import applies
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.players import SKILLED
from gridiron.tools.tuning.space import Point
from gridiron.tools.tuning.task import DifficultyTask
from gridiron.tools.tuning.trials import (
    FIRST_GAMES,
    LIMIT_GAMES,
    BotSample,
    Reading,
    Trials,
    is_settled,
    read_goal,
)


class Guards:
    """A guard is a goal that holds one warning's figure on the right side of its limit."""

    def __init__(self, start: RuleSet, trials: Trials, allowed: Collection[str]) -> None:
        self._trials = trials
        self._guards = [
            guard for guard in _guards_of(trials.space.difficulty) if guard.guards not in allowed
        ]
        self._start_sample: Callable[[str, int], BotSample] = cache(
            lambda player, games: trials.sample_of(start, player, games)
        )
        self._start = start

    def broken_by(self, point: Point) -> list[Goal]:
        """The starting rules are measured only for the limits that a candidate has passed."""
        if self._trials.space.rules_at(point).values == self._start.values:
            return []
        broken = []
        for guard in self._guards:
            value = self._trials.settle(point, guard, FIRST_GAMES, LIMIT_GAMES).value
            if not isnan(value) and not guard.is_met_by(value):
                held = self._as_at_start(guard)
                broken += [held] if held and not held.is_met_by(value) else []
        return broken

    def _as_at_start(self, guard: Goal) -> Goal | None:
        """None if the starting rules raise the warning. If they nearly do, they set the limit."""
        start = self._read_start(guard, FIRST_GAMES)
        start = start if is_settled(guard, start) else self._read_start(guard, LIMIT_GAMES)
        doubt, needed = thresholds().standard_errors * start.error, guard.score(guard.limit)
        if isnan(start.value) or guard.score(start.value) + doubt < needed:
            return None
        return guard.scoring(min(needed, guard.score(start.value) - start.error), guard.room)

    def _read_start(self, guard: Goal, games: int) -> Reading:
        return read_goal(guard, lambda player: self._start_sample(player, games))


def _guards_of(difficulty: DifficultyTask) -> Iterator[Goal]:
    """A game that is made for one bot is judged as that bot plays it, and any other by skilled."""
    players = {goal.player for goal in difficulty.goals}
    judge = players.pop() if len(players) == 1 else SKILLED
    for id, limits in thresholds().limits.items():
        for limit in limits if applies(id, difficulty.rules.engine) else ():
            least = -inf if limit.at_least is None else limit.at_least
            most = inf if limit.at_most is None else limit.at_most
            # What a choice is worth is always skilled's to say.
            player, minus = SKILLED if limit.minus else judge, limit.minus
            yield Goal(id, limit.figure, player, minus, least, most, room=limit.room, guards=id)
