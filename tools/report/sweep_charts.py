"""A sweep's metrics: lines for one setting, and heat maps for two."""

from collections.abc import Iterator, Sequence

from gridiron.tools.compare.sweep import Sweep, SweepPoint
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.report import drawing
from gridiron.tools.report.charts import HEAT, Chart, HeatCell, HeatMap, tint
from gridiron.tools.report.numbers import HEADLINES, reading


def lines(sweep: Sweep) -> Iterator[Chart]:
    (key,) = sweep.keys
    points = sorted(sweep.points, key=lambda point: point.set[key])
    settings = [point.set[key] for point in points]
    for name in HEADLINES:
        found = [point.metrics[name] for point in points]
        first, last = (f"{reading(name, found[at]).value} at {settings[at]}" for at in (0, -1))
        alt = f"Line chart. {sweep.label(name)} against {key}: from {first} to {last}."
        svg = drawing.line(settings, found, METRICS[name].is_share)
        yield Chart(sweep.label(name), f"From {first} to {last}.", alt, svg)


def grid_maps(sweep: Sweep) -> Iterator[HeatMap]:
    down, across = sweep.keys
    columns = sorted(sweep.values(across))
    points = {(point.set[down], point.set[across]): point for point in sweep.points}
    for name in HEADLINES:
        values = [value for point in sweep.points if (value := _value(point, name)) is not None]
        scale = min(values, default=0), max(values, default=0)
        rows = [
            (str(row), [_cell(points[row, column], name, scale) for column in columns])
            for row in sorted(sweep.values(down))
        ]
        caption = f"Rows are {down}. Darker is higher; the small figures are the 95% interval."
        yield HeatMap(sweep.label(name), caption, across, list(map(str, columns)), rows)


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
