"""Running trials through the compiled loop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, get_args, get_origin

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridiron.bots.strategy import Strategy
from gridiron.engine.rules import Rules
from gridiron.engine.state import State, View
from gridiron.tools.compile.records import Records, packed, record_type, stored_fields
from gridiron.tools.metrics.histograms import Histograms
from gridiron.tools.metrics.tally import Tally
from gridiron.tools.run.loading import engine_loop, warm_up
from gridiron.tools.run.rollout import BOTS_CHOICE, Rollout, RolloutNote, RolloutProgress, Spot


@dataclass(frozen=True)
class RolloutResults:
    """The `RolloutNote`s in the order made, the `View` of each if asked for, and the plays they took."""

    notes: Records
    views: Records
    plays: int


class RolloutPlayer:
    """A bot and its rules, ready to play on from any view. Threads may share one."""

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self._rules, self._strategy = _bytes(packed(rules)), _bytes(packed(strategy))
        warm_up()

    def run(
        self, rollouts: Records, tries: int, first: int = 0, room: int = 0, keep_views: bool = False
    ) -> RolloutResults:
        """Play every `Rollout` with luck number `first`, then all with the next, `tries` times.

        `room` is a guess at the number of notes, for trials that note every snap.
        """
        count = len(rollouts) * tries
        room = max(room, count)
        notes = np.empty(room, record_type(RolloutNote))
        views = np.empty(room if keep_views else 0, record_type(View))
        state, groups, histograms, progress = (
            np.zeros(1, record_type(kind)) for kind in (State, Tally, Histograms, RolloutProgress)
        )
        setup = _bytes(state), self._rules, self._strategy.copy()
        uncounted = _bytes(groups), _bytes(histograms), np.zeros(0, np.uint8)
        tried = tuple(map(_bytes, (rollouts, progress, notes, views)))
        plays = engine_loop()(*setup, (0, first, count), *uncounted, tried)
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
    return np.concatenate([_bytes(part) for part in parts]).view(parts[0].dtype)


def record_of(value: View | Spot) -> Records:
    """As `packed`, but many times as fast, since these have no short lists to pad."""
    kind: type = type(value)
    return np.array([_flattener(kind)(value)], record_type(kind))


@cache
def _flattener(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    read = attrgetter(*stored_fields(kind))
    nested = []
    for place, hint in enumerate(stored_fields(kind).values()):
        listed = get_origin(hint) is Annotated
        entry = get_args(get_args(hint)[0])[0] if listed else hint
        if isinstance(entry, type) and is_dataclass(entry):
            nested.append((place, listed, _flattener(entry)))

    def flatten(value: Any) -> tuple[Any, ...]:
        parts = list(read(value))
        for place, listed, inner in nested:
            parts[place] = list(map(inner, parts[place])) if listed else inner(parts[place])
        return tuple(parts)

    return flatten


def _bytes(records: Records) -> NDArray[np.uint8]:
    return records.view(np.uint8)
