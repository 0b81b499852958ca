"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from gridiron.ui.art.emblem import fan
from gridiron.ui.art.stadium import stadium
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.scene import Scene
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.scenes.common import standing_text

if TYPE_CHECKING:
    from gridiron.ui.app import App

NAME = theme.Style(theme.SLANTED, 168, theme.WHITE)
TAGLINE = theme.Style(theme.CONDENSED, 27, theme.NIGHT)
BUTTON_SIZE = (420, 66)


class TitleScene(Scene):
    def __init__(self, app: "App") -> None:
        self.app = app

    def widgets(self, stage: Box) -> list[Widget]:
        app, saved = self.app, self.app.saved
        button = partial(Button, box=Box(), size=30)
        menu = [
            button(name="new", label="Exhibition game", key=pygame.K_n, press=app.show_setup),
            button(name="quit", label="Quit", key=pygame.K_q, press=app.quit),
        ]
        if saved is not None:
            note = standing_text(saved, app.names)
            menu.insert(
                0, button(name="resume", label="Resume", note=note, press=partial(app.play, saved))
            )
        menu[0].tone, menu[0].key = Tone.PRIMARY, pygame.K_RETURN
        for row, item in enumerate(menu):
            centre = stage.cx, stage.cy + 190 + row * (BUTTON_SIZE[1] + theme.GAP)
            item.box = Box.around(centre, *BUTTON_SIZE)
        return list(menu)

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
