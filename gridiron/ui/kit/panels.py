"""A whole screen of titled panels, over one row of buttons."""

from collections.abc import Callable, Mapping

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Widget, main_button

BUTTONS_HEIGHT = 60


def page_of(stage: Box) -> tuple[Box, Box]:
    """The room for a screen's content, and for its row of buttons."""
    return stage.inset(20, 16).split_y(-BUTTONS_HEIGHT, GAP)


def onward(stage: Box, label: str, leave: Callable[[], object]) -> list[Widget]:
    """Enter, Esc or a click anywhere moves on."""
    box = Box.around(page_of(stage)[1].centre, 380, BUTTONS_HEIGHT)

    return [
        Widget(
            name="anywhere",
            box=page_of(stage)[0],
            key=Key.ESCAPE,
            focusable=False,
            press=leave,
        ),
        main_button(box, label, leave, name="onward"),
    ]


def under_title(box: Box) -> Box:
    return box.inset(14, 8).split_y(32, 6)[1]


def titled(canvas: Canvas, box: Box, title: str, note: str = "") -> Box:
    """Draw a panel with a heading, and return the room under it."""
    canvas.panel(box)
    header = box.inset(14, 8).split_y(32)[0]
    canvas.text(title, theme.HEADING.sized(22), (header.x, header.cy))
    canvas.text(note, theme.NOTE.sized(15), (header.right, header.cy), Align.RIGHT)
    canvas.plate(Box(header.x, header.bottom, header.w, 1), theme.EDGE, radius=0)
    return under_title(box)


def draw_tiles(canvas: Canvas, box: Box, figures: Mapping[str, str]) -> None:
    """A row of large figures, each over its label."""
    for (label, figure), tile in zip(figures.items(), box.columns(len(figures), GAP), strict=True):
        canvas.panel(tile)
        style = theme.HEADLINE.sized(tile.h / 2).tinted(theme.GOLD)
        canvas.text(figure, style, (tile.cx, tile.y + tile.h * 0.37), Align.CENTRE, tile.w - 24)
        canvas.text(label.upper(), theme.LABEL, (tile.cx, tile.y + tile.h * 0.8), Align.CENTRE)
