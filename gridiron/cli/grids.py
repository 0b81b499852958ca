"""A sweep as text: a grid of each metric for two settings, and otherwise a row for each point."""

import json
from collections.abc import Iterator, Sequence
from textwrap import indent

from gridiron.cli.printing import bold, table
from gridiron.cli.results import NO_INTERVAL, billing_lines, figure, time_line
from gridiron.errors import InputError
from gridiron.storage.yaml.document import printable, suggestion
from gridiron.story.terms import counted
from gridiron.tools.compare.sweep import Sweep, SweepPoint
from gridiron.tools.compare.values import Value, written
from gridiron.tools.metrics.formulas import METRICS

TABLE_METRICS = ("win_rate", "player_points", "cpu_points", "guess_share")
GRID_METRICS = TABLE_METRICS[:3]


def check_metrics(names: Sequence[str]) -> None:
    for name in names:
        if name not in METRICS:
            advice = suggestion(name, METRICS)
            raise InputError(f"--metric {printable(name)}: there is no such metric. {advice}")


def json_lines(result: Sweep) -> Iterator[str]:
    """`result.to_json()` as text, a point at a time, since the whole may be hundreds of MB."""
    yield '{\n  "points": ['
    for point in result.points:
        comma = "," * (point is not result.points[-1])
        yield indent(json.dumps(point.to_json(), indent=2), " " * 4) + comma
    yield "  ]\n}"


def sweep_lines(
    result: Sweep, metrics: Sequence[str] = (), settings: Sequence[str] = ()
) -> Iterator[str]:
    first = result.points[0].simulation
    yield bold(
        f"{printable(first.rules.name)} at {first.rules.difficulty}: "
        f"{counted(first.games, 'game')} a point by {first.player}, seed {first.seed}"
    )
    yield from (f"  with {printable(setting)}" for setting in settings)
    yield from billing_lines(first)
    if len(result.keys) == 2:
        yield from _grids(result, metrics or GRID_METRICS)
    else:
        yield from _table(result, metrics or TABLE_METRICS)
    yield ""
    yield "± gives the 95% interval. Every point has the same deals, so their errors are alike."
    if not metrics:
        yield "--metric NAME prints another metric, and --json gives them all."
    yield time_line(*result.points)


def _table(result: Sweep, metrics: Sequence[str]) -> Iterator[str]:
    rows = [
        [*map(_shown, point.set.values()), *(_cell(point, name) for name in metrics)]
        for point in result.points
    ]
    yield ""
    yield from table([[*map(printable, result.keys), *(f"{name} " for name in metrics)], *rows])


def _grids(result: Sweep, metrics: Sequence[str]) -> Iterator[str]:
    down, across = result.keys
    yield f"  rows: {printable(down)}"
    yield f"  columns: {printable(across)}"
    for name in metrics:
        rows = [["", *(_shown(value) + NO_INTERVAL for value in result.values(across))]]
        for value in result.values(down):
            rows.append(
                [_shown(value), *(_cell(p, name) for p in result.points if p.set[down] == value)]
            )
        yield ""
        yield bold(f"{name}: {result.label(name)}")
        yield from table(rows)


def _shown(value: Value) -> str:
    return printable(written(value))


def _cell(point: SweepPoint, name: str) -> str:
    return figure(name, point.metrics[name])
