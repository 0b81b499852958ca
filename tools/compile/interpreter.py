"""The compiled loop's stand-in while numba is switched off: the same bytes in, and the same out."""

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Annotated, Any, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from gridiron.bots.strategy import Strategy
from gridiron.engine.rules import Rules
from gridiron.engine.state import State, View
from gridiron.tools.compile.records import packed, record_type, stored_fields
from gridiron.tools.metrics.histograms import Histograms
from gridiron.tools.metrics.tally import Tally
from gridiron.tools.run import loop
from gridiron.tools.run.rollout import Rollout, RolloutNote, RolloutProgress

Memory = NDArray[np.uint8]


class _Entries:
    """An array of bytes as a list of dataclasses, each made when it is first used."""

    def __init__(self, kind: type, memory: Memory) -> None:
        self._kind, self._records = kind, memory.view(record_type(kind))
        self._used: dict[int, Any] = {}

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, index: int) -> Any:
        if index not in self._used:
            self._used[index] = _value(self._kind, self._records[index])
        return self._used[index]

    def __setitem__(self, index: int, value: Any) -> None:
        self._used[index] = value

    def store(self) -> None:
        for index, value in self._used.items():
            self._records[index] = packed(value)[0]


def interpreted_loop(
    state: Memory,
    rules: Memory,
    strategy: Memory,
    games: tuple[int, int, int],
    groups: Memory,
    histograms: Memory,
    rows: Memory,
    tried: tuple[Memory, ...],
) -> int:
    setup = _Entries(State, state)[0], _Entries(Rules, rules)[0], _Entries(Strategy, strategy)[0]
    kinds = Tally, Histograms, loop.PlayRecord, Rollout, RolloutProgress, RolloutNote, View
    results = list(map(_Entries, kinds, (groups, histograms, rows, *tried)))
    tallies, censuses, kept, trials, trails, notes, views = results
    play: Callable[..., int] = loop.play_games
    plays = play(*setup, *games, tallies, censuses[0], kept, trials, trails[0], notes, views)
    for entries in results:
        entries.store()
    return plays


def _value(hint: Any, stored: Any) -> Any:
    """As compiled code sees it: with no names, and with plain integers for enums."""
    if get_origin(hint) is Annotated:
        return [_value(get_args(get_args(hint)[0])[0], entry) for entry in stored]
    if not (isinstance(hint, type) and is_dataclass(hint)):
        return stored.item()
    value = object.__new__(hint)
    for name, part in stored_fields(hint).items():
        object.__setattr__(value, name, _value(part, stored[name]))
    return value
