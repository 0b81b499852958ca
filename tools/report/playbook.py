"""Each team's calls and guesses, as heat maps."""

from collections.abc import Iterator, Sequence
from typing import Any

from gridiron.story.terms import minus, title_of
from gridiron.tools.metrics.playbook import CHOICES, HEADINGS
from gridiron.tools.report.cases import Case
from gridiron.tools.report.charts import HEAT, HeatCell, HeatMap, share_map, tint
from gridiron.tools.report.distributions import SIDE_NAMES


def playbook_maps(cases: Sequence[Case], names: Sequence[str]) -> Iterator[HeatMap]:
    """Tables of each team's calls and its guesses, and then each call against each guess."""
    for choice, plural in CHOICES.items():
        for side, team in SIDE_NAMES.items():
            used = [_by_name(case, side, choice) for case in cases]
            rows = [
                (title_of(name) + f" · {case.label}" * (len(cases) > 1), _cells(own[name]))
                for name in _names(used)
                for case, own in zip(cases, used, strict=True)
                if name in own
            ]
            caption = "Runs and passes from scrimmage. Yards are the average of a play."
            yield HeatMap(f"{team}'s {plural}", caption, "Its plays", HEADINGS[choice], rows)
    for case, name in zip(cases, names, strict=True):
        for side, team in SIDE_NAMES.items():
            title = f"Yards a play, {team} on offense" + (f" · {name}" if name else "")
            yield _against(title, case, side)


def playbook_strips(cases: Sequence[Case]) -> Iterator[HeatMap]:
    """The share of each call and each guess, with a row for each point of a sweep."""
    for choice, plural in CHOICES.items():
        for side, team in SIDE_NAMES.items():
            used = [_by_name(case, side, choice) for case in cases]
            names = _names(used)
            rows = [
                (case.label, [own.get(name, {}).get("share") or 0 for name in names])
                for case, own in zip(cases, used, strict=True)
            ]
            caption = "Each row is one point, in percent. Darker is more common."
            columns = list(map(title_of, names))
            yield share_map(f"{team}'s {plural}", caption, title_of(choice), columns, rows)


def _by_name(case: Case, side: str, choice: str) -> dict[str, dict[str, Any]]:
    return {row["name"]: row for row in case.tables["playbook"].where(team=side, choice=choice)}


def _names(used: Sequence[dict[str, Any]]) -> list[str]:
    return list(dict.fromkeys(name for own in used for name in own))


def _cells(row: dict[str, Any]) -> list[HeatCell]:
    if not row["plays"]:
        return [HeatCell("0%"), HeatCell(), HeatCell(), HeatCell()]
    return [
        HeatCell(f"{row['share']:.1%}", tint(HEAT, row["share"])),
        HeatCell(minus(f"{row['yards_per_play']:z.1f}")),
        HeatCell(f"{row['covered_rate']:.0%}"),
        HeatCell(f"{row['turnover_rate']:.1%}"),
    ]


def _against(title: str, case: Case, side: str) -> HeatMap:
    met = {(row["call"], row["guess"]): row for row in case.tables["calls"].where(offense=side)}
    most = max([1, *(row["yards"] / row["plays"] for row in met.values())])

    def cell(call: str, guess: str) -> HeatCell:
        if (row := met.get((call, guess))) is None:
            return HeatCell()
        yards, note = row["yards"] / row["plays"], "covered" * row["covered"]
        return HeatCell(minus(f"{yards:z.1f}"), tint(HEAT, 0.8 * max(0, yards) / most), note)

    defense = next(other for other in SIDE_NAMES if other != side)
    calls, guesses = _by_name(case, side, "call"), _by_name(case, defense, "guess")
    rows = [(title_of(call), [cell(call, guess) for guess in guesses]) for call in calls]
    caption = "Each row is a call. Darker is further."
    return HeatMap(title, caption, "The defense's guess", list(map(title_of, guesses)), rows)
