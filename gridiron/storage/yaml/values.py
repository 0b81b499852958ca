"""Typed keys and values as the schema means them: `No` is a name here and a switch there.

Only a real ambiguity is refused. Any other mistake is passed on, for the schema to explain.
"""

import re
from decimal import Decimal
from math import inf
from typing import Any

from pydantic import BaseModel

from gridiron.errors import InputError
from gridiron.storage.spelling import (
    EXACT_FLOAT,
    SWITCHES,
    VARIANTS,
    clock_seconds,
    folded,
    is_percentage,
    known_key,
    readings,
    spelt,
    tidy,
)
from gridiron.storage.yaml.document import Document, KeyPath, dotted
from gridiron.storage.yaml.expected_types import Shape, shapes_below, takes_one_entry
from gridiron.storage.yaml.parsing import WORDS, Bare, literal
from gridiron.storage.yaml.sections import NAME_PATTERN

# Some programs read 010 as 8.
LEADING_ZERO = re.compile(r"[-+]?0[0-9]{2,}")
# Even among whole numbers, the 2,5 of [0, 2,5, 5] was hardly meant as two.
TENTHS = re.compile(r"[^,]+,\d")


class ValueReader:
    """Reads the values of one document, and keeps track of their places."""

    def __init__(self, model: type[BaseModel], typed: Document) -> None:
        self._model, self._typed = model, typed
        self._paths: dict[KeyPath, KeyPath] = {}
        self._percentages: set[KeyPath] = set()
        self._thousands: dict[KeyPath, float] = {}

    def document(self, shapes: list[Shape]) -> Document:
        data, paths = self.value(self._typed.data, shapes), self._paths
        places = {paths[path]: at for path, at in self._typed.places.items() if path in paths}
        percentages = frozenset(paths[path] for path in self._percentages)
        thousands = {paths[path]: number for path, number in self._thousands.items()}
        return Document(self._typed.name, data, places, percentages, thousands)

    def value(
        self, value: Any, shapes: list[Shape], typed: KeyPath = (), path: KeyPath = ()
    ) -> Any:
        """`typed` leads to the value as it was written, and `path` as the schema spells it."""
        self._paths[typed] = path
        if isinstance(value, dict):
            return self._mapping(value, shapes, typed, path)
        if isinstance(value, str):
            value = self._with_brackets(value, shapes)
        if isinstance(value, list):
            below = shapes_below(self._model, shapes, 0)
            entries = self._entries(value, shapes, below, typed)
            return [
                self.value(entry, below, (*typed, at), (*path, index))
                for index, (at, entry) in enumerate(entries.items())
            ]
        return value if value is None else self._scalar(value, shapes, typed)

    def _with_brackets(self, text: str, shapes: list[Shape]) -> str | list[str]:
        """A list that was typed without its brackets: one value, or several with commas."""
        array, below = _of_type(shapes, "array"), shapes_below(self._model, shapes, 0)
        if not array or _of_type(below, "array") or any(map(_is_free, shapes)):
            return text
        number = _of_type(shapes, "integer", "number")
        if number and any(_fits(each, number) for each in _numbers(text, number)):
            return text
        if "," in text:
            entries: list[str] = []
            for piece in filter(str.strip, text.split(",")):
                entry = Bare(piece.strip())
                entry.tight = bool(entries) and not piece[0].isspace()
                entries.append(entry)
            return entries or text
        return [text] if shapes == [array] and takes_one_entry(array) else text

    def _mapping(
        self, values: dict[str, Any], shapes: list[Shape], typed: KeyPath, path: KeyPath
    ) -> dict[str, Any]:
        # Keys that are the writer's own, such as the names of difficulties, stay as typed.
        ours = any(shape.keys() & {"properties", "patternProperties"} for shape in shapes)
        required = {key for shape in shapes for key in shape.get("required", ())}
        known = {key for shape in shapes for key in shape.get("properties", ())}
        mapping: dict[str, Any] = {}
        for written, value in values.items():
            key = known_key(folded(written), known) if ours else written.strip()
            if ours and key in mapping:
                raise self._error((*typed, written), "is set twice, in two spellings. Keep one.")
            # A team may be called Null.
            if isinstance(value, Bare) and key not in required:
                value = value if WORDS.get(value.lower(), value) is not None else None
            below = shapes_below(self._model, shapes, key)
            mapping[key] = self.value(value, below, (*typed, written), (*path, key))
        return mapping

    def _entries(
        self, values: list[Any], shapes: list[Shape], below: list[Shape], typed: KeyPath
    ) -> dict[int, Any]:
        """A list's entries by where they start: [0,63, 0,42] has two, if they are odds."""
        apart, joined = dict(enumerate(values)), dict[int, Any]()
        for at, value in apart.items():
            if isinstance(value, Bare) and value.tight:
                joined[next(reversed(joined))] += f",{value}"
            else:
                joined[at] = value
        number = _of_type(below, "integer", "number")
        if len(joined) == len(apart) or not number:
            return apart
        array = _of_type(shapes, "array")
        some_spaced = len(joined) > 1
        if not _all_fit(joined, array, number):
            pairs = [entry for at, entry in joined.items() if entry != apart[at]]
            if not (some_spaced and all(map(TENTHS.fullmatch, pairs))):
                return apart
        elif not _all_fit(apart, array, number):
            return joined
        elif number["type"] == "integer" and not some_spaced:
            return apart
        raise self._error(
            typed,
            "has commas that could be decimal commas, or could mark thousands. "
            "Put a space after each comma between entries, and no comma in a number.",
        )

    def _scalar(self, text: str, shapes: list[Shape], typed: KeyPath) -> Any:
        choices = [choice for shape in shapes for choice in shape.get("enum", ())]
        choice = spelt(VARIANTS.get(folded(text), str(text)), choices)
        if choice in choices:
            return choice
        if number := _of_type(shapes, "integer", "number"):
            return self._number(text, number, typed)
        if _of_type(shapes, "boolean"):
            return SWITCHES.get(folded(text), str(text))
        if choices:
            return str(text)
        if _of_type(shapes, "string").get("pattern") == NAME_PATTERN:
            return folded(text)
        if _of_type(shapes, "string") or not shapes:
            return text.strip()
        return literal(text) if isinstance(text, Bare) else text

    def _number(self, text: str, shape: Shape, typed: KeyPath) -> Any:
        if isinstance(text, Bare) and LEADING_ZERO.fullmatch(text):
            meant = text.lstrip("+-0") or "0"
            raise self._error(typed, f"is {text}, which may mean octal. Write {meant} for {meant}.")
        if shape.get("seconds") and (seconds := clock_seconds(text)) is not None:
            return seconds
        numbers = _numbers(text, shape)
        if not numbers:
            return WORDS.get(text.lower(), str(text))
        if is_percentage(text):
            self._percentages.add(typed)
        fitting = [tidy(float(number)) for number in numbers if _fits(number, shape)]
        # Where fractions belong, a point is a decimal point, as YAML has it.
        if len(fitting) > 1 and (shape["type"] == "integer" or "," in text):
            low, high = fitting
            raise self._error(
                typed, f"is {text}, which may mean {low} or {high}. Write one of those."
            )
        if len(fitting) > 1:
            self._thousands[typed] = fitting[1]
        return fitting[0] if fitting else tidy(float(numbers[0]))

    def _error(self, typed: KeyPath, complaint: str) -> InputError:
        return InputError(
            f"{self._typed.place(*typed)}: {dotted(typed) or 'the value'} {complaint}"
        )


def _of_type(shapes: list[Shape], *types: str) -> Shape:
    return next((shape for shape in shapes if shape.get("type") in types), {})


def _is_free(shape: Shape) -> bool:
    """Whether any text will do, or a whole section is wanted, so that commas make no list."""
    is_text = shape.get("type") == "string" and not shape.keys() & {"enum", "pattern"}
    return is_text or "required" in shape


def _numbers(text: str, shape: Shape) -> list[Decimal]:
    numbers = [number for number in readings(text) if abs(number) < EXACT_FLOAT]
    if not is_percentage(text) or shape["type"] == "number":
        return numbers
    return [number * 100 for number in numbers] if shape.get("percent") else []


def _fits(number: Decimal, shape: Shape) -> bool:
    in_range = shape.get("minimum", -inf) <= float(number) <= shape.get("maximum", inf)
    return bool(in_range) and (shape["type"] == "number" or number == int(number))


def _all_fit(entries: dict[int, Any], array: Shape, shape: Shape) -> bool:
    return array.get("minItems", 0) <= len(entries) <= array.get("maxItems", inf) and all(
        isinstance(entry, str) and any(_fits(number, shape) for number in _numbers(entry, shape))
        for entry in entries.values()
    )
