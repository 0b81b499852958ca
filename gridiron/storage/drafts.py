"""A file is written as a hidden draft beside it, which takes its place once it is whole.

A draft is locked while it is written. One that nobody holds was left by a run that was killed, and
the next run to write in that folder removes it.
"""

import errno
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any, TextIO, cast

from gridiron.storage.paths import A_LEAGUE, is_device, is_league, real_path

HAS_LOCKS = find_spec("fcntl") is not None
# Windows has no need of a lock, since it deletes no open file. But a draft must be closed there
# for a moment before it is renamed.
CLOSED_SECONDS = 1
NAME_LENGTH = 50


def draft_name(path: Path) -> Path:
    return path.with_name(f".{path.name[:NAME_LENGTH]}.gridiron-{secrets.token_hex(4)}.part")


class Draft:
    """The new contents of `target`. Call `discard` at the end, whatever happens."""

    def __init__(self, path: Path) -> None:
        if is_league(path):
            raise PermissionError(errno.EPERM, A_LEAGUE, path)
        self.target = real_path(path)
        remove_abandoned(self.target)
        while True:
            self.path = draft_name(self.target)
            self.stream = opened(self.path, "x")
            if HAS_LOCKS:
                with suppress(OSError):
                    _lock(self.stream, wait=True)
            # Another run may have taken it for abandoned, just before the lock.
            if self.path.exists():
                break
            self.stream.close()

    def flush(self) -> None:
        self.stream.flush()
        os.fsync(self.stream.fileno())

    def publish(self, place: Path | None = None) -> None:
        if not HAS_LOCKS:
            self.stream.close()
            os.utime(self.path)
        self.path.replace(place or self.target)

    def discard(self) -> None:
        with suppress(OSError):
            self.stream.close()
        with suppress(OSError):
            self.path.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write one of the program's own files, which changes only once the block has finished.

    A file that the user names is an output: see `streaming` and `write_together`.
    """
    if is_device(path):
        with opened(path, "w") as stream:
            yield stream
        return
    draft = Draft(path)
    try:
        yield draft.stream
        draft.flush()
        draft.publish()
    finally:
        draft.discard()


def check_writable(folder: Path) -> None:
    """Raise OSError unless a file can be written here.

    On Windows before Python 3.13, `tempfile` would try an unwritable folder two billion times.
    """
    trial = draft_name(folder / "trial")
    try:
        with trial.open("xb", buffering=0) as stream:
            stream.write(b"A full disk takes an empty file.")
    finally:
        with suppress(OSError):
            trial.unlink()


def remove_abandoned(path: Path) -> None:
    """Remove what killed runs left of this file, and of any other in its folder."""
    own = re.escape(path.name[:NAME_LENGTH])
    is_draft = re.compile(rf"\.(.*\.gridiron-|{own}\.)[0-9a-f]{{8}}\.part", re.DOTALL).fullmatch
    with suppress(OSError):
        for name in filter(is_draft, os.listdir(path.parent)):  # noqa: PTH208
            with suppress(OSError):
                _remove_if_free(path.parent / name)


def _remove_if_free(draft: Path) -> None:
    if not draft.is_file():
        return
    if HAS_LOCKS:
        with draft.open("r+b") as stream:
            _lock(stream, wait=False)
            draft.unlink()
    elif time.time() - draft.stat().st_mtime > CLOSED_SECONDS:
        draft.unlink()


def _lock(stream: IO[Any], wait: bool) -> None:
    import fcntl

    fcntl.flock(stream, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))


def opened(path: Path, mode: str) -> TextIO:
    # The text may quote a file's name, which need not be valid Unicode.
    stream = path.open(mode, encoding="utf-8", errors="backslashreplace", newline="")
    return cast(TextIO, stream)
