"""A win: confetti in the team's colours falls over the whole window, under fireworks."""

import math
import random

from gridiron.engine.events import Event, GameEnded
from gridiron.engine.state import lead_of
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, span
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.moments import fireworks
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session

SECONDS = 5.0
VOLLEYS = 3
SCRAP = (12, 16)
SWAY = 26
_dice = random.Random(0)
# Each scrap: how far across the window, when it starts to fall, and for how long.
SCRAPS = tuple((_dice.random(), _dice.uniform(0, 0.5), _dice.uniform(0.3, 0.5)) for _ in range(150))


class Confetti(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.falling = False
        self._cue = Cue()

    def hear(self, event: Event) -> None:
        view = self.session.view
        self.falling = isinstance(event, GameEnded) and lead_of(view, view.holder) > 0
        self._cue.start(SECONDS * self.falling)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if not self.falling or self.session.suspense:
            return
        share = self._cue.share(canvas)
        self.falling = share < 1
        team = self.session.uniforms[self.session.view.holder].colour
        colours = theme.mix(team, theme.WHITE, 0.2), theme.GOLD, theme.WHITE
        fireworks(canvas, layout, team, share * VOLLEYS % 1)
        for at, (across, start, length) in enumerate(SCRAPS):
            if 0 < (fallen := span(share, start, start + length)) < 1:
                x = canvas.window.w * across + SWAY * math.sin(fallen * 9 + at)
                width = 2 + round(SCRAP[0] * abs(math.cos(fallen * 16 + at)))
                scrap = Box.around((x, fallen * (canvas.window.h + 20) - 10), width, SCRAP[1])
                canvas.plate(scrap, colours[at % len(colours)], radius=2)
