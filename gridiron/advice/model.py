"""The chance of winning between plays, as a small model of games under the rules in play."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gridiron.advice.features import (
    Indexes,
    Numbers,
    game_features,
    seconds_left,
    situation_features,
    situation_of,
    situation_shape,
)
from gridiron.advice.shape import (
    HALFTIME,
    LAST_PLAYS,
    LAST_PLAYS_OF_HALF,
    NEXT_SNAP,
    THE_END,
    GamePace,
)
from gridiron.engine.clock import period_seconds
from gridiron.engine.rules import Rules
from gridiron.tools.compile.records import Records


@dataclass
class WinModel:
    rules: Rules
    pace: GamePace
    # A weight for each of `situation_features`, and for each of `game_features`.
    point_weights: Numbers
    weights: Numbers

    @cached_property
    def points(self) -> Numbers:
        """The points of every situation."""
        shape = situation_shape(self.rules)
        every = np.array_split(np.arange(np.prod(shape)), shape[0] * shape[1])
        return np.concatenate(
            [situation_features(some, self.rules) @ self.point_weights for some in every]
        )

    def worth(self, spots: Records) -> Numbers:
        """The points that the ball and the down are worth to the player, against the usual."""
        return self.points[situation_of(spots, self.rules)]

    def chance(self, spots: Records, worth: Numbers) -> Numbers:
        features = game_features(spots, worth, self.rules, self.pace)
        return np.where(spots["over"], result_of(spots), logistic(features @ self.weights))


def logistic(log_odds: Numbers) -> Numbers:
    return np.asarray((1 + np.tanh(log_odds.astype(np.float64) / 2)) / 2)


def result_of(spots: Records) -> Numbers:
    return np.asarray((1 + np.sign(spots["lead"])) / 2)


def horizon_of(spots: Records, rules: Rules, pace: GamePace) -> Indexes:
    """How far a rollout from each spot must play before the model can be trusted."""
    game, half = seconds_left(spots, rules)
    late = LAST_PLAYS * pace.seconds
    # If even the second half's kickoff is late, the model is of no use at all.
    ending = (game <= late) | (2 * period_seconds(rules, 1) <= late)
    closing = (spots["period"] <= 2) & (half <= LAST_PLAYS_OF_HALF * pace.seconds)
    return np.where(ending, THE_END, np.where(closing, HALFTIME, NEXT_SNAP))
