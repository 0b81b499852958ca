"""The values of a sweep as people type them, and a setting's value as a rule file shows it."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, islice
from typing import Any

from gridiron.errors import InputError, prefixed
from gridiron.rules.keys import found, listed_values, plain
from gridiron.rules.schema import RulesSchema
from gridiron.storage.spelling import readings
from gridiron.storage.yaml.document import printable
from gridiron.storage.yaml.expected_types import Shape, shapes_at
from gridiron.storage.yaml.reading import read_option

MAX_POINTS = 2500
Value = float | bool | str
DOTS = r"(?:\.\.|…)"
RANGE = re.compile(rf"(?P<first>.+?){DOTS}(?P<last>.+?)(?:by(?P<step>.+))?", re.IGNORECASE)
HOW = "Write a range as 30..50, or with a step as 30..50by5."
TENTH = Decimal("0.1")


def written(value: object) -> str:
    """As a rule file has it: `true`, `sudden_death` or `[1, 2]`."""
    return json.dumps(value, ensure_ascii=False).replace('"', "")


def shapes_of(settings: dict[str, Any], key: str) -> list[Shape]:
    """What the first setting that a key names may be."""
    return shapes_at(RulesSchema, next(iter(found(settings, key))))


def typed_values(settings: dict[str, Any], key: str, text: str, source: str) -> list[Any]:
    """The values in a list of values and ranges. No text is every value of a switch or a word."""
    with prefixed(f"{source}: "):
        shapes = shapes_of(settings, key)
    listed = text.strip().removeprefix("[").removesuffix("]").strip()
    if not listed and (choices := _choices(shapes)):
        return choices
    if not all(map(str.strip, listed.split(","))):
        raise InputError(f"{source}: write KEY=V1,V2,..., such as first_down=30,40,50.")
    if not re.search(DOTS, listed):
        return listed_values(settings, key, listed, source)
    number = next((shape for shape in shapes if shape.get("type") in ("integer", "number")), None)
    if number is None:
        raise InputError(f"{source}: only a number can take a range. List the values.")
    if "..." in listed:
        # 0...1 could end at 1 or at .1.
        raise InputError(f"{source}: a range has two dots. {HOW}")
    pieces = (_expanded(piece.strip(), number, source) for piece in _pieces(listed, number, source))
    if len(values := list(islice(chain.from_iterable(pieces), MAX_POINTS + 1))) > MAX_POINTS:
        raise InputError(f"{source}: a sweep has at most {MAX_POINTS:,} points, and this is more.")
    return values


def _choices(shapes: list[Shape]) -> list[Value]:
    if any(shape.get("type") == "boolean" for shape in shapes):
        return [False, True]
    return [word for shape in shapes for word in shape.get("enum", ())]


def _pieces(text: str, number: Shape, source: str) -> list[str]:
    """The list's entries. A comma with no space after it may be a decimal one: `0,5..0,7`."""
    if ";" in text or ", " in text:
        return re.split(";|, ", text)
    whole = RANGE.fullmatch(text)
    if number["type"] == "integer" or "," not in text or not whole:
        return text.split(",")
    if not all(map(readings, filter(None, whole.groups()))):
        return text.split(",")
    apart = [each for part in re.split(f",|{DOTS}", text) for each in readings(part)]
    if not whole["step"] and all(number["minimum"] <= each <= number["maximum"] for each in apart):
        raise InputError(
            f"{source}: its commas could be decimal commas, or could part the values. "
            "Use decimal points, or put a space after each comma between values."
        )
    return [text]


def _expanded(piece: str, number: Shape, source: str) -> Iterator[float]:
    parts = RANGE.fullmatch(piece)
    if parts is None:
        yield plain(float(_number(piece, number, source)))
        return
    first, last = (_number(parts[end], number, source) for end in ("first", "last"))
    if parts["step"] is None:
        step = _usual_step(first, last) if number["type"] == "number" else Decimal(1)
    else:
        step = _number(parts["step"], number, source)
    if step == 0 or (step < 0 and last > first):
        raise InputError(f"{source}: steps of {step} never get from {first} to {last}.")
    step, count = step.copy_sign(last - first), int(abs((last - first) / step)) + 1
    yield from (plain(float(first + step * index)) for index in range(count))


def _usual_step(*ends: Decimal) -> Decimal:
    """A tenth, or the finest decimal place that an end needs."""
    places = min(int(end.normalize().as_tuple().exponent) for end in ends)
    return min(TENTH, Decimal(1).scaleb(places))


def _number(text: str, number: Shape, source: str) -> Decimal:
    """Decimals, so that ten steps of 0.1 come to exactly 1."""
    value = read_option(text.strip(), source, RulesSchema, [number])
    if type(value) is not int and (type(value) is not float or number["type"] == "integer"):
        noun = "a whole number" if number["type"] == "integer" else "a number"
        raise InputError(f'{source}: "{printable(text.strip())}" is not {noun}. {HOW}')
    return Decimal(str(value))
