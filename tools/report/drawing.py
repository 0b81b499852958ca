"""Charts as SVG, drawn by matplotlib.

A user's own words never come here: titles and legends are the page's, which escapes them. Margins
are fixed and text stays text, since working out a layout costs more than all the drawing.
"""

import io
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import nan
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from gridiron.tools.metrics import Estimate

# From Okabe and Ito's palette, which people with any common colour blindness can tell apart.
COLOURS = ("#0072b2", "#e69f00")
INK, MUTED, RULE = "#1b2530", "#566270", "#e3e7eb"
POINTS_PER_INCH = 72
WIDE, NARROW = (520, 250), (250, 170)
# Room for the axes' labels, in points.
LEFT, RIGHT, TOP, BOTTOM = 42, 10, 8, 50
PANEL_HEADING = 20
BAR_ROOM = 0.8
STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "gridiron",
    "text.parse_math": False,
    "font.size": 11,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": MUTED,
    "axes.axisbelow": True,
    "grid.color": RULE,
    **{f"axes.spines.{side}": False for side in ("left", "right", "top")},
    **{f"{axis}tick.color": MUTED for axis in "xy"},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
}
Shares = Sequence[float] | None


def bars(labels: Sequence[str], axis: str, panels: Mapping[str, Sequence[Shares]]) -> Markup:
    """Panels one above another on the same scale, each with a colour for each of its series."""
    tallest = max((max(each) for panel in panels.values() for each in panel if each), default=1)
    with _figure(WIDE) as figure:
        room = (WIDE[1] - BOTTOM) / len(panels)
        for row, (heading, series) in enumerate(reversed(list(panels.items()))):
            height = room - (PANEL_HEADING if heading else TOP)
            axes = _axes(figure, LEFT, BOTTOM + row * room, height)
            _add_bars(axes, series)
            axes.set(xlim=(-0.5, len(labels) - 0.5), ylim=(0, tallest * 1.04))
            _scale(axes, 5 if len(panels) == 1 else 3, is_share=True)
            if heading:
                axes.text(0, 1.03, heading, transform=axes.transAxes, weight="bold")
            _label(axes, labels if row == 0 else [])
        figure.text((LEFT + WIDE[0]) / 2 / WIDE[0], 0.02, axis, ha="center", color=MUTED)
        return _svg(figure)


def _add_bars(axes: Axes, series: Sequence[Shares]) -> None:
    width = BAR_ROOM / len(series)
    for number, (shares, colour) in enumerate(zip(series, COLOURS, strict=False)):
        boxes = []
        for band, share in enumerate(shares or ()):
            left = band - BAR_ROOM / 2 + number * width
            right = left + width * 0.94
            boxes.append([(left, 0), (left, share), (right, share), (right, 0)])
        axes.add_collection(PolyCollection(boxes, facecolors=colour, linewidths=0), autolim=False)
    if not any(series):
        axes.text(0.5, 0.4, "None in these games", transform=axes.transAxes, ha="center")


def _label(axes: Axes, labels: Sequence[str]) -> None:
    """Plain text under each band, which is far cheaper than ticks."""
    axes.xaxis.set_visible(False)
    below = axes.get_xaxis_transform()
    drop = 14 / (axes.get_position().height * WIDE[1])
    for band, label in enumerate(labels):
        lines = textwrap.wrap(label, max(6, 80 // len(labels)), break_long_words=False)
        for row, line in enumerate(lines, start=1):
            axes.text(band, -drop * row, line, transform=below, ha="center", color=MUTED, size=10)


def intervals(names: Sequence[str], series: Sequence[Sequence[Estimate | None]]) -> Markup:
    """A row for each name, and on it each series' share with its interval."""
    with _figure(WIDE) as figure:
        axes = _axes(figure, 96, 24, WIDE[1] - 24 - TOP, right=24)
        for number, (estimates, colour) in enumerate(zip(series, COLOURS, strict=False)):
            rows = [row + (number - (len(series) - 1) / 2) * 0.4 for row in range(len(names))]
            values, lows, highs = _columns(estimates)
            axes.hlines(rows, lows, highs, color=colour, linewidth=2)
            axes.plot(values, rows, "os"[number], color=colour, markersize=6, clip_on=False)
            for row, value, high in zip(rows, values, highs, strict=True):
                axes.text(max(value, high) + 0.015, row, f"{value:.0%}", va="center", size=10)
        axes.set(xlim=(-0.02, 1.05), ylim=(len(names) - 0.4, -0.6))
        axes.set_yticks(range(len(names)), names, color=INK)
        axes.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])
        axes.grid(axis="x")
        return _svg(figure)


def line(settings: Sequence[float], estimates: Sequence[Estimate | None], is_share: bool) -> Markup:
    """A metric against a setting, in the band of its interval."""
    with _figure(NARROW) as figure:
        axes = _axes(figure, LEFT + 4, 22, NARROW[1] - 22 - TOP)
        values, lows, highs = _columns(estimates)
        axes.fill_between(settings, lows, highs, color=COLOURS[0], alpha=0.2, linewidth=0)
        axes.plot(settings, values, "o-", color=COLOURS[0], markersize=4)
        if len(settings) <= 6:
            axes.set_xticks(settings, [f"{setting:g}" for setting in settings])
        else:
            axes.xaxis.set_major_locator(MaxNLocator(5))
        _scale(axes, 4, is_share)
        return _svg(figure)


def _columns(estimates: Sequence[Estimate | None]) -> list[list[float]]:
    """The values, lows and highs, with a gap where there is none."""
    rows = [(each.value, each.low, each.high) if each else (None,) * 3 for each in estimates]
    return [
        [nan if cell is None else cell for cell in column] for column in zip(*rows, strict=True)
    ]


def _scale(axes: Axes, ticks: int, is_share: bool) -> None:
    scale, unit = (100, "%") if is_share else (1, "")
    axes.yaxis.set_major_locator(MaxNLocator(ticks, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value * scale:z.5g}{unit}"))
    axes.grid(axis="y")


@contextmanager
def _figure(size: tuple[int, int]) -> Iterator[Figure]:
    with matplotlib.rc_context():
        # A user's own matplotlibrc must not restyle the page, or hand its text to TeX.
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(STYLE)
        inches = size[0] / POINTS_PER_INCH, size[1] / POINTS_PER_INCH
        yield Figure(inches, POINTS_PER_INCH, frameon=False)


def _axes(figure: Figure, left: float, bottom: float, height: float, right: float = RIGHT) -> Axes:
    across, up = figure.bbox.size
    box = left / across, bottom / up, (across - left - right) / across, height / up
    axes = figure.add_axes(box, facecolor="none")
    # A title with a place of its own is spared a search for one.
    axes.set_title("", y=1)
    axes.xaxis.set_label_coords(0, 0)
    axes.yaxis.set_label_coords(0, 0)
    return axes


def _svg(figure: Figure) -> Markup:
    """The figure as an element of a page: no prologue, and no ids that the next would repeat."""
    text = io.StringIO()
    metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    FigureCanvasSVG(figure).print_svg(text, metadata=metadata)  # type: ignore[no-untyped-call]
    svg = text.getvalue()
    unwanted = r'(?<=<g) id="[^"]*"| xmlns(:xlink)?="[^"]*"|font-family: [^;"]*;?'
    return Markup(re.sub(r"\s+", " ", re.sub(unwanted, "", svg[svg.index("<svg") :])))
