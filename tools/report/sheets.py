"""A report's tables as CSV. Every kind has the same files, and a tuning has three more."""

from collections.abc import Sequence

from gridiron.csvtext import as_csv
from gridiron.tools.comparison import Comparison
from gridiron.tools.distributions import Table
from gridiron.tools.metrics import Estimate
from gridiron.tools.report.cases import Case, Result

INTERVAL = ("value", "low", "high")
# The names are known before any game is played, so that an edited table is refused then.
SHEETS = (
    "metrics.csv",
    "bots.csv",
    "warnings.csv",
    "down_distance.csv",
    "second_downs.csv",
    "gains.csv",
    "matches.csv",
    "deals.csv",
    "drives.csv",
    "points.csv",
    "margins.csv",
    "lead_changes.csv",
    "comebacks.csv",
    "decided_in.csv",
)
TUNING_SHEETS = ("tuning_goals.csv", "tuning_settings.csv", "tuning_effects.csv")


def sheets(result: Result, cases: Sequence[Case]) -> dict[str, str]:
    """The text of each file, by its name."""
    files = case_sheets(cases)
    if isinstance(result, Comparison):
        gaps = result.difference.items()
        files["metrics.csv"] += as_csv(("B minus A", "", "", key, *ends(gap)) for key, gap in gaps)
    return files


def case_sheets(cases: Sequence[Case]) -> dict[str, str]:
    tables = [_tables(case) for case in cases]
    files = {}
    for name, first in tables[0].items():
        rows: list[tuple[object, ...]] = [(*cases[0].keys, *first.columns)]
        for case, own in zip(cases, tables, strict=True):
            rows += [(*case.keys.values(), *row) for row in own[name].rows]
        files[f"{name}.csv"] = as_csv(rows)
    return files


def _tables(case: Case) -> dict[str, Table]:
    metrics = [(name, *ends(found)) for name, found in case.simulation.metrics.items()]
    bots = [(name, bot.games, *ends(bot.win_rate)) for name, bot in case.bots.items()]
    warnings = [(each.id, each.headline, each.detail, each.advice) for each in case.warnings]
    return {
        "metrics": Table(("metric", *INTERVAL), metrics),
        "bots": Table(("bot", "games", "win_rate", "low", "high"), bots),
        "warnings": Table(("warning", "headline", "detail", "advice"), warnings),
        **case.tables,
    }


def ends(found: Estimate | None) -> tuple[float | None, ...]:
    return (None, None, None) if found is None else (found.value, found.low, found.high)
