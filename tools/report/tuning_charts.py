"""Charts of what a tuning changed: yardage tables, and distributions beside the wanted shape."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from gridiron.rules import RuleSet
from gridiron.storage.yaml.document import dotted
from gridiron.story.terms import minus, ordinal
from gridiron.tools.metrics.distributions import ENDINGS
from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.report import drawing
from gridiron.tools.report.bands import Bands
from gridiron.tools.report.charts import Chart
from gridiron.tools.report.goal_rows import amount, goal_label
from gridiron.tools.run.simulation import Simulation
from gridiron.tools.tuning.outcome_shapes import GAIN_BANDS, GAIN_SHAPE, OutcomeShape
from gridiron.tools.tuning.results import TunedDifficulty, Tuning
from gridiron.tools.tuning.shapes import Shape, shares_of
from gridiron.tools.tuning.tables import table_paths, yards_of

STAGES = ("Before", "After")
# A line never ends, so its chart stops after this many matches.
LINE_MATCHES = 12
ENDING_LABELS = dict(
    zip(
        ENDINGS, ("TD", "FG", "Miss", "Punt", "TO", "Downs", "Safety", "Half", "Rouge"), strict=True
    )
)

Yards = dict[str, dict[str, list[int]]]


def differing_tables(rule_sets: Mapping[str, RuleSet]) -> Yards:
    """The yards of each table that is not the same in all, by its key and then the rule set."""
    tables: Yards = {}
    first, *others = map(table_paths, rule_sets.values())
    for path in (path for path in first if all(path in paths for paths in others)):
        key = dotted(path)
        written = [rules.value(key) for rules in rule_sets.values()]
        length = max(len(each) if isinstance(each, list) else LINE_MATCHES + 1 for each in written)
        yards = {name: yards_of(rules, path) for name, rules in rule_sets.items()}
        if len(set(map(tuple, yards.values()))) > 1:
            tables[key] = {name: each[:length] for name, each in yards.items()}
    return tables


def table_charts(tables: Yards, styles: Sequence[str]) -> Iterator[Chart]:
    for key, series in tables.items():
        told = [f"{name}: {minus(str(yards)[1:-1])}." for name, yards in series.items()]
        svg = drawing.curves(list(series.values()), styles, "Matches")
        # Lines that coincide hide each other.
        alike: dict[tuple[int, ...], list[str]] = {}
        for name, yards in series.items():
            alike.setdefault(tuple(yards), []).append(name)
        same = [f"The same on {' and '.join(names)}." for names in alike.values() if names[1:]]
        yield Chart(key, " ".join(same), " ".join(["Line chart of yards by matches.", *told]), svg)


def curve_chart(tuning: Tuning) -> Chart | None:
    """The trade-off, with each point numbered as its rule file is."""
    if not tuning.curve:
        return None
    points = [[each.value_of(goal) for goal in tuning.task.trade_off] for each in tuning.curve]
    goals = tuning.task.trade_off
    axes = [goal_label(goal, tuning.task.player, tuning.curve[0]) for goal in goals]
    told = [
        f"{number}: {' and '.join(map(amount, goals, point))}."
        for number, point in enumerate(points, 1)
    ]
    caption = "Each point meets the other goals as well as it can, and has a rule file of its own."
    shares = [not goal.shape and METRICS[goal.metric].is_share for goal in goals]
    svg = drawing.numbered_curve(points, axes, shares)
    return Chart("", caption, " ".join([f"Line chart of {axes[1]} by {axes[0]}.", *told]), svg)


def _outcome_chart(played: Sequence[Simulation], shape: OutcomeShape) -> Chart:
    labels, axis = [ENDING_LABELS[ending] for ending in ENDINGS], "How the drive ended"
    if shape.metric == GAIN_SHAPE:
        labels = [minus(f"≤{end}") for end in GAIN_BANDS] + [f"{GAIN_BANDS[-1] + 1}+"]
        axis = "Yards gained"
    counts = [shape.counted(each.counts.histograms, 0) for each in played]
    before, after, wanted = np.nan_to_num([*map(shares_of, counts), shape.wanted(0)]).tolist()
    return _fitted_chart("", labels, axis, before, after, wanted)


def _fitted_chart(
    title: str,
    labels: Sequence[str],
    axis: str,
    before: Sequence[float],
    after: Sequence[float],
    wanted: Sequence[float],
) -> Chart:
    worst = int(np.abs(np.subtract(after, wanted)).argmax())
    caption = f"Most off at {labels[worst]}: {after[worst]:.1%}, not {wanted[worst]:.1%}."
    svg = drawing.fitted_bars(labels, axis, [before, after], wanted)
    return Chart(title, caption, f"Bar chart. {title or axis}. {caption}", svg)


def shape_charts(difficulty: TunedDifficulty, shape: Shape | OutcomeShape) -> Iterator[Chart]:
    """For down and distance, a chart for each down, on a scale of its own."""
    if difficulty.played_before is None or difficulty.played_after is None:
        return
    if isinstance(shape, OutcomeShape):
        yield _outcome_chart([difficulty.played_before, difficulty.played_after], shape)
        return
    first_down = difficulty.after.engine.first_down
    ends = shape.ends(first_down)
    labels = Bands.ending_at(ends, 1).labels
    # In a very short series some bands hold no distance at all.
    real = [*(np.diff([0, *ends]) > 0), True]
    played = [
        shape.shares(each.counts.snaps, each.rules.engine.first_down)
        for each in (difficulty.played_before, difficulty.played_after)
    ]
    cells = np.nan_to_num([*played, shape.wanted(first_down)]).reshape(3, len(shape.downs), -1)
    for index, down in enumerate(shape.downs):
        title = f"{ordinal(down)} down" if down else "Every down"
        yield _fitted_chart(title, labels, "Yards to go", *cells[:, index, real].tolist())
