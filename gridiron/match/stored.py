"""What every stored file has in common: JSON with a format number, and a way to fail."""

import json
from itertools import count
from pathlib import Path
from typing import Any

from gridiron.match.codec import DamageError, decode


class NewerFormatError(ValueError):
    """A later version of the program wrote the file."""


def parse(content: bytes, known_format: int) -> dict[str, Any]:
    """The object that `content` holds, less its format. Raises DamageError or NewerFormatError."""
    try:
        stored: dict[str, Any] = json.loads(content)
    except json.JSONDecodeError as error:
        raise DamageError(f"it is not JSON at line {error.lineno}") from error
    except (ValueError, RecursionError) as error:
        raise DamageError("it is not JSON") from error
    version = decode(int, part(stored, "format"), "format")
    if version > known_format:
        raise NewerFormatError
    if version != known_format:
        raise DamageError(f"there is no format {version}")
    del stored["format"]
    return stored


def part(stored: object, key: str, within: str = "") -> Any:
    if not isinstance(stored, dict) or key not in stored:
        raise DamageError(f"{within}{key} is missing")
    return stored[key]


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that it is reported once, and return where it now is."""
    names = (path.with_name(f"damaged-{number}.json") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return path


def cause(error: OSError) -> str:
    if isinstance(error, FileExistsError):
        return "a file is in the way"
    return (error.strerror or str(error)).lower()
