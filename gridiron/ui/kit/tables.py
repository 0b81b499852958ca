"""Rows that scroll: a list from which one is chosen, and a table whose rows can be opened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import Colour, Style, mix
from gridiron.ui.kit.widgets import Look, Widget, draw_focus

ROW_HEIGHT = 68
# On a phone held sideways, a lower row is too small for a finger.
FINGER_ROW = 54
LABEL_WIDTH = 124
PADDING = 8
BAR_WIDTH = 16
# For a screen whose one list follows the keys without having the focus.
LIST_KEYS = {Key.UP: -1, Key.DOWN: 1, Key.PAGE_UP: -8, Key.PAGE_DOWN: 8}
HEADER_HEIGHT = 30
MARGIN = 8
ICON_ROOM = 38
WHEEL_ROWS = 2

T = TypeVar("T")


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
    # A row that is lower than usual has its note beside its label.
    row_height: float = ROW_HEIGHT

    def __post_init__(self) -> None:
        self.press = lambda: self.choose((self.chosen + 1) % len(self.rows))
        self.enabled = bool(self.rows)
        self._abreast = 2 if abilities.TOUCH and self.row_height < FINGER_ROW else 1
        self.row_height *= self._abreast

    @property
    def _page_length(self) -> int:
        return max(1, int((self.box.h - 2 * PADDING) // self.row_height)) * self._abreast

    @property
    def _track(self) -> Box:
        return self.box.inset(2, PADDING).split_x(-BAR_WIDTH)[1]

    def places(self) -> dict[int, Box]:
        """Where each row in view is."""
        last_page = max(0, len(self.rows) - self._page_length)
        first = min(self.chosen - self.chosen % self._page_length, last_page)
        inside = self.box.inset(PADDING)
        width = inside.w - (BAR_WIDTH - 4 if len(self.rows) > self._page_length else 0)
        lines = self._page_length // self._abreast
        cells = Box(inside.x, inside.y, width, lines * self.row_height).grid(lines, self._abreast)
        return dict(zip(range(first, len(self.rows)), cells, strict=False))

    @property
    def line_height(self) -> float:
        return self.row_height

    def targets(self) -> list[Box]:
        return list(self.places().values())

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
    note = theme.NOTE.tinted(theme.BAD) if row.faulty else theme.NOTE
    if box.h < ROW_HEIGHT:
        label, rest = Box(x, box.cy - 10, width, 22).split_x(LABEL_WIDTH, 10)
        canvas.text(row.label, theme.HEADING.sized(24), (x, box.cy), width=label.w)
        canvas.paragraph(row.note, note.sized(15), rest)
        return
    canvas.text(row.label, theme.HEADING, (x, box.cy - (11 if row.note else 0)), width=width)
    canvas.paragraph(row.note, note, Box(x, box.cy + 4, width, 22))


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    # Columns without a width share what the others leave.
    width: float | None = None
    align: Align = Align.LEFT


@dataclass(frozen=True, slots=True)
class Cell:
    words: str = ""
    style: Style = theme.BODY
    # Draws a small picture, such as a logo, in a square before the words.
    icon: Callable[[Canvas, Box], None] | None = None


@dataclass(frozen=True, slots=True)
class TableLine:
    cells: Sequence[Cell | str]
    # A colour that picks the row out, and the colour of a rule under it.
    tint: Colour | None = None
    rule: Colour | None = None


@dataclass(frozen=True, slots=True)
class Lines(Generic[T]):
    """A table's lines, each made only when it comes into view."""

    items: Sequence[T]
    line: Callable[[T], TableLine]

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, at: int) -> TableLine:
        return self.line(self.items[at])


@dataclass(slots=True)
class TablePosition:
    """The first row in view and the chosen row. A screen keeps one for each of its tables."""

    first: int = 0
    chosen: int = 0


@dataclass(kw_only=True)
class ScrollTable(Widget):
    """Only the lines in view are read. With `open`, a click or Enter opens a row."""

    columns: Sequence[Column]
    lines: Sequence[TableLine] | Lines[Any]
    place: TablePosition
    open: Callable[[int], object] | None = None
    row_height: float = 36
    # If given, so many rows fill the table, whatever their height.
    rows: int = 0
    empty: str = ""

    def __post_init__(self) -> None:
        if self.rows:
            self.row_height = self._body.h / self.rows
        if abilities.TOUCH and self.open is not None:
            self.row_height = max(self.row_height, FINGER_ROW)
        self.focusable &= self._scrolls or (self.open is not None and bool(self.lines))
        self._scroll_to(self.place.first)

    @property
    def _body(self) -> Box:
        headed = any(column.heading for column in self.columns)
        return self.box.inset(PADDING).split_y(HEADER_HEIGHT * headed)[1]

    @property
    def _page(self) -> int:
        return max(1, int(self._body.h / self.row_height + 0.01))

    @property
    def _scrolls(self) -> bool:
        return len(self.lines) > self._page

    @property
    def _track(self) -> Box:
        return self._body.split_x(-BAR_WIDTH)[1].moved(PADDING - 2, 0)

    def places(self) -> dict[int, Box]:
        """Where each row in view is."""
        body, first, height = self._body, self.place.first, self.row_height
        width = body.w - (BAR_WIDTH - 4) * self._scrolls
        return {
            at: Box(body.x, body.y + (at - first) * height, width, height)
            for at in range(first, min(first + self._page, len(self.lines)))
        }

    @property
    def line_height(self) -> float:
        return self.row_height

    def targets(self) -> list[Box]:
        return list(self.places().values()) if self.open else []

    def slide(self, lines: int) -> None:
        self._scroll_to(self.place.first - lines)

    def _scroll_to(self, first: int) -> None:
        place = self.place
        place.first = max(0, min(first, len(self.lines) - self._page))
        last = min(place.first + self._page, len(self.lines)) - 1
        place.chosen = max(place.first, min(place.chosen, last))

    def click(self, point: Point) -> None:
        at = next((at for at, row in self.places().items() if row.holds(point)), None)
        if at is None:
            self.drag(point)
        elif self.open is not None:
            self.place.chosen = at
            self.open(at)

    def drag(self, point: Point) -> None:
        if self._scrolls and point[0] >= self._track.x:
            share = (point[1] - self._track.y) / self._track.h
            self._scroll_to(round(share * len(self.lines) - self._page / 2))

    def scroll(self, lines: int) -> None:
        self._scroll_to(self.place.first - WHEEL_ROWS * lines)

    def steer(self, key: Key) -> bool:
        """An arrow that has nowhere to go is not used, so that it moves the focus on."""
        place, page, count = self.place, self._page, len(self.lines)
        if key == Key.ENTER and self.open is not None and self.lines:
            self.open(place.chosen)
            return True
        step = {
            Key.UP: -1,
            Key.DOWN: 1,
            Key.PAGE_UP: -page,
            Key.PAGE_DOWN: page,
            Key.HOME: -count,
            Key.END: count,
        }.get(key, 0)
        before = place.first, place.chosen
        if self.open is None:
            self._scroll_to(place.first + step)
        else:
            place.chosen = max(0, min(place.chosen + step, count - 1))
            self._scroll_to(min(max(place.first, place.chosen - page + 1), place.chosen))
        return before != (place.first, place.chosen)

    def _cells(self, row: Box) -> list[Box]:
        widths = [column.width for column in self.columns]
        share = (row.w - sum(filter(None, widths))) / max(1, widths.count(None))
        cells = []
        for width in widths:
            cell, row = row.split_x(width or share)
            cells.append(cell.inset(MARGIN, 0))
        return cells

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box)
        canvas.panel(self.box)
        body, places = self._body, self.places()
        width = next(iter(places.values()), body).w
        header = Box(body.x, body.y - HEADER_HEIGHT - 2, width, HEADER_HEIGHT)
        for column, box in zip(self.columns, self._cells(header), strict=True):
            _draw_cell(canvas, Cell(column.heading.upper(), theme.LABEL), box, column.align)
        for at, row in places.items():
            pointed = look.pointer is not None and row.holds(look.pointer)
            chosen = look.focused and at == self.place.chosen
            self._draw_line(canvas, at, row, self.open is not None and (pointed or chosen))
        for at, row in places.items():
            if rule := self.lines[at].rule:
                canvas.plate(Box(row.x, row.bottom - 1, row.w, 2), rule, radius=0)
        if not self.lines:
            style = theme.QUIET
            canvas.text(self.empty, style, body.centre, Align.CENTRE, body.w)
        draw_scroll_bar(canvas, self._track, self.place.first, self._page, len(self.lines))

    def _draw_line(self, canvas: Canvas, at: int, row: Box, lit: bool) -> None:
        line = self.lines[at]
        fill = theme.STRIPE if line.tint is None else mix(theme.PANEL, line.tint, 0.3)
        if lit:
            canvas.plate(row, mix(fill[:3], theme.WHITE, 0.06), radius=6, edge=theme.GOLD, line=2)
        elif line.tint is not None or at % 2 == 0:
            canvas.plate(row, fill, radius=6)
        for cell, column, box in zip(line.cells, self.columns, self._cells(row), strict=True):
            _draw_cell(canvas, Cell(cell) if isinstance(cell, str) else cell, box, column.align)


def _draw_cell(canvas: Canvas, cell: Cell, box: Box, align: Align) -> None:
    if cell.icon is not None:
        side = min(box.h - 6, ICON_ROOM - 6)
        cell.icon(canvas, Box(box.x, box.cy - side / 2, side, side))
        box = box.split_x(side + 8)[1]
    if cell.words:
        canvas.text(cell.words, cell.style, (box.x + box.w * align.value, box.cy), align, box.w)
