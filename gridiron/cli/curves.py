"""A trade-off as text: a table of its points, and a plot of them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gridiron.cli.printing import bold, table
from gridiron.tools.tuning.results import Tuning

COLUMNS, ROWS = 48, 11
# A point is plotted as one character.
MARKS = "123456789ABC"


def curve_lines(result: Tuning, files: Sequence[Path | None]) -> Iterator[str]:
    goals = result.task.trade_off
    if not result.curve:
        if goals and not result.interrupted:
            yield f"{goals[0].name} and {goals[1].name} can both be met, so there is no trade-off."
        return
    points = [[point.value_of(goal) for goal in goals] for point in result.curve]
    rows = []
    for mark, values, point, file in zip(MARKS, points, result.curve, files, strict=False):
        missed = [o.goal.name for o in point.outcomes if not o.met and o.goal not in goals]
        others = f"misses {', '.join(missed)}" if missed else "met"
        rows.append([mark, *(f"{value:.4g}" for value in values), others, str(file or "")])
    yield ""
    yield bold("The trade-off")
    heading = ["Point", *(goal.name for goal in goals), "Other goals", "Rules"]
    yield from table([heading, *rows], flush_left=True)
    yield ""
    if points[1:]:
        yield from _plot(points, [goal.name for goal in goals])
    else:
        yield "One rule set was best for both, so the two goals do not pull apart."
    yield ""


def _plot(points: Sequence[Sequence[float]], names: Sequence[str]) -> Iterator[str]:
    (left, right), (low, high) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    cells = [[" "] * COLUMNS for _ in range(ROWS)]
    for mark, (across, up) in zip(MARKS, points, strict=False):
        row = round((high - up) / (high - low or 1) * (ROWS - 1))
        cells[row][round((across - left) / (right - left or 1) * (COLUMNS - 1))] = mark
    labels = {0: f"{high:.4g}", ROWS - 1: f"{low:.4g}"}
    margin = max(map(len, labels.values()))
    yield names[1]
    for row, line in enumerate(cells):
        yield f"{labels.get(row, ''):>{margin}} | {''.join(line)}".rstrip()
    yield f"{'':{margin}} +{'-' * (COLUMNS + 1)}"
    yield f"{'':{margin}}   {left:<{COLUMNS // 2}.4g}{right:>{COLUMNS // 2}.4g}  {names[0]}"
