"""The costliest decisions: a list of them, and one set beside the better choice."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass

from gridiron.advice.jobs import Mistake
from gridiron.cards.faces import NO_CARD
from gridiron.engine.state import Phase, View
from gridiron.match.replay import Playback, Replay
from gridiron.ui.art.cards import deck_named, face
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.lists import draw_scroll_bar
from gridiron.ui.kit.widgets import Look, Widget
from gridiron.ui.screens.game.layout import USUAL_SHAPE
from gridiron.ui.screens.review import wording
from gridiron.ui.screens.review.chart import draw_pin
from gridiron.ui.screens.wording import signed

ROW_HEIGHT = 48
CARD_HEIGHT = 84
DIMMED = (*theme.NIGHT, 170)
_face = cached(32)(face)


def views_at(replay: Replay, mistakes: Sequence[Mistake]) -> list[View]:
    playback, views = Playback(replay), {}
    for at in sorted(mistake.at for mistake in mistakes):
        playback.go_to(at)
        views[at] = deepcopy(playback.view)
    return [views[mistake.at] for mistake in mistakes]


@dataclass(kw_only=True)
class DecisionList(Widget):
    """The page in view is the one with the `chosen` row."""

    mistakes: Sequence[Mistake]
    views: Sequence[View]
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
            mistake, view = self.mistakes[at], self.views[at]
            if at == self.chosen:
                canvas.plate(row, theme.RAISED, theme.PANEL, radius=7, edge=theme.GOLD, line=2)
            draw_pin(canvas, (row.x + 24, row.cy), at + 1, mistake, 26)
            x, width = row.x + 48, row.w - 130
            did = f"{self.who} {wording.deed(mistake.action, view, True)}"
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


def draw_decision(canvas: Canvas, box: Box, mistake: Mistake, view: View, deck: str) -> None:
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
        words = wording.deed(action, view, label == "Played")
        words = words[0].upper() + words[1:]
        if view.phase != Phase.CARDS:
            canvas.text(words, theme.STRONG.sized(26), (middle.x, middle.cy), width=middle.w)
            continue
        line, hand = middle.split_y(24, 2)
        canvas.text(words, theme.STRONG, (line.x, line.cy), width=line.w)
        _draw_hand(canvas, hand, view, action.cards, deck)
    cost = f"It cost {100 * mistake.cost:.1f}%, give or take {100 * mistake.margin:.1f}."
    words = f"{wording.reason(mistake, view)} {cost}".strip()
    canvas.text(words, theme.QUIET, (foot.x + 2, foot.cy), width=foot.w)


def point_out(
    canvas: Canvas, room: Box, slots: Sequence[Box], mistake: Mistake, view: View, who: str
) -> None:
    """In a replay: the lesson, and a tag on each card of the better match."""
    grade, colour = wording.grade_of(mistake)
    head = f"{grade.upper()}  {signed(-100 * mistake.cost, 1)}%"
    words, style = wording.lesson(mistake, view, who), theme.STRONG.sized(20)
    box = Box.around(room.centre, min(room.w, canvas.measure(words, style) + 200), 46)
    canvas.plate(box, theme.PANEL, theme.WELL, edge=colour, line=2)
    label, line = box.inset(16, 0).split_x(150, 12)
    canvas.text(head, theme.HEADING.tinted(colour), (label.x, label.cy), width=label.w)
    canvas.text(words, style, (line.x, line.cy), width=line.w)
    for card in mistake.better.cards:
        slot = slots[view.hand.slot_of[card]]
        tag = Box.around((slot.cx, slot.bottom), min(slot.w, 84), 24)
        canvas.plate(tag, theme.GOOD, radius=6, edge=theme.NIGHT)
        canvas.text("BETTER", theme.LABEL.sized(19).tinted(theme.NIGHT), tag.centre, Align.CENTRE)


def _draw_hand(canvas: Canvas, box: Box, view: View, played: Sequence[int], deck: str) -> None:
    """The cards on the table, with any that the choice leaves there dimmed."""
    cards = [card for card in view.hand.slots[: view.hand.size] if card != NO_CARD]
    width = min(min(box.h, CARD_HEIGHT) / USUAL_SHAPE, box.w / max(1, len(cards)) - 5)
    for at, card in enumerate(cards):
        centre = box.x + at * (width + 5) + width / 2, box.cy
        place = Box.around(centre, width, width * USUAL_SHAPE)
        canvas.picture(_face(card, canvas.pixels(place), deck_named(deck)), centre)
        if played and card not in played:
            canvas.plate(place, DIMMED, radius=3)
