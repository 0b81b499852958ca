"""Small things that lie over a panel: a ring, and a button for its corner."""

from dataclasses import dataclass

from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Button, Look

CHIP_SIZE = (86, 28)
RING_LINE = 3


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
        canvas.text(self.cap, cap, (room.right, room.cy), Align.RIGHT)
