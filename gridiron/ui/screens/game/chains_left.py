"""How many chains a play has left, where the rules allow only a few."""

from gridiron.story.terms import counted
from gridiron.ui.art import icons
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas

WIDTH = 158
# More than this are only counted.
MOST_DRAWN = 4
ICON = 42


def draw_chain_icons(canvas: Canvas, box: Box, left: int, whole: int) -> None:
    """An icon for each of the `whole`, of which those that are `left` are lit."""
    shown = min(whole, MOST_DRAWN)
    for at, place in enumerate(box.columns(shown, 0, box.h)):
        colour = theme.GOLD if at < left else theme.EDGE
        canvas.picture(icons.chain(canvas.px(place.w), colour), place.centre)


def draw_chains_left(canvas: Canvas, box: Box, left: int, played: int) -> None:
    words = f"{counted(left, 'chain')} left" if left else "No chains left"
    if left == 1:
        words = "Last chain" if played else "One chain only"
    ink = theme.GOLD if left else theme.MUTED
    canvas.plate(box, theme.NIGHT, radius=6, edge=ink, line=2)
    row, label = box.inset(6, 3).split_y(ICON)
    draw_chain_icons(canvas, row, left, left + played)
    canvas.text(
        words.upper(), theme.HEADING.sized(22).tinted(ink), label.centre, Align.CENTRE, label.w
    )
