"""Where a user's files live, and how to write one without ever leaving half of it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

import platformdirs

APP_NAME = "gridiron"


def home() -> Path:
    """The folder for saves, settings and the user's own rule files. It may not exist yet."""
    chosen = os.environ.get("GRIDIRON_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path(APP_NAME, False)


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write text that takes the place of `path` only once the block has finished."""
    if path.exists() and not path.is_file():
        # A device or a pipe is written to, never replaced; a folder raises here.
        with path.open("w", encoding="utf-8", newline="") as stream:
            yield stream
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
