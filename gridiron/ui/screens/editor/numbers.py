"""A number that is stepped or typed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import FreshPrompt, keypad
from gridiron.ui.kit.dials import STEPS, VALUE, Dial
from gridiron.ui.kit.widgets import Look, Widget

WIDTH = 184
END_WIDTH = 44
# In a narrower row than this, the description takes two lines.
ROOMY = 500
STRIDES = {Key.PAGE_UP: 5, Key.PAGE_DOWN: -5}
SIGNS = {Key.MINUS: -1, Key.EQUALS: 1, Key.PLUS: 1}
KEYPAD = "789456123-0."
SMALL = theme.Style(theme.PLAIN, 14, theme.MUTED)


def number_in(text: str) -> object:
    """What was typed, as a number if it is one. If not, the schema says what is wanted."""
    for kind in (int, float):
        try:
            return kind(text.replace(",", "."))
        except ValueError:
            continue
    return text


@dataclass(kw_only=True)
class Number(Dial):
    """Its ends step it, and its middle asks for a value. Under the value is a `remark`."""

    value: str
    remark: str
    changed: bool = False
    step: Callable[[int], None]
    ask: Callable[[], None]
    repeats: bool = True
    takes_focus: bool = True

    @property
    def control(self) -> Box:
        return self.box.inset(8, 6).split_x(-WIDTH)[1]

    def click(self, point: Point) -> None:
        box = self.control
        if not box.holds(point):
            return
        if abs(point[0] - box.cx) < box.w / 2 - END_WIDTH:
            self.ask()
        else:
            self.step(1 if point[0] > box.cx else -1)

    def scroll(self, lines: int) -> None:
        self.step(lines)

    def steer(self, key: Key) -> bool:
        if by := (STEPS | STRIDES | SIGNS).get(key):
            self.step(by)
        elif key == Key.ENTER:
            self.ask()
        return bool(by) or key == Key.ENTER

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = self.control
        if self.box.w > ROOMY:
            super().draw(canvas, look)
        else:
            Dial.draw(replace(self, label="", note=""), canvas, look)
            words = self.box.inset(12, 5).split_x(-WIDTH)[0]
            one_line = len(canvas.wrap(self.note, SMALL.sized(13), words.w)) == 1
            label, note = words.moved(0, 7 * one_line).split_y(19, 2 * one_line - 1)
            canvas.text(self.label.upper(), theme.HEADING.sized(21), (label.x, label.cy + 1))
            canvas.paragraph(self.note, SMALL.sized(13), note._replace(h=34))
        canvas.plate(box, theme.WELL, radius=7, edge=theme.GOLD if self.changed else theme.EDGE)
        ends = box.split_x(END_WIDTH)[0], box.split_x(-END_WIDTH)[1]
        for sign, end in zip("−+", ends, strict=True):
            lit = look.pointer is not None and end.holds(look.pointer)
            canvas.plate(end.inset(3), theme.EDGE if lit else theme.RAISED, radius=5)
            canvas.text(sign, theme.Style(theme.BOLD, 26), (end.cx, end.cy - 1), Align.CENTRE)
        room = box.w - 2 * END_WIDTH - 4
        style = VALUE if self.changed else VALUE.tinted(theme.TEXT)
        canvas.text(self.value, style, (box.cx, box.cy - 8), Align.CENTRE, room)
        canvas.text(self.remark, SMALL, (box.cx, box.cy + 13), Align.CENTRE, room)


class NumberPrompt(FreshPrompt):
    def pad(self, box: Box) -> list[Widget]:
        return keypad(KEYPAD, Box.around(box.centre, 342, box.h).grid(4, 3, 6), self.take_text)
