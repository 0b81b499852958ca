"""Compiling entry points with numba, from the very source that the window interprets.

An entry point is a function that returns an integer, and whose every argument is a dataclass or a
sequence of them. Compiled, it takes each argument as an array of records.
"""

from collections.abc import Callable, Sequence
from types import FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.extending import register_jitable

from gridiron.tools.compile.cache import CodeCache
from gridiron.tools.compile.linking import linking_once
from gridiron.tools.compile.lowering import arguments_of
from gridiron.tools.compile.records import EntryPoint, Records, parameters

# The engine allocates nothing and Python never calls into it: it needs no counts or wrappers.
OPTIONS = {"_nrt": False, "no_cfunc_wrapper": True}
_registered: set[FunctionType] = set()


def reachable(roots: Sequence[Callable[..., Any]]) -> list[FunctionType]:
    """Some functions, and every function of ours that they can call."""
    found: dict[FunctionType, None] = {}
    packages = ("gridiron.", *(root.__module__.partition(".")[0] for root in roots))
    waiting: list[object] = [*roots]
    while waiting:
        function = waiting.pop()
        if not isinstance(function, FunctionType) or function in found:
            continue
        if function.__module__.startswith(packages):
            found[function] = None
            names = function.__code__.co_names
            for used in (function.__globals__.get(name) for name in names):
                if isinstance(used, ModuleType):
                    waiting += [getattr(used, name, None) for name in names]
                waiting.append(used)
    return list(found)


class MachineCode:
    """Some entry points, compiled together, with every function that they call inlined."""

    def __init__(self, entries: Sequence[EntryPoint], cache: CodeCache) -> None:
        self._entries = list(entries)
        self._width = max(len(parameters(entry)) for entry in entries)
        functions = reachable(entries)
        for function in set(functions) - _registered:
            register_jitable(forceinline=True, **OPTIONS)(function)
            _registered.add(function)
        self._run = numba.njit(nogil=True)(_chooser(entries, 0))
        signature = types.int64(types.int64, types.UniTuple(types.uint8[::1], self._width))
        with linking_once({function.__qualname__ for function in functions} | {"later_entry"}):
            cache.compile(self._run, signature)

    def __call__(self, entry: EntryPoint, *arguments: Records) -> int:
        memory = [records.view(np.uint8) for records in arguments]
        memory += memory[:1] * (self._width - len(memory))
        return int(self._run(self._entries.index(entry), tuple(memory)))


def _chooser(entries: Sequence[EntryPoint], first: int) -> Callable[[int, Any], int]:
    """A function that calls an entry point by its number, which is `first` or more."""
    entry, arguments = entries[first], arguments_of(parameters(entries[first]))
    if first + 1 == len(entries):
        return lambda _, memory: entry(*arguments(memory))
    later = _chooser(entries, first + 1)
    later.__qualname__ = "later_entry"
    register_jitable(**OPTIONS)(later)
    return lambda number, memory: (
        entry(*arguments(memory)) if number == first else later(number, memory)
    )
