"""Fill the templates in data/report. They escape all text, so a user's words stay words."""

import json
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
from gridiron.tools.metrics.formulas import METRICS, label
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.report import charts, numbers, sweep_charts
from gridiron.tools.report.cases import Case, Result, bot_games
from gridiron.tools.report.distributions import distributions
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
    return joined(
        _templates()
        .get_template(template)
        .generate(
            cases=cases,
            first=first,
            bot_games=bot_games(first.games),
            warnings=_warnings(cases),
            fewest_games=thresholds().fewest_games,
            command=command,
            folder=folder and folder.name,
            version=version("gridiron-solitaire"),
            **own,
        )
    )


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(DATA / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"commas": "{:,}".format, "setting": _setting}
    templates.globals |= {
        "METRICS": METRICS,
        "HEADLINES": numbers.HEADLINES,
        "label": label,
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
    own = {"title": _title(comparison), "forests": numbers.forests(comparison)}
    return _overlaid(cases, names) | own


def _title(comparison: Comparison) -> str:
    """Whatever tells the two sides apart."""
    a, b = comparison.a.rules, comparison.b.rules
    if a.name != b.name and a.difficulty != b.difficulty:
        return f"{a.name} at {a.difficulty} against {b.name} at {b.difficulty}"
    if a.name != b.name:
        return f"{a.name} against {b.name}"
    if a.difficulty != b.difficulty:
        return f"{a.name}: {a.difficulty} against {b.difficulty}"
    if len(comparison.settings) == 1:
        ((key, values),) = comparison.settings.items()
        if not any(isinstance(value, list | dict) for value in values):
            return f"{a.name}: {key} at {' against '.join(map(_setting, values))}"
    if changes := len(comparison.settings):
        return f"{a.name}, with {changes} setting{'s' * (changes != 1)} changed"
    if comparison.a.player != comparison.b.player:
        return f"{a.name}: {comparison.a.player} against {comparison.b.player}"
    return f"{a.name} against itself"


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
    figures["skill"] = [charts.bot_strip(cases)]
    figures["metrics"] = list(
        (sweep_charts.lines if len(sweep.keys) == 1 else sweep_charts.grid_maps)(sweep)
    )
    findings = list(sweep_charts.sweep_findings(sweep))
    if len(cases) < len(every_case):
        findings.append(
            f"Charts with a row for each point show {len(cases)} of the {len(every_case):,} "
            "points, evenly spaced. The CSV files have them all."
        )
    return {"figures": figures, "findings": findings}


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
    return "–" if value is None else json.dumps(value, ensure_ascii=False).replace('"', "")
