"""The site's `filelock`. A browser has no file locks, and page/storage.js lets only one tab write.

The real package would lock nothing there either, and is large and slow to load.
"""

from typing import Self


class Timeout(TimeoutError):  # noqa: N818
    """Never raised, since a lock is always free."""


class FileLock:
    def __init__(self, lock_file: object, *_: object, **__: object) -> None:
        self.lock_file, self.is_locked = str(lock_file), False

    def acquire(self, *_: object, **__: object) -> Self:
        self.is_locked = True
        return self

    def release(self, *_: object, **__: object) -> None:
        self.is_locked = False

    __enter__, __exit__ = acquire, release


BaseFileLock = FileLock
