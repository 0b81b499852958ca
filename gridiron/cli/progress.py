"""What a long command shows on standard error while it works."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, redirect_stderr
from functools import partial
from typing import TYPE_CHECKING

from gridiron.cli.status import INTERRUPTED
from gridiron.cli.streams import Stream

if TYPE_CHECKING:
    from gridiron.tools.run.loading import Entries

COMPILE_NOTICE = "Compiling the engine. Later runs start at once."
UNKEPT_NOTICE = (
    "Compiling the engine. Every run will do it, since no folder can keep the result. "
    "Set NUMBA_CACHE_DIR to one that has room and that you may write to."
)
# Where there is no terminal for a bar, a line is printed as each of these percentages is passed.
MILESTONES = (25, 50, 75)
# Windows delivers Ctrl-C only between waits.
WAIT_SECONDS = 0.1


def compile_engine(*, whole: bool = False, also: "Entries" = ()) -> float:
    """Have games ready to play, or the `whole` engine. Return the seconds spent compiling, if any.

    Ctrl-C here may end the process on the spot, so call this before opening any file to write.
    """
    from gridiron.tools.run.loading import ENTRY_POINTS, GAMES, warm_up

    try:
        with ExitStack() as showing:
            return warm_up(
                _CompileProgress(showing),
                partial(_listening, tidy=showing.close),
                (*(ENTRY_POINTS if whole else GAMES), *also),
            )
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


def _listening(step: Callable[[], bool], tidy: Callable[[], None] = lambda: None) -> bool:
    """numba cannot be interrupted, so it works on a thread while this one listens for Ctrl-C."""
    with ThreadPoolExecutor(1) as pool:
        try:
            working = pool.submit(step)
            while not working.done():
                wait([working], WAIT_SECONDS)
        except KeyboardInterrupt:
            tidy()
            os._exit(INTERRUPTED)
    return working.result()


class _CompileProgress:
    """Call it with each share done. It shows nothing until then, and then until `showing` ends."""

    def __init__(self, showing: ExitStack) -> None:
        self._showing = showing
        self._bar: Callable[[int], None] | None = None
        self._percent = 0

    def __call__(self, share: float) -> None:
        from gridiron.tools.run.loading import can_keep

        if self._bar is None:
            print(COMPILE_NOTICE if can_keep() else UNKEPT_NOTICE, file=sys.stderr)
            self._bar = self._showing.enter_context(progress_bar("Compiling", 100, percent=True))
        before, self._percent = self._percent, round(100 * share)
        self._bar(self._percent)
        if not sys.stderr.isatty() and any(before < mark <= self._percent for mark in MILESTONES):
            print(f"Compiled {self._percent}%.", file=sys.stderr)


@contextmanager
def progress_bar(
    label: str, total: int | None = None, *, percent: bool = False
) -> Iterator[Callable[[int], None]]:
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
        progress.TaskProgressColumn() if percent else progress.TextColumn(count),
        progress.TimeElapsedColumn()
        if total is None or percent
        else progress.TimeRemainingColumn(),
        console=Console(file=getattr(sys.stderr, "bare", sys.stderr)),
        transient=True,
        redirect_stdout=False,
    )
    # The bar takes over standard error, to print above itself.
    with bar, redirect_stderr(Stream(sys.stderr)):
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def stages_shown() -> Iterator[Callable[[str, int], None]]:
    """A line for each stage, and on a terminal a running count of games."""
    announced: set[str] = set()
    with progress_bar("Games played") as count:

        def show(stage: str, games: int) -> None:
            if stage not in announced:
                announced.add(stage)
                print(f"{stage}...", file=sys.stderr, flush=True)
            count(games)

        yield show


@contextmanager
def works_shown() -> Iterator[Callable[[str, int, int], None]]:
    """Call it with the work under way, how much is done and how much there is. Each gets a bar."""
    bars: dict[str, Callable[[int], None]] = {}
    with ExitStack() as showing:

        def show(work: str, done: int, total: int) -> None:
            if work not in bars:
                showing.close()
                bars[work] = showing.enter_context(progress_bar(work, total))
            bars[work](done)

        yield show
