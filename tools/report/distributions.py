"""The distributions of data/report/distributions.yaml, in bands that suit a report's cases."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document
from gridiron.story.terms import title_of
from gridiron.tools.metrics.distributions import ENDINGS, PERIODS
from gridiron.tools.report.bands import Bands
from gridiron.tools.report.cases import Case

SIDE_NAMES = {"player": "Player", "cpu": "CPU"}
SHORT_NAMES = {"missed_field_goal": "missed_kick"}
Filter = Mapping[str, object]


@dataclass(frozen=True)
class Distribution:
    title: str
    caption: str
    axis: str
    table: str
    column: str
    bands: Bands
    # The rows of the table in each series, by the series' name.
    series: Mapping[str, Filter]

    def shares(self, case: Case, series: str) -> list[float] | None:
        rows = case.tables[self.table].where(**self.series[series])
        return self.bands.shares(rows, self.column)


def distance_bands(cases: Sequence[Case]) -> Bands:
    rule_sets = (case.simulation.rules.engine for case in cases)
    first_downs, fields = zip(*((r.first_down, r.field_length) for r in rule_sets), strict=True)
    return Bands.to_go(first_downs, max(fields))


def distributions(cases: Sequence[Case]) -> dict[str, list[Distribution]]:
    """By the id of their section of the page."""
    sections = read_document(DATA / "report" / "distributions.yaml").data
    return {name: [_distribution(each, cases) for each in sections[name]] for name in sections}


def _distribution(entry: dict[str, Any], cases: Sequence[Case]) -> Distribution:
    chained = entry.get("with_chains")
    if chained and any(case.simulation.rules.engine.cards.longest_chain > 2 for case in cases):
        entry = entry | chained
    table, column, least = entry["table"], entry["column"], entry.get("least")
    if column == "period":
        bands = Bands.named([*PERIODS[1:], PERIODS[0]])
    elif column == "result":
        rouges = any("rouges_per_game" in case.shown for case in cases)
        endings = [name for name in ENDINGS if rouges or name != "rouge"]
        bands = Bands([title_of(SHORT_NAMES.get(name, name)) for name in endings], endings)
    elif "ends" in entry:
        bands = Bands.ending_at(entry["ends"], least)
    else:
        tables = (case.tables[table].where(**entry.get("fit", {})) for case in cases)
        bands = Bands.fitting(tables, column, least)
    words = entry["title"], entry["caption"], entry["axis"]
    return Distribution(*words, table, column, bands, entry.get("series", {"": {}}))
