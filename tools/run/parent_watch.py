"""Ending with the parent process, however it ends: the pipe that it held then closes."""

import os
import threading


def end_with_parent() -> None:
    """For a child whose standard input is a pipe that the parent never writes to."""
    # The pipe is moved aside. On Windows, waiting on it in place stops libraries loading.
    pipe = os.dup(0)
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)

    def watch() -> None:
        os.read(pipe, 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
