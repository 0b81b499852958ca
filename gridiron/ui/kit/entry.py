"""A box for one line of typed text. Its screen holds the text, and gets it through `take_text`."""

from dataclasses import dataclass

from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Look, Widget


@dataclass(kw_only=True)
class Entry(Widget):
    text: str
    placeholder: str = ""
    edge: Colour = theme.GOLD
    focusable: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.plate(self.box, theme.WELL, edge=self.edge, line=2)
        style = theme.Style(theme.BOLD, self.box.h / 2, theme.TEXT if self.text else theme.EDGE)
        words = self.text or self.placeholder
        written = canvas.text(words, style, self.box.centre, Align.CENTRE, self.box.w - 48)
        # The caret does not blink, so that the window can sleep.
        x = written.right + 6 if self.text else written.x - 6
        canvas.plate(Box.around((x, self.box.cy), 3, style.size), theme.GOLD, radius=1)
