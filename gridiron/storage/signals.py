"""Being told to stop, by Ctrl-C, `kill` or a closed terminal, while an output is written."""

import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


@contextmanager
def stops_put_off() -> Iterator[None]:
    """Finish a short block first, so that old and new files never mix."""
    heard: list[int] = []
    try:
        with _handling([signal.SIGINT, *ENDINGS], heard.append):
            yield
    finally:
        for number in heard:
            signal.raise_signal(number)


@contextmanager
def before_ending(tidy: Callable[[], object]) -> Iterator[None]:
    """Call `tidy` if a signal is about to end the process, which it then does as usual."""

    def end(number: int) -> None:
        try:
            tidy()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
            # The first process of a container outlives that.
            os._exit(128 + number)

    with _handling([each for each in ENDINGS if signal.getsignal(each) == signal.SIG_DFL], end):
        yield


@contextmanager
def _handling(numbers: Iterable[int], handle: Callable[[int], None]) -> Iterator[None]:
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                # None is a handler that Python did not set, and so could not put back.
                if (usual := signal.getsignal(number)) is not None:
                    restore.callback(signal.signal, number, usual)
                    signal.signal(number, lambda heard, _: handle(heard))
        yield
