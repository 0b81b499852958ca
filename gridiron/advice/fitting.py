"""Fitting the model to games that a bot plays for the purpose.

Each spot learns from what the next few made of it, rather than from the result alone, which is
mostly the luck of later plays. That is TD(λ): Sutton, "Learning to predict by the methods of
temporal differences", 1988.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from gridiron.advice.features import (
    Numbers,
    game_features,
    seconds_left,
    situation_features,
    situation_of,
)
from gridiron.advice.model import WinModel, horizon_of, logistic, result_of
from gridiron.advice.shape import NEXT_SNAP, THE_END, GamePace
from gridiron.bots.strategy import Strategy
from gridiron.engine.clock import period_seconds
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import QUARTERS, View
from gridiron.tools.compile.records import Records, packed
from gridiron.tools.run.rollout import Rollout
from gridiron.tools.run.rollout_batches import RolloutPlayer, RolloutResults, rollouts_from

SEED = 2**62 + 1
# The chance is only as sure as the games are many. Each step of the fit uses about SPOTS spots.
GAMES = 6_000
MOST_PLAYS = 1_000_000
SPOTS = 160_000
PILOT_GAMES = 100
# Games are played this many plays at a time, since each play's whole view is kept meanwhile.
PLAYS_AT_ONCE = 10_000
# How often each game's last plays are played.
ENDINGS = 4
# The share of a surprise that is passed back to the spot before, and the doublings that reach.
TRACE = 0.85
DOUBLINGS = 5
ROUNDS = 12
# How firmly the weights are held to their first guess, where the games say little.
POINTS_RIDGE = 0.3
RIDGE = 0.3
# Every so-manyth spot is enough to aim a step.
THINNING = 5


def fit_model(rules: Rules, strategy: Strategy, matchup: Matchup, share: float = 1) -> WinModel:
    """The games are whole ones, since those from a late `start` would show too few situations.

    `share` is how much of the usual number of them is played.
    """
    player = RolloutPlayer(replace(rules, start=replace(rules.start, period=0)), strategy)
    game = packed(Rollout(View(matchup=matchup), seed=SEED, until_period=THE_END, every_snap=True))
    length = len(player.run(game, PILOT_GAMES).notes) / PILOT_GAMES
    pace = GamePace(QUARTERS * period_seconds(rules, 1) / length, 0, 1)
    few = max(1, round(share * SPOTS / length))
    many = max(1, round(share * min(GAMES, MOST_PLAYS / length)))
    close, ends, _ = _sample(player, game, range(few), 1, rules, pace)
    stride = max(1, round(many / few))
    spots, chances, margins = _sample(player, game, range(few, few + many), stride, rules, pace)
    pace = replace(pace, drift=margins.mean() / length, variance=(margins.var() + 1) / length)
    model = WinModel(rules, pace, _fit_points(close, ~np.isnan(ends), rules, pace), np.zeros(0))
    features = game_features(spots, model.worth(spots), rules, pace)
    model.weights = _fit_weights(features, chances, ~np.isnan(chances))
    return model


def _sample(
    player: RolloutPlayer, game: Records, numbers: range, stride: int, rules: Rules, pace: GamePace
) -> tuple[Records, Numbers, Numbers]:
    """Every so-manyth spot of some games, with each one's chance if known, and the final margins.

    Each game's spots end at its first late one, whose chance is known from playing on.
    """
    length = QUARTERS * period_seconds(rules, 1) / pace.seconds
    at_once, parts = max(1, round(PLAYS_AT_ONCE / length)), []
    for first in numbers[::at_once]:
        count = min(at_once, numbers.stop - first)
        tried = player.run(game, count, first, room=2 * PLAYS_AT_ONCE, keep_views=True)
        spots, chances, margins = _until_late(player, tried, SEED + 1 + first, rules, pace)
        kept = ~np.isnan(chances) | (np.arange(len(spots)) % stride == 0)
        parts.append((spots[kept], chances[kept], margins))
    spots, chances, margins = (np.concatenate(each) for each in zip(*parts, strict=True))
    return spots, chances, margins


def _until_late(
    player: RolloutPlayer, tried: RolloutResults, seed: int, rules: Rules, pace: GamePace
) -> tuple[Records, Numbers, Numbers]:
    spots = tried.notes["spot"]
    over = spots["over"] == 1
    late = over | (horizon_of(spots, rules, pace) == THE_END)
    # A timeout can hand back time, so a spot after a late one may not itself be late.
    lates = np.cumsum(late) - late
    opening = np.concatenate([[True], over[:-1]])
    kept = lates == np.maximum.accumulate(lates * opening)
    chances = np.where(over, result_of(spots), np.nan)
    again = np.flatnonzero(kept & late & ~over)
    if len(again):
        seeds = seed + np.arange(len(again))
        rollouts = rollouts_from(tried.views[again], seeds, THE_END)
        results = result_of(player.run(rollouts, ENDINGS).notes["spot"])
        chances[again] = results.reshape(ENDINGS, -1).mean(0)
    return spots[kept], chances[kept], spots["lead"][over].astype(float)


def _traced(surprises: Numbers, linked: NDArray[np.bool_]) -> Numbers:
    """Each surprise, with a fading share of those that follow for as long as they are `linked`."""
    total, share = surprises.copy(), linked * TRACE
    for step in (2**doubling for doubling in range(DOUBLINGS)):
        total[:-step] += share[:-step] * total[step:]
        share[:-step] *= share[step:]
    return total


def _fit_points(spots: Records, last: NDArray[np.bool_], rules: Rules, pace: GamePace) -> Numbers:
    situations, index = np.unique(situation_of(spots, rules), return_inverse=True)
    features = situation_features(situations, rules).astype(float)
    game, _ = seconds_left(spots, rules)
    unhurried = ~last & (horizon_of(spots, rules, pace) == NEXT_SNAP)
    unhurried &= np.roll(spots["period"] > 2, -1) == (spots["period"] > 2)
    plays = (game - np.roll(game, -1)) / pace.seconds
    scored = np.roll(spots["lead"], -1) - spots["lead"] - pace.drift * plays
    counts = np.bincount(index, unhurried)
    curvature = (features.T * counts) @ features + POINTS_RIDGE * np.eye(features.shape[1])
    inverse, points = np.linalg.inv(curvature), np.zeros(features.shape[1])
    for _round in range(ROUNDS):
        worth = (features @ points)[index]
        target = worth + _traced((scored + np.roll(worth, -1) - worth) * unhurried, unhurried)
        # Only differences in worth mean anything, so the usual situation is held at zero.
        target -= target @ unhurried / max(1, unhurried.sum())
        points = inverse @ (features.T @ np.bincount(index, target * unhurried))
    return np.asarray(points, np.float32)


def _fit_weights(features: Numbers, known: Numbers, last: NDArray[np.bool_]) -> Numbers:
    """Newton's method for a logistic regression, whose targets follow the fit."""
    guess = np.zeros(features.shape[1], np.float32)
    guess[0] = 1
    weights, some = guess.copy(), np.ascontiguousarray(features[::THINNING])
    for _ in range(ROUNDS):
        chances = logistic(features @ weights)
        errors = _traced(np.where(last, known, np.roll(chances, -1)) - chances, ~last)
        slope = errors.astype(np.float32) @ features - RIDGE * (weights - guess)
        # Counting the errors too keeps a step short where the model is sure, and wrong.
        doubt = np.maximum(chances * (1 - chances), abs(errors))[::THINNING].astype(np.float32)
        curvature = THINNING * ((some.T * doubt) @ some) + RIDGE * np.eye(len(guess))
        weights += np.linalg.solve(curvature, slope).astype(np.float32)
    return weights
