"""The frame of a screen that is reached from the title: a heading, a body and a row of buttons."""

from collections.abc import Callable

from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, back_button, main_button
from gridiron.ui.screens.navigator import Navigator

HEADING_HEIGHT = 84
BUTTON_HEIGHT = 68


class Page(Screen):
    heading = ""
    sheet = (1160, 730)

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav

    def body(self, stage: Box) -> Box:
        rest = Box.around(stage.centre, *self.sheet).split_y(HEADING_HEIGHT)[1]
        return rest.split_y(-BUTTON_HEIGHT, 16)[0]

    def footer(self, stage: Box) -> Box:
        return Box.around(stage.centre, *self.sheet).split_y(-BUTTON_HEIGHT)[1]

    def leave(self) -> None:
        self.nav.show_title()

    def back_button(self, stage: Box) -> Button:
        return back_button(self.footer(stage), self.leave)

    def main_button(self, stage: Box, label: str, press: Callable[[], object]) -> Button:
        return main_button(self.footer(stage).split_x(-320)[1], label, press, name="start")

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        sheet = Box.around(canvas.stage.centre, *self.sheet)
        style = theme.HEADLINE.sized(56)
        canvas.text(self.heading.upper(), style, (sheet.cx, sheet.y + 30), Align.CENTRE)
