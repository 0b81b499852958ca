"""One or two settings over a grid of values, with the same deals at every point."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import isfinite, prod
from typing import Any, Unpack

from gridiron.bots.roster import Bot
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.keys import plain
from gridiron.rules.places import printable
from gridiron.tools.comparison import counting_from
from gridiron.tools.custom import CustomBot
from gridiron.tools.simulation import Simulation, StagedRun, simulate

MAX_KEYS = 2
MAX_POINTS = 2500


@dataclass(frozen=True)
class Point:
    set: dict[str, float]
    simulation: Simulation


@dataclass(frozen=True)
class Sweep:
    """`points` are in the order given, and the last key changes fastest."""

    keys: tuple[str, ...]
    points: list[Point]

    def values(self, key: str) -> list[float]:
        """The values that a key took."""
        return list(dict.fromkeys(point.set[key] for point in self.points))

    def to_json(self) -> dict[str, Any]:
        return {"points": [{"set": p.set, **p.simulation.to_json()} for p in self.points]}


def sweep(
    rules: RuleSet,
    vary: Mapping[str, Sequence[float]],
    games: int = 10_000,
    player: str | Bot | CustomBot = "skilled",
    seed: int = 1,
    *,
    on_progress: Callable[[int], None] | None = None,
    **run: Unpack[StagedRun],
) -> Sweep:
    """Play `games` at each point. `on_progress` hears how many are done, over all the points."""
    points = []
    for index, (settings, variant) in enumerate(grid(rules, vary)):
        simulation = simulate(
            variant,
            games,
            player,
            seed,
            on_progress=counting_from(index * games, on_progress),
            **run,
        )
        points.append(Point(settings, simulation))
    return Sweep(tuple(vary), points)


def grid(
    rules: RuleSet, vary: Mapping[str, Sequence[float]]
) -> list[tuple[dict[str, float], RuleSet]]:
    """Each point's values and rules. A fault at any point is found here, before any game."""
    if not 1 <= len(vary) <= MAX_KEYS:
        raise InputError(f"A sweep varies one or two settings, not {len(vary)}.")
    _check_keys(rules, list(vary))
    if (size := prod(map(len, vary.values()))) > MAX_POINTS:
        raise InputError(f"A sweep has at most {MAX_POINTS:,} points, not {size:,}.")
    rows = product(*(_numbers(key, values) for key, values in vary.items()))
    points = [dict(zip(vary, row, strict=True)) for row in rows]
    return [(point, _variant(rules, point)) for point in points]


def _check_keys(rules: RuleSet, keys: list[str]) -> None:
    moved_by: dict[str, str] = {}
    for key in keys:
        for setting in rules.expand(key):
            if not _is_number(rules.value(setting)):
                raise InputError(
                    f"{printable(setting)} is not a single number, so it cannot be varied. "
                    f"`gridiron rules show` lists the settings."
                )
            if moved_by.setdefault(setting, key) != key:
                both = " and ".join(map(printable, keys))
                raise InputError(f"{both} both move {printable(setting)}. Vary it once.")


def _numbers(key: str, values: Sequence[float]) -> list[float]:
    numbers = plain(list(values))
    if not numbers:
        raise InputError(f"{printable(key)} has no values to take.")
    for index, number in enumerate(numbers):
        if not _is_number(number):
            raise InputError(f'{printable(key)}: "{printable(str(number))}" is not a number.')
        if number in numbers[:index]:
            raise InputError(f"{printable(key)}: {number} is given twice.")
    return list(numbers)


def _is_number(value: object) -> bool:
    return type(value) is int or (isinstance(value, float) and isfinite(value))


def _variant(rules: RuleSet, point: dict[str, float]) -> RuleSet:
    try:
        return rules.changed(point)
    except InputError as error:
        where = ", ".join(f"{printable(key)}={value}" for key, value in point.items())
        raise InputError(f"At {where}: {str(error).removeprefix('override: ')}") from None
