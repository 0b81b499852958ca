"""Where a user's files live, what kind of thing a path names, and why it could not be used."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from gridiron.errors import InputError

APP_NAME = "gridiron"
LEAGUE_SUFFIX = ".league"
LEAGUE_START = b"SQLite format 3\0"
MOVE_HOME = "Set GRIDIRON_HOME to a folder that you can write to."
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


@contextmanager
def explaining(problem: str, advice: str = "") -> Iterator[None]:
    """Turn an OSError from the block into an InputError: the problem, its cause and any advice."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{problem}: {cause(error)}. {advice}".rstrip()) from error


def is_device(path: Path) -> bool:
    """Whether this is a device, a pipe or the like, which is written to and never replaced."""
    return path.exists() and not path.is_file()


def reader_has_gone(error: OSError) -> bool:
    """Whether writing to a pipe failed because nobody reads it. Windows calls that EINVAL."""
    return isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL


def is_league(path: Path) -> bool:
    """A league is known by its first bytes, and a damaged one by its name."""
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        start = stream.read(len(LEAGUE_START))
    return start == LEAGUE_START or real_path(path).suffix.lower() == LEAGUE_SUFFIX


def real_path(path: Path) -> Path:
    """Where any links lead. Unlike `resolve`, this takes a loop of links in its stride."""
    return Path(os.path.realpath(path))
