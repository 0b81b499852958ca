"""Things to click and press. A widget's `name` identifies it from one frame to the next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Any, ClassVar

from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import Colour, mix

SHORT_KEY_NAMES = {
    Key.ESCAPE: "Esc",
    Key.BACKSPACE: "Bksp",
    Key.DELETE: "Del",
    Key.PAGE_UP: "PgUp",
    Key.PAGE_DOWN: "PgDn",
}
KEYCAP = theme.Style(theme.BOLD, 15)
KEYCAP_HEIGHT = 24
BACK_WIDTH = 180
LOW_BUTTON = 57
CHIP_SIZE = (86, 28)
RING_LINE = 3


@dataclass(frozen=True, slots=True)
class Look:
    hovered: bool = False
    focused: bool = False
    # Where the pointer is, if it is over the widget.
    pointer: Point | None = None


@dataclass(kw_only=True)
class Widget:
    name: str
    box: Box
    press: Callable[[], object] | None = None
    key: Key | None = None
    enabled: bool = True
    focusable: bool = True
    # Whether the second click of a double click counts too.
    repeats: bool = False
    # Whether a click leaves it in focus, for the keys to go on with.
    takes_focus: bool = False
    # Whether a finger drags it, as the mouse does, from the moment that it lands.
    follows_finger: ClassVar[bool] = False
    # Whether a tap on it asks for the soft keyboard.
    takes_text: ClassVar[bool] = False

    @property
    def line_height(self) -> float:
        """How far a finger slides to scroll it by a line. At 0 it does not scroll."""
        return 0

    def targets(self) -> list[Box]:
        """Each place where a click does something different."""
        return [self.box] if self.press or type(self).click is not Widget.click else []

    def click(self, point: Point) -> None:
        if self.press is not None:
            self.press()

    def drag(self, point: Point) -> None:
        """The pointer has moved with the button down, since it was pressed on the widget."""

    def release(self) -> None:
        """The button that was pressed on the widget has come up."""

    def steer(self, key: Key) -> bool:
        """Take a key while in focus, and say whether it was used."""
        return False

    def scroll(self, lines: int) -> None:
        """The wheel turned over the widget. Positive is up."""

    def slide(self, lines: int) -> None:
        """A finger has pulled it down by so many lines."""
        self.scroll(lines)

    def draw(self, canvas: Canvas, look: Look) -> None:
        """Draw nothing, unless a subclass does."""


def key_name(key: Key) -> str:
    if Key.SPACE <= key < Key.DELETE:
        return chr(key).upper()
    return SHORT_KEY_NAMES.get(key, key.name.title())


def keycap_width(canvas: Canvas, key: Key) -> float:
    return max(KEYCAP_HEIGHT, canvas.measure(key_name(key), KEYCAP) + 14)


def draw_keycap(canvas: Canvas, key: Key, centre: Point, colour: Colour = theme.TEXT) -> None:
    if abilities.TOUCH:
        return
    box = Box.around(centre, keycap_width(canvas, key), KEYCAP_HEIGHT)
    canvas.plate(box, theme.WELL, radius=5, edge=theme.EDGE)
    canvas.text(key_name(key), KEYCAP.tinted(colour), centre, Align.CENTRE)


def draw_focus(canvas: Canvas, box: Box, radius: float = theme.RADIUS) -> None:
    """A ring, to be drawn before the widget that it surrounds."""
    canvas.plate(box.inset(-5), theme.NIGHT, radius=radius + 5, edge=theme.WHITE, line=3)


class Tone(Enum):
    """A button's colour, and the colours of its label and its note."""

    PLAIN = (theme.RAISED, theme.TEXT, (190, 203, 226))
    PRIMARY = (theme.GOLD, theme.NIGHT, (58, 40, 4))
    BLUE = ((24, 88, 178), theme.WHITE, (214, 230, 252))
    GREEN = (theme.GOOD, theme.NIGHT, (4, 44, 24))
    OFF = ((20, 28, 46), theme.FAINT, theme.FAINT)


@dataclass(kw_only=True)
class Button(Widget):
    label: str
    note: str = ""
    tone: Tone = Tone.PLAIN
    size: float = 26

    def draw(self, canvas: Canvas, look: Look) -> None:
        face = self.box, self.label, self.note, self.tone, self.size, self.key, self.enabled
        state = type(self).__name__, face, look.hovered, look.focused
        canvas.still(f"button {self.name}", state, lambda: self._draw_afresh(canvas, look))

    def _draw_afresh(self, canvas: Canvas, look: Look) -> None:
        ink, note_ink = self.draw_base(canvas, look)
        room = self.box.inset(14, 0)
        if self.key is not None and not abilities.TOUCH:
            room, cap = room.split_x(-keycap_width(canvas, self.key), 6)
            draw_keycap(canvas, self.key, cap.centre, theme.TEXT if self.enabled else theme.FAINT)
        style = theme.Style(theme.CONDENSED, self.size, ink)
        # A low button keeps its lower edge clear, for a tag.
        rise, gap = (12, 21) if self.box.h < LOW_BUTTON else (10, 24)
        y = room.cy - (rise if self.note else 0)
        canvas.text(self.label.upper(), style, (room.x, y), width=room.w)
        if self.note:
            canvas.text(self.note, theme.NOTE.tinted(note_ink), (room.x, y + gap), width=room.w)

    def draw_base(self, canvas: Canvas, look: Look) -> tuple[Colour, Colour]:
        """Draw the button without its words, and return the colours for them."""
        fill, ink, note_ink = (self.tone if self.enabled else Tone.OFF).value
        colour = mix(fill, theme.WHITE, 0.14) if look.hovered and self.enabled else fill
        if look.focused:
            draw_focus(canvas, self.box)
        edge = mix(colour, theme.WHITE, 0.25 if self.enabled else 0.07)
        canvas.plate(self.box, colour, mix(colour, theme.BLACK, 0.24), edge=edge)
        return ink, note_ink


def back_button(row: Box, press: Callable[[], object], label: str = "Back") -> Button:
    """At the left end of a row."""
    box = row.split_x(BACK_WIDTH)[0]
    return Button(name="back", box=box, label=label, key=Key.ESCAPE, press=press)


def main_button(
    box: Box, label: str, press: Callable[[], object], note: str = "", name: str = "main"
) -> Button:
    """The gold one, which Enter presses."""
    key, tone = Key.ENTER, Tone.PRIMARY
    return Button(
        name=name, box=box, label=label, note=note, key=key, tone=tone, size=30, press=press
    )


def cancel_button(box: Box, press: Callable[[], object], label: str = "Cancel") -> Button:
    return Button(name="close", box=box, label=label, key=Key.ESCAPE, press=press)


def button_row(
    places: Iterable[Box], *entries: tuple[str, Key, Callable[[], object], object], **style: Any
) -> dict[str, Button]:
    """Each entry is a label, a key, a deed, and whether it can be done. Labels serve as names.

    `style` is whatever else the buttons share, such as their size.
    """
    return {
        label.lower(): Button(
            name=label.lower(),
            box=box,
            label=label,
            key=key,
            press=press,
            enabled=bool(can),
            **style,
        )
        for (label, key, press, can), box in zip(entries, places, strict=True)
    }


@dataclass(kw_only=True)
class Tab(Button):
    open: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        self._draw_afresh(canvas, look)

    def draw_base(self, canvas: Canvas, look: Look) -> tuple[Colour, Colour]:
        if look.focused:
            draw_focus(canvas, self.box)
        fill = mix(theme.PANEL, theme.RAISED, 1 if self.open else 0.6 * look.hovered)
        canvas.plate(self.box, fill, mix(fill, theme.BLACK, 0.2), edge=theme.EDGE)
        if self.open:
            canvas.plate(self.box.inset(10, 0).split_y(-4)[1], theme.GOLD, radius=2)
        return theme.GOLD if self.open else theme.MUTED, theme.MUTED


def tabs(
    box: Box, labels: Sequence[str], chosen: int, choose: Callable[[int], object]
) -> list[Widget]:
    """Up to nine tabs, which the digits open. Each is named "tab " and its label in lower case."""
    return [
        Tab(
            name=f"tab {label.lower()}",
            box=place,
            label=label,
            key=Key.of(str(at + 1)),
            size=22,
            open=at == chosen,
            press=partial(choose, at),
        )
        for at, (label, place) in enumerate(zip(labels, box.columns(len(labels), 6), strict=True))
    ]


@cached(16)
def _ring(size: Size, colour: Colour, line: int, radius: int) -> Picture:
    sketch = Sketch(size, size[0], colour)
    width, corner = round(line * sketch.unit), round(radius * sketch.unit)
    sketch.large.rounded(colour, (0, 0, *sketch.large.size), corner, width)
    return sketch.finish()


def draw_ring(canvas: Canvas, box: Box, colour: Colour) -> None:
    """An outline that hides nothing inside it."""
    ring = _ring(canvas.pixels(box), colour, canvas.px(RING_LINE), canvas.px(theme.RADIUS + 3))
    canvas.picture(ring, box.centre)


def chip_box(panel: Box, place: int) -> Box:
    """In a panel's top right corner, counting places from the right."""
    w, h = CHIP_SIZE
    return Box(panel.right - 14 - w - place * (w + 8), panel.y + 6, w, h)


@dataclass(kw_only=True)
class Chip(Button):
    """A button too small for a keycap, whose key is written beside its label."""

    cap: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        ink, _ = self.draw_base(canvas, look)
        room = self.box.inset(11, 0)
        canvas.text(self.label.upper(), theme.HEADING.sized(19).tinted(ink), (room.x, room.cy))
        cap = theme.STRONG.sized(15).tinted(theme.GOLD if self.enabled else ink)
        if not abilities.TOUCH:
            canvas.text(self.cap, cap, (room.right, room.cy), Align.RIGHT)


@dataclass(kw_only=True)
class Entry(Widget):
    """One line of typed text. Its screen holds the text, and gets it through `take_text`."""

    text: str
    placeholder: str = ""
    edge: Colour = theme.GOLD
    focusable: bool = False
    takes_text = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.plate(self.box, theme.WELL, edge=self.edge, line=2)
        style = theme.Style(theme.BOLD, self.box.h / 2, theme.TEXT if self.text else theme.EDGE)
        words = self.text or self.placeholder
        written = canvas.text(words, style, self.box.centre, Align.CENTRE, self.box.w - 48)
        # The caret does not blink, so that the window can sleep.
        x = written.right + 6 if self.text else written.x - 6
        canvas.plate(Box.around((x, self.box.cy), 3, style.size), theme.GOLD, radius=1)
