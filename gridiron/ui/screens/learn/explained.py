"""The screens outside a game on which pointing at a term explains it."""

from functools import cached_property

from gridiron.engine.rules import Rules
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.learn.help import rules_on
from gridiron.ui.screens.learn.tips import Tips
from gridiron.ui.screens.navigator import Navigator


class Explained(Screen):
    """A scene built on this calls its `draw` and `draw_over`, and includes its `widgets`."""

    nav: Navigator

    @cached_property
    def _tips(self) -> Tips:
        return Tips()

    @cached_property
    def _rules(self) -> Rules:
        return rules_on(self.nav.stack).engine

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._tips.begin()

    def widgets(self, stage: Box) -> list[Widget]:
        return [*super().widgets(stage), *self._tips.widgets()]

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        self._tips.finish(canvas, self._rules)
