"""The chance of winning between plays, as a small model of games under the rules in play."""

from dataclasses import dataclass

import numpy as np

from gridiron.advice.features import (
    GamePace,
    Indexes,
    Numbers,
    game_features,
    seconds_left,
    situation_of,
)
from gridiron.engine.clock import period_seconds
from gridiron.engine.rules import Rules
from gridiron.tools.compile.records import Records

# With so few plays left the model gives way to playing on: to the end, or to halftime.
LAST_PLAYS = 10
LAST_PLAYS_OF_HALF = 5
# As a rollout's `until_period`.
NEXT_SNAP, HALFTIME, THE_END = 0, 3, 1_000


@dataclass(frozen=True)
class WinModel:
    rules: Rules
    pace: GamePace
    # The points of each situation, and a weight for each of `game_features`.
    points: Numbers
    weights: Numbers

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
