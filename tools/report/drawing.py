"""Charts as plain SVG, coloured by the page's style sheet.

A plotting library would take longer to load and draw these than the games take to play.
"""

import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from markupsafe import Markup

from gridiron.story.terms import minus
from gridiron.tools.metrics.formulas import Estimate

WIDE, NARROW = (520, 260), (250, 170)
SMALL, MEDIUM = (305, 215), (340, 210)
# Room for the axes' labels.
LEFT, RIGHT, TOP, BOTTOM = 44, 14, 10, 50
# The bottom, when its labels take one line.
SHALLOW = 36
NAMES_WIDTH = 100
LINE_HEIGHT = 13
LETTERS_ACROSS = 76
PANEL_HEADING = 26
BAR_ROOM = 0.8
# The style sheet's classes for the first series and the second.
SERIES = ("a", "b")
MOST_SETTINGS_LABELLED = 6
MOST_BANDS_LABELLED = 8
SHADES = 8
# A chart of effects: its width, the room for the names and for the steps, and a row's height.
EFFECTS_WIDTH, KEYS_WIDTH, STEPS_WIDTH, EFFECT_HEIGHT = 1000, 340, 150, 19
LONGEST_KEY, LONGEST_STEP = 54, 28

Shares = Sequence[float] | None
Scale = Callable[[float], float]


def bars(labels: Sequence[str], axis: str, panels: Mapping[str, Sequence[Shares]]) -> Markup:
    """Panels one above another on the same scale, each with a colour for each of its series."""
    width, height = WIDE
    tallest = max((max(each) for panel in panels.values() for each in panel if each), default=1)
    x, middle = _scale(-0.5, len(labels) - 0.5, LEFT, width - RIGHT), (LEFT + width - RIGHT) / 2
    room = (height - BOTTOM) / len(panels)
    shapes: list[Markup] = []
    for row, (heading, series) in enumerate(panels.items()):
        top, base = row * room + (PANEL_HEADING if heading else TOP), (row + 1) * room
        y = _scale(0, tallest, base, top)
        shapes += _grid(ticks(0, tallest, max(3, 6 // len(panels))), y, width, is_share=True)
        shapes += [_text(LEFT, top - 7, heading, "heading"), *_boxes(labels, series, x, y)]
        if not any(series):
            shapes.append(_text(middle, (top + base) / 2, "None in these games"))
    for band, label in enumerate(labels):
        lines = textwrap.wrap(label, LETTERS_ACROSS // len(labels), break_long_words=False)
        for row, words in enumerate(lines, start=1):
            shapes.append(_text(x(band), height - BOTTOM + 2 + row * LINE_HEIGHT, words))
    return _svg(WIDE, [*shapes, _text(middle, height - 4, axis, "axis")])


def _boxes(labels: Sequence[str], series: Sequence[Shares], x: Scale, y: Scale) -> Iterator[Markup]:
    width = (x(BAR_ROOM) - x(0)) / len(series)
    for number, shares in enumerate(series):
        for band, share in enumerate(shares or ()):
            tip = _shape("title", "", f"{labels[band]}: {share:.1%}")
            left, tall = x(band - BAR_ROOM / 2) + number * width, y(0) - y(share)
            yield _shape(
                "rect", SERIES[number], tip, x=left, y=y(share), width=width - 1, height=tall
            )


def intervals(
    names: Sequence[str], series: Sequence[Sequence[Estimate | None]], most: float = 1
) -> Markup:
    """A row for each name, and on it a bar for each series' share, with its interval."""
    width, height = WIDE
    x = _scale(0, most, NAMES_WIDTH, width - 3 * RIGHT)
    y = _scale(-0.5, len(names) - 0.5, 0, height - 2 * TOP)
    thick = (y(BAR_ROOM) - y(0)) / len(series)
    shapes = [_text(NAMES_WIDTH - 8, y(row) + 4, name, "name") for row, name in enumerate(names)]
    for share in ticks(0, most, 5):
        shapes.append(_shape("line", "grid", x1=x(share), x2=x(share), y1=0, y2=height - 2 * TOP))
        shapes.append(_text(x(share), height - 4, f"{share:.0%}"))
    for number, estimates in enumerate(series):
        for row, found in enumerate(estimates):
            if found is None:
                continue
            (low, high), top = found.ends, y(row - BAR_ROOM / 2) + number * thick
            middle, long = top + thick / 2, x(found.value) - x(0)
            shapes += [
                _shape("rect", SERIES[number], x=x(0), y=top, width=long, height=thick - 1),
                _shape("line", "whisker", x1=x(low), x2=x(high), y1=middle, y2=middle),
                _text(x(high) + 5, middle + 4, f"{found.value:.0%}", "value"),
            ]
    return _svg(WIDE, shapes)


class EffectBar(NamedTuple):
    name: str
    step: str
    effect: Estimate
    text: str
    is_real: bool


def effects(rows: Sequence[EffectBar], is_share: bool) -> Markup:
    """A bar for each effect, to the left of zero for a fall and to the right for a rise."""
    ends, bottom = [0, *(end for row in rows for end in row.effect.ends)], len(rows) * EFFECT_HEIGHT
    x = _scale(min(ends), max(ends), KEYS_WIDTH + STEPS_WIDTH + 70, EFFECTS_WIDTH - RIGHT - 10)
    shapes = []
    for at in ticks(min(ends), max(ends), 8):
        label = f"{at * (100 if is_share else 1):+.4g}" if at else "0"
        style = "grid" if at else "zero"
        shapes.append(_shape("line", style, x1=x(at), x2=x(at), y1=0, y2=bottom))
        shapes.append(_text(x(at), bottom + LINE_HEIGHT, minus(label)))
    for number, row in enumerate(rows):
        (low, high), middle = row.effect.ends, (number + 0.5) * EFFECT_HEIGHT
        left, right = sorted((x(0), x(row.effect.value)))
        thick, base = EFFECT_HEIGHT * BAR_ROOM, middle + 4
        style = SERIES[row.effect.value < 0] + " pale" * (not row.is_real)
        tip = _shape("title", "", f"{row.name}, {row.step}: {row.text}")
        shapes += [
            _text(KEYS_WIDTH - 12, base, _cut(row.name, LONGEST_KEY), "name"),
            _text(KEYS_WIDTH, base, _cut(row.step, LONGEST_STEP), "value"),
            _text(KEYS_WIDTH + STEPS_WIDTH + 55, base, row.text, "name"),
            _shape(
                "rect", style, tip, x=left, y=middle - thick / 2, width=right - left, height=thick
            ),
            _shape("line", "whisker", x1=x(low), x2=x(high), y1=middle, y2=middle),
        ]
    return _svg((EFFECTS_WIDTH, bottom + LINE_HEIGHT + 4), shapes)


def _cut(words: str, longest: int) -> str:
    """The end is what tells one key from its neighbours."""
    return words if len(words) <= longest else "…" + words[1 - longest :]


def line(settings: Sequence[float], estimates: Sequence[Estimate | None], is_share: bool) -> Markup:
    """A metric against a rising setting, in the band of its interval."""
    width, height = NARROW
    known = [(at, found) for at, found in zip(settings, estimates, strict=True) if found]
    if not known:
        return _svg(NARROW, [_text(width / 2, height / 2, "None in these games")])
    lows, highs = ([(at, found.ends[end]) for at, found in known] for end in (0, 1))
    least, most = min(low for _, low in lows), max(high for _, high in highs)
    x = _scale(settings[0], settings[-1], LEFT + 8, width - RIGHT)
    y = _scale(least, most, height - 3 * TOP, TOP)
    few = len(settings) <= MOST_SETTINGS_LABELLED
    marked = settings if few else ticks(settings[0], settings[-1], MOST_SETTINGS_LABELLED - 1)

    def path(points: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{x(at):.1f},{y(value):.1f}" for at, value in points)

    shapes = [
        *_grid(ticks(least, most, 5), y, width, is_share),
        *(_text(x(at), height - 8, f"{at:zg}") for at in marked),
        _shape("polygon", "band", points=path(lows + highs[::-1])),
        _shape("polyline", "trend", points=path((at, found.value) for at, found in known)),
        *(_shape("circle", SERIES[0], cx=x(at), cy=y(found.value), r=3) for at, found in known),
    ]
    return _svg(NARROW, shapes)


def fitted_bars(
    labels: Sequence[str], axis: str, series: Sequence[Sequence[float]], wanted: Sequence[float]
) -> Markup:
    """Bars for each series, and across each band a line at the share that was wanted."""
    width, height = SMALL
    tallest = max(share for shares in (*series, wanted) for share in shares) or 1
    x = _scale(-0.5, len(labels) - 0.5, LEFT - 8, width)
    y = _scale(0, tallest, height - SHALLOW, TOP)
    shapes = [*_grid(ticks(0, tallest, 5), y, width + RIGHT, True, LEFT - 8)]
    shapes += _boxes(labels, series, x, y)
    for band, (label, share) in enumerate(zip(labels, wanted, strict=True)):
        left, right = x(band - BAR_ROOM / 2), x(band + BAR_ROOM / 2) - 1
        shapes.append(_shape("line", "wanted", x1=left, x2=right, y1=y(share), y2=y(share)))
        if band % ceil(len(labels) / MOST_BANDS_LABELLED) == 0:
            shapes.append(_text(x(band), height - SHALLOW + LINE_HEIGHT + 2, label))
    return _svg(SMALL, [*shapes, _text((LEFT + width) / 2, height - 4, axis, "axis")])


def curves(series: Sequence[Sequence[int]], styles: Sequence[str], axis: str) -> Markup:
    """A line for each series of whole numbers, against their places from 0."""
    width, height = MEDIUM
    values, last = [0, *(value for each in series for value in each)], len(series[0]) - 1
    x = _scale(0, last, LEFT - 8, width - RIGHT)
    y = _scale(min(values), max(values), height - SHALLOW, TOP)
    marked = [value for value in ticks(min(values), max(values), 6) if value % 1 == 0]
    shapes = [
        *_grid(marked, y, width, False, LEFT - 14),
        _shape("line", "zero", x1=LEFT - 14, x2=width - RIGHT, y1=y(0), y2=y(0)),
        _text((LEFT + width) / 2, height - 4, axis, "axis"),
    ]
    for at in range(0, last + 1, 1 if last < 14 else 5):
        shapes.append(_text(x(at), height - SHALLOW + LINE_HEIGHT + 2, str(at)))
    for each, style in zip(series, styles, strict=True):
        points = " ".join(f"{x(at):.1f},{y(value):.1f}" for at, value in enumerate(each))
        shapes.append(_shape("polyline", f"curve {style}", points=points))
        shapes += [
            _shape("circle", f"dot {style}", cx=x(at), cy=y(value), r=2.2)
            for at, value in enumerate(each)
        ]
    return _svg(MEDIUM, shapes)


def numbered_curve(
    points: Sequence[Sequence[float]], axes: Sequence[str], are_shares: Sequence[bool]
) -> Markup:
    """A line through some points, each marked with its number from 1."""
    width, height = WIDE
    across, up = ((min(values), max(values)) for values in zip(*points, strict=True))
    x = _scale(*across, LEFT + 20, width - 3 * RIGHT)
    y = _scale(*up, height - BOTTOM, PANEL_HEADING + 2 * TOP)
    path = " ".join(f"{x(point[0]):.1f},{y(point[1]):.1f}" for point in points)
    shapes = [*_grid(ticks(*up, 5), y, width, are_shares[1]), _text(4, 14, axes[1], "heading")]
    for at in ticks(*across, MOST_SETTINGS_LABELLED):
        label = f"{at * 100:z.4g}%" if are_shares[0] else f"{at:z.4g}"
        shapes.append(_text(x(at), height - BOTTOM + 22, label))
    shapes.append(_shape("polyline", "trend", points=path))
    for number, (first, second) in enumerate(points, 1):
        shapes.append(_shape("circle", SERIES[0], cx=x(first), cy=y(second), r=4))
        shapes.append(_text(x(first) + 7, y(second) - 6, str(number), "value"))
    return _svg(WIDE, [*shapes, _text((LEFT + width) / 2, height - 4, axes[0], "axis")])


def ladder_styles(difficulties: int) -> list[str]:
    """The style sheet's classes for a ladder's difficulties, spread over its shades."""
    return [
        f"rung r{round(at * (SHADES - 1) / max(difficulties - 1, 1))}" for at in range(difficulties)
    ]


def ticks(least: float, most: float, count: int) -> list[float]:
    """Round numbers that cut a range into at most `count` steps."""
    if most <= least:
        return [least]
    power = 10.0 ** floor(log10((most - least) / count))
    step = next(
        power * times for times in (1, 2, 5, 10, 20) if power * times * count >= most - least
    )
    return [number * step for number in range(ceil(least / step), floor(most / step) + 1)]


def _grid(
    values: Iterable[float], y: Scale, width: int, is_share: bool, left: int = LEFT
) -> Iterator[Markup]:
    for value in values:
        yield _shape("line", "grid", x1=left, x2=width - RIGHT, y1=y(value), y2=y(value))
        label = f"{value * 100:z.4g}%" if is_share else f"{value:z.4g}"
        yield _text(left - 5, y(value) + 4, label, "tick")


def _scale(least: float, most: float, start: float, end: float) -> Scale:
    if least == most:
        return lambda _: (start + end) / 2
    return lambda value: start + (value - least) / (most - least) * (end - start)


def _text(x: float, y: float, words: str, style: str = "") -> Markup:
    return _shape("text", style, words, x=x, y=y)


def _shape(tag: str, style: str, content: str = "", **places: float | str) -> Markup:
    """An element. `Markup.format` escapes all that goes into it."""
    written = {name: at if isinstance(at, str) else round(at, 1) for name, at in places.items()}
    pairs = ({"class": style} if style else {}) | written
    attributes = Markup().join(Markup(' {}="{}"').format(*pair) for pair in pairs.items())
    return Markup("<{0}{1}>{2}</{0}>").format(tag, attributes, content)


def _svg(size: tuple[int, int], shapes: Iterable[Markup]) -> Markup:
    return _shape("svg", "", Markup().join(shapes), viewBox="0 0 {} {}".format(*size))
