"""Calling an entry point in plain Python, with the same records in and out as compiled code."""

from dataclasses import is_dataclass
from typing import Annotated, Any, get_args, get_origin

import numpy as np

from gridiron.tools.compile.records import EntryPoint, Records, packed, parameters, stored_fields


class _Entries:
    """An array of records as a list of dataclasses, each made when it is first used."""

    def __init__(self, kind: type, records: Records) -> None:
        self._kind, self._records = kind, records
        self._used: dict[int, Any] = {}

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, index: int) -> Any:
        if index not in self._used:
            self._used[index] = _value(self._kind, self._records[index])
        return self._used[index]

    def __setitem__(self, index: int, value: Any) -> None:
        self._used[index] = value

    def store(self) -> None:
        for index, value in self._used.items():
            self._records[index] = packed(value)[0]


def interpret(entry: EntryPoint, *arguments: Any) -> int:
    """An argument is records or else, to save converting it at each call, what the entry takes."""
    given, converted = [], []
    for (kind, many), argument in zip(parameters(entry), arguments, strict=True):
        if isinstance(argument, np.ndarray):
            converted.append(entries := _Entries(kind, argument))
            argument = entries if many else entries[0]
        given.append(argument)
    result = entry(*given)
    for entries in converted:
        entries.store()
    return result


def restored(hint: Any, stored: Any) -> Any:
    """A record as its dataclass again, enums and all. Any names must have defaults."""
    if get_origin(hint) is Annotated:
        return [restored(get_args(get_args(hint)[0])[0], entry) for entry in stored]
    if not (isinstance(hint, type) and is_dataclass(hint)):
        return hint(stored.item())
    return hint(
        **{name: restored(part, stored[name]) for name, part in stored_fields(hint).items()}
    )


def _value(hint: Any, stored: Any) -> Any:
    """As compiled code sees it: with no names, and with plain integers for enums."""
    if get_origin(hint) is Annotated:
        if not stored.dtype.names:
            return stored.tolist()
        return [_value(get_args(get_args(hint)[0])[0], entry) for entry in stored]
    if not (isinstance(hint, type) and is_dataclass(hint)):
        return stored.item()
    value = object.__new__(hint)
    for name, part in stored_fields(hint).items():
        object.__setattr__(value, name, _value(part, stored[name]))
    return value
