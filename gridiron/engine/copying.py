"""Copying a record several times quicker than `copy` does. This is never compiled."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

Part = TypeVar("Part")


@cache
def _values_of(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))


def shallow(part: Part) -> Part:
    kind: type = type(part)
    return type(part)(*_values_of(kind)(part))
