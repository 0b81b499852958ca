"""The newspaper's paper, ink and type."""

import re

from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import LEADING, Align, Canvas
from gridiron.ui.kit.theme import Colour, Face, Style

PAPER, FOXED = (244, 238, 222), (230, 221, 198)
INK, GREY, RED = (28, 25, 22), (92, 85, 75), (158, 34, 28)
HAIRLINE = (168, 158, 138)
# The wash behind the player's team, and behind what the pointer is on.
MARKER, WASH = (255, 214, 92, 120), (60, 45, 20, 22)

GOTHIC = Face("UnifrakturCook_700Bold.ttf", 0.58)
ROMAN = Face("PTSerif_400Regular.ttf", 0.69, "NotoSerif-Regular.ttf")
HEAVY = Face("PTSerif_700Bold.ttf", 0.69, "NotoSerif-Bold.ttf")
ITALIC = Face("PTSerif_400Regular_Italic.ttf", 0.69, "NotoSerif-Regular.ttf", slanted=True)

COPY = Style(ROMAN, 16, INK)
CAPTION = Style(ITALIC, 15, GREY)
KICKER = Style(theme.CONDENSED, 17, RED)
AGATE = Style(theme.PLAIN, 16, INK)
AGATE_BOLD = Style(theme.BOLD, 16, INK)
SMALLEST_COPY = 14

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


def rule(canvas: Canvas, box: Box, colour: Colour = HAIRLINE) -> None:
    canvas.plate(box, colour, radius=0)


def draw_section(canvas: Canvas, box: Box, title: str, note: str = "") -> Box:
    """Draw a section's heading, and return the room under it."""
    head, rest = box.split_y(24, 2)
    rule(canvas, Box(head.x, head.bottom - 1, head.w, 1.5), INK)
    used = canvas.text(note, CAPTION.sized(14), (head.right, head.cy), Align.RIGHT)
    canvas.text(title.upper(), KICKER, (head.x, head.cy), width=head.w - used.w - 8)
    return rest


def set_copy(canvas: Canvas, words: str, style: Style, box: Box) -> None:
    """A story that is too long is set a little smaller, then cut from the end, as editors do."""
    sentences = _SENTENCE_END.split(words)
    smallest = max(SMALLEST_COPY, int(style.size) - 2)
    for count in range(len(sentences), 0, -1):
        kept = " ".join(sentences[:count])
        for size in range(int(style.size), smallest - 1, -1):
            if len(canvas.wrap(kept, style.sized(size), box.w)) * size * LEADING <= box.h:
                canvas.paragraph(kept, style.sized(size), box)
                return
    canvas.paragraph(sentences[0], style.sized(smallest), box)
