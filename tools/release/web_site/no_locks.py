"""The site's `filelock`. A browser has no file locks, and page/storage.js lets only one tab write.

The real package would lock nothing there either, and is large and slow to load.
"""

from pathlib import Path
from typing import Self


class Timeout(TimeoutError):  # noqa: N818
    """Never raised, since a lock is always free."""


class FileLock:
    def __init__(self, lock_file: object, *_: object, **__: object) -> None:
        self.lock_file, self.is_locked = str(lock_file), False

    def acquire(self, *_: object, **__: object) -> Self:
        # A slot takes a missing file to mean that it has lost its claim.
        Path(self.lock_file).parent.mkdir(parents=True, exist_ok=True)
        Path(self.lock_file).touch()
        self.is_locked = True
        return self

    def release(self, *_: object, **__: object) -> None:
        self.is_locked = False

    __enter__, __exit__ = acquire, release


BaseFileLock = FileLock
