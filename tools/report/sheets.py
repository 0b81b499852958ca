"""A report's tables as CSV. Every kind has the same files, and some kinds have more."""

from collections.abc import Iterable, Iterator, Sequence

from gridiron.storage.csv_text import as_csv
from gridiron.tools.compare.comparison import Comparison
from gridiron.tools.compare.compressed import joined
from gridiron.tools.metrics.distributions import Table
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.report.cases import Case, Result

INTERVAL = ("value", "low", "high")
# The names are known before any game is played, so that an edited table is refused then.
SHEETS = (
    "metrics.csv",
    "bots.csv",
    "warnings.csv",
    "playbook.csv",
    "down_distance.csv",
    "second_downs.csv",
    "gains.csv",
    "matches.csv",
    "calls.csv",
    "deals.csv",
    "drives.csv",
    "points.csv",
    "margins.csv",
    "lead_changes.csv",
    "comebacks.csv",
    "decided_in.csv",
)
TUNING_SHEETS = (
    "tuning_goals.csv",
    "tuning_settings.csv",
    "tuning_effects.csv",
    "tuning_trade_off.csv",
)
AUDIT_SHEETS = ("audit_choices.csv", "audit_strategy.csv")
SENSITIVITY_SHEETS = ("sensitivity.csv", "sensitivity_left_out.csv")
GAUNTLET_SHEETS = tuple(
    f"gauntlet_{name}.csv" for name in ("stages", "rewards", "pairs", "bosses", "teams", "builds")
)
# The tables that only one kind of report has.
OWN_SHEETS = (*TUNING_SHEETS, *AUDIT_SHEETS, *SENSITIVITY_SHEETS, *GAUNTLET_SHEETS)


def sheets(result: Result, cases: Sequence[Case]) -> dict[str, Iterable[str]]:
    """The text of each file, by its name."""
    files = case_sheets(cases)
    if isinstance(result, Comparison):
        gaps = result.difference.items()
        rows = as_csv(("B minus A", "", "", key, *ends(gap)) for key, gap in gaps)
        files["metrics.csv"] = joined([*files["metrics.csv"], rows])
    return files


def case_sheets(cases: Sequence[Case]) -> dict[str, Iterable[str]]:
    names = [*_findings(cases[0]), *cases[0].tables]
    return {f"{name}.csv": joined(_sheet(cases, name)) for name in names}


def _sheet(cases: Sequence[Case], name: str) -> Iterator[str]:
    for case in cases:
        table = case.tables[name] if name in case.tables else _findings(case)[name]
        if case is cases[0]:
            yield as_csv([(*case.keys, *table.columns)])
        yield as_csv((*case.keys.values(), *row) for row in table.rows)


def _findings(case: Case) -> dict[str, Table]:
    metrics = [(name, *ends(found)) for name, found in case.played.metrics.items()]
    bots = [(name, bot.games, *ends(bot.win_rate)) for name, bot in case.bots.items()]
    warnings = [(each.id, each.headline, each.detail, each.advice) for each in case.warnings]
    return {
        "metrics": Table(("metric", *INTERVAL), metrics),
        "bots": Table(("bot", "games", "win_rate", "low", "high"), bots),
        "warnings": Table(("warning", "headline", "detail", "advice"), warnings),
    }


def ends(found: Estimate | None) -> tuple[float | None, ...]:
    return (None, None, None) if found is None else (found.value, found.low, found.high)
