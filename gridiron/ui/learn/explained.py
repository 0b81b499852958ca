"""The screens outside a game on which pointing at a term explains it."""

from functools import cached_property
from typing import TYPE_CHECKING

from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.scene import Scene
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.learn.help import rules_on
from gridiron.ui.learn.tips import Tips
from gridiron.ui.scenes.final import FinalScene
from gridiron.ui.scenes.replay import ReplayScene

if TYPE_CHECKING:
    from gridiron.ui.app import App


class Explained(Scene):
    """Put it first among the bases of a scene that shows a game."""

    app: "App"

    @cached_property
    def _tips(self) -> Tips:
        return Tips()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._tips.begin()

    def widgets(self, stage: Box) -> list[Widget]:
        return [*super().widgets(stage), *self._tips.widgets()]

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self._tips.finish(canvas, rules_on(self.app.stack).engine)


class ExplainedFinal(Explained, FinalScene):
    pass


class ExplainedReplay(Explained, ReplayScene):
    pass
