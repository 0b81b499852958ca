"""Ending with the parent process, however it ends: the pipe that it held then closes."""

import os
import threading
from typing import IO


def take_input() -> IO[bytes]:
    """Standard input, moved aside. On Windows, waiting on it in place stops libraries loading."""
    pipe = os.fdopen(os.dup(0), "rb")
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    return pipe


def end_with_parent() -> None:
    """For a child whose standard input is a pipe that the parent never writes to."""
    pipe = take_input()

    def watch() -> None:
        os.read(pipe.fileno(), 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
