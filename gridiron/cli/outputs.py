"""The files that a command writes: each is checked before the work, and written after it."""

import os
import secrets
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

import typer

from gridiron.cli.status import BAD_INPUT, DONE
from gridiron.errors import InputError
from gridiron.storage.outputs import KeptAsideError, check_output, streaming
from gridiron.storage.paths import cause, home, is_device, reader_has_gone

YAML = (".yaml", ".yml")


class Outputs:
    """Claim each file before the work, write it after, and `finish`."""

    def __init__(
        self, inputs: Iterable[Path] = (), as_json: bool = False, force: bool = False
    ) -> None:
        self.inputs, self._as_json, self.force = list(inputs), as_json, force
        self._claimed: dict[Path, str] = {}
        self.failed = False

    def claim(self, option: str, path: Path | None, *, is_yaml: bool = False) -> None:
        if path is None:
            return
        # What --force would not mend is said first.
        check_output(path, self.inputs, option, force=True)
        if path.is_file() and path.resolve().suffix.lower() in YAML and not is_yaml:
            raise InputError(f"{option} {path}: this would replace a YAML file. Name another.")
        if _is_standard_output(path) and (self._as_json or path.is_file()):
            raise InputError(f"{option} {path}: the result is printed there. Name another file.")
        if not is_device(path):
            self.reserve(option, path)
            check_output(path, self.inputs, option, self.force)

    def reserve(self, option: str, path: Path) -> None:
        """Keep a file or folder apart from the other outputs, even where case does not count."""
        place = Path(os.path.realpath(path).casefold())
        for taken, other in self._claimed.items():
            if place.is_relative_to(taken) or taken.is_relative_to(place):
                raise InputError(f"{other} and {option} would both write to {path}. Change one.")
        self._claimed[place] = option

    def write(self, path: Path, write: Callable[[Path], object]) -> Path | None:
        """Write a file that took minutes to make, in another folder if need be. Return where."""
        try:
            write(path)
        except BrokenPipeError:
            return None
        except (InputError, OSError) as error:
            if isinstance(error, OSError):
                self._complain(f"{error.filename or path} cannot be written: {cause(error)}.")
            else:
                self._complain(error)
            return _rescue(path.name, write)
        return path

    @contextmanager
    def streaming(self, path: Path) -> Iterator[TextIO]:
        """Write a file as the work goes on. If it cannot be written, the work stops."""
        try:
            with streaming(path, self.force) as stream:
                yield stream
        except KeptAsideError as error:
            self._complain(error)
        except OSError as error:
            if reader_has_gone(error) and _is_standard_output(path):
                raise typer.Exit(DONE) from None
            raise InputError(f"{path} cannot be written: {cause(error)}.") from None

    def finish(self) -> None:
        if self.failed:
            raise typer.Exit(BAD_INPUT)

    def _complain(self, problem: object) -> None:
        self.failed = True
        print(problem, file=sys.stderr)


def _rescue(name: str, write: Callable[[Path], object]) -> Path | None:
    """Write in a new folder: at home, or else among the temporary files."""
    for parent in (home, tempfile.gettempdir):
        folder = None
        try:
            # On Windows before Python 3.13, `mkdtemp` never gives up on an unwritable folder.
            new = Path(parent(), f"gridiron-rescued-{secrets.token_hex(4)}")
            new.mkdir(0o700, parents=True)
            folder = new
            write(folder / name)
        except (InputError, OSError):
            if folder:
                shutil.rmtree(folder, ignore_errors=True)
        else:
            print(f"It is kept as {folder / name} instead.", file=sys.stderr)
            return folder / name
    return None


def _is_standard_output(path: Path) -> bool:
    with suppress(OSError):
        return os.path.samestat(path.stat(), os.fstat(1)) and not path.samefile(os.devnull)
    return False
