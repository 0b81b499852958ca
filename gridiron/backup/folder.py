"""The home folder's side of a backup: reading all of it, and changing it whole or not at all."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from gridiron.backup.archive import FOLDERS, SINGLE_FILES, File, Files, is_backed_up
from gridiron.errors import InputError
from gridiron.league.storage import PATIENCE_SECONDS, address
from gridiron.storage.drafts import draft_name
from gridiron.storage.paths import LEAGUE_SUFFIX, explaining, home, real_path

LOCK_SECONDS = 0.5
MILLISECOND = 1_000_000


def stored_files() -> Files:
    files = {}
    for path in _paths():
        name = path.relative_to(home()).as_posix()
        # Another copy of the game may delete a save at any moment.
        with explaining(f"{path} cannot be read"), suppress(FileNotFoundError):
            if is_backed_up(name) and path.is_file():
                content = _league(path) if path.suffix == LEAGUE_SUFFIX else path.read_bytes()
                files[name] = File(content, path.stat().st_mtime_ns // MILLISECOND)
    return files


def _paths() -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            with explaining(f"{error.filename} cannot be read"):
                raise error

    for pattern in SINGLE_FILES:
        yield from home().glob(pattern)
    for folder in FOLDERS:
        for inner, _, names in os.walk(home() / folder, onerror=refuse):
            yield from (Path(inner, name) for name in sorted(names))


def _league(path: Path) -> bytes:
    """Through SQLite, which waits for a write that is under way, and undoes one cut short."""
    try:
        place = address(path.absolute())
        with closing(sqlite3.connect(place, PATIENCE_SECONDS, uri=True)) as db:
            db.execute("BEGIN")
            db.execute("SELECT count(*) FROM sqlite_master").fetchone()
            return path.read_bytes()
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            problem = "is locked by another program. Close that, and try again."
            raise InputError(f"{path} {problem}") from error
        return path.read_bytes()


def is_taken(name: str) -> bool:
    """SQLite would apply a journal that was left behind to a new league of that name."""
    return any(os.path.lexists(home() / f"{name}{ending}") for ending in ("", "-journal"))


def change(changes: Mapping[str, File | None], before: Files) -> None:
    """Write these files, and remove those that are None. After a failure, all is as `before`."""
    with explaining(f"{home()} cannot be written"), ExitStack() as locks, ExitStack() as undo:
        for name in changes.keys() & before.keys():
            _hold(home() / name, locks)
        # Writing is what usually fails, so it is all done before anything takes its place.
        drafts = {name: _draft(name, file, undo) for name, file in changes.items() if file}
        for name in sorted(changes, key=lambda name: name not in drafts):
            if name in drafts:
                drafts[name].replace(real_path(home() / name))
            else:
                (home() / name).unlink(missing_ok=True)
            undo.callback(_put_back, home() / name, before.get(name))
        undo.pop_all()


def _hold(path: Path, locks: ExitStack) -> None:
    if (lock := path.with_suffix(".lock")).exists():
        try:
            locks.enter_context(FileLock(lock, timeout=LOCK_SECONDS))
        except Timeout:
            advice = "Close that, and try again."
            raise InputError(f"Another copy of Gridiron has {path} open. {advice}") from None


def _draft(name: str, file: File, undo: ExitStack) -> Path:
    path = real_path(home() / name)
    for folder in reversed(path.parents):
        if not folder.is_dir():
            folder.mkdir()
            undo.callback(_remove_folder, folder)
    draft = draft_name(path)
    undo.callback(_put_back, draft, None)
    _write(draft, file, lasting=path.exists())
    return draft


def _write(path: Path, file: File, lasting: bool = True) -> None:
    """What is to replace a file must reach the disk first. Thousands of new ones need not wait."""
    with path.open("wb") as stream:
        stream.write(file.content)
        if lasting:
            stream.flush()
            os.fsync(stream.fileno())
    os.utime(path, ns=(file.time * MILLISECOND,) * 2)


def _put_back(path: Path, earlier: File | None) -> None:
    with suppress(OSError):
        if earlier is None:
            path.unlink()
        else:
            _write(path, earlier)


def _remove_folder(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
