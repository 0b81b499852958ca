"""Fill the templates in data/report. They escape all text, so a user's words stay words."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from math import ceil
from pathlib import Path
from typing import Any

import jinja2

from gridiron.data import DATA
from gridiron.tools.compare.comparison import Comparison
from gridiron.tools.compare.compressed import joined
from gridiron.tools.compare.sweep import Sweep
from gridiron.tools.compare.values import written
from gridiron.tools.metrics.formulas import METRICS, label
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.report import charts, numbers, sweep_charts
from gridiron.tools.report.cases import Case, Result, bot_games
from gridiron.tools.report.distributions import distributions
from gridiron.tools.report.playbook import playbook_maps, playbook_strips
from gridiron.tools.report.saving import folder_for

# A sweep's chart with more rows than this cannot be read, and takes too much memory.
MOST_STRIP_ROWS = 100


def render(result: Result, cases: Sequence[Case], command: str, path: Path) -> Iterable[str]:
    if isinstance(result, Sweep):
        template, own = "sweep.html", _sweep(result, cases)
    elif isinstance(result, Comparison):
        template, own = "comparison.html", _comparison(result, cases)
    else:
        template, own = "simulation.html", _overlaid(cases, [""])
    return fill(template, cases, command, path, result=result, **own)


def fill(
    template: str, cases: Sequence[Case], command: str, path: Path, **own: object
) -> Iterable[str]:
    """A template, given what every page needs and what is its `own`."""
    first, folder = cases[0].simulation, folder_for(path)
    shown = {name for case in cases for name in case.shown}
    return joined(
        report_templates()
        .get_template(template)
        .generate(
            cases=cases,
            first=first,
            metrics=[name for name in METRICS if name in shown],
            label=lambda name: label(name, *{case.downs for case in cases}),
            bot_games=bot_games(first.games),
            warnings=_warnings(cases),
            fewest_games=thresholds().fewest_games,
            command=command,
            folder=folder and folder.name,
            version=version("gridiron-solitaire"),
            **own,
        )
    )


def templates_in(folder: Path) -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"commas": "{:,}".format, "setting": _setting}
    return templates


def report_templates() -> jinja2.Environment:
    templates = templates_in(DATA / "report")
    templates.globals |= {
        "HEADLINES": numbers.HEADLINES,
        "reading": numbers.reading,
        "gap_reading": numbers.gap_reading,
        "metric_rows": numbers.metric_rows,
        "settings": _settings,
    }
    return templates


def _overlaid(cases: Sequence[Case], names: Sequence[str]) -> dict[str, Any]:
    figures: dict[str, list[Any]] = {
        section: [charts.distribution_chart(distribution, cases, names) for distribution in shown]
        for section, shown in distributions(cases).items()
    }
    figures["downs"] = list(charts.down_maps(cases, names))
    if len(cases) == 2:
        figures["downs"] += charts.down_differences(cases)
    figures["playbook"] = list(playbook_maps(cases, names))
    figures["skill"] = [charts.bot_chart(cases, names)]
    return {"figures": figures}


def _comparison(comparison: Comparison, cases: Sequence[Case]) -> dict[str, Any]:
    a, b = comparison.a.rules, comparison.b.rules
    # Call each by whatever tells it from the other.
    names = ["A", "B"]
    if a.name != b.name:
        names = [f"A: {a.name}", f"B: {b.name}"]
    elif a.difficulty != b.difficulty:
        names = [f"A: {a.difficulty}", f"B: {b.difficulty}"]
    return _overlaid(cases, names) | {"forests": numbers.forests(comparison)}


def _sweep(sweep: Sweep, every_case: Sequence[Case]) -> dict[str, Any]:
    cases = every_case[:: ceil(len(every_case) / MOST_STRIP_ROWS)]
    figures: dict[str, list[Any]] = {
        section: [
            strip
            for distribution in shown
            for strip in charts.distribution_strips(distribution, cases)
        ]
        for section, shown in distributions(cases).items()
    }
    figures["downs"] = list(charts.down_strips(cases))
    figures["playbook"] = list(playbook_strips(cases))
    figures["skill"] = [charts.bot_strip(cases)]
    is_line = sweep_charts.is_line(sweep)
    figures["metrics"] = list((sweep_charts.lines if is_line else sweep_charts.grid_maps)(sweep))
    return {"figures": figures, "points_shown": len(cases), "is_line": is_line}


def _warnings(cases: Sequence[Case]) -> list[list[tuple[str, Any]]]:
    """Each warning once, with every case that raised it."""
    raised: dict[tuple[str, str], list[tuple[str, Any]]] = {}
    for case in cases:
        for warning in case.warnings:
            raised.setdefault((warning.id, warning.headline), []).append((case.label, warning))
    return list(raised.values())


def _settings(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if isinstance(value, dict) and value:
            yield from _settings(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def _setting(value: object) -> str:
    return "–" if value is None else written(value)
