"""Playing many rollouts on the compiled engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, is_dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin

import numpy as np
from numpy.typing import ArrayLike

from gridiron.bots.strategy import Strategy
from gridiron.engine.rules import Rules
from gridiron.engine.state import State, View
from gridiron.tools.compile.records import Records, packed, record_type, stored_fields
from gridiron.tools.run.loading import call, warm_up
from gridiron.tools.run.loop import BOTS_CHOICE
from gridiron.tools.run.rollout import Rollout, RolloutNote, RolloutProgress, Spot, play_rollouts


@dataclass(frozen=True)
class RolloutResults:
    """The notes in the order made, the `View` of each if asked for, and the plays they took."""

    notes: Records
    views: Records
    plays: int


class RolloutPlayer:
    """A bot and its rules, ready to play on from any view. Threads may share one."""

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self._rules, self._strategy = packed(rules), packed(strategy)
        warm_up(entries=[play_rollouts])

    def run(
        self, rollouts: Records, tries: int, first: int = 0, room: int = 0, keep_views: bool = False
    ) -> RolloutResults:
        """Play every `Rollout` with luck number `first`, then all with the next, `tries` times.

        `room` is a guess at the number of notes, for rollouts that note every snap.
        """
        count = len(rollouts) * tries
        room = max(room, count)
        notes = np.empty(room, record_type(RolloutNote))
        views = np.empty(room if keep_views else 0, record_type(View))
        state, progress = (
            np.zeros(1, record_type(State)),
            packed(RolloutProgress(first=first, count=count)),
        )
        setup = state, self._rules, self._strategy.copy()
        plays = call(play_rollouts, *setup, rollouts, progress, notes, views)
        made = int(progress[0]["notes"])
        if made > room:
            return self.run(rollouts, tries, first, made, keep_views)
        return RolloutResults(notes[:made], views[:made], plays)


def rollouts_from(
    views: Records, seeds: ArrayLike, until: ArrayLike, actions: ArrayLike = BOTS_CHOICE
) -> Records:
    """A `Rollout` for each view. The other arguments are one for all, or one each."""
    rollouts = np.zeros(len(views), record_type(Rollout))
    rollouts["start"], rollouts["seed"] = views, seeds
    rollouts["until_period"], rollouts["action"] = until, actions
    return rollouts


def joined(parts: Sequence[Records]) -> Records:
    """As `np.concatenate`, which is slow to compare the types of nested records."""
    return np.concatenate([part.view(np.uint8) for part in parts]).view(parts[0].dtype)


def record_of(value: View | Spot) -> Records:
    """As `packed`, but many times as fast, since these have no short lists to pad."""
    kind: type = type(value)
    return np.array([_flattener(kind)(value)], record_type(kind))


@cache
def _flattener(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    names = tuple(stored_fields(kind))
    nested = []
    for place, hint in enumerate(stored_fields(kind).values()):
        listed = get_origin(hint) is Annotated
        entry = get_args(get_args(hint)[0])[0] if listed else hint
        if isinstance(entry, type) and is_dataclass(entry):
            nested.append((place, listed, _flattener(entry)))

    def flatten(value: Any) -> tuple[Any, ...]:
        parts = [getattr(value, name) for name in names]
        for place, listed, inner in nested:
            parts[place] = list(map(inner, parts[place])) if listed else inner(parts[place])
        return tuple(parts)

    return flatten
