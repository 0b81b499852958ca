"""What the page lays out: drawn charts, and heat maps, which are tables that can be read aloud."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from typing import TypeVar

from markupsafe import Markup

from gridiron.story.terms import minus, ordinal
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.report import drawing
from gridiron.tools.report.bands import Bands
from gridiron.tools.report.cases import Case
from gridiron.tools.report.distributions import SIDE_NAMES, Distribution, distance_bands
from gridiron.tools.report.drawing import Shares

# The strongest colour of each scale, on which dark text is still easy to read.
HEAT, MORE_IN_A, MORE_IN_B = (52, 168, 150), (74, 160, 216), (230, 159, 0)
# A difference in shares must be this large to earn the strongest colour.
FAINTEST_SCALE = 0.05

Row = TypeVar("Row")


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    alt: str
    svg: Markup
    legend: Sequence[str] = ()


@dataclass(frozen=True)
class HeatCell:
    text: str = "–"
    colour: str = "#fff"
    note: str = ""


@dataclass(frozen=True)
class HeatMap:
    title: str
    caption: str
    axis: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[HeatCell]]]


def tint(colour: tuple[int, int, int], strength: float) -> str:
    return "#" + "".join(f"{round(255 + (part - 255) * strength):02x}" for part in colour)


# A sweep's maps may have a million cells, but few that differ.
_shared_cell = cache(HeatCell)


def share_map(
    title: str, caption: str, axis: str, columns: Sequence[str], rows: Sequence[tuple[str, Shares]]
) -> HeatMap:
    def cell(share: float) -> HeatCell:
        # By the square root, so that one crowded cell does not bleach the rest.
        text = "0" if share == 0 else "<1" if share < 0.005 else f"{share * 100:.0f}"
        return _shared_cell(text, tint(HEAT, sqrt(share)))

    blank = [HeatCell()] * len(columns)
    cells = [(label, list(map(cell, shares)) if shares else blank) for label, shares in rows]
    return HeatMap(title, caption, axis, columns, cells)


def down_maps(cases: Sequence[Case], names: Sequence[str]) -> Iterator[HeatMap]:
    """Each side's map under each case."""
    bands = distance_bands(cases)
    for case, name in zip(cases, names, strict=True):
        for side, team in SIDE_NAMES.items():
            title = f"{team} on offense" + (f" · {name}" if name else "")
            caption = "Each row is one down's snaps, in percent. Darker is more common."
            rows = _by_down(_downs(bands, case, side, case.downs))
            yield share_map(title, caption, "Yards to go", bands.labels, rows)


def down_differences(cases: Sequence[Case]) -> Iterator[HeatMap]:
    bands = distance_bands(cases)
    labels, shared = bands.labels, min(case.downs for case in cases)
    gaps = {
        team: [
            [after - before for before, after in zip(a, b, strict=True)] if a and b else []
            for a, b in zip(*(_downs(bands, case, side, shared) for case in cases), strict=True)
        ]
        for side, team in SIDE_NAMES.items()
    }
    scale = max([FAINTEST_SCALE, *(abs(gap) for rows in gaps.values() for r in rows for gap in r)])

    def cell(gap: float) -> HeatCell:
        text = minus(f"{gap * 100:+.0f}") if round(gap * 100) else "0"
        return HeatCell(text, tint(MORE_IN_B if gap > 0 else MORE_IN_A, abs(gap) / scale))

    caption = "In percentage points. Orange is more common under B, and blue under A."
    for team, rows in gaps.items():
        cells = [list(map(cell, row)) or [HeatCell()] * len(labels) for row in rows]
        by_down = _by_down(cells)
        yield HeatMap(f"{team} on offense · B minus A", caption, "Yards to go", labels, by_down)


def _downs(bands: Bands, case: Case, side: str, downs: int) -> list[Shares]:
    snaps = case.tables["down_distance"].where(offense=side)
    return [bands.shares(snaps.where(down=down + 1), "distance") for down in range(downs)]


def _by_down(rows: Sequence[Row]) -> list[tuple[str, Row]]:
    return [(ordinal(down), row) for down, row in enumerate(rows, 1)]


def down_strips(cases: Sequence[Case]) -> Iterator[HeatMap]:
    """A map for each side and down, with a row for each point of a sweep."""
    bands = distance_bands(cases)
    labels, most = bands.labels, max(case.downs for case in cases)
    shares = {side: [_downs(bands, case, side, most) for case in cases] for side in SIDE_NAMES}
    for number, down in enumerate(map(ordinal, range(1, most + 1))):
        for side, team in SIDE_NAMES.items():
            rows = [(c.label, own[number]) for c, own in zip(cases, shares[side], strict=True)]
            caption = "Each row is one point's snaps on this down, in percent."
            yield share_map(f"{down} down, {team} on offense", caption, "Yards to go", labels, rows)


def distribution_strips(distribution: Distribution, cases: Sequence[Case]) -> Iterator[HeatMap]:
    for series in distribution.series:
        title = f"{distribution.title} · {series}" if series else distribution.title
        rows = [(case.label, distribution.shares(case, series)) for case in cases]
        caption = "Each row is one point, in percent. Darker is more common."
        yield share_map(title, caption, distribution.axis, distribution.bands.labels, rows)


def distribution_chart(
    distribution: Distribution, cases: Sequence[Case], names: Sequence[str]
) -> Chart:
    """One case's series side by side, or a panel for each series with the cases side by side."""
    labels = distribution.bands.labels
    panels = {
        series: [distribution.shares(case, series) for case in cases]
        for series in distribution.series
    }
    peaks = [
        f"{', '.join(filter(None, [case.label, series])) or 'All games'}: {_peak(labels, shares)}."
        for series, panel in panels.items()
        for case, shares in zip(cases, panel, strict=True)
    ]
    if len(cases) == 1:
        names, panels = list(panels), {"": [panel[0] for panel in panels.values()]}
    svg = drawing.bars(labels, distribution.axis, panels)
    alt = " ".join([f"Bar chart. {distribution.title}.", *peaks])
    return Chart(distribution.title, distribution.caption, alt, svg, names)


def _peak(labels: Sequence[str], shares: Shares) -> str:
    if not shares:
        return "none"
    return f"most often {labels[shares.index(max(shares))]} ({max(shares):.0%})"


def bot_chart(cases: Sequence[Case], names: Sequence[str]) -> Chart:
    bots, rates = list(cases[0].bots), [_win_rates(case) for case in cases]
    told = [
        f"{bot}: {' and '.join(f'{each.value:.0%}' for each in found if each)}."
        for bot, *found in zip(bots, *rates, strict=True)
    ]
    caption = "The further skilled is ahead, the more skill counts. Lines are 95% intervals."
    alt = " ".join(["Each bot's win rate, with its 95% interval.", *told])
    return Chart("Win rate of each bot", caption, alt, drawing.intervals(bots, rates), names)


def bot_strip(cases: Sequence[Case]) -> HeatMap:
    rows = [(case.label, [each.value for each in _win_rates(case) if each]) for case in cases]
    caption = "In percent. The further skilled is from casual and random, the more skill counts."
    return share_map("Win rate of each bot", caption, "Bot", list(cases[0].bots), rows)


def _win_rates(case: Case) -> list[Estimate | None]:
    return [bot.win_rate for bot in case.bots.values()]
