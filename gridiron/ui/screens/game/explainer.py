"""Help on the game screen's terms. It comes last among the parts, so that it sees every word."""

from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.learn.tips import Tips


class Explainer(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tips = Tips()

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        self._tips.begin()

    def widgets(self, layout: Layout) -> list[Widget]:
        return self._tips.widgets()

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        self._tips.finish(canvas, self.session.rules)
