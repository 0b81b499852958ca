"""Compile the loop over games with numba, from the very source that the window interprets."""

from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

import numba
from numba import types
from numba.extending import register_jitable

from gridiron.bots.strategy import Strategy
from gridiron.engine.rules import Rules
from gridiron.engine.state import State, View
from gridiron.tools.compile.cache import CodeCache
from gridiron.tools.compile.lowering import entries_of
from gridiron.tools.metrics.histograms import Histograms
from gridiron.tools.metrics.tally import Tally
from gridiron.tools.run import loop
from gridiron.tools.run.rollout import Rollout, RolloutNote, RolloutProgress
from gridiron.tools.run.source_digest import source_digest

PACKAGE = "gridiron."
# The core allocates nothing and only the loop calls it: it needs no reference counts or wrappers.
OPTIONS = {"forceinline": True, "_nrt": False, "no_cfunc_wrapper": True}

_states, _rules, _strategies, _tallies, _histograms, _rows = map(
    entries_of, (State, Rules, Strategy, Tally, Histograms, loop.PlayRecord)
)
_trials, _trails, _notes, _views = map(entries_of, (Rollout, RolloutProgress, RolloutNote, View))


def reachable(root: Callable[..., Any]) -> list[FunctionType]:
    """A function and every function of ours that it can call."""
    found: dict[FunctionType, None] = {}
    waiting: list[object] = [root]
    while waiting:
        function = waiting.pop()
        if not isinstance(function, FunctionType) or function in found:
            continue
        if function.__module__.startswith(PACKAGE):
            found[function] = None
            names = function.__code__.co_names
            for used in (function.__globals__.get(name) for name in names):
                if isinstance(used, ModuleType):
                    waiting += [getattr(used, name, None) for name in names]
                waiting.append(used)
    return list(found)


def core_functions() -> list[FunctionType]:
    return reachable(loop.play_games)


@cache
def compiled_loop() -> Callable[..., int]:
    """`loop.play_games` as machine code, cached on disk. It takes records as arrays of bytes."""
    for function in core_functions():
        register_jitable(**OPTIONS)(function)

    def run(
        state: Any,
        rules: Any,
        strategy: Any,
        games: Any,
        groups: Any,
        histograms: Any,
        rows: Any,
        tried: Any,
    ) -> int:
        seed, first, count = games
        setup = _states(state)[0], _rules(rules)[0], _strategies(strategy)[0]
        results = _tallies(groups), _histograms(histograms)[0], _rows(rows)
        trying = _trials(tried[0]), _trails(tried[1])[0], _notes(tried[2]), _views(tried[3])
        return loop.play_games(*setup, seed, first, count, *results, *trying)

    memory, games = types.uint8[::1], types.UniTuple(types.int64, 3)
    tried = types.UniTuple(memory, 4)
    signature = types.int64(memory, memory, memory, games, memory, memory, memory, tried)
    compiled: Callable[..., int] = numba.njit(nogil=True)(run)
    CodeCache(source_digest()).compile(compiled, signature)
    return compiled
