"""The chance of winning. It comes from the rules and a `View`, so nothing hidden can reach it."""

import threading
from collections import deque
from copy import deepcopy
from dataclasses import dataclass, replace

import numpy as np

from gridiron.advice.features import Indexes, Numbers
from gridiron.advice.fitting import fit_model
from gridiron.advice.model import horizon_of, result_of
from gridiron.advice.shape import NEXT_SNAP
from gridiron.advice.stand_in import stand_in_for
from gridiron.bots.bot import bot_named
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, View
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import integers
from gridiron.tools.run.rollout import Spot, mark_spot
from gridiron.tools.run.rollout_batches import RolloutPlayer, record_of, rollouts_from

# Imagined luck is always the same, so the same view always gets the same answer.
SEED = 2**61
TRIES = 2048
# A rollout that plays on for long is tried less often, so as to take this many plays for each try.
PLAYS_PER_TRY = 8
FIRST_TRIES = 16
# The coach's chains are `expert`'s, from so many times its usual number of imagined decks.
DEPTH = 10
MODELS_KEPT = 8
IN_PLAY = (Phase.CARDS, Phase.FLAG)


@dataclass(frozen=True)
class Outcomes:
    """Where rollouts ended, with a row for each try and a column for each rollout."""

    chances: Numbers
    # The player's lead, with what the ball and the down are worth.
    points: Numbers
    # The first play's matches, and what perks and the varying start added to their yards.
    matches: Indexes
    bonuses: Indexes
    plays: int

    def of(self, rollouts: slice) -> "Outcomes":
        columns = self.chances[:, rollouts], self.points[:, rollouts], self.matches[:, rollouts]
        return Outcomes(*columns, self.bonuses[:, rollouts], self.plays)

    def __add__(self, more: "Outcomes") -> "Outcomes":
        return Outcomes(
            np.concatenate([self.chances, more.chances]),
            np.concatenate([self.points, more.points]),
            np.concatenate([self.matches, more.matches]),
            np.concatenate([self.bonuses, more.bonuses]),
            self.plays + more.plays,
        )


class Odds:
    """The model for one set of rules and one matchup, and the bots that play on from a view.

    `skilled` finishes a play, and the `stand_in` plays whatever is longer than that.
    """

    def __init__(self, rules: Rules, matchup: Matchup) -> None:
        self.rules, self.matchup = deepcopy((rules, matchup))
        self.strategy = bot_named("skilled").strategy_for(rules)
        self.player = RolloutPlayer(rules, self.strategy)
        style = bot_named("expert").style
        deeper = replace(
            style, decks=style.decks * DEPTH, doubt_hundredths=style.doubt_hundredths // DEPTH
        )
        self._expert = RolloutPlayer(rules, replace(self.strategy, style=deeper))
        self.stand_in = stand_in_for(rules)
        later = bot_named(self.stand_in).strategy_for(rules)
        self.later = RolloutPlayer(rules, later)
        self.model = fit_model(self.rules, later, self.matchup)

    def horizons(self, spots: Records) -> Indexes:
        return horizon_of(spots, self.rules, self.model.pace)

    def expert_actions(self, views: Records) -> list[int]:
        notes = self._expert.run(rollouts_from(views, SEED, NEXT_SNAP), 1).notes
        return [int(action) for action in notes["action"]]

    def play_on(self, rollouts: Records, tries: int, first: int = 0) -> Outcomes:
        player = self.later if rollouts["until_period"].any() else self.player
        tried = player.run(rollouts, tries, first)
        spots, shape = tried.notes["spot"], (tries, len(rollouts))
        if spots["over"].all():
            chances, points = result_of(spots), spots["lead"].astype(float)
        else:
            # Most tries end in one of a few spots, and the model need see each only once.
            _, some, index = np.unique(_keys(tried.notes), return_index=True, return_inverse=True)
            spots = spots[some]
            worth = self.model.worth(spots)
            chances, points = self.model.chance(spots, worth)[index], (spots["lead"] + worth)[index]
        matches, bonuses = (tried.notes[name].reshape(shape) for name in ("matches", "bonus"))
        return Outcomes(
            chances.reshape(shape), points.reshape(shape), matches, bonuses, tried.plays
        )

    def sample(self, rollouts: Records, tries: int, first: int = 0) -> Outcomes:
        """As `play_on`, with fewer tries if they are long. Those that measure that are not used."""
        if rollouts["until_period"].any():
            length = self.later.run(rollouts, 1, first + tries).plays / len(rollouts)
            tries = min(tries, max(FIRST_TRIES, int(tries * PLAYS_PER_TRY / max(1, length))))
        return self.play_on(rollouts, tries, first)

    def between_plays(self, views: Records, spots: Records, tries: int = TRIES) -> Numbers:
        """The chance in each of many views, by the model or, when it is late, by playing on."""
        chances = self.model.chance(spots, self.model.worth(spots))
        horizons = self.horizons(spots) * (1 - spots["over"])
        for horizon in set(horizons.tolist()) - {NEXT_SNAP}:
            late = np.flatnonzero(horizons == horizon)
            rollouts = rollouts_from(views[late], SEED + _keys(spots[late]) % SEED, horizon)
            chances[late] = self.sample(rollouts, tries).chances.mean(0)
        return chances


_kept: deque[Odds] = deque(maxlen=MODELS_KEPT)
_fitting = threading.Lock()


def odds_for(rules: Rules, matchup: Matchup) -> Odds:
    def find() -> Odds | None:
        return next((o for o in _kept.copy() if o.matchup == matchup and o.rules == rules), None)

    if found := find():
        return found
    with _fitting:
        if not (found := find()):
            _kept.appendleft(found := Odds(rules, matchup))
        return found


def prepare(rules: Rules, matchup: Matchup) -> None:
    """Fit the model now, so that the first answer does not wait for it."""
    odds_for(rules, matchup)


def win_chance(rules: Rules, view: View) -> float:
    """The player's chance if they go on as their stand-in would, with a tie as half a win."""
    spot = spot_of(view, rules)
    if view.phase == Phase.OVER:
        return float(result_of(spot)[0])
    odds = odds_for(rules, view.matchup)
    if view.phase not in IN_PLAY:
        return float(odds.between_plays(record_of(view), spot)[0])
    rollout = rollouts_from(record_of(view), SEED, odds.horizons(spot))
    return float(odds.sample(rollout, TRIES).chances.mean())


def spot_of(view: View, rules: Rules) -> Records:
    spot = Spot()
    mark_spot(spot, view, rules)
    return record_of(spot)


_MIXERS = np.random.default_rng(0).integers(2**62, size=len(Spot.__slots__)) | 1


def _keys(records: Records) -> Indexes:
    """A hash of the `Spot` that each record is, or begins with."""
    return integers(records)[:, : len(_MIXERS)] @ _MIXERS
