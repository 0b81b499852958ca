"""What a long command shows on standard error while it works."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, redirect_stderr

from gridiron.cli.status import INTERRUPTED
from gridiron.cli.streams import Stream

COMPILE_NOTICE = "Compiling the engine. This takes about a minute, and later runs start at once."
UNKEPT_NOTICE = (
    "Compiling the engine. This takes about a minute, and every run will do it, since no folder "
    "can keep the result. Set NUMBA_CACHE_DIR to one that has room and that you may write to."
)
# Windows delivers Ctrl-C only between waits.
WAIT_SECONDS = 0.1


def compile_engine() -> float:
    """Have the compiled engine ready, and return the seconds spent compiling, if any.

    Ctrl-C here may end the process on the spot, so call this before opening any file to write.
    """
    from gridiron.tools.run.loading import warm_up

    try:
        return warm_up(_announce_compile, _listening)
    finally:
        # numba's many objects live for ever. Never looking at them again makes exit far quicker.
        gc.freeze()


def load_engine() -> bool:
    """Have the compiled engine ready if that takes no compiling, and say whether it is."""
    from gridiron.tools.run.loading import load_cached

    try:
        return _listening(load_cached)
    finally:
        gc.freeze()


def _listening(step: Callable[[], bool]) -> bool:
    """numba cannot be interrupted, so it works on a thread while this one listens for Ctrl-C."""
    with ThreadPoolExecutor(1) as pool:
        try:
            working = pool.submit(step)
            while not working.done():
                wait([working], WAIT_SECONDS)
        except KeyboardInterrupt:
            os._exit(INTERRUPTED)
    return working.result()


def _announce_compile() -> None:
    from gridiron.tools.run.loading import can_keep

    print(COMPILE_NOTICE if can_keep() else UNKEPT_NOTICE, file=sys.stderr)


@contextmanager
def progress_bar(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Show a bar on a terminal, and nothing elsewhere. Call what this yields with the count done.

    With no `total`, the bar pulses and shows the time taken.
    """
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich import progress
    from rich.console import Console

    count = "{task.completed:,.0f}" + ("" if total is None else " of {task.total:,.0f}")
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn(count),
        progress.TimeElapsedColumn() if total is None else progress.TimeRemainingColumn(),
        console=Console(file=getattr(sys.stderr, "bare", sys.stderr)),
        transient=True,
        redirect_stdout=False,
    )
    # The bar takes over standard error, to print above itself.
    with bar, redirect_stderr(Stream(sys.stderr)):
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
