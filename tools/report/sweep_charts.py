"""A sweep's metrics: lines for one number, and otherwise heat maps."""

from collections.abc import Iterator, Sequence
from itertools import product

from gridiron.tools.compare.sweep import Sweep, SweepPoint, is_number
from gridiron.tools.compare.values import Value, written
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.report import drawing
from gridiron.tools.report.charts import HEAT, Chart, HeatCell, HeatMap, tint
from gridiron.tools.report.numbers import HEADLINES, reading


def is_line(sweep: Sweep) -> bool:
    return len(sweep.keys) == 1 and all(map(is_number, sweep.values(sweep.keys[0])))


def lines(sweep: Sweep) -> Iterator[Chart]:
    (key,) = sweep.keys
    points = sorted(sweep.points, key=lambda point: point.set[key])
    settings = [float(point.set[key]) for point in points]
    for name in HEADLINES:
        found = [point.metrics[name] for point in points]
        first, last = (
            f"{reading(name, found[at]).value} at {points[at].set[key]}" for at in (0, -1)
        )
        alt = f"Line chart. {sweep.label(name)} against {key}: from {first} to {last}."
        svg = drawing.line(settings, found, METRICS[name].is_share)
        yield Chart(sweep.label(name), f"From {first} to {last}.", alt, svg)


def grid_maps(sweep: Sweep) -> Iterator[HeatMap]:
    """The last setting runs across, and there is a row for each combination of the others."""
    *down, across = sweep.keys
    columns = _in_order(sweep.values(across))
    points = {tuple(point.set.values()): point for point in sweep.points}
    for name in HEADLINES:
        values = [value for point in sweep.points if (value := _value(point, name)) is not None]
        scale = min(values, default=0), max(values, default=0)
        rows = [
            (", ".join(map(written, row)), [_cell(points[*row, at], name, scale) for at in columns])
            for row in product(*(_in_order(sweep.values(key)) for key in down))
        ]
        caption = f"Rows are {', '.join(down)}. " * bool(down)
        caption += "Darker is higher; the small figures are the 95% interval."
        yield HeatMap(sweep.label(name), caption, across, list(map(written, columns)), rows)


def _in_order(values: list[Value]) -> list[Value]:
    """Numbers rise, and words stay as they were given."""
    return sorted(values) if all(map(is_number, values)) else values


def _cell(point: SweepPoint, name: str, scale: Sequence[float]) -> HeatCell:
    value, (least, most) = _value(point, name), scale
    if value is None:
        return HeatCell()
    shown = reading(name, point.metrics[name])
    strength = (value - least) / (most - least) if most > least else 0
    return HeatCell(shown.value, tint(HEAT, 0.06 + 0.8 * strength), shown.interval)


def _value(point: SweepPoint, name: str) -> float | None:
    found = point.metrics[name]
    return None if found is None else found.value
