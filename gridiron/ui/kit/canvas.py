"""What screens draw on: logical units in, sharp pixels out.

Drawing only lists cached pictures and their places. `Canvas.show` compares the list with the last
frame's, and repaints the area that differs.
"""

import weakref
from collections import Counter
from collections.abc import Callable, Hashable
from enum import Enum
from functools import lru_cache, partial

from gridiron.ui.backend.picture import Picture, Piece, Size
from gridiron.ui.kit import paint, text, theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.theme import Colour, Style

# The stage is never smaller than this, in logical units, and grows to suit the window's shape.
SMALLEST_STAGE = (1280, 800)
LARGEST_STAGE = (1480, 900)
LEADING = 1.28
REMEMBERED = 512


class Align(float, Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Canvas:
    def __init__(self, size: Size) -> None:
        self.size = size
        self.scale = min(size[0] / SMALLEST_STAGE[0], size[1] / SMALLEST_STAGE[1])
        self.window = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.stage = Box.around(
            self.window.centre,
            min(self.window.w, LARGEST_STAGE[0]),
            min(self.window.h, LARGEST_STAGE[1]),
        )
        self.now = 0.0
        # A multiplier on the length of every animation. At 0 there are none.
        self.pace = 1.0
        # Whatever is still moving sets this, and so asks for another frame.
        self.moving = False
        # Every text of the frame and where it is, for tests and for help on a word.
        self.words: list[tuple[str, Box]] = []
        self._placed: list[Piece] = []
        self._shown: list[Piece] = []
        self._stills: dict[str, tuple[Hashable, list[Piece], list[tuple[str, Box]]]] = {}
        # Most of a frame is the same as the last, so each piece is worked out once. A strong
        # reference would keep each size's pictures alive while the window's edge is dragged.
        me = weakref.proxy(self)
        self._set_text = lru_cache(REMEMBERED)(partial(Canvas._set_text_afresh, me))
        self.measure: Callable[[str, Style], float]
        self.measure = lru_cache(4 * REMEMBERED)(partial(Canvas._measure_afresh, me))
        self._set_paragraph = lru_cache(REMEMBERED // 8)(partial(Canvas._set_paragraph_afresh, me))
        self._set_plate = lru_cache(REMEMBERED)(partial(Canvas._set_plate_afresh, me))

    def begin(self, now: float) -> None:
        self.now, self.moving, self.words, self._placed = now, False, [], []

    def spoil(self) -> None:
        """The picture no longer holds the last frame, so paint the whole of the next."""
        self._shown = []

    def show(self, picture: Picture) -> bool:
        """Put the frame on the picture that holds the last one. False if nothing changed."""
        if self._placed == self._shown:
            return False
        # Counted, because one dialog over another lays the same shade twice.
        changed = Counter(self._placed).items() ^ Counter(self._shown).items()
        areas = [(*corner, *part[2:]) for (_, corner, part), _ in changed]
        # If no piece came or went, only their order has changed.
        picture.repaint(self._placed, areas or [(0, 0, *self.size)])
        self._shown = self._placed
        return True

    def still(self, name: str, state: Hashable, draw: Callable[[], None]) -> None:
        """Draw something that `state` wholly decides, or repeat it if that has not changed."""
        if name in self._stills and self._stills[name][0] == state:
            self._placed += self._stills[name][1]
            self.words += self._stills[name][2]
            return
        placed, words = len(self._placed), len(self.words)
        draw()
        self._stills[name] = state, self._placed[placed:], self.words[words:]

    def px(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 0 else 1

    def pixels(self, box: Box) -> Size:
        return self.px(box.w), self.px(box.h)

    def picture(self, picture: Picture, centre: Point, within: Box | None = None) -> None:
        """Place a picture, or the part of it that is `within` a box."""
        self._placed += self._place(picture, centre, within)

    def _place(self, picture: Picture, centre: Point, within: Box | None) -> list[Piece]:
        w, h = picture.size
        x, y = round(centre[0] * self.scale - w / 2), round(centre[1] * self.scale - h / 2)
        if within is None:
            return [(picture, (x, y), (0, 0, w, h))] if w and h else []
        left, top = round(within.x * self.scale), round(within.y * self.scale)
        right, bottom = min(x + w, left + self.px(within.w)), min(y + h, top + self.px(within.h))
        left, top = max(x, left), max(y, top)
        if left >= right or top >= bottom:
            return []
        return [(picture, (left, top), (left - x, top - y, right - left, bottom - top))]

    def plate(
        self,
        box: Box,
        colour: Colour,
        bottom: Colour | None = None,
        *,
        radius: float = theme.RADIUS,
        edge: Colour | None = None,
        line: float = 1,
        within: Box | None = None,
    ) -> None:
        """A rounded rectangle that shades from `colour` to `bottom`."""
        placed = self._set_plate(box, (colour, bottom or colour), radius, edge, line)
        if within is None:
            self._placed += placed
        else:
            self.picture(placed[0][0], box.centre, within)

    def _set_plate_afresh(
        self,
        box: Box,
        shades: tuple[Colour, Colour],
        radius: float,
        edge: Colour | None,
        line: float,
    ) -> list[Piece]:
        corner = round(radius * self.scale)
        shape = paint.plate(self.pixels(box), *shades, corner, edge, self.px(line))
        return self._place(shape, box.centre, None)

    def panel(self, box: Box) -> None:
        self.plate(box, theme.PANEL, theme.WELL, edge=theme.EDGE)

    def overlay(self, box: Box) -> None:
        """A panel, with the rest of the window dimmed behind it."""
        self.plate(self.window, theme.SHADE, radius=0)
        self.panel(box)

    def meter(self, track: Box, share: float) -> None:
        """A bar that is `share` full."""
        radius = track.h / 2
        self.plate(track, theme.WELL, radius=radius, edge=theme.EDGE)
        if share > 0:
            self.plate(track, theme.GOLD, radius=radius, within=track.split_x(track.w * share)[0])

    def tag(self, words: str, style: Style, box: Box, fill: Colour, radius: float = 5) -> None:
        """A few words in the middle of a plate."""
        self.plate(box, fill, radius=radius)
        self.text(words, style, box.centre, Align.CENTRE, box.w - 4)

    def halo(self, box: Box, colour: Colour, spread: float) -> None:
        size = self.pixels(box.inset(-spread))
        self.picture(paint.halo(size, colour, self.px(spread)), box.centre)

    def dot(self, centre: Point, diameter: float, colour: Colour) -> None:
        self.picture(paint.disc(self.px(diameter), colour), centre)

    def text(
        self,
        words: str,
        style: Style,
        at: Point,
        align: Align = Align.LEFT,
        width: float | None = None,
    ) -> Box:
        """One line, with its capitals centred on the height of `at`, shrunk to fit `width`."""
        placed, shown = self._set_text(words, style, at, align, width)
        self._placed += placed
        self.words.append(shown)
        return shown[1]

    def _set_text_afresh(
        self, words: str, style: Style, at: Point, align: Align, width: float | None
    ) -> tuple[list[Piece], tuple[str, Box]]:
        size = self.px(style.size)
        if width is not None:
            words, size = text.fitted(words, style.face, size, self.px(width))
        line = text.rendered(words, style.face, size, style.colour)
        w, em = line.width / self.scale, size / self.scale
        box = Box(at[0] - w * align.value, at[1] - em * 0.35, w, em * 0.7)
        middle = at[1] - em * style.face.middle + line.height / self.scale / 2
        return self._place(line, (box.cx, middle), None), (words, box)

    def _measure_afresh(self, words: str, style: Style) -> float:
        return text.width_of(words, style.face, self.px(style.size)) / self.scale

    def wrap(self, words: str, style: Style, width: float) -> tuple[str, ...]:
        return text.wrapped(words, style.face, self.px(style.size), self.px(width))

    def paragraph(self, words: str, style: Style, box: Box, align: Align = Align.LEFT) -> None:
        """Wrapped text from the top of a box. What does not fit ends in an ellipsis."""
        placed, shown = self._set_paragraph(words, style, box, align)
        self._placed += placed
        self.words += shown

    def squeezed(self, words: str, style: Style, box: Box, smallest: float = 13) -> None:
        """A paragraph in the largest type that fits the box, from the style's own size down."""
        while style.size > smallest:
            if len(self.wrap(words, style, box.w)) * style.size * LEADING <= box.h:
                break
            style = style.sized(style.size - 1)
        self.paragraph(words, style, box)

    def _set_paragraph_afresh(
        self, words: str, style: Style, box: Box, align: Align
    ) -> tuple[list[Piece], list[tuple[str, Box]]]:
        lines = list(self.wrap(words, style, box.w))
        step = style.size * LEADING
        room = max(1, int(box.h / step))
        if len(lines) > room:
            lines[room - 1 :] = [lines[room - 1] + "…"]
        x = box.x + box.w * align.value
        rows = [
            self._set_text(line, style, (x, box.y + step * (row + 0.5)), align, box.w)
            for row, line in enumerate(lines)
        ]
        return [piece for placed, _ in rows for piece in placed], [shown for _, shown in rows]
