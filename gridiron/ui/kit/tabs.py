"""A row of tabs, one of which is open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.kit.widgets import Button, Look, Widget, draw_focus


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
