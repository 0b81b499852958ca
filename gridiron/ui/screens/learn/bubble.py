"""A bubble of words beside what it explains."""

from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import LEADING, Canvas
from gridiron.ui.kit.theme import Colour

BUBBLE_WIDTH = 400
PADDING = 14
TITLE_HEIGHT = 30
CLEARANCE = 12


def draw_bubble(canvas: Canvas, near: Box, title: str, words: str, colour: Colour) -> None:
    """Under a box, or over it where the window has no room below."""
    lines = canvas.wrap(words, theme.BODY, BUBBLE_WIDTH - 2 * PADDING)
    height = 2 * PADDING + TITLE_HEIGHT + len(lines) * theme.BODY.size * LEADING
    room = canvas.window.inset(8)
    y = near.bottom + CLEARANCE
    if y + height > room.bottom:
        y = near.y - CLEARANCE - height
    x = max(room.x, min(near.cx - BUBBLE_WIDTH / 2, room.right - BUBBLE_WIDTH))
    box = Box(x, max(room.y, y), BUBBLE_WIDTH, height)
    canvas.halo(box.inset(-4).moved(0, 4), (*theme.BLACK, 200), 14)
    canvas.plate(box, theme.RAISED, theme.PANEL, edge=colour, line=2)
    head, body = box.inset(PADDING).split_y(TITLE_HEIGHT)
    canvas.text(title.upper(), theme.HEADING.tinted(colour), (head.x, head.y + 11), width=head.w)
    canvas.paragraph(words, theme.BODY, body._replace(h=body.h + 1))
