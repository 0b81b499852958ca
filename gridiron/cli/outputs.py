"""The files that a command writes: checked before its work, and put elsewhere if they then fail."""

import os
import secrets
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import TextIO, cast

import typer

from gridiron.cli.status import BAD_INPUT, DONE
from gridiron.errors import InputError
from gridiron.storage.outputs import KeptAsideError, check_output, streaming, write_together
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
        """Write the file, or else write it in another folder. Return where it is."""
        try:
            write(path)
        except BrokenPipeError:
            return None
        except (InputError, OSError) as error:
            self._complain(Path(getattr(error, "filename", None) or path), error)
            return _rescue(path.name, write)
        return path

    @contextmanager
    def streaming(self, path: Path) -> Iterator[TextIO]:
        """Write a file as the work goes on. If it cannot be written, the work still ends."""
        with ExitStack() as files:
            stream = files.enter_context(streaming(path, self.force))
            is_over = False

            def write(text: str, last: bool = False) -> None:
                nonlocal is_over
                if is_over:
                    return
                try:
                    stream.write(text)
                    if last:
                        files.close()
                except KeptAsideError as error:
                    self._complain(path, error)
                except OSError as error:
                    is_over = True
                    with suppress(OSError):
                        files.__exit__(type(error), error, None)
                    if reader_has_gone(error) and _is_standard_output(path):
                        raise typer.Exit(DONE) from None
                    self._complain(path, error, " The games go on without it." * (not last))

            yield cast(TextIO, SimpleNamespace(write=write))
            write("", last=True)

    def finish(self) -> None:
        if self.failed:
            raise typer.Exit(BAD_INPUT)

    def _complain(self, path: Path, error: Exception, sequel: str = "") -> None:
        self.failed = True
        said = f"{path} cannot be written: {cause(error)}." if isinstance(error, OSError) else error
        print(f"{said}{sequel}", file=sys.stderr)


def rescue_printed(text: str, error: OSError) -> None:
    print(f"Standard output cannot be written: {cause(error)}.", file=sys.stderr)
    if not _rescue("output.txt", lambda path: write_together({path: text})):
        print(text, end="", file=sys.stderr)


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
