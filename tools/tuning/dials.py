"""The numbers that a goals file lets the tuner turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, inf, log10
from statistics import fmean
from typing import Any

from gridiron.engine.rules import CERTAIN
from gridiron.errors import InputError
from gridiron.rules import Document, RuleSet
from gridiron.rules.keys import found
from gridiron.rules.layers import is_table
from gridiron.rules.places import KeyPath, dotted, printable
from gridiron.rules.schema import RulesSchema
from gridiron.rules.shapes import Shape, shapes_at, wanted

# The engine holds no finer fraction than this.
MOST_DECIMALS = round(log10(CERTAIN))
# A fraction is written with the decimals that give at least this many values between its bounds.
FEWEST_NOTCHES = 100

# The notch that each dial is at.
Point = tuple[int, ...]


@dataclass(frozen=True)
class Dial:
    """One number, or several that move as one. A notch is a unit of its last decimal place."""

    key: str
    paths: tuple[KeyPath, ...]
    decimals: int
    least: int
    most: int
    start: int

    def value(self, notch: int) -> float:
        return notch / 10.0**self.decimals if self.decimals else notch


def settings_at(dials: Sequence[Dial], point: Point) -> dict[str, float]:
    return {
        dotted(path): dial.value(notch)
        for dial, notch in zip(dials, point, strict=True)
        for path in dial.paths
    }


def read_dials(document: Document, vary: dict[str, list[float]], rules: RuleSet) -> list[Dial]:
    dials = [_dial(document, key, bounds, rules) for key, bounds in vary.items()]
    owners: dict[KeyPath, str] = {}
    for dial in dials:
        for path in dial.paths:
            if (owner := owners.setdefault(path, dial.key)) != dial.key:
                raise document.error(
                    ("vary", dial.key),
                    f"overlaps {printable(owner)}: both move {dotted(path)}. Keep one of them.",
                )
    return dials


def _dial(document: Document, key: str, bounds: list[float], rules: RuleSet) -> Dial:
    at = ("vary", key)
    try:
        values = found({k: v for k, v in rules.values.items() if k != "format"}, key)
    except InputError as error:
        raise InputError(f"{document.place(*at)}: vary: {error}") from None
    least, most = bounds
    shapes = {path: _number_shape(document, at, path, value) for path, value in values.items()}
    if least > most:
        raise document.error(at, f"has its bounds reversed. Write [{most:g}, {least:g}].")
    for path, shape in shapes.items():
        if least < shape.get("minimum", -inf) or most > shape.get("maximum", inf):
            raise document.error(
                at, f"has a bound out of range: {dotted(path)} must be {wanted([shape])}."
            )
    kinds = {shape["type"] for shape in shapes.values()}
    if len(kinds) > 1:
        raise document.error(at, "names both whole numbers and fractions. Give each its own key.")
    start = fmean(values.values())
    decimals = 0 if kinds == {"integer"} else _decimals(least, most, *values.values())
    # Rounding first keeps 0.07 * 100 from counting as more than 7.
    first, last = ceil(round(least * 10**decimals, 6)), floor(round(most * 10**decimals, 6))
    if first > last:
        kind = f"number of {decimals} decimals" if decimals else "whole number"
        raise document.error(at, f"has no {kind} between its bounds. Widen them.")
    return Dial(key, tuple(values), decimals, first, last, round(start * 10**decimals))


def _number_shape(document: Document, at: KeyPath, path: KeyPath, value: Any) -> Shape:
    """What the schema accepts for a setting, which must be one number."""
    for shape in shapes_at(RulesSchema, path):
        if shape.get("type") in ("integer", "number"):
            return shape
    name = "" if dotted(path) == at[-1] else f"names {dotted(path)}, which "
    problem = "is not a number, so it cannot be varied."
    if is_table(path):
        problem = "is a whole table, and this version of Gridiron varies only single numbers."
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
        if exact and round((most - least) * 10**decimals) >= FEWEST_NOTCHES:
            return decimals
    return MOST_DECIMALS
