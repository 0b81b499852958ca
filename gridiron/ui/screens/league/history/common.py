"""What the newspaper and the museum share."""

from collections.abc import Callable

from gridiron.errors import InputError
from gridiron.league.league import League
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.panels import Frame
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, back_button
from gridiron.ui.screens.league.box_score import BoxScoreScreen
from gridiron.ui.screens.navigator import Navigator


class HistoryScreen(Screen):
    """A screen that is pushed over another, and reads a league."""

    frame = Frame(margin=(20, 12), foot_height=48)

    def __init__(self, nav: Navigator, league: League) -> None:
        self.nav, self.league = nav, league

    def back_button(self, stage: Box) -> Button:
        return back_button(self.frame.foot(stage), self.nav.stack.pop)

    def attempt(self, read: Callable[[], object]) -> None:
        """Do something that reads the league's file, and say so if it cannot be read."""
        try:
            with self.league.file.reading():
                read()
        except InputError as error:
            self.nav.tell("That could not be opened", str(error))

    def open_game(self, game: int) -> None:
        nav, league = self.nav, self.league
        self.attempt(lambda: nav.stack.push(BoxScoreScreen(nav, league, league.game(game))))

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
