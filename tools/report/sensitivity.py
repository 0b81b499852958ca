"""The page and the tables of `sensitivity --report`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from gridiron.storage.csv_text import as_csv
from gridiron.tools.compare.findings import Significance
from gridiron.tools.compare.ranking_words import findings, reasons_left_out
from gridiron.tools.compare.sensitivity import Sensitivity
from gridiron.tools.compare.values import written
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.metrics.warnings import find_warnings
from gridiron.tools.report import drawing
from gridiron.tools.report.cases import Case
from gridiron.tools.report.charts import Chart
from gridiron.tools.report.numbers import gap_reading
from gridiron.tools.report.page import fill
from gridiron.tools.report.sheets import SENSITIVITY_SHEETS, case_sheets

MOST_BARS = 25
BARS_TOLD = 3


def sensitivity_report(
    result: Sensitivity, command: str, path: Path
) -> tuple[Iterable[str], dict[str, Iterable[str]]]:
    """The page, and its CSV files by name."""
    base = result.base
    keys = {"rules": base.rules.name, "difficulty": base.rules.difficulty}
    cases = [Case("", keys, base, {}, find_warnings(base))]
    html = fill(
        "sensitivity.html",
        cases,
        command,
        path,
        result=result,
        charts=list(_charts(result)),
        findings=list(findings(result)),
        left_out=reasons_left_out(result),
    )
    table = result.table
    ranked: list[tuple[object, ...]] = [(*keys, "metric", *table.columns)]
    ranked += [(*keys.values(), result.metric, *map(_cell, row)) for row in table.rows]
    left_out = [(*keys, "key", "reason"), *((*keys.values(), *r) for r in result.left_out.items())]
    own = dict(zip(SENSITIVITY_SHEETS, (as_csv(ranked), as_csv(left_out)), strict=True))
    return html, case_sheets(cases) | own


def _cell(value: object) -> object:
    return written(value) if isinstance(value, bool | list) else value


def _charts(result: Sensitivity) -> Iterator[Chart]:
    """A switch has no small step, so on one scale it would flatten every number."""
    is_share = METRICS[result.metric].is_share
    moved = result.judged(Significance.REAL, Significance.UNCLEAR)
    for amounts, title in ((True, "Numbers and tables"), (False, "Switches, words and lists")):
        alike = [each for each in moved if each.step.is_amount == amounts]
        bars = [
            drawing.EffectBar(
                each.step.key,
                each.step.words,
                each.effect,
                gap_reading(result.metric, each.effect).value,
                each.verdict is Significance.REAL,
            )
            for each in alike[:MOST_BARS]
        ]
        if not bars:
            continue
        caption = (
            f"The change in {result.metric}{', in percentage points' * is_share}, with its 95% "
            "interval. A pale bar is too small to tell from noise."
        )
        if len(alike) > len(bars):
            caption += f" These are the largest {len(bars)} of {len(alike)}."
        told = [f"{bar.name}, {bar.step}: {bar.text}." for bar in bars[:BARS_TOLD]]
        alt = " ".join([f"Bar chart. {title}, by their effect on {result.metric}.", *told])
        yield Chart(title, caption, alt, drawing.effects(bars, is_share))
