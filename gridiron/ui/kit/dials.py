"""Rows of a form: a switch, a stepper and a slider, each with its label on the left."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.kit.widgets import Look, Widget, draw_focus, draw_keycap

CONTROL_WIDTH = 290
OVERSHOOT = 60
STEPS = {Key.LEFT: -1, Key.RIGHT: 1}
VALUE = theme.Style(theme.CONDENSED, 24, theme.GOLD)


@cached(8)
def _chevron(size: int, direction: int, colour: Colour) -> Picture:
    sketch = Sketch((size, size), 10, colour)
    sketch.stroke(
        colour,
        [(5 - 1.6 * direction, 1.5), (5 + 1.6 * direction, 5), (5 - 1.6 * direction, 8.5)],
        1.7,
    )
    return sketch.finish()


@dataclass(kw_only=True)
class Dial(Widget):
    label: str
    note: str = ""
    # A key that works it from any screen, shown as a reminder.
    shortcut: Key | None = None

    @property
    def control(self) -> Box:
        return self.box.inset(10, 8).split_x(-CONTROL_WIDTH)[1]

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box.inset(2))
        fill = mix(theme.PANEL, theme.RAISED, 0.8 if look.hovered else 0.25)
        canvas.plate(self.box, fill, mix(fill, theme.BLACK, 0.2), edge=theme.EDGE)
        x, y = self.box.x + 18, self.box.cy - (10 if self.note else 0)
        width = self.control.x - x - 10
        written = canvas.text(self.label.upper(), theme.HEADING.sized(23), (x, y), width=width)
        if self.note:
            canvas.text(self.note, theme.NOTE, (x, y + 22), width=width)
        if self.shortcut is not None:
            draw_keycap(canvas, self.shortcut, (written.right + 32, y))


@dataclass(kw_only=True)
class Switch(Dial):
    on: bool

    @property
    def control(self) -> Box:
        return self.box.inset(14, 0).split_x(-104)[1]

    def steer(self, key: Key) -> bool:
        if key in STEPS and self.on != (key == Key.RIGHT):
            self.click(self.box.centre)
        return key in STEPS

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        track = Box.around((self.control.right - 30, self.box.cy), 60, 30)
        canvas.plate(track, theme.GOLD if self.on else theme.WELL, radius=15, edge=theme.EDGE)
        knob = track.cx + (15 if self.on else -15), track.cy
        canvas.dot(knob, 22, theme.NIGHT if self.on else theme.MUTED)
        style = VALUE if self.on else VALUE.tinted(theme.MUTED)
        canvas.text("ON" if self.on else "OFF", style, (track.x - 10, track.cy), Align.RIGHT)


@dataclass(kw_only=True)
class Stepper(Dial):
    """One of several options, which come round again after the last."""

    options: Sequence[str]
    chosen: int
    choose: Callable[[int], None]
    repeats: bool = True

    def _step(self, by: int) -> None:
        self.choose((self.chosen + by) % len(self.options))

    def click(self, point: Point) -> None:
        self._step(-1 if 0 <= point[0] - self.control.x < CONTROL_WIDTH / 3 else 1)

    def steer(self, key: Key) -> bool:
        by = 1 if key == Key.ENTER else STEPS.get(key, 0)
        if by:
            self._step(by)
        return bool(by)

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        box = self.control
        canvas.plate(box, theme.WELL, radius=7, edge=theme.EDGE)
        for side in (-1, 1):
            arrow = _chevron(canvas.px(18), side, theme.TEXT)
            canvas.picture(arrow, (box.cx + side * (box.w / 2 - 22), box.cy))
        words = self.options[self.chosen].upper()
        canvas.text(words, VALUE, (box.cx, box.cy - 4), Align.CENTRE, box.w - 80)
        pips = Box.around((box.cx, box.bottom - 7), 150, 3).columns(len(self.options), 4, 14)
        for at, pip in enumerate(pips):
            canvas.plate(pip, theme.GOLD if at == self.chosen else theme.EDGE, radius=1)


@dataclass(kw_only=True)
class Slider(Dial):
    """A whole number from 0 to `most`, in steps."""

    value: int
    most: int
    step: int
    choose: Callable[[int], None]
    repeats: bool = True
    follows_finger = True

    @property
    def track(self) -> Box:
        return Box(self.control.x + 12, self.box.cy - 4, CONTROL_WIDTH - 80, 8)

    def _set(self, value: float) -> None:
        value = min(max(round(value / self.step) * self.step, 0), self.most)
        if value != self.value:
            self.choose(value)

    def click(self, point: Point) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None:
        # The label is not part of the track, so a click on it changes nothing.
        if point[0] > self.track.x - OVERSHOOT:
            self._set((point[0] - self.track.x) / self.track.w * self.most)

    def scroll(self, lines: int) -> None:
        self._set(self.value + lines * self.step)

    def steer(self, key: Key) -> bool:
        if key in STEPS:
            self.scroll(STEPS[key])
        return key in STEPS

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        track = self.track
        canvas.meter(track, share := self.value / self.most)
        canvas.dot((track.x + track.w * share, track.cy), 24, theme.WHITE)
        canvas.text(str(self.value), VALUE, (self.control.right - 6, track.cy), Align.RIGHT)
