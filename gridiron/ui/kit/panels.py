"""The frame that divides a whole screen, and the titled panels that go in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Widget, main_button


@dataclass(frozen=True, slots=True)
class Frame:
    """How a screen is divided: a head, if it has one, a body, and a row of buttons."""

    # The size of a sheet in the middle of the stage. Without one, it fills all but the margin.
    sheet: tuple[float, float] | None = None
    margin: tuple[float, float] = (20, 16)
    head_height: float = 0
    foot_height: float = 60
    gap: float = GAP

    def _whole(self, stage: Box) -> Box:
        return Box.around(stage.centre, *self.sheet) if self.sheet else stage.inset(*self.margin)

    def head(self, stage: Box) -> Box:
        return self._whole(stage).split_y(self.head_height)[0]

    def body(self, stage: Box) -> Box:
        rest = self._whole(stage).split_y(self.head_height, self.gap if self.head_height else 0)[1]
        return rest.split_y(-self.foot_height, self.gap)[0]

    def foot(self, stage: Box) -> Box:
        return self._whole(stage).split_y(-self.foot_height)[1]


FULL_PAGE = Frame()


def onward(stage: Box, label: str, leave: Callable[[], object]) -> list[Widget]:
    """Enter, Esc or a click anywhere moves on."""
    box = Box.around(FULL_PAGE.foot(stage).centre, 380, FULL_PAGE.foot_height)

    return [
        Widget(
            name="anywhere",
            box=FULL_PAGE.body(stage),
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
