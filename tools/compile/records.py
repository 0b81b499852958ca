"""The engine's dataclasses as NumPy records, which is how compiled code holds them."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Kind = TypeVar("Kind")
Records = NDArray[np.void]
EntryPoint = Callable[..., int]


class Parameter(NamedTuple):
    """What an entry point takes: one dataclass of this kind, or a sequence of `many`."""

    kind: type
    many: bool


@cache
def parameters(entry: EntryPoint) -> list[Parameter]:
    hints = [hint for name, hint in get_type_hints(entry).items() if name != "return"]
    return [Parameter(next(iter(get_args(hint)), hint), bool(get_args(hint))) for hint in hints]


@cache
def stored_fields(kind: type) -> dict[str, Any]:
    """A dataclass's fields and their types, less the names, which compiled code has no use for."""
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind) if hints[field.name] is not str}


@cache
def record_type(kind: Any) -> np.dtype[Any]:
    """Every integer takes 64 bits, so that arithmetic never depends on where a number came from."""
    if get_origin(kind) is Annotated:
        listed, length = get_args(kind)
        return np.dtype((record_type(get_args(listed)[0]), (length,)))
    if isinstance(kind, type) and is_dataclass(kind):
        parts = [(name, record_type(hint)) for name, hint in stored_fields(kind).items()]
        return np.dtype(parts, align=True)
    if not issubclass(kind, int):
        raise TypeError(f"{kind} cannot be compiled: use integers, lists and dataclasses.")
    return np.dtype(np.bool_ if kind is bool else np.int64)


def packed(value: object) -> Records:
    """An array of one record that holds a dataclass. A short list is padded with zeros."""
    kind: type = type(value)
    records = np.zeros(1, record_type(kind))
    _fill(records[0], value)
    return records


def _fill(record: np.void, value: object) -> None:
    kind: type = type(value)
    for name in stored_fields(kind):
        part = getattr(value, name)
        if is_dataclass(part):
            _fill(record[name], part)
        elif not isinstance(part, list):
            record[name] = part
        elif record[name].dtype.names:
            for index, entry in enumerate(part):
                _fill(record[name][index], entry)
        else:
            record[name][: len(part)] = part


def unpacked(kind: type[Kind], records: Records) -> list[Kind]:
    """Records as dataclasses again, for those with no lists, and any names last."""
    stored: type = kind
    return list(map(_reader(stored), records.tolist()))


@cache
def _reader(kind: type) -> Callable[[Any], Any]:
    if issubclass(kind, IntEnum):
        return {member.value: member for member in kind}.__getitem__
    if not is_dataclass(kind):
        return kind
    readers = [_reader(hint) for hint in stored_fields(kind).values()]
    return lambda values: kind(*[read(value) for read, value in zip(readers, values, strict=True)])
