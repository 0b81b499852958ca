"""Dataclasses as JSON values and back. An enum is stored by its name, in lower case.

pydantic checks what is read. It loads only then, so that a launch with no saved game need not wait.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from enum import Enum
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    NamedTuple,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

T = TypeVar("T")

LONGEST_QUOTE = 40
# As long as a file's name can be.
LONGEST_TEXT = 255
# By the type of pydantic's error.
COMPLAINTS = {
    "missing": "is missing",
    "extra_forbidden": "is an unknown key",
    "int_type": "is not a whole number",
    "bool_type": "is not true or false",
    "dict_type": "is not a record",
    "list_type": "is not a list",
    "tuple_type": "is not a list",
    "literal_error": "is not a known name",
    "too_short": "has {actual_length} entries, not {min_length}",
    "too_long": "has more than {max_length} entries",
    "string_too_long": "is too long",
    "greater_than_equal": "is {input}, which is less than {ge}",
    "less_than_equal": "is {input}, which is more than {le}",
}
OTHER_COMPLAINT = "is not text of the right form"


class DamageError(ValueError):
    """A stored value is not one that we could have written. The message says which."""


class Range(NamedTuple):
    """The limits of a whole number, or of each number in a list."""

    least: int = -(2**63 - 1)
    most: int = 2**63 - 1


def require(sound: bool, problem: str) -> None:
    if not sound:
        raise DamageError(problem)


def encode(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.name.lower()
    if value is None or isinstance(value, (int, str)):
        return value
    # A game is saved at every click, and most of it is lists of plain numbers.
    if isinstance(value, (list, tuple)):
        return [item if type(item) is int else encode(item) for item in value]
    return {name: encode(getattr(value, name)) for name in _field_types(value.__class__)}


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind)}


class Decoder:
    """Rebuilds what `encode` stored. `limits` gives fields a Range, or for text a pattern.

    A field may also carry its own limit, as `Annotated[int, Range(0, 9)]` does. The number in
    `Annotated[list[int], 2]` is the list's length.
    """

    def __init__(self, limits: Mapping[type, Mapping[str, Range | str]]) -> None:
        self._limits = limits
        self._validator: Callable[[Any], Any] = cache(self._new_validator)

    def __call__(self, kind: type[T], stored: object, place: str) -> T:
        """Rebuild a `kind`, or raise DamageError with the path from `place` to what is wrong."""
        validator = self._validator(kind)
        try:
            value: T = validator.validate_python(stored)
        except ValueError as error:
            raise DamageError(place + _first_problem(error)) from None
        return value

    def _new_validator(self, kind: Any) -> Any:
        # A TypeAdapter would make the same validator, but triples the time to open a first save.
        from pydantic_core import SchemaValidator

        return SchemaValidator(self._schema(kind))

    def _schema(self, kind: Any, limit: Any = None) -> Any:
        """What checks the stored form of a `kind`, and then builds one."""
        from pydantic_core import core_schema as schemas

        origin, parts = get_origin(kind), get_args(kind)
        if kind is bool:
            return schemas.bool_schema(strict=True)
        if kind is int:
            least, most = limit or Range()
            return schemas.int_schema(strict=True, ge=least, le=most)
        if kind is str:
            # No font can draw a null.
            pattern = f"^(?:{limit})$" if limit else r"^[^\x00]*$"
            return schemas.str_schema(strict=True, max_length=LONGEST_TEXT, pattern=pattern)
        if origin is Annotated and get_origin(parts[0]) is list:
            item = self._schema(get_args(parts[0])[0], limit)
            return schemas.list_schema(item, min_length=parts[1], max_length=parts[1])
        if origin is Annotated:
            return self._schema(*parts)
        if origin is UnionType:
            return schemas.nullable_schema(self._schema(parts[0], limit))
        if origin is tuple:
            items = [self._schema(part, limit) for part in parts if part is not ...]
            repeated = 0 if ... in parts else None
            return schemas.tuple_schema(items, variadic_item_index=repeated, fail_fast=True)
        if issubclass(kind, Enum):
            members = {member.name.lower(): member for member in kind}
            names = schemas.literal_schema(list(members))
            return schemas.no_info_after_validator_function(members.get, names)
        limits = self._limits.get(kind, {})
        parts_by_name = {
            name: schemas.typed_dict_field(self._schema(part, limits.get(name)))
            for name, part in _field_types(kind).items()
        }
        record = schemas.typed_dict_schema(parts_by_name, extra_behavior="forbid")
        return schemas.no_info_after_validator_function(lambda values: kind(**values), record)


def _first_problem(error: Any) -> str:
    """Such as `.teams[0].score is missing`."""
    problem = error.errors()[0]
    steps = (f"[{at}]" if isinstance(at, int) else f".{at!a}" for at in problem["loc"])
    path = "".join(step.replace("'", "")[:LONGEST_QUOTE] for step in steps)
    complaint = COMPLAINTS.get(problem["type"], OTHER_COMPLAINT)
    if "{input}" in complaint and abs(problem["input"]) > Range().most:
        complaint = "is out of range"
    return f"{path} {complaint.format(input=problem['input'], **problem.get('ctx', {}))}"
