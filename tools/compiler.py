"""Compile the loop over games with numba, from the very source that the window interprets."""

import copy
import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, get_origin

import numba
from gridiron.tools import loop
from gridiron.tools.records import record_type
from numba import types
from numba.extending import intrinsic, overload, overload_method, register_jitable

PACKAGE = "gridiron."
WORD_BITS = 64
# Only the loop calls the core, so it needs no wrappers. It allocates nothing, so reference counts
# are off too, except where numba insists on them: in a function that returns a list.
OPTIONS = {"forceinline": True, "boundscheck": True, "no_cfunc_wrapper": True}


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
    files = [file for folder in sorted(folders - {lab}) for file in sorted(folder.glob("*.py"))]
    files += [lab / name for name in ("compiler.py", "loop.py", "records.py", "tally.py")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def core_functions() -> list[FunctionType]:
    return reachable(loop.play_games)


@cache
def compiled_loop() -> Callable[[tuple[Any, ...]], int]:
    """`loop.play_games` as machine code, cached on disk, that takes its arguments as one tuple."""
    _teach_builtins()
    for function in core_functions():
        origin: object = get_origin(function.__annotations__["return"])
        lends_list = origin is list
        register_jitable(**OPTIONS, _nrt=lends_list)(function)
    digest, play_games = source_digest(), loop.play_games

    def run(arguments: Any) -> int:
        # numba's cache sees changes to this file and this closure alone, so it holds the digest.
        return play_games(*arguments) if len(digest) else 0

    compiled: Callable[[tuple[Any, ...]], int] = numba.njit(_signature(), nogil=True, cache=True)(
        run
    )
    return compiled


def _signature() -> Any:
    def compiled_type(hint: Any) -> Any:
        if listed := getattr(hint, "__args__", None):
            return compiled_type(listed[0])[::1]
        return numba.from_dtype(record_type(hint))

    parameters = inspect.signature(loop.play_games).parameters.values()
    arguments = [compiled_type(parameter.annotation) for parameter in parameters]
    return types.int64(types.Tuple(arguments))


def _teach_builtins() -> None:
    """Give numba three small parts of Python that it lacks."""

    def count_ones(_: Any, value: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, bits: builder.ctpop(bits[0])

    def count_leading_zeros(_: Any, value: Any) -> Any:
        def build(context: Any, builder: Any, _: Any, bits: Any) -> Any:
            return builder.ctlz(bits[0], context.get_constant(types.boolean, False))

        return types.int64(types.int64), build

    ones, leading_zeros = intrinsic(count_ones), intrinsic(count_leading_zeros)
    # The engine uses these two on sets of cards, which are never negative.
    overload_method(types.Integer, "bit_count")(lambda value: lambda value: ones(value))
    overload_method(types.Integer, "bit_length")(
        lambda value: lambda value: WORD_BITS - leading_zeros(value)
    )
    # Storing a record copies it already.
    overload(copy.copy)(lambda x: (lambda x: x) if isinstance(x, types.Record) else None)
