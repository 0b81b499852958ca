"""Fitting a model ahead, for a browser."""

from dataclasses import fields

import numpy as np

from gridiron.advice.features import Numbers
from gridiron.advice.fitting import GAMES, SEED, fit_model
from gridiron.advice.prepared_model import PreparedModel, matchup_features
from gridiron.advice.shape import THE_END
from gridiron.advice.stand_in import stand_in_for
from gridiron.bots.bot import bot_named
from gridiron.engine.clock import period_seconds
from gridiron.engine.matchup import AVERAGE_RATING, Matchup, Ratings, Side, Site, Weather
from gridiron.engine.rules import Rules
from gridiron.engine.state import QUARTERS, View
from gridiron.tools.run.rollout_batches import RolloutPlayer, joined, record_of, rollouts_from

# So many matchups are drawn, with ratings this far either side of the average.
MATCHUPS = 200
SPREAD = 5


def prepare_model(rules: Rules, share: float = 1) -> PreparedModel:
    """`share` is how much of the usual number of games is played."""
    stand_in = stand_in_for(rules)
    strategy = bot_named(stand_in).strategy_for(rules)
    model = fit_model(rules, strategy, Matchup(), share)
    plays = QUARTERS * period_seconds(rules, 1) / model.pace.seconds
    drifts = _margins(RolloutPlayer(rules, strategy), max(1, round(share * GAMES / MATCHUPS)))
    lists = (each.tolist() for each in (model.point_weights, model.weights, drifts / plays))
    return PreparedModel(model.pace, stand_in, *lists)


def _margins(player: RolloutPlayer, games: int) -> Numbers:
    """What each of `matchup_features` adds to the final margin, by least squares."""
    dice = np.random.default_rng(0)

    def side() -> Side:
        ratings = AVERAGE_RATING + dice.integers(-SPREAD, SPREAD + 1, len(fields(Ratings)))
        return Side(Ratings(*ratings.tolist()))

    matchups = [
        Matchup([side(), side()], Site(at % len(Site)), Weather(at % len(Weather)))
        for at in range(MATCHUPS)
    ]
    views = joined([record_of(View(matchup=matchup)) for matchup in matchups])
    rollouts = rollouts_from(views, SEED + np.arange(MATCHUPS), THE_END)
    margins = player.run(rollouts, games).notes["spot"]["lead"].reshape(games, -1).mean(0)
    features = np.array([[1, *matchup_features(matchup)] for matchup in matchups], float)
    return np.asarray(np.linalg.lstsq(features, margins, rcond=None)[0][1:])
