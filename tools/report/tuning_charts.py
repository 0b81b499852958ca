"""Charts of what a tuning changed: yardage tables, and distributions beside the wanted shape."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from gridiron.rules import RuleSet
from gridiron.storage.yaml.document import dotted
from gridiron.story.terms import minus, ordinal
from gridiron.tools.report import drawing
from gridiron.tools.report.bands import Bands
from gridiron.tools.report.charts import Chart
from gridiron.tools.tuning.results import TunedDifficulty
from gridiron.tools.tuning.shapes import Shape
from gridiron.tools.tuning.tables import table_paths, yards_of

STAGES = ("Before", "After")
# A line never ends, so its chart stops after this many matches.
LINE_MATCHES = 12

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


def shape_charts(difficulty: TunedDifficulty, shape: Shape) -> Iterator[Chart]:
    """A chart for each down, on a scale of its own."""
    if difficulty.played_before is None or difficulty.played_after is None:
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
        before, after, wanted = cells[:, index, real].tolist()
        gaps = np.subtract(after, wanted)
        worst = int(np.abs(gaps).argmax())
        caption = f"Most off at {labels[worst]}: {after[worst]:.1%}, not {wanted[worst]:.1%}."
        title = f"{ordinal(down)} down" if down else "Every down"
        svg = drawing.fitted_bars(labels, "Yards to go", [before, after], wanted)
        yield Chart(title, caption, f"Bar chart. {title}. {caption}", svg)
