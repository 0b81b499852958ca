"""What every stored JSON file has in common: a format number, migrations, limits and errors."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from gridiron.storage.json_values import DamageError, require

# Edits, in place, a stored object of one format into the next.
Migration = Callable[[dict[str, Any]], None]

DEEPEST = 16
GROUPS = (dict, list)
NEWER = "is from a newer version of Gridiron"
# What using a value that we could not have written raises.
NONSENSE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class NewerFormatError(ValueError):
    """A later version of the program wrote the file."""


@dataclass(frozen=True)
class Format:
    """A kind of file. To change its layout, add a migration: the first takes format 1 to 2."""

    most_bytes: int = 2**16
    migrations: list[Migration] = field(default_factory=list)

    @property
    def number(self) -> int:
        return 1 + len(self.migrations)

    def read(self, path: Path) -> dict[str, Any]:
        """As `parse`, but it may also raise OSError."""
        with path.open("rb") as stream:
            # A pipe has no size, and is read as far as the limit.
            size = os.fstat(stream.fileno()).st_size or self.most_bytes
            self._check_size(size)
            return self.parse(stream.read(size + 1))

    def _check_size(self, size: int) -> None:
        if size > self.most_bytes:
            raise DamageError(f"it is larger than {self.most_bytes:,} bytes")

    def parse(self, content: bytes) -> dict[str, Any]:
        """The object in today's layout, less its format. Raises DamageError or NewerFormatError."""
        self._check_size(len(content))
        stored: dict[str, Any] = from_json(content)
        found = part(stored, "format")
        require(type(found) is int, "format is not a whole number")
        if found > self.number:
            raise NewerFormatError
        if found < 1:
            raise DamageError(f"there is no format {found}")
        del stored["format"]
        try:
            for migrate in self.migrations[found - 1 :]:
                migrate(stored)
        except NONSENSE as error:
            raise DamageError(f"it is not laid out as format {found}") from error
        return stored

    def text(self, values: Mapping[str, object]) -> str:
        return json.dumps({"format": self.number, **values}, indent=2) + "\n"


def from_json(content: bytes | str) -> Any:
    """Plain values, nested so little that any reader may recurse. Raises DamageError."""
    try:
        value = json.loads(content)
    except json.JSONDecodeError as error:
        raise DamageError(f"it is not JSON at line {error.lineno}") from error
    except (ValueError, RecursionError) as error:
        raise DamageError("it is not JSON") from error
    level = [value] if type(value) in GROUPS else []
    for _ in range(DEEPEST):
        groups = (group.values() if type(group) is dict else group for group in level)
        level = [item for items in groups for item in items if type(item) in GROUPS]
    if level:
        raise DamageError(f"it is nested more than {DEEPEST} deep")
    return value


def part(stored: object, key: str, within: str = "") -> Any:
    if not isinstance(stored, dict) or key not in stored:
        raise DamageError(f"{within}{key} is missing")
    return stored[key]


def set_aside(path: Path, stem: str = "damaged") -> Path:
    """Rename a damaged file so that it is reported once, and return where it now is."""
    names = (path.with_name(f"{stem}-{number}.json") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return path
