"""A file for something under way, such as a game, that one running program has to itself."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from filelock import BaseFileLock, FileLock, Timeout

from gridiron.errors import InputError
from gridiron.storage.drafts import replacing
from gridiron.storage.json_files import NEWER, NewerFormatError, set_aside
from gridiron.storage.json_values import DamageError
from gridiron.storage.paths import MOVE_HOME, cause, explaining

T = TypeVar("T")


class Slot(Generic[T]):
    """Make one, and keep it until the program ends. Its files are named `noun-1.json` and so on.

    A slot locks the file that it loads or first writes, and touches no other. So a second copy
    of the program gets a file of its own, and a file that could not be read is never written over.
    """

    def __init__(self, folder: Path, noun: str, reader: Callable[[Path], T]) -> None:
        self._folder, self._noun, self._reader = folder, noun, reader
        self._path: Path | None = None
        # In a folder that cannot hold a lock, a file is read without being claimed.
        self._read_from: Path | None = None
        self._lock: BaseFileLock | None = None
        self._refused: set[Path] = set()

    def write(self, text: str) -> None:
        """Replace what this slot holds. If that fails, a later call may succeed."""
        with explaining(f"The {self._noun} cannot be saved in {self._folder}", MOVE_HOME):
            if self._path is not None and not self._path.with_suffix(".lock").exists():
                self.close()  # The folder was emptied under us, and our claim went with it.
            self._folder.mkdir(parents=True, exist_ok=True)
            with replacing(self._path or self._claim_unused()) as stream:
                stream.write(text)

    def load(self) -> T | None:
        """This slot's file, or else the latest one that no other copy has open.

        A file that cannot be read raises InputError once. The next call passes over it.
        """
        if self._path is not None:
            with suppress(FileNotFoundError):
                return self._read(self._path)
            self.close()
        for path in self._latest_first():
            try:
                if not self._claim(path):
                    continue
            except OSError:
                pass  # A folder that cannot hold a lock cannot be written, so reading is safe.
            with suppress(FileNotFoundError):
                return self._read(path)
            self.close()
        return None

    def clear(self) -> None:
        """Delete this slot's file: the one that it last loaded or saved."""
        if (path := self._path or self._read_from) is not None:
            with explaining(f"{path} cannot be deleted"):
                path.unlink(missing_ok=True)
        self.close()

    def close(self) -> None:
        """Leave the file for another slot to load. The end of the process does this too."""
        if self._lock is not None:
            self._lock.release()
        self._path = self._read_from = self._lock = None

    def pass_over(self) -> None:
        """Leave this slot's file where it is, and neither load it nor write over it again."""
        if (path := self._path or self._read_from) is not None:
            self._refused.add(path)
        self.close()

    def _latest_first(self) -> list[Path]:
        written: dict[Path, int] = {}
        with suppress(OSError):
            for path in set(self._folder.glob(f"{self._noun}-*.json")) - self._refused:
                with suppress(OSError):
                    written[path] = path.stat().st_mtime_ns
        return sorted(written, key=lambda path: (written[path], path), reverse=True)

    def _claim(self, path: Path) -> bool:
        lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        self._path, self._lock = path, lock
        # A copy that was killed while it wrote has left its draft behind.
        for draft in self._folder.glob(f".{path.name}.*.part"):
            with suppress(OSError):
                draft.unlink()
        return True

    def _claim_unused(self) -> Path:
        numbers = count(1)
        while True:
            path = self._folder / f"{self._noun}-{next(numbers)}.json"
            if not path.exists() and self._claim(path):
                # Another copy may have saved here and quit between the look and the lock.
                if not path.exists():
                    return path
                self.close()

    def _read(self, path: Path) -> T:
        try:
            kept = self._reader(path)
        except FileNotFoundError:
            raise
        except OSError as error:
            problem = f"cannot be read: {cause(error)}. The file is kept"
        except NewerFormatError:
            problem = f"{NEWER}. The file is kept: upgrade to resume it"
        except DamageError as error:
            problem = f"is damaged: {error}. The file is kept as {set_aside(path).name}"
        else:
            self._read_from = path
            return kept
        if path.exists():
            self._refused.add(path)
        self.close()
        raise InputError(f"The saved {self._noun} {path} {problem}.")
