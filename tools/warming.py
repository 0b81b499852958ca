"""Getting the compiled loop into this process.

A child process does any compiling and leaves the result in numba's cache. The compiler cannot be
interrupted and never gives its memory back, but a child can be stopped, and takes its memory away.
"""

import gc
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

# The child imports from this process's path, so that it compiles the same source.
COMPILE = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from gridiron.tools.lifeline import end_with_parent; end_with_parent(); "
    "from gridiron.tools.compiler import compiled_loop; compiled_loop()"
)
# Windows delivers Ctrl-C only between waits.
WAIT_SECONDS = 0.1

Step = Callable[[], bool]
_warming = threading.Lock()
_loaded = threading.Event()


class _NotCachedError(Exception):
    pass


def warm_up(
    on_compile: Callable[[], None] | None = None,
    shield: Callable[[Step], bool] = lambda step: step(),
) -> float:
    """Have the compiled loop ready. Return the seconds spent compiling: none, if it was cached.

    `on_compile` is called just before any compiling starts. `shield` runs the steps inside numba,
    which Ctrl-C does not stop cleanly.
    """
    with _warming:
        if _loaded.is_set() or shield(load_cached):
            return 0.0
        if on_compile:
            on_compile()
        started = time.perf_counter()
        _compile_apart()
        # If the child failed, this compiles here, and shows what is wrong.
        shield(_load)
        return time.perf_counter() - started


def _load() -> bool:
    from gridiron.tools.compiler import compiled_loop

    compiled_loop()
    _loaded.set()
    return True


def load_cached() -> bool:
    # numba makes a great many objects as it loads and no garbage, so collecting only wastes time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        from numba.core import event

        thread = threading.current_thread()

        class Refusal(event.Listener):  # type: ignore[misc]
            def on_start(self, _: Any) -> None:
                if threading.current_thread() is thread:
                    raise _NotCachedError

            def on_end(self, _: Any) -> None:
                pass

        with suppress(_NotCachedError), event.install_listener("numba:compile", Refusal()):
            return _load()
        return False
    finally:
        if collecting:
            gc.enable()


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
