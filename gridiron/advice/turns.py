"""A finished game as the turns that the review weighs, in stretches that share a horizon."""

from collections.abc import Sequence
from dataclasses import dataclass

from gridiron.advice.choices import sensible_verbs
from gridiron.advice.decisions import retrace
from gridiron.advice.odds import Odds, spot_of
from gridiron.bots.choose import choose
from gridiron.cards.chains import set_of
from gridiron.engine.actions import Verb, verb_of
from gridiron.engine.events import Event, PlayEnded
from gridiron.engine.game import pack
from gridiron.engine.state import Phase, on_offense
from gridiron.tools.compile.records import Records
from gridiron.tools.run.rollout_batches import record_of


@dataclass(frozen=True)
class Turn:
    at: int
    view: Records
    horizon: int
    # The action taken, `skilled`'s, and every sensible verb. There are none while a match is on.
    taken: int
    usual: int
    verbs: list[int]
    # Whether one of those two uses up a timeout or a press, which points alone do not value.
    spends: bool


@dataclass(frozen=True)
class Stop:
    """The first turn after a play, or the game's first, or its end."""

    at: int
    view: Records
    spot: Records
    horizon: int
    # Whether trials from the turns before it stop here, and so a new stretch begins.
    opens: bool


def turns_of(odds: Odds, seed: int, events: Sequence[Event]) -> tuple[list[Turn], list[Stop]]:
    turns: list[Turn] = []
    stops: list[Stop] = []
    horizon = before = 0
    for at, view, action in retrace(odds.rules, odds.matchup, seed, events):
        record, over = record_of(view), view.phase == Phase.OVER
        if over or not stops or any(isinstance(event, PlayEnded) for event in events[before:at]):
            spot, opens = spot_of(view), over or view.period >= horizon
            horizon = int(odds.horizons(spot)[0]) if opens else horizon
            stops.append(Stop(at, record, spot, horizon, opens))
        before = at
        if action is not None:
            taken, usual = pack(action) or 0, int(choose(view, odds.rules, odds.strategy, 0))
            matching = verb_of(usual) == Verb.MATCH
            verbs = [] if matching else sensible_verbs(view, odds.rules, usual, horizon)
            scarce = Verb.BIG_PLAY if view.phase == Phase.CARDS else Verb.TIMEOUT
            spends = scarce in (taken, usual) and (scarce == Verb.TIMEOUT or not on_offense(view))
            taken = usual if are_alike(taken, usual) else taken
            turns.append(Turn(at, record, horizon, taken, usual, verbs, spends))
    return turns, stops


def are_alike(action: int, other: int) -> bool:
    """Chains of the same cards do the same, in whatever order."""
    if verb_of(action) == verb_of(other) == Verb.MATCH:
        return set_of(action) == set_of(other)
    return action == other
