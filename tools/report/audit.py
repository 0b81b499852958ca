"""The page and the tables of `audit --report`."""

from collections.abc import Iterable
from pathlib import Path

from gridiron.storage.csv_text import as_csv
from gridiron.story.terms import title_of
from gridiron.tools.audit.audit import PACE, Audit
from gridiron.tools.audit.ideas import method
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.report import drawing
from gridiron.tools.report.cases import Case
from gridiron.tools.report.charts import Chart
from gridiron.tools.report.page import fill
from gridiron.tools.report.playbook import playbook_maps
from gridiron.tools.report.sheets import AUDIT_SHEETS, INTERVAL, case_sheets, ends


def audit_report(
    audit: Audit, command: str, path: Path
) -> tuple[Iterable[str], dict[str, Iterable[str]]]:
    played = audit.played
    keys = {"rules": played.rules.name, "difficulty": played.rules.difficulty}
    cases = [Case("", keys, played, {}, audit.warnings)]
    html = fill(
        "audit.html",
        cases,
        command,
        path,
        result=audit,
        pace=PACE,
        choices=_choice_chart(audit),
        playbook=list(playbook_maps(cases, [""])),
    )
    choices = [(kind, *ends(worth)) for kind, worth in audit.choices.items()]
    ideas = [
        (finding, each.idea.kind, each.idea.says, *ends(each.gain))
        for finding, tried in (("stronger", audit.changes), ("as_good", audit.habits))
        for each in tried
    ]
    tables = [("choice", *INTERVAL), *choices], [("finding", "kind", "says", *INTERVAL), *ideas]
    return html, case_sheets(cases) | dict(zip(AUDIT_SHEETS, map(as_csv, tables), strict=True))


def _choice_chart(audit: Audit) -> Chart:
    names = [title_of(kind) for kind in audit.choices]
    worths = [worth and _above_zero(worth) for worth in audit.choices.values()]
    told = [
        f"{method().choices[kind].words} loses {worth.value:z.1%}."
        for kind, worth in audit.choices.items()
        if worth
    ]
    caption = (
        f"The win rate that {audit.played.player} loses when it makes only that kind of choice at "
        "random or, for the cards, takes the first match from the left. Lines are 95% intervals."
    )
    most = max([worth.ends[1] for worth in worths if worth], default=0)
    svg = drawing.intervals(names, [worths], max(most, 0.1))
    return Chart("", caption, " ".join(["Bar chart.", *told]), svg)


def _above_zero(worth: Estimate) -> Estimate:
    return Estimate(*(max(0.0, end) for end in (worth.value, *worth.ends)))
