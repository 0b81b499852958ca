"""Advice without the compiled engine or NumPy, for a browser's worker."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import fmean

from gridiron.advice.jobs import QuickAdvice
from gridiron.advice.prepared_model import PreparedModel
from gridiron.advice.shape import NEXT_SNAP, THE_END
from gridiron.bots.bot import bot_named
from gridiron.bots.choose import choose
from gridiron.bots.strategy import Strategy
from gridiron.engine.game import Action
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, State, View
from gridiron.tools.run.rollout import (
    Rollout,
    RolloutNote,
    RolloutProgress,
    Spot,
    mark_spot,
    play_rollouts,
)

SEED = 2**61
# Rollouts are played in rounds, each of which ends once it has had this many plays.
ROUND_PLAYS = 24
ROUNDS = {NEXT_SNAP: 2, THE_END: 100}
USUAL_ROUNDS = 8
# In the last plays the model is only a first guess, which counts for as much as so many rollouts.
MODEL_TRIES = 12

_read = cache(PreparedModel.read)
_studied: dict[str, tuple[Rules, Strategy]] = {}


def advise(rules: Rules, view: View, model: Path | None, hint: bool) -> Iterator[QuickAdvice]:
    """The chance if there is a `model`, each time from more rollouts, and a `hint` if wanted."""
    usual = None
    if hint and view.phase != Phase.OVER:
        usual = Action.unpack(choose(view, rules, _strategy(rules, "skilled"), 0), view, rules)
    for chance in chances(rules, view, _read(model)) if model else [None]:
        yield QuickAdvice(chance, usual)


def chances(rules: Rules, view: View, model: PreparedModel) -> Iterator[float]:
    spot, drift = Spot(), model.drift_for(view.matchup)
    mark_spot(spot, view, rules)
    horizon, guess = model.horizon(spot, rules), model.chance(spot, rules, drift)
    if spot.over or (horizon == NEXT_SNAP and view.phase not in (Phase.CARDS, Phase.FLAG)):
        yield guess
        return
    rollout = Rollout(view, seed=SEED, until_period=horizon)
    strategy = _strategy(rules, "skilled" if horizon == NEXT_SNAP else model.stand_in)
    tries: list[float] = []
    rounds = ROUNDS.get(horizon, USUAL_ROUNDS)
    for done in range(1, rounds + 1):
        plays = 0
        while plays < ROUND_PLAYS:
            note, progress = RolloutNote(), RolloutProgress(first=len(tries), count=1)
            plays += max(
                1, play_rollouts(State(), rules, strategy, [rollout], progress, [note], [])
            )
            tries.append(model.chance(note.spot, rules, drift))
        guesses = round(MODEL_TRIES * (1 - done / rounds)) * (horizon == THE_END)
        yield fmean(tries + [guess] * guesses)


def _strategy(rules: Rules, bot: str) -> Strategy:
    """Each call brings a new copy of the rules, so they are compared by value."""
    if bot not in _studied or _studied[bot][0] != rules:
        _studied[bot] = rules, bot_named(bot).strategy_for(rules)
    return _studied[bot][1]
