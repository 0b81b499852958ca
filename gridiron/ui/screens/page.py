"""A screen that is reached from the title: a heading, a body and a row of buttons."""

from collections.abc import Callable

from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.panels import Frame
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, back_button, main_button
from gridiron.ui.screens.navigator import Navigator


def page_frame(width: float, height: float) -> Frame:
    return Frame((width, height), head_height=68, foot_height=68, gap=16)


class Page(Screen):
    heading = ""
    frame = page_frame(1160, 730)

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav

    def leave(self) -> None:
        self.nav.show_title()

    def back_button(self, stage: Box) -> Button:
        return back_button(self.frame.foot(stage), self.leave)

    def main_button(self, stage: Box, label: str, press: Callable[[], object]) -> Button:
        return main_button(self.frame.foot(stage).split_x(-320)[1], label, press, name="start")

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        head = self.frame.head(canvas.stage)
        style = theme.HEADLINE.sized(56)
        canvas.text(self.heading.upper(), style, (head.cx, head.y + 30), Align.CENTRE)
