"""Getting the compiled engine into this process, and calling its entry points.

A child process does any compiling and leaves the result in the cache. The compiler cannot be
interrupted and never gives its memory back, but a child can be stopped, and takes its memory away.
"""

import gc
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from gridiron.tools.compile.interpreter import interpret
from gridiron.tools.compile.records import EntryPoint, Records
from gridiron.tools.run.loop import play_games
from gridiron.tools.run.rollout import play_rollouts
from gridiron.tools.run.source_digest import source_digest

if TYPE_CHECKING:
    from gridiron.tools.compile.cache import CodeCache
    from gridiron.tools.compile.compiler import MachineCode

ENTRY_POINTS = (play_games, play_rollouts)
# The child imports from this process's path, so that it compiles the same source.
COMPILE = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from gridiron.tools.run.parent_watch import end_with_parent; end_with_parent(); "
    "from gridiron.tools.run.loading import compile_in_turn; compile_in_turn()"
)
# Windows delivers Ctrl-C only between waits.
WAIT_SECONDS = 0.1
# The longest wait for another process that is compiling.
TURN_SECONDS = 600

Step = Callable[[], bool]
_warming = threading.Lock()
_loaded = threading.Event()


def warm_up(
    on_compile: Callable[[], None] | None = None,
    shield: Callable[[Step], bool] = lambda step: step(),
) -> float:
    """Have the compiled engine ready. Return the seconds spent compiling: none, if it was cached.

    `on_compile` is called just before any compiling starts. `shield` runs the steps inside numba,
    which Ctrl-C does not stop cleanly.
    """
    with _warming:
        if _loaded.is_set() or shield(load_cached) or interpreting():
            return 0.0
        if on_compile:
            on_compile()
        started = time.perf_counter()
        if can_keep():
            _compile_apart()
        # If no child has left the code, this compiles here, and shows anything that is wrong.
        shield(_load)
        return time.perf_counter() - started


def interpreting() -> bool:
    """Whether numba is switched off, as NUMBA_DISABLE_JIT=1 does for a debugger."""
    from numba import config

    return bool(config.DISABLE_JIT)


def call(entry: EntryPoint, *arguments: Records, compiled: bool = True) -> int:
    """Run one of the ENTRY_POINTS on records, which it may change."""
    return (machine_code() if compiled and not interpreting() else interpret)(entry, *arguments)


@cache
def machine_code() -> "MachineCode":
    from gridiron.tools.compile.compiler import MachineCode

    return MachineCode(ENTRY_POINTS, _cache())


def load_cached() -> bool:
    """Have the compiled engine ready if that takes no compiling, and say whether it is."""
    # numba makes a great many objects as it loads and no garbage, so collecting only wastes time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return not interpreting() and _cache().read() is not None and _load()
    finally:
        if collecting:
            gc.enable()


def can_keep() -> bool:
    """Whether compiled code could be kept for later runs."""
    return _cache().place() is not None


def compile_in_turn() -> None:
    """Of two first runs at once, one compiles, and the other waits and finds the code."""
    from filelock import FileLock

    if path := _cache().place():
        with suppress(OSError), FileLock(path.with_suffix(".lock"), timeout=TURN_SECONDS):
            _load()


def _cache() -> "CodeCache":
    from gridiron.tools.compile.cache import CodeCache

    return CodeCache(source_digest())


def _load() -> bool:
    machine_code()
    _loaded.set()
    return True


def _compile_apart() -> None:
    command = [sys.executable, "-c", COMPILE, *map(str, sys.path)]
    nowhere = subprocess.DEVNULL
    with (
        suppress(OSError),
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere) as child,
    ):
        try:
            while child.poll() is None:
                time.sleep(WAIT_SECONDS)
        finally:
            child.kill()
