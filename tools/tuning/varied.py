"""The numbers and tables that a goals file lets the tuner change."""

from dataclasses import dataclass
from math import ceil, floor, inf, log10
from statistics import fmean
from typing import Any

from gridiron.engine.state import CERTAIN
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.keys import found
from gridiron.rules.layers import is_table
from gridiron.rules.schema import RulesSchema
from gridiron.rules.schema_plays import MAX_TABLE_YARDS
from gridiron.storage.yaml.document import Document, KeyPath, dotted, printable
from gridiron.storage.yaml.expected_types import Shape, shapes_at, wanted
from gridiron.tools.tuning.tables import sign_of, table_holding, worth_of

# The engine holds no finer fraction than this.
MOST_DECIMALS = round(log10(CERTAIN))
# A fraction is written with the decimals that give at least this many values between its bounds.
FEWEST_UNITS = 100


@dataclass(frozen=True)
class VariedNumber:
    """One number, or several that move as one. Its bounds are in units of its last decimal."""

    key: str
    paths: tuple[KeyPath, ...]
    decimals: int
    least: int
    most: int
    start: int

    def value(self, unit: int) -> float:
        return unit / 10.0**self.decimals if self.decimals else unit


@dataclass(frozen=True)
class VariedTable:
    """A whole table, or several that move as one. Its bounds are of its worth to the player."""

    key: str
    paths: tuple[KeyPath, ...]
    least: int
    most: int


def read_varied(
    document: Document, vary: dict[str, list[float]], rules: RuleSet
) -> tuple[list[VariedNumber], list[VariedTable]]:
    numbers, tables = [], []
    owners: dict[KeyPath, str] = {}
    for key, bounds in vary.items():
        at = ("vary", key)
        values = _named(document, key, rules)
        rising = sorted(bounds)
        if all(map(is_table, values)):
            tables += _table_numbers(document, key, rising, list(values), rules)
        else:
            numbers.append(_number(document, key, rising, values))
        if bounds != rising:
            advice = f"Write [{rising[0]:g}, {rising[1]:g}]."
            raise document.error(at, f"has its bounds reversed. {advice}")
        for path in values:
            for other, owner in owners.items():
                if path in (other, table_holding(other)) or other == table_holding(path):
                    both = dotted(max(path, other, key=len))
                    raise document.error(
                        at, f"overlaps {printable(owner)}: both move {both}. Keep one of them."
                    )
            owners[path] = key
    return numbers, tables


def _named(document: Document, key: str, rules: RuleSet) -> dict[KeyPath, Any]:
    try:
        return found({k: v for k, v in rules.values.items() if k != "format"}, key)
    except InputError as error:
        raise InputError(f"{document.place('vary', key)}: vary: {error}") from None


def _table_numbers(
    document: Document, key: str, bounds: list[float], paths: list[KeyPath], rules: RuleSet
) -> list[VariedTable]:
    """Tables that one key names move as one if they start out the same."""
    _refuse_percentages(document, key)
    least, most = ceil(bounds[0]), floor(bounds[1])
    if max(-least, most) > MAX_TABLE_YARDS:
        span = f"from {-MAX_TABLE_YARDS} to {MAX_TABLE_YARDS}"
        raise document.error(("vary", key), f"has a bound out of range: yards must be {span}.")
    if least > most:
        raise document.error(("vary", key), "has no whole number between its bounds. Widen them.")
    alike: dict[tuple[int, bytes], list[KeyPath]] = {}
    for path in paths:
        alike.setdefault((sign_of(path), worth_of(rules, path).tobytes()), []).append(path)
    return [
        VariedTable(key, tuple(group), *sorted((sign * least, sign * most)))
        for (sign, _), group in alike.items()
    ]


def _number(
    document: Document, key: str, bounds: list[float], values: dict[KeyPath, Any]
) -> VariedNumber:
    at = ("vary", key)
    least, most = bounds
    shapes = {path: _number_shape(document, at, path, value) for path, value in values.items()}
    for path, shape in shapes.items():
        _refuse_thousands(document, key, shape)
        if least < shape.get("minimum", -inf) or most > shape.get("maximum", inf):
            raise document.error(
                at, f"has a bound out of range: {dotted(path)} must be {wanted([shape])}."
            )
    kinds = {shape["type"] for shape in shapes.values()}
    if len(kinds) > 1:
        raise document.error(at, "names both whole numbers and fractions. Give each its own key.")
    if kinds == {"integer"}:
        _refuse_percentages(document, key)
    start = fmean(values.values())
    decimals = 0 if kinds == {"integer"} else _decimals(least, most, *values.values())
    # Rounding first keeps 0.07 * 100 from counting as more than 7.
    first, last = ceil(round(least * 10**decimals, 6)), floor(round(most * 10**decimals, 6))
    if first > last:
        kind = f"number of {decimals} decimals" if decimals else "whole number"
        raise document.error(at, f"has no {kind} between its bounds. Widen them.")
    return VariedNumber(key, tuple(values), decimals, first, last, round(start * 10**decimals))


def _refuse_percentages(document: Document, key: str) -> None:
    if any(path[:2] == ("vary", key) for path in document.percentages):
        raise document.error(("vary", key), "counts in whole numbers, not in percentages.")


def _refuse_thousands(document: Document, key: str, shape: Shape) -> None:
    """Bounds are read before their setting is known, so 1.500 was taken for one and a half."""
    for path, number in document.thousands.items():
        could_be = shape["type"] == "integer" and abs(number) <= shape.get("maximum", inf)
        if could_be and path[:2] == ("vary", key):
            problem = f"may mean {number / 1000:g} or {number:g}. Write one of those."
            raise document.error(path, problem)


def _number_shape(document: Document, at: KeyPath, path: KeyPath, value: Any) -> Shape:
    """What the schema accepts for a setting, which must be one number."""
    for shape in shapes_at(RulesSchema, path):
        if shape.get("type") in ("integer", "number") and type(value) in (int, float):
            return shape
    name = "" if dotted(path) == at[-1] else f"names {dotted(path)}, which "
    problem = "is not a number or a table, so it cannot be varied."
    if value is None:
        problem = "has no value to start from. Give it one in the rules."
    if is_table(path):
        problem = "is a whole table, and needs a key apart from single numbers."
    example = _first_number(path, value)
    advice = f" Name a number in it, such as {dotted(example)}." if example else ""
    raise document.error(at, f"{name}{problem}{advice}")


def _first_number(path: KeyPath, value: Any) -> KeyPath | None:
    if not isinstance(value, dict | list):
        return path if type(value) in (int, float) else None
    below = value.items() if isinstance(value, dict) else enumerate(value)
    return next(filter(None, (_first_number((*path, key), item) for key, item in below)), None)


def _decimals(least: float, most: float, *starts: float) -> int:
    """Enough decimals to move in small steps, and to leave a value exactly as it was."""
    for decimals in range(1, MOST_DECIMALS):
        exact = all(round(value, decimals) == value for value in (least, most, *starts))
        if exact and round((most - least) * 10**decimals) >= FEWEST_UNITS:
            return decimals
    return MOST_DECIMALS
