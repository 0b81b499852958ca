"""The plan of an import: which files change, and what the player is told. It writes nothing."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from gridiron.backup.archive import File, Files, RefusalError
from gridiron.backup.folder import is_taken
from gridiron.storage.json_files import NEWER, Format, NewerFormatError
from gridiron.storage.json_values import DamageError


class Merge:
    """Each kind of file `take`s its own from the backup. Whatever is left is kept as it comes."""

    def __init__(self, ours: Files, theirs: Files) -> None:
        self.ours, self.theirs = dict(ours), theirs
        # The backup's files that have not been dealt with. One that is here already needs nothing.
        self.waiting = {
            name: file
            for name, file in theirs.items()
            if name not in ours or ours[name].content != file.content
        }
        # The home folder as it will be, and how that differs from now. None removes a file.
        self.merged = dict(ours)
        self.changes: dict[str, File | None] = {}
        self.notes: list[str] = []
        # What the player gains: the files that came from the backup, by their names here.
        self.gained: list[str] = []
        self._by_content = {(_folder(name), it.content): name for name, it in ours.items()}
        self._stems = set(map(_stem, ours))
        self._stems_coming = set(map(_stem, theirs))

    def clear_damage(self, pattern: str, layout: Format) -> None:
        """Move aside each damaged file of ours that the backup has whole, to make way for it."""
        for name in self.waiting.keys() & self.named(pattern):
            if _is_damaged(self.ours[name], layout) and not _is_damaged(self.theirs[name], layout):
                like = f"{_folder(name)}/damaged" if _folder(name) else f"{_stem(name)}-damaged"
                self.remove(name)
                self._stems.discard(_stem(name))
                kept = self.set_aside(f"{like}.json", self.ours.pop(name))
                self.notes.append(f"Your {name} was damaged, and is kept as {kept}.")

    def take(self, pattern: str, layout: Format) -> Iterator[tuple[str, File, dict[str, Any]]]:
        """The waiting files of one kind, parsed. A damaged one is left to be kept as it comes."""
        for name in [name for name in self.waiting if fnmatchcase(name, pattern)]:
            try:
                stored = layout.parse(self.waiting[name].content)
            except NewerFormatError:
                raise newer(name) from None
            except DamageError:
                continue
            yield name, self.waiting.pop(name), stored

    def read(self, name: str, layout: Format) -> dict[str, Any] | None:
        """A file of the merged folder, if it is there and can be read."""
        try:
            return layout.parse(self.merged[name].content) if name in self.merged else None
        except (DamageError, NewerFormatError):
            return None

    def named(self, pattern: str) -> list[str]:
        return [name for name in self.merged if fnmatchcase(name, pattern)]

    def put(self, name: str, file: File, gain: bool = True) -> None:
        """`gain` is False for a file that the player will not be told of as imported."""
        self.merged[name] = self.changes[name] = file
        self._by_content[_folder(name), file.content] = name
        self._stems.add(_stem(name))
        if gain:
            self.gained.append(name)

    def remove(self, name: str) -> None:
        self.changes[name] = None
        del self.merged[name]

    def copy_of(self, name: str, file: File) -> str | None:
        """A file in the same folder that has these contents, perhaps from an earlier import."""
        found = self._by_content.get((_folder(name), file.content), "")
        is_there = found in self.merged and self.merged[found].content == file.content
        return found if is_there else None

    def is_free(self, name: str) -> bool:
        return _stem(name) not in self._stems and (name in self.changes or not is_taken(name))

    def free_name(self, name: str, first: int = 2) -> str:
        """With a number added, and so that no later file of the backup clashes with it."""
        path = PurePosixPath(name)
        names = (str(path.with_stem(f"{path.stem}-{number}")) for number in count(first))
        return next(it for it in names if self.is_free(it) and _stem(it) not in self._stems_coming)

    def free_slot(self, name: str, like: str) -> str:
        """For a file whose name is only a number, such as a save's."""
        return name if self.is_free(name) else self.free_name(like, first=1)

    def keep(self, name: str, file: File, instead: str = "") -> str:
        """Store a file under its name or, if that is taken, one like `instead`. Return its name."""
        if self.is_free(name):
            self.put(name, file)
            return name
        if copy := self.copy_of(instead or name, file):
            return copy
        kept = self.set_aside(instead or name, file)
        self.notes.append(f"You have a different {name}, so the imported one is kept as {kept}.")
        return kept

    def set_aside(self, like: str, file: File) -> str:
        """Store a file under a free name, unless its contents are here already. Return its name."""
        if copy := self.copy_of(like, file):
            return copy
        self.put(kept := like if self.is_free(like) else self.free_name(like), file, gain=False)
        return kept


def newer(name: str) -> RefusalError:
    return RefusalError(f"holds {name}, which {NEWER}. Upgrade to import it")


def _is_damaged(file: File, layout: Format) -> bool:
    try:
        layout.parse(file.content)
    except (DamageError, NewerFormatError) as error:
        return isinstance(error, DamageError)
    return False


def _folder(name: str) -> str:
    return name.rpartition("/")[0]


def _stem(name: str) -> str:
    """Some systems ignore letter case, and a rule set is named without its file's ending."""
    return name.rpartition(".")[0].casefold()
