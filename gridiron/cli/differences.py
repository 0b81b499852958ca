"""A comparison as text: the settings that differ, the metrics by verdict, and the findings."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from gridiron.cli.printing import bold, table, warning_lines
from gridiron.cli.results import UNDEFINED, billing_lines, time_line
from gridiron.storage.yaml.document import printable
from gridiron.story.terms import counted
from gridiron.tools.compare.comparison import Comparison
from gridiron.tools.compare.findings import Significance, amount, games_to_tell, gap_figures
from gridiron.tools.metrics.formulas import worth_showing
from gridiron.tools.metrics.warnings import find_warnings

WIDTH = 96
LONGEST_VALUE = 40
HEADINGS = {
    Significance.REAL: "Real differences",
    Significance.UNCLEAR: "Too small to tell from noise",
    Significance.UNDEFINED: "Undefined under A or B",
}
LEGEND = (
    "± gives the 95% interval, in percentage points for a share. "
    "Games to tell supposes that a difference is as large as it looks."
)


def comparison_lines(result: Comparison, settings: Sequence[str] = ()) -> Iterator[str]:
    a, b = result.a, result.b
    for letter, side in (("A", a), ("B", b)):
        name = printable(side.rules.name)
        yield bold(f"{letter}: {name} at {side.rules.difficulty}")
    yield from (f"  both with {printable(setting)}" for setting in settings)
    players = a.player if a.player == b.player else f"{a.player} under A and {b.player} under B"
    yield f"{counted(a.games, 'game')} each by {players}, paired, seed {a.seed}"
    yield from billing_lines(a)
    if result.settings:
        rows = [[printable(key), *map(_value, pair)] for key, pair in result.settings.items()]
        yield ""
        yield from table([["Settings that differ", "A", "B"], *rows])
    if result.settings or a.player != b.player:
        yield from _metric_lines(result)
    yield ""
    yield bold("In plain words")
    for finding in result.findings:
        yield from textwrap.wrap(finding, WIDTH, initial_indent="- ", subsequent_indent="  ")
    for letter, side in (("A", a), ("B", b)):
        yield from warning_lines(find_warnings(side), f"Warning for {letter}")
    yield ""
    yield time_line(a, b)


def _value(value: Any) -> str:
    if value is None:
        return UNDEFINED
    text = printable(json.dumps(value, ensure_ascii=False).replace('"', ""))
    # A long list would push every other row off the screen.
    return text if len(text) <= LONGEST_VALUE else f"{text[: LONGEST_VALUE - 3]}..."


def _metric_lines(result: Comparison) -> Iterator[str]:
    shown = worth_showing(*result.rule_sets)
    width = max(len(result.label(name)) for name in shown)
    for verdict, heading in HEADINGS.items():
        rows = [_row(result, name) for name in shown if result.verdicts[name] is verdict]
        if rows:
            last = "Games to tell" if verdict is Significance.UNCLEAR else ""
            yield ""
            yield from table([[heading.ljust(width), "     A", "     B", "B - A", "", last], *rows])
    if same := sum(result.verdicts[name] is Significance.SAME for name in shown):
        yield ""
        yield f"{same} of the {len(shown)} metrics did not move at all."
    if same < len(shown):
        yield ""
        yield from textwrap.wrap(LEGEND, WIDTH)


def _row(result: Comparison, name: str) -> list[str]:
    values = (side.metrics[name] for side in (result.a, result.b))
    cells = [
        result.label(name),
        *(amount(name, each.value) if each else UNDEFINED for each in values),
    ]
    gap = result.difference[name]
    if gap is None:
        return [*cells, UNDEFINED, "", ""]
    needed = result.verdicts[name] is Significance.UNCLEAR and games_to_tell(gap, result.a.games)
    return [*cells, *gap_figures(name, gap), f"{needed:,}" if needed else ""]
