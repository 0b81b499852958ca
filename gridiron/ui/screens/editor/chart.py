"""A yardage table as bars that can be dragged."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, floor

from gridiron.editor.tables import Written, entries_shown, nudged, with_entry
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.chart import Plot, round_step
from gridiron.ui.kit.dials import STEPS
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.kit.widgets import Look, Widget
from gridiron.ui.screens.editor.numbers import SIGNS, SMALL, STRIDES

LIFTS = {Key.UP: 1, Key.DOWN: -1} | STRIDES | SIGNS
MOST_GRID_LINES = 8
# The axis leaves this share of its bars' span free at each end, to drag into.
HEADROOM = 0.15
# The pointer must move this far before a click becomes a drag.
SLACK = 4
NARROWEST_LABELLED = 22
FIGURE = theme.Style(theme.CONDENSED, 17)


def _grid_ink(yards: float) -> Colour:
    return theme.FAINT if yards == 0 else mix(theme.WELL, theme.EDGE, 0.45)


@dataclass(frozen=True)
class Axes:
    entries: int
    low: int
    high: int
    step: int

    @classmethod
    def around(cls, entries: int, *tables: list[int]) -> "Axes":
        yards = [0, *(each for table in tables for each in table[:entries])]
        room = max(2, HEADROOM * (max(yards) - min(yards)))
        low, high = min(yards) - room, max(yards) + room
        step = max(2, round_step(high - low, MOST_GRID_LINES))
        return cls(entries, floor(low), ceil(high), step)


@dataclass
class Grip:
    """What a chart keeps between frames. While the button is down, its axes hold still."""

    entry: int = 0
    axes: Axes | None = None
    pressed_at: Point | None = None
    presses: int = 0


@dataclass(kw_only=True)
class TableChart(Widget):
    title: str
    table: Written
    yards: list[int]
    before: list[int]
    colour: Colour
    grip: Grip
    # Takes the new table, and the gesture that made it.
    put: Callable[[Written, int | None], None]
    ask: Callable[[], None]
    repeats: bool = True
    takes_focus: bool = True

    def __post_init__(self) -> None:
        self.axes = self.grip.axes or Axes.around(
            entries_shown(self.table), self.yards, self.before
        )
        room = Box(self.box.x + 48, self.box.y + 46, self.box.w - 62, self.box.h - 96)
        self.plot = Plot(room, self.axes.low, self.axes.high, self.axes.entries)
        self.grip.entry = min(self.grip.entry, self.axes.entries - 1)

    def point_of(self, entry: int, yards: float) -> Point:
        return self.plot.x(entry), self.plot.y(yards)

    def click(self, point: Point) -> None:
        grip = self.grip
        grip.entry, grip.axes, grip.pressed_at = self.plot.slot_at(point[0]), self.axes, point
        grip.presses += 1

    def drag(self, point: Point) -> None:
        grip = self.grip
        if grip.pressed_at and max(abs(point[at] - grip.pressed_at[at]) for at in (0, 1)) < SLACK:
            return
        grip.pressed_at = None
        yards, table = round(self.plot.value_at(point[1])), self.table
        last = grip.entry
        if isinstance(table, list):
            grip.entry = self.plot.slot_at(point[0])
        # A quick stroke skips some bars, which take their share of the way.
        way = 1 if grip.entry > last else -1
        for entry in range(last + way, grip.entry, way):
            share = (entry - last) / (grip.entry - last)
            table = with_entry(table, entry, round(yards * share + self.yards[last] * (1 - share)))
        if (table := with_entry(table, grip.entry, yards)) != self.table:
            self.put(table, grip.presses)

    def release(self) -> None:
        self.grip.axes = None

    def scroll(self, lines: int) -> None:
        self.put(nudged(self.table, self.grip.entry, lines), None)

    def steer(self, key: Key) -> bool:
        if key in STEPS:
            self.grip.entry = max(0, min(self.axes.entries - 1, self.grip.entry + STEPS[key]))
        elif key in LIFTS:
            self.scroll(LIFTS[key])
        elif key == Key.ENTER:
            self.ask()
        return key in STEPS or key in LIFTS or key == Key.ENTER

    def draw(self, canvas: Canvas, look: Look) -> None:
        shown = self.title, str(self.table), tuple(self.yards), tuple(self.before)
        state = self.box, shown, self.axes, self.grip.entry, look.focused
        canvas.still("table", state, lambda: self._draw(canvas, look.focused))

    def _draw(self, canvas: Canvas, focused: bool) -> None:
        box, plot, axes = self.box, self.plot.box, self.axes
        canvas.plate(box, theme.WELL, edge=theme.EDGE)
        canvas.text(
            self.title.upper(), theme.HEADING.sized(22), (box.x + 16, box.y + 22), width=box.w - 160
        )
        if self.yards != self.before:
            at = box.right - 16, box.y + 22
            legend = canvas.text("Starting rules", SMALL, at, Align.RIGHT)
            canvas.plate(Box(legend.x - 26, legend.cy - 1, 18, 3), theme.WHITE, radius=0)
        width = self.plot.slot_width
        column = Box(plot.x + width * self.grip.entry, plot.y - 4, width, plot.h + 30)
        edge = theme.WHITE if focused else None
        canvas.plate(column, mix(theme.WELL, theme.RAISED, 0.7), radius=5, edge=edge, line=2)
        ticks = range(ceil(axes.low / axes.step) * axes.step, axes.high + 1, axes.step)
        self.plot.draw_grid(canvas, ticks, style=SMALL, ink=_grid_ink, widest=38)
        for entry in range(axes.entries):
            self._draw_bar(canvas, entry, width)
        canvas.text("YOUR MATCHES", theme.LABEL.sized(15), (plot.cx, box.bottom - 13), Align.CENTRE)

    def _draw_bar(self, canvas: Canvas, entry: int, width: float) -> None:
        axes, yards, chosen = self.axes, self.yards[entry], entry == self.grip.entry
        x, top = self.point_of(entry, max(axes.low, min(axes.high, yards)))
        ground = self.point_of(entry, 0)[1]
        repeated = isinstance(self.table, list) and entry >= len(self.table)
        colour = theme.GOLD if chosen else self.colour
        colour = mix(colour, theme.WELL, 0.6) if repeated else colour
        bar = Box(x - width * 0.36, min(top, ground - 1), width * 0.72, max(2, abs(top - ground)))
        canvas.plate(bar, colour, radius=2)
        if self.before[entry] != yards:
            was = self.point_of(entry, self.before[entry])
            canvas.plate(Box.around(was, width * 0.86, 2), theme.WHITE, radius=0)
        roomy = width >= NARROWEST_LABELLED
        if roomy or chosen:
            at = x, bar.y - 10 if yards >= 0 else ground - 10
            written = canvas.measure(str(yards), FIGURE)
            if self.before[entry] != yards and abs(was[1] - at[1]) < 9:
                canvas.plate(Box.around(at, written + 4, 16), theme.WELL, radius=2)
            canvas.text(str(yards), FIGURE, at, Align.CENTRE, width if roomy else None)
        if roomy or entry % 5 == 0:
            style = SMALL.tinted(theme.GOLD) if chosen else SMALL
            canvas.text(str(entry), style, (x, self.plot.box.bottom + 14), Align.CENTRE)
