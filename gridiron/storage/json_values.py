"""The engine's dataclasses as JSON values and back, with enums by name and every type checked."""

import re
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

KIND_NAMES = {int: "a whole number", bool: "true or false", str: "text"}
LONGEST_QUOTE = 40
LARGEST_NUMBER = 2**63 - 1
# As long as a file's name can be. No font can draw a null, or half of a surrogate pair.
TEXT = re.compile("[^\0\ud800-\udfff]{0,255}")


class DamageError(ValueError):
    """A stored value is not one that we could have written. The message says which."""


def encode(value: object) -> Any:
    if isinstance(value, Enum):
        return value.name.lower()
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, list | tuple):
        return [encode(item) for item in value]
    return {name: encode(getattr(value, name)) for name in _hints(cast(Any, type(value)))}


def decode(kind: type[T], stored: object, place: str) -> T:
    """Rebuild a `kind`, or raise DamageError with the path from `place` to what is wrong."""
    return cast(T, _decode(kind, stored, place))


@cache
def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind)}


def _decode(kind: Any, stored: object, place: str) -> Any:
    if kind in KIND_NAMES:
        if type(stored) is not kind:
            raise DamageError(f"{place} is not {KIND_NAMES[kind]}")
        if isinstance(stored, int) and abs(stored) > LARGEST_NUMBER:
            raise DamageError(f"{place} is out of range")
        if isinstance(stored, str) and not TEXT.fullmatch(stored):
            raise DamageError(f"{place} is too long, or is not text")
        return stored
    if is_dataclass(kind):
        return _record(kind, stored, place)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if stored is None else _decode(parts[0], stored, place)
    if origin is Annotated:
        return _items(get_args(parts[0])[0], parts[1], stored, place)
    if origin is tuple:
        return tuple(_items(parts[0], None if ... in parts else len(parts), stored, place))
    if not isinstance(stored, str) or stored.upper() not in kind.__members__:
        raise DamageError(f"{place} is not a known {kind.__name__.lower()}")
    return kind[stored.upper()]


def _record(kind: Any, stored: object, place: str) -> Any:
    if not isinstance(stored, dict):
        raise DamageError(f"{place} is not a record")
    hints = _hints(kind)
    for name in sorted(hints.keys() ^ stored.keys()):
        if name in hints:
            raise DamageError(f"{place}.{name} is missing")
        raise DamageError(f"{place} has an unknown key, {name[:LONGEST_QUOTE]!r}")
    return kind(**{name: _decode(hints[name], stored[name], f"{place}.{name}") for name in hints})


def _items(kind: Any, length: int | None, stored: object, place: str) -> list[Any]:
    if not isinstance(stored, list):
        raise DamageError(f"{place} is not a list")
    if length is not None and len(stored) != length:
        raise DamageError(f"{place} has {len(stored)} entries, not {length}")
    return [_decode(kind, item, f"{place}[{at}]") for at, item in enumerate(stored)]
