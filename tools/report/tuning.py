"""The page and the tables of `tune --report`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridiron.storage.csv_text import as_csv
from gridiron.tools.metrics.distributions import Table
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.metrics.warnings import find_warnings
from gridiron.tools.report import aims, charts, fits
from gridiron.tools.report.cases import Case
from gridiron.tools.report.charts import Chart, HeatMap
from gridiron.tools.report.drawing import SERIES, rung_styles
from gridiron.tools.report.numbers import HEADLINES, is_by_side
from gridiron.tools.report.page import fill
from gridiron.tools.report.sheets import INTERVAL, TUNING_SHEETS, case_sheets, ends
from gridiron.tools.report.spreads import spreads
from gridiron.tools.tuning.results import TunedRung, Tuning

MISSES_TOLD = 6
METRICS_SHOWN = [name for name in METRICS if name in HEADLINES or not is_by_side(name)]


@dataclass(frozen=True)
class RungPage:
    """All that the page shows of one difficulty."""

    rung: TunedRung
    goals: list[aims.Aim]
    # Before and after, for each varied setting that is a single number.
    numbers: dict[str, tuple[Any, Any]]
    tables: fits.Yards
    table_charts: list[Chart]
    shapes: list[tuple[aims.Aim, list[Chart]]]
    effects: HeatMap | None
    spreads: list[Chart | HeatMap]


def tuning_report(
    tuning: Tuning, command: str, path: Path
) -> tuple[Iterable[str], dict[str, Iterable[str]]]:
    """The page of a tuning that `explain` has filled in, and its CSV files by name."""
    cases = [_cases(rung) for rung in tuning.rungs]
    pages = [_page(*each, tuning.task.player) for each in zip(tuning.rungs, cases, strict=True)]
    ladder = fits.differing_tables({rung.name: rung.after for rung in tuning.rungs})
    styles = rung_styles(len(pages))
    html = fill(
        "tuning.html",
        [after for _, after in cases],
        command,
        path,
        result=tuning,
        pages=pages,
        findings=list(_findings(tuning, pages)),
        ladder=list(fits.table_charts(ladder, styles)),
        styles=styles,
        shown=METRICS_SHOWN,
    )
    own = dict(zip(TUNING_SHEETS, (_goals(tuning), _tables(pages), _effects(tuning)), strict=True))
    sheets = {name: as_csv([table.columns, *table.rows]) for name, table in own.items()}
    return html, case_sheets([case for pair in cases for case in pair]) | sheets


def _cases(rung: TunedRung) -> list[Case]:
    cases = []
    for stage, played in zip(fits.STAGES, (rung.played_before, rung.played_after), strict=True):
        assert played is not None
        keys = {"case": stage.lower(), "rules": played.rules.name, "difficulty": rung.name}
        cases.append(Case(rung.name, keys, played, {}, find_warnings(played)))
    return cases


def _page(rung: TunedRung, cases: Sequence[Case], player: str) -> RungPage:
    rows = [aims.aim(outcome, player) for outcome in rung.outcomes]
    tables = fits.differing_tables(dict(zip(fits.STAGES, (rung.before, rung.after), strict=True)))
    staged = [
        Case(stage, {}, c.simulation, {}, []) for stage, c in zip(fits.STAGES, cases, strict=True)
    ]
    shown = spreads(staged)
    return RungPage(
        rung,
        rows,
        {
            key: (rung.before.value(key), after)
            for key, after in rung.settings.items()
            if not isinstance(after, list | dict)
        },
        tables,
        list(fits.table_charts(tables, SERIES)),
        [
            (row, list(fits.shape_charts(rung, outcome.goal.shape)))
            for row, outcome in zip(rows, rung.outcomes, strict=True)
            if outcome.goal.shape
        ],
        aims.effect_map(rung, player),
        [
            *charts.down_maps(staged, fits.STAGES),
            *(
                charts.spread_chart(spread, staged, fits.STAGES)
                for spread in (*shown["guess"], *shown["scores"])
            ),
        ],
    )


def _findings(tuning: Tuning, pages: Sequence[RungPage]) -> Iterator[str]:
    goals, player = len(tuning.outcomes), tuning.task.player
    misses = [
        aims.miss(rung, outcome, player, tuning.task.is_ladder)
        for rung in tuning.rungs
        for outcome in rung.outcomes
        if not outcome.met
    ]
    if goals == 1:
        yield "The goal is missed." if misses else "The goal is met."
    elif misses:
        yield f"{len(misses)} of the {goals} goals {'is' if len(misses) == 1 else 'are'} missed."
    else:
        yield f"{'Both' if goals == 2 else f'All {goals}'} goals are met."
    yield from misses[:MISSES_TOLD]
    if misses:
        yield "These rules are the best found. Try wider bounds, more settings or looser goals."
    already = sum(
        each.before is not None and each.goal.is_met_by(each.before.value)
        for each in tuning.outcomes
    )
    if goals > 1:
        yield f"The starting rules met {already or 'none'} of them."
    elif already:
        yield "The starting rules met it already."
    wins = [
        f"{found.value:.1%} on {page.rung.name}"
        for page in pages
        if page.rung.played_after and (found := page.rung.played_after.metrics["win_rate"])
    ]
    yield f"Under the tuned rules, {player} wins {', '.join(wins)}."


def _goals(tuning: Tuning) -> Table:
    rows = [
        (rung.name, o.goal.name, o.goal.target, ends(o.before)[0], *ends(o.result), o.met)
        for rung in tuning.rungs
        for o in rung.outcomes
    ]
    return Table(("difficulty", "goal", "target", "before", *INTERVAL, "met"), rows)


def _tables(pages: Sequence[RungPage]) -> Table:
    rows: list[tuple[Any, ...]] = []
    for page in pages:
        name = page.rung.name
        rows += [(name, key, None, *pair) for key, pair in page.numbers.items()]
        for key, yards in page.tables.items():
            pairs = enumerate(zip(*yards.values(), strict=True))
            rows += [(name, key, matches, *pair) for matches, pair in pairs]
    return Table(("difficulty", "setting", "matches", "before", "after"), rows)


def _effects(tuning: Tuning) -> Table:
    rows = [
        (rung.name, effect.key, effect.step, goal, *ends(change))
        for rung in tuning.rungs
        for effect in rung.effects
        for goal, change in effect.changes.items()
    ]
    return Table(("difficulty", "setting", "step", "goal", *INTERVAL), rows)
