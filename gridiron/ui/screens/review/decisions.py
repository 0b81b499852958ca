"""The costliest decisions: pinned on the chance of winning, listed, and set beside the best."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from gridiron.advice.jobs import Mistake, Review
from gridiron.cards.faces import NO_CARD
from gridiron.engine.events import PeriodEnded
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, View
from gridiron.match.replay import Replay
from gridiron.story.terms import period_name
from gridiron.ui.art.cards import deck_named, face
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.chart import Plot
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.tables import draw_scroll_bar
from gridiron.ui.kit.widgets import Look, Widget
from gridiron.ui.screens.game.layout import USUAL_SHAPE
from gridiron.ui.screens.review import wording
from gridiron.ui.screens.review.wording import grade_of
from gridiron.ui.screens.wording import chance_text, signed, time_text

PIN = 24
# Only so many decisions are pinned, besides the chosen one.
PINNED = 6
LINE = 2.4
ROW_HEIGHT = 48
CARD_HEIGHT = 84
DIMMED = (*theme.NIGHT, 170)
_face = cached(32)(face)


@cached(2)
def _curve(size: Size, width: float, points: tuple[Point, ...]) -> Picture:
    """`points` are shares of the way across and up. It is green above even, and red below."""
    sketch, height = Sketch(size, width, theme.TEXT, 2), width * size[1] / size[0]
    path = [(across * width, LINE + (1 - up) * (height - 2 * LINE)) for across, up in points]
    even = height / 2
    for (x0, y0), (x1, y1) in pairwise(path):
        crosses = (y0 - even) * (y1 - even) < 0
        meet = x0 + (x1 - x0) * (even - y0) / (y1 - y0) if crosses else x1
        halves = [((x0, y0), (meet, even)), ((meet, even), (x1, y1))]
        for start, end in halves if crosses else [((x0, y0), (x1, y1))]:
            colour = theme.GOOD if start[1] + end[1] < height else theme.BAD
            sketch.polygon((*colour, 84), [start, end, (end[0], even), (start[0], even)])
    sketch.stroke(theme.TEXT, dict.fromkeys(path), LINE)
    return sketch.finish()


def draw_pin(canvas: Canvas, centre: Point, number: int, mistake: Mistake, size: float) -> None:
    canvas.dot(centre, size + 4, theme.NIGHT)
    canvas.dot(centre, size, grade_of(mistake)[1])
    canvas.text(
        str(number), theme.Style(theme.BOLD, size * 0.62, theme.NIGHT), centre, Align.CENTRE
    )


@dataclass(kw_only=True)
class ChanceChart(Widget):
    """Each play takes the same width. A click chooses a pin, or else opens the replay there."""

    replay: Replay
    review: Review
    chosen: int
    choose: Callable[[int], object]
    open_at: Callable[[int], object]
    focusable: bool = False

    @property
    def _plot(self) -> Box:
        return Box(self.box.x + 46, self.box.y + 10, self.box.w - 58, self.box.h - 36)

    def _index(self, at: int) -> int:
        return max(0, bisect_right(self.review.series, at, key=lambda point: point.at) - 1)

    def _place(self, index: int) -> Point:
        plot, series = self._plot, self.review.series
        across = index / max(1, len(series) - 1)
        return plot.x + across * plot.w, Plot(plot, 0, 1).y(series[index].chance)

    def _nearest(self, point: Point) -> int:
        last = len(self.review.series) - 1
        return max(0, min(last, round((point[0] - self._plot.x) / self._plot.w * last)))

    def _pins(self) -> dict[int, Point]:
        """Each is on the line, or else as near it as the costlier ones leave room for."""
        pins: dict[int, Point] = {}
        for at, mistake in enumerate(self.review.mistakes):
            if at < PINNED or at == self.chosen:
                x, y = self._place(self._index(mistake.at))
                step = -2 if y > self._plot.cy else 2
                while any(dist((x, y), pin) < PIN + 6 for pin in pins.values()):
                    y += step
                pins[at] = x, y
        return pins

    def click(self, point: Point) -> None:
        near = [at for at, pin in self._pins().items() if dist(pin, point) <= PIN / 2 + 2]
        if near:
            self.choose(near[-1])
        else:
            self.open_at(self.review.series[self._nearest(point)].at)

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.still("chances", (self.box, self.review.series), lambda: self._draw(canvas))
        if look.pointer:
            self._draw_reading(canvas, self._nearest(look.pointer))
        for at, pin in self._pins().items():
            if at == self.chosen:
                canvas.dot(pin, PIN + 11, theme.WHITE)
            draw_pin(canvas, pin, at + 1, self.review.mistakes[at], PIN)

    def _draw(self, canvas: Canvas) -> None:
        plot, series = self._plot, self.review.series
        Plot(plot, 0, 1).draw_grid(
            canvas,
            (0, 0.25, 0.5, 0.75, 1),
            "{:.0%}".format,
            ink=lambda share: theme.FAINT if share == 0.5 else theme.RAISED,
            gap=14,
        )
        first = self.replay.events[0].after.period
        for period, (left, right) in enumerate(pairwise(self._breaks()), first):
            canvas.plate(Box(right, plot.y, 1, plot.h), theme.RAISED, radius=0)
            if right - left > 24:
                at = (left + right) / 2, plot.bottom + 17
                canvas.text(period_name(period).upper(), theme.LABEL, at, Align.CENTRE)
        last = max(1, len(series) - 1)
        points = tuple((index / last, point.chance) for index, point in enumerate(series))
        room = plot.inset(0, -LINE)
        canvas.picture(_curve(canvas.pixels(room), room.w, points), room.centre)

    def _breaks(self) -> Sequence[float]:
        events, plot = self.replay.events, self._plot
        ends = [at for at, event in enumerate(events[:-2], 1) if isinstance(event, PeriodEnded)]
        return [plot.x, *(self._place(self._index(at) + 1)[0] for at in ends), plot.right]

    def _draw_reading(self, canvas: Canvas, index: int) -> None:
        point, place, plot = self.review.series[index], self._place(index), self._plot
        after = self.replay.events[point.at - 1].after
        time = time_text(after.period, after.clock, after.clockless)
        words = f"{chance_text(point.chance)}  ·  {time}  ·  {after.score[0]}-{after.score[1]}"
        canvas.plate(Box(place[0], plot.y, 1, plot.h), theme.GOLD, radius=0)
        canvas.dot(place, 9, theme.GOLD)
        width = canvas.measure(words, theme.STRONG) + 24
        x = min(max(place[0], plot.x + width / 2), plot.right - width / 2)
        tag = Box.around((x, plot.bottom - 20 if point.chance > 0.5 else plot.y + 20), width, 30)
        canvas.plate(tag, theme.NIGHT, radius=6, edge=theme.GOLD)
        canvas.text(words, theme.STRONG, tag.centre, Align.CENTRE)


@dataclass(kw_only=True)
class DecisionList(Widget):
    """The page in view is the one with the `chosen` row."""

    mistakes: Sequence[Mistake]
    rules: Rules
    who: str
    chosen: int
    choose: Callable[[int], object]
    focusable: bool = False
    repeats: bool = True

    def _places(self) -> dict[int, Box]:
        rows = self.box.split_x(-14)[0].rows(max(1, int(self.box.h // ROW_HEIGHT)))
        first = self.chosen - self.chosen % len(rows)
        return dict(zip(range(first, len(self.mistakes)), rows, strict=False))

    def click(self, point: Point) -> None:
        rows = [at for at, place in self._places().items() if place.holds(point)]
        if rows:
            self.choose(rows[0])
        elif point[0] > self.box.right - 14:
            self.choose(int((point[1] - self.box.y) / self.box.h * len(self.mistakes)))

    def scroll(self, lines: int) -> None:
        self.choose(self.chosen - lines)

    def draw(self, canvas: Canvas, look: Look) -> None:
        places = self._places()
        for at, row in places.items():
            mistake = self.mistakes[at]
            view = mistake.view
            if at == self.chosen:
                canvas.plate(row, theme.RAISED, theme.PANEL, radius=7, edge=theme.GOLD, line=2)
            draw_pin(canvas, (row.x + 24, row.cy), at + 1, mistake, 26)
            x, width = row.x + 48, row.w - 130
            did = f"{self.who} {wording.deed(mistake.action, view, self.rules, True)}"
            canvas.text(did, theme.STRONG, (x, row.cy - 10), width=width)
            canvas.text(
                wording.situation(view), theme.NOTE.sized(15), (x, row.cy + 11), width=width
            )
            style = theme.HEADING.tinted(wording.grade_of(mistake)[1])
            cost = f"{signed(-100 * mistake.cost, 1)}%"
            canvas.text(cost, style, (row.right - 12, row.cy), Align.RIGHT)
        shown, total = int(self.box.h // ROW_HEIGHT), len(self.mistakes)
        first = min(min(places), total - shown)
        draw_scroll_bar(canvas, self.box.split_x(-10)[1], first, shown, total)


def draw_decision(canvas: Canvas, box: Box, mistake: Mistake, rules: Rules, deck: str) -> None:
    view = mistake.view
    rows, foot = box.split_y(-30, 6)
    choices = (
        ("Played", mistake.action, mistake.chance, wording.grade_of(mistake)[1]),
        ("Better", mistake.better, mistake.chance + mistake.cost, theme.GOOD),
    )
    for (label, action, chance, colour), row in zip(choices, rows.rows(2, 8), strict=True):
        canvas.plate(row, theme.STRIPE, radius=7)
        canvas.plate(Box(row.x, row.y, 5, row.h), colour, radius=2)
        name, rest = row.inset(18, 6).split_x(86)
        middle, odds = rest.split_x(-96, 10)
        canvas.text(label.upper(), theme.HEADING.sized(22).tinted(colour), (name.x, name.cy))
        style = theme.HEADLINE.sized(34)
        canvas.text(f"{min(chance, 1):.1%}", style, (odds.right, odds.cy - 10), Align.RIGHT, odds.w)
        canvas.text("TO WIN", theme.LABEL, (odds.right, odds.cy + 20), Align.RIGHT)
        words = wording.deed(action, view, rules, label == "Played")
        words = words[0].upper() + words[1:]
        if view.phase != Phase.CARDS:
            canvas.text(words, theme.STRONG.sized(26), (middle.x, middle.cy), width=middle.w)
            continue
        line, hand = middle.split_y(24, 2)
        canvas.text(words, theme.STRONG, (line.x, line.cy), width=line.w)
        _draw_hand(canvas, hand, view, rules, action.cards, deck)
    cost = f"It cost {100 * mistake.cost:.1f}%, give or take {100 * mistake.margin:.1f}."
    words = f"{wording.reason(mistake, rules)} {cost}".strip()
    canvas.text(words, theme.QUIET, (foot.x + 2, foot.cy), width=foot.w)


def point_out(
    canvas: Canvas, room: Box, slots: Sequence[Box], mistake: Mistake, rules: Rules, who: str
) -> None:
    """In a replay: the lesson, and a tag on each card of the better match."""
    grade, colour = wording.grade_of(mistake)
    head = f"{grade.upper()}  {signed(-100 * mistake.cost, 1)}%"
    words, style = wording.lesson(mistake, rules, who), theme.STRONG.sized(20)
    box = Box.around(room.centre, min(room.w, canvas.measure(words, style) + 200), 46)
    canvas.plate(box, theme.PANEL, theme.WELL, edge=colour, line=2)
    label, line = box.inset(16, 0).split_x(150, 12)
    canvas.text(head, theme.HEADING.tinted(colour), (label.x, label.cy), width=label.w)
    canvas.text(words, style, (line.x, line.cy), width=line.w)
    for card in mistake.better.cards:
        slot = slots[mistake.view.hand.slot_of[card]]
        tag = Box.around((slot.cx, slot.bottom), min(slot.w, 84), 24)
        canvas.plate(tag, theme.GOOD, radius=6, edge=theme.NIGHT)
        canvas.text("BETTER", theme.LABEL.sized(19).tinted(theme.NIGHT), tag.centre, Align.CENTRE)


def _draw_hand(
    canvas: Canvas, box: Box, view: View, rules: Rules, played: Sequence[int], deck: str
) -> None:
    """The cards on the table, with any that the choice leaves there dimmed."""
    cards = [card for card in view.hand.slots[: view.hand.size] if card != NO_CARD]
    width = min(min(box.h, CARD_HEIGHT) / USUAL_SHAPE, box.w / max(1, len(cards)) - 5)
    for at, card in enumerate(cards):
        centre = box.x + at * (width + 5) + width / 2, box.cy
        place = Box.around(centre, width, width * USUAL_SHAPE)
        printed = rules.cards.pack.faces[card]
        canvas.picture(_face(printed, canvas.pixels(place), deck_named(deck)), centre)
        if played and card not in played:
            canvas.plate(place, DIMMED, radius=3)
