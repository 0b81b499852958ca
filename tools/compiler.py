"""Compile the loop over games with numba, from the very source that the window interprets."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numba
from numba import types
from numba.extending import register_jitable

from gridiron.bots.mind import Mind
from gridiron.engine.rules import Rules
from gridiron.engine.state import State, View
from gridiron.tools import loop
from gridiron.tools.census import Census
from gridiron.tools.codecache import CodeCache
from gridiron.tools.lowering import entries_of
from gridiron.tools.rollout import Note, Trail, Trial
from gridiron.tools.tally import Tally

PACKAGE = "gridiron."
# The core allocates nothing and only the loop calls it: it needs no reference counts or wrappers.
OPTIONS = {"forceinline": True, "_nrt": False, "no_cfunc_wrapper": True}
LAB_FILES = ("census", "compiler", "loop", "lowering", "records", "rollout", "tally")

_states, _rules, _minds, _tallies, _censuses, _rows = map(
    entries_of, (State, Rules, Mind, Tally, Census, loop.Row)
)
_trials, _trails, _notes, _views = map(entries_of, (Trial, Trail, Note, View))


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


@cache
def source_digest() -> str:
    """Changes whenever any code that is compiled does, or any constant or record that it reads."""
    folders = {Path(inspect.getfile(function)).parent for function in core_functions()}
    lab = Path(__file__).parent
    # By name, so that a checkout and an installed copy agree.
    in_order = sorted(folders - {lab}, key=lambda folder: folder.name)
    files = [file for folder in in_order for file in sorted(folder.glob("*.py"))]
    files += [lab / f"{name}.py" for name in LAB_FILES]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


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
        mind: Any,
        games: Any,
        groups: Any,
        census: Any,
        rows: Any,
        tried: Any,
    ) -> int:
        seed, first, count = games
        setup = _states(state)[0], _rules(rules)[0], _minds(mind)[0]
        results = _tallies(groups), _censuses(census)[0], _rows(rows)
        trying = _trials(tried[0]), _trails(tried[1])[0], _notes(tried[2]), _views(tried[3])
        return loop.play_games(*setup, seed, first, count, *results, *trying)

    memory, games = types.uint8[::1], types.UniTuple(types.int64, 3)
    tried = types.UniTuple(memory, 4)
    signature = types.int64(memory, memory, memory, games, memory, memory, memory, tried)
    compiled: Callable[..., int] = numba.njit(nogil=True)(run)
    CodeCache(source_digest()).compile(compiled, signature)
    return compiled
