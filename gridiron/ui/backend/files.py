"""Handing the player a file, and being handed one."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

import platformdirs

from gridiron.storage.paths import explaining


def offer(name: str, data: bytes) -> str:
    """Put a new file among the player's downloads, and return a sentence that says where it is."""
    folder, wanted = platformdirs.user_downloads_path(), Path(name)
    names = (f"{wanted.stem} ({at}){wanted.suffix}" if at > 1 else name for at in count(1))
    with explaining(f"{name} could not be written in {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
        path = next(folder / each for each in names if not (folder / each).exists())
        with path.open("xb") as stream:
            stream.write(data)
    return f"It is in {path}."


# Opens the system's file picker for a suffix. The file comes as a `FileGiven`, as a dropped one
# does. pygame has no picker.
pick: Callable[[str], None] | None = None
