"""A scrolling list from which one row is chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Look, Widget, draw_focus

ROW_HEIGHT = 68
PADDING = 8
BAR_WIDTH = 16
# For a screen whose one list follows the keys without having the focus.
LIST_KEYS = {Key.UP: -1, Key.DOWN: 1, Key.PAGE_UP: -8, Key.PAGE_DOWN: 8}


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    note: str = ""
    faulty: bool = False


def row_after(key: Key, chosen: int, count: int) -> int:
    return max(0, min(chosen + LIST_KEYS.get(key, 0), count - 1))


def draw_scroll_bar(canvas: Canvas, track: Box, first: int, shown: int, total: int) -> None:
    if total > shown:
        height = max(24, track.h * shown / total)
        top = track.y + (track.h - height) * first / (total - shown)
        canvas.plate(Box.around(track.centre, 5, track.h), theme.RAISED, radius=2)
        canvas.plate(Box(track.cx - 2.5, top, 5, height), theme.MUTED, radius=2)


@dataclass(kw_only=True)
class Choice(Widget):
    """It holds no state: the page in view is the one with the `chosen` row."""

    rows: Sequence[Row]
    chosen: int
    choose: Callable[[int], None]
    repeats: bool = True

    def __post_init__(self) -> None:
        self.press = lambda: self.choose((self.chosen + 1) % len(self.rows))
        self.enabled = bool(self.rows)

    @property
    def _page_length(self) -> int:
        return max(1, int((self.box.h - 2 * PADDING) // ROW_HEIGHT))

    @property
    def _track(self) -> Box:
        return self.box.inset(2, PADDING).split_x(-BAR_WIDTH)[1]

    def places(self) -> dict[int, Box]:
        """Where each row in view is."""
        last_page = max(0, len(self.rows) - self._page_length)
        first = min(self.chosen - self.chosen % self._page_length, last_page)
        inside = self.box.inset(PADDING)
        width = inside.w - (BAR_WIDTH - 4 if len(self.rows) > self._page_length else 0)
        return {
            at: Box(inside.x, inside.y + (at - first) * ROW_HEIGHT, width, ROW_HEIGHT)
            for at in range(first, min(first + self._page_length, len(self.rows)))
        }

    def click(self, point: Point) -> None:
        for at, place in self.places().items():
            if place.holds(point):
                self.choose(at)
                return
        if len(self.rows) > self._page_length and self._track.holds(point):
            self.choose(int((point[1] - self._track.y) / self._track.h * len(self.rows)))

    def steer(self, key: Key) -> bool:
        lines = {Key.UP: 1, Key.DOWN: -1}.get(key, 0)
        if lines:
            self.scroll(lines)
        return bool(lines)

    def scroll(self, lines: int) -> None:
        self.choose(min(max(self.chosen - lines, 0), len(self.rows) - 1))

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box)
        canvas.plate(self.box, theme.WELL, edge=theme.EDGE)
        places = self.places()
        for at, place in places.items():
            _draw_row(canvas, self.rows[at], place, at == self.chosen)
        draw_scroll_bar(canvas, self._track, min(places, default=0), len(places), len(self.rows))


def _draw_row(canvas: Canvas, row: Row, box: Box, chosen: bool) -> None:
    if chosen:
        canvas.plate(box, theme.RAISED, theme.PANEL, radius=7, edge=theme.GOLD, line=2)
    radio = box.x + 26, box.cy
    canvas.dot(radio, 22, theme.GOLD if chosen else theme.FAINT)
    canvas.dot(radio, 17, theme.WELL)
    if chosen:
        canvas.dot(radio, 11, theme.GOLD)
    x, width = box.x + 50, box.w - 62
    canvas.text(row.label, theme.HEADING, (x, box.cy - (11 if row.note else 0)), width=width)
    note = theme.NOTE.tinted(theme.BAD) if row.faulty else theme.NOTE
    canvas.paragraph(row.note, note, Box(x, box.cy + 4, width, 22))
