"""What a difficulty's goals read at each candidate, whether played or forecast."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.metrics.histograms import GAINS
from gridiron.tools.tuning.forecast import TableForecast, can_forecast
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.model import Measures
from gridiron.tools.tuning.scoring import COMFORTABLE, Scoring
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.table_shaper import TableShaper
from gridiron.tools.tuning.table_walk import TableEffects
from gridiron.tools.tuning.trials import (
    FIRST_GAMES,
    LIMIT_GAMES,
    SLOW_GAMES,
    Reading,
    Trials,
    is_settled,
)

# A slow goal is measured again when the tables have moved this far, in first downs.
STALE = 0.4
# One that cannot be forecast is played, with this many times fewer games than the rest.
SLOW_SHARE = 8
# A goal that is given up counts as this large a miss, so it can slip only a little further.
CONCEDED = 0.7


class SlowReading(NamedTuple):
    """A slow goal as it was last measured, and what the tables were then forecast to do to it."""

    point: Point
    reading: Reading
    forecast: list[Numbers]


class GoalReader:
    """Reads every goal, with as few games of bots other than `player` as it can.

    Another bot's goal is set aside while it is plainly met, and a slow bot's goal is forecast
    between measurements.
    """

    def __init__(self, space: Space, trials: Trials, player: str, start: Point) -> None:
        self._space, self._trials, self._player = space, trials, player
        self._goals = space.difficulty.goals
        # Slow goals wait until the rest have brought the rules near.
        self._aside = {goal: _well_met(goal) for goal in self._goals if goal.is_slow(player)}
        self._slow_readings: dict[Goal, SlowReading] = {}
        self._slack = np.ones(len(self._goals))
        shaper = None
        if start.tables:
            shaper = TableShaper(space, start, trials.sample(start, player, FIRST_GAMES))
        scoring = Scoring(space, self.read(start, FIRST_GAMES), self._slack)
        self.measures = Measures(space, scoring, shaper)
        self._forecast_for: tuple[Point, int] | None = None
        self._forecast: list[Numbers] = []

    def measure_all(self, point: Point, games: int, *, slow_too: bool = True) -> bool:
        """Measure every goal afresh. Returns whether one that was not being played needs work."""
        resting, slow_readings = set(self._aside), dict(self._slow_readings)
        for goal in self._goals:
            if goal.is_slow(self._player):
                if slow_too:
                    self._slow_reading(goal, point, games)
            elif goal.needs_others(self._player) and not goal.room:
                self._rest_if_met(goal, self._trials.settle(point, goal, FIRST_GAMES, games))
        self._score(point, games)
        woken = resting - set(self._aside) - set(slow_readings)
        woken |= {
            goal
            for goal, each in self._slow_readings.items()
            if each is not slow_readings.get(goal)
        }
        misses = dict(zip(self._goals, self.misses(point, games), strict=True))
        return any(misses[goal] > COMFORTABLE for goal in woken)

    def concede(self, at: int, point: Point, games: int) -> None:
        """Settle for about as much of one goal as a candidate has."""
        self._slack[at] *= self.misses(point, games)[at] / CONCEDED
        self._score(point, games)

    def read(self, point: Point, games: int) -> list[Reading]:
        return [self._reading(point, goal, games) for goal in self._goals]

    def values(self, point: Point, games: int) -> Numbers:
        return np.concatenate([reading.parts for reading in self.read(point, games)])

    def errors(self, point: Point, games: int) -> Numbers:
        return np.concatenate([reading.errors for reading in self.read(point, games)])

    def misses(self, point: Point, games: int) -> Numbers:
        return self.measures.scoring.misses(self.values(point, games))

    def difference(self, point: Point, other: Point, games: int) -> tuple[Numbers, Numbers]:
        """The values at one candidate less those at another, and the standard errors."""
        pairs = zip(self.read(point, games), self.read(other, games), strict=True)
        changes = [ours.less(theirs) for ours, theirs in pairs]
        parts, errors = [c.parts for c in changes], [c.errors for c in changes]
        return np.concatenate(parts), np.concatenate(errors)

    def forecast(self, centre: Point, games: int) -> list[Numbers]:
        if self._forecast_for != (centre, games):
            self._forecast, self._forecast_for = self._foresee(centre, games), (centre, games)
        return self._forecast

    def _score(self, point: Point, games: int) -> None:
        scoring = Scoring(self._space, self.read(point, games), self._slack)
        self.measures, self._forecast_for = replace(self.measures, scoring=scoring), None

    def is_played(self, goal: Goal) -> bool:
        return goal not in self._aside and goal not in self._slow_readings

    def _rest_if_met(self, goal: Goal, reading: Reading) -> None:
        self._aside.pop(goal, None)
        if is_settled(goal, reading) and goal.is_met_by(reading.value):
            self._aside[goal] = reading

    def _slow_reading(self, goal: Goal, point: Point, games: int) -> None:
        few, many = SLOW_GAMES
        many = many if games >= LIMIT_GAMES else few
        if point.units or not can_forecast(goal):
            self._rest_if_met(goal, self._trials.settle(point, goal, few, many))
            return
        last = self._slow_readings.get(goal)
        if last and self.measures.distance(point, last.point) < STALE:
            if last.reading.games >= many or is_settled(goal, self._reading(point, goal, games)):
                return
            few = many
        reading = self._trials.settle(point, goal, few, many)
        self._aside.pop(goal, None)
        forecast = self._foresee_goal(goal, point, reading.games, {})
        self._slow_readings[goal] = SlowReading(point, reading, forecast)

    def _reading(self, point: Point, goal: Goal, games: int) -> Reading:
        if goal in self._aside:
            return self._aside[goal]
        if goal not in self._slow_readings:
            if goal.is_slow(self._player):
                games = min(games // SLOW_SHARE, SLOW_GAMES[-1])
            return self._trials.read(point, goal, games)
        last, shaper = self._slow_readings[goal], self.measures.shaper
        assert shaper
        effects = TableEffects(
            self._space, last.forecast, np.zeros((len(point.tables), shaper.length, 1))
        )
        change = effects.between(shaper.heads(last.point), shaper.heads(point))
        return replace(last.reading, values=last.reading.values + change)

    def _foresee(self, centre: Point, games: int) -> list[Numbers]:
        """For each whole table, what each gain at each entry adds to each value."""
        shaper, forecasts = self.measures.shaper, dict[str, TableForecast]()
        assert shaper
        places = self.measures.scoring.places
        effects = np.zeros((len(centre.tables), shaper.length, GAINS, places[-1].stop))
        for goal, place in zip(self._goals, places, strict=True):
            if goal in self._slow_readings:
                effects[..., place] = self._slow_readings[goal].forecast
            elif goal not in self._aside and can_forecast(goal):
                played = self._reading(centre, goal, games).games
                effects[..., place] = self._foresee_goal(goal, centre, played, forecasts)
        return list(effects)

    def _foresee_goal(
        self, goal: Goal, centre: Point, games: int, forecasts: dict[str, TableForecast]
    ) -> list[Numbers]:
        """`forecasts` keeps each bot's, for the next goal."""
        shaper, effects = self.measures.shaper, []
        assert shaper
        tables = [table.paths for table in self._space.difficulty.tables]
        for player, sign in ((goal.player, 1), (goal.minus, -1)):
            if player and player not in forecasts:
                sample = self._trials.sample(centre, player, games)
                forecasts[player] = TableForecast(self._space.rules_at(centre), sample)
            if player:
                effects.append(sign * forecasts[player].effects(goal, tables, shaper.lumped))
        return list(np.sum(effects, axis=0))


def _well_met(goal: Goal) -> Reading:
    """A stand-in for a goal with one end, until it is measured."""
    return Reading(np.array([goal.limit + (1 if goal.limit == goal.least else -1)]), FIRST_GAMES)
