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
from gridiron.tools.compile.passes import PlainPipeline
from gridiron.tools.compile.records import EntryPoint, Records, parameters
from gridiron.tools.compile.share_done import ShareDone

OPTIONS = {
    "pipeline_class": PlainPipeline,
    # The engine allocates nothing and Python never calls into it: it needs no counts or wrappers.
    "_nrt": False,
    "no_cfunc_wrapper": True,
}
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


def names_in(entry: EntryPoint) -> set[str]:
    return {function.__qualname__ for function in reachable([entry])}


class MachineCode:
    """An entry point, compiled as one whole with every function that it calls."""

    def __init__(self, entry: EntryPoint, cache: CodeCache, share: ShareDone | None = None) -> None:
        for function in set(reachable([entry])) - _registered:
            register_jitable(**OPTIONS)(function)
            _registered.add(function)
        arguments, parts = arguments_of(parameters(entry)), names_in(entry)
        share = share or ShareDone([parts], lambda _: None)

        def run(memory: Any) -> int:
            return entry(*arguments(memory))

        # The name becomes a symbol, which no other entry point's code may have.
        run.__qualname__ = f"run_{entry.__name__}"
        self._run = numba.njit(nogil=True, no_cfunc_wrapper=True)(run)
        signature = types.int64(types.UniTuple(types.uint8[::1], len(parameters(entry))))
        with linking_once(run.__qualname__, parts, share):
            cache.compile(self._run, signature)
        share.emitted(parts)

    def __call__(self, *arguments: Records) -> int:
        return int(self._run(tuple(records.view(np.uint8) for records in arguments)))
