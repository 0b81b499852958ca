"""Metrics as rows of a table, and a comparison's differences as a forest plot."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from math import copysign, sqrt

from gridiron.story.terms import minus
from gridiron.tools.compare.comparison import Comparison
from gridiron.tools.compare.findings import Significance, amount, gap_figures
from gridiron.tools.metrics.formulas import METRICS, SIDES, Estimate, meaning, worth_showing
from gridiron.tools.run.simulation import Simulation

HEADLINES = (
    "win_rate",
    "player_points",
    "cpu_points",
    "guess_share",
    "guess_overlap",
    "close_game_rate",
    "lead_changes",
    "third_down_rate",
)
# A forest plot's axis ends at the first of these changes that holds every difference.
REACHES = (0.04, 0.2, 0.4, 0.8, 1)


@dataclass(frozen=True)
class FigureText:
    value: str = ""
    interval: str = ""


@dataclass(frozen=True)
class ForestRow:
    """A row of a forest plot. `marks` places the low end, the value and the high end, 0 to 100."""

    label: str
    a: FigureText
    b: FigureText
    gap: FigureText
    verdict: str
    marks: tuple[float, ...]
    alt: str


@dataclass(frozen=True)
class ForestPlot:
    scale: list[str]
    rows: list[ForestRow]


def reading(name: str, found: Estimate | None) -> FigureText:
    return figure_text(found, partial(amount, name))


def figure_text(found: Estimate | None, write: Callable[[float], str]) -> FigureText:
    if found is None:
        return FigureText("–")
    ends = [write(end) for end in (found.low, found.high) if end is not None]
    return FigureText(minus(write(found.value)), minus(" to ".join(ends).replace("%", "", 1)))


def gap_reading(name: str, gap: Estimate | None) -> FigureText:
    if gap is None:
        return FigureText("–")
    value, margin = gap_figures(name, gap)
    return FigureText(minus(value) + " pts" * METRICS[name].is_share, margin)


def is_by_side(name: str) -> bool:
    return name.startswith(tuple(f"{side}_" for side in SIDES))


def metric_rows(simulation: Simulation) -> Iterator[tuple[str, list[FigureText]]]:
    """Each metric for both teams, the player and the CPU."""
    found, rules = simulation.metrics, simulation.rules.engine
    for name in worth_showing(rules):
        metric = METRICS[name]
        if is_by_side(name):
            continue
        keys = [name, *(f"{side}_{name}" for side in SIDES)]
        if metric.side is not None:
            keys = ["", *(name if side == metric.side else "" for side in SIDES)]
        cells = [reading(key, found[key]) if key in found else FigureText() for key in keys]
        yield meaning(name, rules.downs), cells


def forests(comparison: Comparison) -> tuple[ForestPlot, ForestPlot]:
    """The main metrics, and the rest of those by side."""
    shown = worth_showing(*comparison.rule_sets)
    rest = [name for name in shown if is_by_side(name) and name not in HEADLINES]
    main = [name for name in shown if name not in rest]
    return _forest(comparison, main), _forest(comparison, rest)


def _forest(comparison: Comparison, names: Iterable[str]) -> ForestPlot:
    changes = {name: _change(comparison, name) for name in names}
    furthest = max((abs(end) for ends in changes.values() for end in ends), default=0)
    reach = next((reach for reach in REACHES if reach >= furthest), REACHES[-1])
    rows = [
        ForestRow(
            comparison.label(name),
            reading(name, comparison.a.metrics[name]),
            reading(name, comparison.b.metrics[name]),
            gap_reading(name, comparison.difference[name]),
            _verdict(comparison.verdicts[name]),
            tuple(_placed(end / reach) for end in ends),
            "{1:+.1%}, from {0:+.1%} to {2:+.1%}".format(*ends) if ends else "",
        )
        for name, ends in changes.items()
    ]
    scale = [minus(f"{reach * part:+.0%}") if part else "0" for part in (-1, -0.25, 0, 0.25, 1)]
    return ForestPlot(scale, rows)


def _placed(part: float) -> float:
    """By the square root, so that one large difference does not crush the rest against zero."""
    return round(50 + 50 * copysign(sqrt(min(abs(part), 1)), part), 1)


def _verdict(verdict: Significance) -> str:
    return "" if verdict is Significance.UNDEFINED else verdict.value


def _change(comparison: Comparison, name: str) -> list[float]:
    """A difference and its interval, as a part of the larger value: one axis serves them all."""
    gap, pair = comparison.difference[name], (comparison.a.metrics, comparison.b.metrics)
    if gap is None:
        return []
    larger = max(abs(found.value) for metrics in pair if (found := metrics[name])) or 1
    return [(gap.value if end is None else end) / larger for end in (gap.low, gap.value, gap.high)]
