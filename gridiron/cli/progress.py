"""What a long command shows on standard error while it works."""

import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

from gridiron.cli import INTERRUPTED

COMPILE_NOTICE = "Compiling the engine. This takes about a minute, and later runs start at once."
# Windows delivers Ctrl-C only between waits.
WAIT_SECONDS = 0.1


def compile_engine() -> float:
    """Have the compiled engine ready, and return the seconds spent compiling, if any.

    Ctrl-C here ends the process on the spot, so call this before opening any file to write.
    """
    from gridiron.tools.simulation import warm_up

    # The compiler cannot be interrupted, so it works on a thread while this one listens.
    with ThreadPoolExecutor(1) as pool:
        try:
            compiling = pool.submit(warm_up, _announce_compile)
            while not compiling.done():
                wait([compiling], WAIT_SECONDS)
        except KeyboardInterrupt:
            os._exit(INTERRUPTED)
    return compiling.result()


def _announce_compile() -> None:
    print(COMPILE_NOTICE, file=sys.stderr, flush=True)


@contextmanager
def progress_bar(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Show a bar on a terminal, and nothing elsewhere. Call what this yields with the count done.

    With no `total`, the bar pulses and shows the time taken.
    """
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich import progress
    from rich.console import Console

    count = "{task.completed:,.0f}" + ("" if total is None else " of {task.total:,.0f}")
    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TextColumn(count),
        progress.TimeElapsedColumn() if total is None else progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
