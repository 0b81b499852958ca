"""The page and the tables of `tune --report`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridiron.storage.csv_text import as_csv
from gridiron.tools.metrics.distributions import Table
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.metrics.playbook import has_own_playbook
from gridiron.tools.metrics.warnings import find_warnings
from gridiron.tools.report import charts, goal_rows, tuning_charts
from gridiron.tools.report.cases import Case
from gridiron.tools.report.charts import Chart, HeatMap
from gridiron.tools.report.distributions import distributions
from gridiron.tools.report.drawing import SERIES, ladder_styles
from gridiron.tools.report.numbers import HEADLINES, is_by_side
from gridiron.tools.report.page import fill
from gridiron.tools.report.playbook import playbook_maps
from gridiron.tools.report.sheets import INTERVAL, TUNING_SHEETS, case_sheets, ends
from gridiron.tools.tuning.results import TunedDifficulty, Tuning

METRICS_SHOWN = [name for name in METRICS if name in HEADLINES or not is_by_side(name)]


@dataclass(frozen=True)
class DifficultyPage:
    """All that the page shows of one difficulty."""

    difficulty: TunedDifficulty
    goals: list[goal_rows.GoalRow]
    # Before and after, for each varied setting that is a single number.
    numbers: dict[str, tuple[Any, Any]]
    tables: tuning_charts.Yards
    table_charts: list[Chart]
    shapes: list[tuple[goal_rows.GoalRow, list[Chart]]]
    effects: HeatMap | None
    distributions: list[Chart | HeatMap]


def tuning_report(
    tuning: Tuning, command: str, path: Path
) -> tuple[Iterable[str], dict[str, Iterable[str]]]:
    """The page of a tuning that `explain` has filled in, and its CSV files by name."""
    cases = [_cases(difficulty) for difficulty in tuning.difficulties]
    pages = [
        _page(*each, tuning.task.player) for each in zip(tuning.difficulties, cases, strict=True)
    ]
    ladder = tuning_charts.differing_tables(
        {difficulty.name: difficulty.after for difficulty in tuning.difficulties}
    )
    styles = ladder_styles(len(pages))
    html = fill(
        "tuning.html",
        [after for _, after in cases],
        command,
        path,
        result=tuning,
        pages=pages,
        misses=[
            goal_rows.miss(difficulty, outcome, tuning.task.player, tuning.task.is_ladder)
            for difficulty in tuning.difficulties
            for outcome in difficulty.outcomes
            if not outcome.met
        ],
        met_before=sum(o.goal.is_met_by(o.before.value) for o in tuning.outcomes if o.before),
        ladder=list(tuning_charts.table_charts(ladder, styles)),
        styles=styles,
        curve=tuning_charts.curve_chart(tuning),
        shown=METRICS_SHOWN,
    )
    own = dict(
        zip(
            TUNING_SHEETS,
            (_goals(tuning), _tables(pages), _effects(tuning), _curve(tuning)),
            strict=True,
        )
    )
    sheets = {name: as_csv([table.columns, *table.rows]) for name, table in own.items()}
    return html, case_sheets([case for pair in cases for case in pair]) | sheets


def _cases(difficulty: TunedDifficulty) -> list[Case]:
    cases = []
    for stage, played in zip(
        tuning_charts.STAGES, (difficulty.played_before, difficulty.played_after), strict=True
    ):
        assert played is not None
        keys = {"case": stage.lower(), "rules": played.rules.name, "difficulty": difficulty.name}
        cases.append(Case(difficulty.name, keys, played, {}, find_warnings(played)))
    return cases


def _page(difficulty: TunedDifficulty, cases: Sequence[Case], player: str) -> DifficultyPage:
    rows = [goal_rows.goal_row(outcome, player, difficulty) for outcome in difficulty.outcomes]
    tables = tuning_charts.differing_tables(
        dict(zip(tuning_charts.STAGES, (difficulty.before, difficulty.after), strict=True))
    )
    staged = [
        Case(stage, {}, c.simulation, {}, [])
        for stage, c in zip(tuning_charts.STAGES, cases, strict=True)
    ]
    shown, own_playbook = distributions(staged), has_own_playbook(difficulty.after.engine)
    return DifficultyPage(
        difficulty,
        rows,
        {
            key: (difficulty.before.value(key), after)
            for key, after in difficulty.settings.items()
            if not isinstance(after, list | dict)
        },
        tables,
        list(tuning_charts.table_charts(tables, SERIES)),
        [
            (row, list(tuning_charts.shape_charts(difficulty, outcome.goal.shape)))
            for row, outcome in zip(rows, difficulty.outcomes, strict=True)
            if outcome.goal.shape
        ],
        goal_rows.effect_map(difficulty, player),
        [
            *charts.down_maps(staged, tuning_charts.STAGES),
            *(playbook_maps(staged, tuning_charts.STAGES) if own_playbook else ()),
            *(
                charts.distribution_chart(distribution, staged, tuning_charts.STAGES)
                for distribution in (*shown["guess"], *shown["scores"])
            ),
        ],
    )


def _goals(tuning: Tuning) -> Table:
    rows = [
        (difficulty.name, o.goal.name, o.goal.target, ends(o.before)[0], *ends(o.result), o.met)
        for difficulty in tuning.difficulties
        for o in difficulty.outcomes
    ]
    return Table(("difficulty", "goal", "target", "before", *INTERVAL, "met"), rows)


def _tables(pages: Sequence[DifficultyPage]) -> Table:
    rows: list[tuple[Any, ...]] = []
    for page in pages:
        name = page.difficulty.name
        rows += [(name, key, None, *pair) for key, pair in page.numbers.items()]
        for key, yards in page.tables.items():
            pairs = enumerate(zip(*yards.values(), strict=True))
            rows += [(name, key, matches, *pair) for matches, pair in pairs]
    return Table(("difficulty", "setting", "matches", "before", "after"), rows)


def _effects(tuning: Tuning) -> Table:
    rows = [
        (difficulty.name, effect.key, effect.step, goal, *ends(change))
        for difficulty in tuning.difficulties
        for effect in difficulty.effects
        for goal, change in effect.changes.items()
    ]
    return Table(("difficulty", "setting", "step", "goal", *INTERVAL), rows)


def _curve(tuning: Tuning) -> Table:
    rows = [
        (point.name, number, outcome.goal.name, *ends(outcome.result))
        for number, point in enumerate(tuning.curve, 1)
        for outcome in point.outcomes
    ]
    return Table(("difficulty", "point", "goal", *INTERVAL), rows)
