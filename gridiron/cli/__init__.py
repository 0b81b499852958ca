"""The `gridiron` command: argument parsing and printing."""

import io
import os
import sys
from collections.abc import Sequence
from contextvars import ContextVar
from typing import NoReturn

from gridiron.errors import InputError

DONE = 0
BAD_INPUT = 2
INTERRUPTED = 130
# The running command's own arguments, for a report to quote.
ARGUMENTS: ContextVar[Sequence[str]] = ContextVar("arguments", default=())


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command and exit with its status. Bad input never ends in a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot encode is no reason to lose a result.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run(arguments)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        status = _stop_writing()
    except InputError as error:
        status = _refuse(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        status = _refuse(f"{place}{error.strerror or error}")
    sys.exit(status)


def _run(arguments: Sequence[str] | None) -> int | str | None:
    ARGUMENTS.set(sys.argv[1:] if arguments is None else arguments)
    if not ARGUMENTS.get():
        # With nothing to parse, the title screen need not wait for the parser to load.
        from gridiron.cli.opening import open_window

        open_window()
        return DONE
    # Imported here, so that Ctrl-C is already handled while the libraries load.
    from gridiron.cli.app import app

    status: int | str | None = DONE
    try:
        # Windows would expand the * in a key as if it named files.
        app(arguments, prog_name="gridiron", windows_expand_args=False)
    except SystemExit as stop:
        # Typer and rich answer a closed pipe with status 1, which here means a missed goal.
        if isinstance(stop.__context__, BrokenPipeError):
            return _stop_writing()
        status = stop.code
    if sys.stdout is not None:
        sys.stdout.flush()
    return status


def _stop_writing() -> int:
    """The reader has gone, as `head` does. Python's last flush must not complain of it."""
    if sys.__stdout__ is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
    return DONE


def _refuse(message: str) -> int:
    print(message, file=sys.stderr)
    return BAD_INPUT
