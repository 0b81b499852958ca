"""Some settings over a grid of values, with the same deals at every point."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import product
from math import isfinite, prod
from typing import Any, Unpack

from gridiron.bots.bot import Bot
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.keys import plain
from gridiron.storage.yaml.document import printable
from gridiron.tools.compare.comparison import counting_from
from gridiron.tools.compare.compressed import Compressed
from gridiron.tools.compare.defaults import spelled_out
from gridiron.tools.compare.values import MAX_POINTS, Value, shapes_of, written
from gridiron.tools.metrics.counts import Counts
from gridiron.tools.metrics.formulas import Estimate, Numbers, differences, label
from gridiron.tools.run.python_bots import CustomBot
from gridiron.tools.run.simulation import Simulation, StagedRun, simulate

SINGLE_TYPES = {"integer", "number", "boolean", "string"}


@dataclass(frozen=True)
class _Measured(Simulation):
    """A simulation that has its figures, and no longer the groups of games behind them."""

    measured: dict[str, Estimate | None] = field(default_factory=dict, repr=False)
    gauged: dict[str, Numbers] = field(default_factory=dict, repr=False)

    @property
    def metrics(self) -> dict[str, Estimate | None]:
        return self.measured

    @property
    def gauges(self) -> dict[str, Numbers]:
        return self.gauged


class SweepPoint:
    """A whole simulation takes 0.7 MB, so a point keeps only what it needs to rebuild one."""

    def __init__(self, values: dict[str, Value], base: RuleSet, played: Simulation) -> None:
        self.set, self.metrics, self.run = values, played.metrics, played.run
        self.downs = played.rules.engine.downs
        self._base, self._staging = base, played.staging
        self._games = played.player, played.games, played.seed
        self._counts = Compressed(Counts(played.counts.groups[:0], played.counts.histograms))
        self._gauges = Compressed(played.gauges)

    @property
    def simulation(self) -> Simulation:
        """Built anew each time."""
        rules, counts = self._base.changed(self.set), self._counts.value()
        figures: dict[str, Any] = {"measured": self.metrics, "gauged": self._gauges.value()}
        return _Measured(rules, *self._games, self.run, counts, **self._staging, **figures)

    def to_json(self) -> dict[str, Any]:
        return {"set": self.set, **self.simulation.to_json()}


@dataclass(frozen=True)
class Sweep:
    """`points` are in the order given, and the last key changes fastest."""

    keys: tuple[str, ...]
    points: list[SweepPoint]
    # The points with the lowest and the highest win rate, and their gap on the same deals.
    worst: SweepPoint
    best: SweepPoint
    win_rate_gap: Estimate | None

    def label(self, name: str) -> str:
        return label(name, *{point.downs for point in self.points})

    def values(self, key: str) -> list[Value]:
        """The values that a key took."""
        return list(dict.fromkeys(point.set[key] for point in self.points))

    def to_json(self) -> dict[str, Any]:
        return {"points": [point.to_json() for point in self.points]}


def sweep(
    rules: RuleSet,
    vary: Mapping[str, Sequence[Value]],
    games: int = 10_000,
    player: str | Bot | CustomBot = "skilled",
    seed: int = 1,
    *,
    on_progress: Callable[[int], None] | None = None,
    **run: Unpack[StagedRun],
) -> Sweep:
    """Play `games` at each point. `on_progress` hears how many are done, over all the points."""
    rules, points = reduce(spelled_out, vary, rules), []
    extremes: list[tuple[SweepPoint, Counts]] = []
    for index, values in enumerate(grid(rules, vary)):
        played = simulate(
            rules.changed(values),
            games,
            player,
            seed,
            on_progress=counting_from(index * games, on_progress),
            **run,
        )
        points.append(SweepPoint(values, rules, played))
        ranked = sorted([*extremes, (points[-1], played.counts)], key=lambda e: _win_rate(e[0]))
        extremes = [ranked[0], ranked[-1]]
    (worst, low), (best, high) = extremes
    gap = differences(low.groups, high.groups)["win_rate"]
    return Sweep(tuple(vary), points, worst, best, gap)


def _win_rate(point: SweepPoint) -> float:
    found = point.metrics["win_rate"]
    return found.value if found else 0


def grid(rules: RuleSet, vary: Mapping[str, Sequence[Value]]) -> list[dict[str, Value]]:
    """Each point's values. A fault at any point is found here, before any game."""
    if not vary:
        raise InputError("A sweep needs a setting to vary.")
    _check_keys(rules, list(vary))
    if (size := prod(map(len, vary.values()))) > MAX_POINTS:
        raise InputError(f"A sweep has at most {MAX_POINTS:,} points, not {size:,}.")
    if empty := [key for key, values in vary.items() if not len(values)]:
        raise InputError(f"{printable(empty[0])} has no values to take.")
    rows = product(*(_checked(rules, key, values) for key, values in vary.items()))
    points = [dict(zip(vary, row, strict=True)) for row in rows]
    for point in points:
        _check_point(rules, point)
    return points


def _check_keys(rules: RuleSet, keys: list[str]) -> None:
    moved_by: dict[str, str] = {}
    for key in keys:
        for setting in rules.expand(key):
            if not _types(rules, setting):
                raise InputError(
                    f"{printable(setting)} is not a single number, switch or word, so it cannot "
                    "be varied. `gridiron rules show` lists the settings."
                )
            if moved_by.setdefault(setting, key) != key:
                both = " and ".join(map(printable, (moved_by[setting], key)))
                raise InputError(f"{both} both move {printable(setting)}. Vary it once.")


def _types(rules: RuleSet, key: str) -> set[str]:
    return SINGLE_TYPES & {shape.get("type") for shape in shapes_of(rules.values, key)}


def _checked(rules: RuleSet, key: str, values: Sequence[Value]) -> list[Value]:
    checked, takes_numbers = plain(list(values)), _types(rules, key) <= {"integer", "number"}
    for index, value in enumerate(checked):
        shown = printable(str(value))
        if takes_numbers and not is_number(value):
            raise InputError(
                f'{printable(key)}: "{shown}" is not a number. '
                "Write values as 30,40,50, or a range as 30..50by10."
            )
        if not is_number(value) and not isinstance(value, bool | str):
            raise InputError(f'{printable(key)}: "{shown}" is not a single value.')
        if value in checked[:index]:
            raise InputError(f"{printable(key)}: {printable(written(value))} is given twice.")
    return list(checked)


def is_number(value: object) -> bool:
    return type(value) is int or (isinstance(value, float) and isfinite(value))


def _check_point(rules: RuleSet, point: dict[str, Value]) -> None:
    try:
        rules.changed(point)
    except InputError as error:
        where = ", ".join(printable(f"{key}={written(value)}") for key, value in point.items())
        raise InputError(f"At {where}: {str(error).removeprefix('override: ')}") from None
