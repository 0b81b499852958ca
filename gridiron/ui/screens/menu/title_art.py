"""The title screen without its menu, which can be drawn before the rest of the game has loaded."""

from gridiron.ui.art.emblem import fan
from gridiron.ui.art.stadium import stadium
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen

NAME = theme.Style(theme.SLANTED, 168, theme.WHITE)
TAGLINE = theme.Style(theme.CONDENSED, 27, theme.NIGHT)


class TitleArt(Screen):
    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.stage.centre
        canvas.picture(stadium(canvas.size), canvas.window.centre)
        canvas.text("GRIDIRON", NAME.tinted(theme.NIGHT), (x + 5, y - 269), Align.CENTRE)
        canvas.text("GRIDIRON", NAME, (x, y - 276), Align.CENTRE)
        ribbon = Box.around((x, y - 180), 440, 40)
        canvas.plate(ribbon, theme.GOLD, theme.AMBER, radius=6)
        canvas.text(
            "FOOTBALL, PLAYED WITH SOLITAIRE CARDS", TAGLINE, ribbon.centre, Align.CENTRE, 410
        )
        canvas.picture(fan(canvas.px(150)), (x, y))
