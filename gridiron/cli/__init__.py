"""The `gridiron` command: argument parsing and printing."""

import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import NoReturn

from gridiron.cli.status import ARGUMENTS, BAD_INPUT, DONE, INTERRUPTED
from gridiron.cli.streams import Stream, fill_closed
from gridiron.errors import InputError
from gridiron.storage.paths import cause

Status = int | str | None


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command and exit with its status. Bad input never ends in a traceback."""
    fill_closed()
    ARGUMENTS.set(sys.argv[1:] if arguments is None else arguments)
    with redirect_stdout(Stream(sys.stdout)) as out, redirect_stderr(Stream(sys.stderr)):
        status = _status()
        if out.error:
            status = _refuse(f"Standard output cannot be written: {cause(out.error)}.")
    if status == INTERRUPTED and arguments is None:
        # Python would wait for the games in play, which nothing can stop. Files are closed by now.
        os._exit(INTERRUPTED)
    sys.exit(status)


def _status() -> Status:
    try:
        _run(ARGUMENTS.get())
    except SystemExit as stop:
        return stop.code
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        return _refuse(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _refuse(f"{place}{error.strerror or error}")
    return DONE


def _run(arguments: Sequence[str]) -> None:
    """The imports are here, so that Ctrl-C is already handled while the libraries load."""
    if arguments:
        from gridiron.cli.app import app

        # Windows would expand the * in a key as if it named files.
        app(arguments, prog_name="gridiron", windows_expand_args=False)
    else:
        # With nothing to parse, the title screen need not wait for the parser to load.
        from gridiron.cli.opening import open_window

        open_window()


def _refuse(message: str) -> int:
    print(message, file=sys.stderr)
    return BAD_INPUT
