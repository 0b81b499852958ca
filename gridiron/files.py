"""Where a user's files live, and how to write one without ever leaving half of it."""

import errno
import os
import secrets
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO, cast

import platformdirs

from gridiron.errors import InputError

APP_NAME = "gridiron"
LEAGUE_SUFFIX = ".league"
LEAGUE_START = b"SQLite format 3\0"
A_LEAGUE = "this is a league or another database, which is never replaced"


def home() -> Path:
    """The folder for saves, settings and the user's own rule files. It may not exist yet."""
    if chosen := os.environ.get("GRIDIRON_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111
    with suppress(RuntimeError):
        if (usual := platformdirs.user_data_path(APP_NAME, False)).is_absolute():
            return usual
    # The user has no home folder, as in some containers.
    return Path(f".{APP_NAME}")


def check_home() -> None:
    """A home that cannot be written is still of use, but not one that cannot be looked into."""
    try:
        (home() / "saves").stat()
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.ENOTDIR):
            raise InputError(
                f"Saves and settings go in {home()}, which cannot be opened: {cause(error)}. "
                "Set GRIDIRON_HOME to a folder that you may use."
            ) from None


def cause(error: OSError) -> str:
    """Why a file could not be used, to end a sentence that names the file."""
    if isinstance(error, FileExistsError):
        return "a file is in the way"
    if isinstance(error, TimeoutError):
        return "another copy of Gridiron is holding it"
    return (error.strerror or str(error)).lower()


def is_device(path: Path) -> bool:
    """Whether this is a device, a pipe or the like, which is written to and never replaced."""
    return path.exists() and not path.is_file()


def check_output(path: Path, inputs: Iterable[Path] = (), option: str = "") -> None:
    """Refuse, before the work starts, a file that cannot or must not be written."""
    try:
        problem = _problem(path, inputs)
    except OSError as error:
        problem = f"it cannot be written: {cause(error)}"
    if problem:
        raise InputError(f"{option} {path}: {problem}.".lstrip())


def _problem(path: Path, inputs: Iterable[Path]) -> str | None:
    if path.is_dir():
        return "this is a folder. Name a file"
    if not path.parent.is_dir():
        return f"there is no folder {path.parent}"
    if path.exists():
        if any(path.samefile(each) for each in inputs if each.exists()):
            return "this file is one of the inputs. Name another"
        if _is_league(path):
            return f"{A_LEAGUE}. Name another file"
        if not os.access(path, os.W_OK):
            return "it is read-only"
    if not is_device(path):
        with tempfile.TemporaryFile(buffering=0, dir=_target(path).parent) as trial:
            trial.write(b"A full disk takes an empty file.")
    return None


def _is_league(path: Path) -> bool:
    """A league is known by its first bytes, and a damaged one by its name."""
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        start = stream.read(len(LEAGUE_START))
    return start == LEAGUE_START or _target(path).suffix.lower() == LEAGUE_SUFFIX


def _target(path: Path) -> Path:
    """Where any links lead. Unlike `resolve`, this takes a loop of links in its stride."""
    return Path(os.path.realpath(path))


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write text that takes the place of `path` only once the block has finished."""
    if is_device(path):
        with _opened(path, "w") as stream:
            yield stream
        return
    if _is_league(path):
        raise PermissionError(errno.EPERM, A_LEAGUE, path)
    path = _target(path)
    draft = path.with_name(f".{path.name[:50]}.{secrets.token_hex(4)}.part")
    try:
        with _opened(draft, "x") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def _opened(path: Path, mode: str) -> TextIO:
    # The text may quote a file's name, which need not be valid Unicode.
    stream = path.open(mode, encoding="utf-8", errors="backslashreplace", newline="")
    return cast(TextIO, stream)


def write_together(files: Mapping[Path, str], folder: Path | None = None) -> None:
    """Write all of the files or none. A new `folder` for them stays only if they do."""
    is_new = folder is not None and not folder.exists()
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as drafts:
            for path, text in files.items():
                stream = drafts.enter_context(replacing(path))
                stream.write(text)
                stream.flush()
    finally:
        if folder and is_new:
            with suppress(OSError):
                folder.rmdir()
