"""The chance of winning, at the end of the scoreboard."""

from gridiron.engine.rules import CERTAIN
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Glide
from gridiron.ui.screens.game.coach.advice_feed import AdviceFeed
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.wording import percent

GLIDE_SECONDS = 0.4
# Only a finished game is certain.
SUREST = 0.999


class Gauge(Part):
    def __init__(self, advice_feed: AdviceFeed) -> None:
        super().__init__(advice_feed.session)
        self.advice_feed = advice_feed
        self.chance: float | None = None
        self._bar = Glide(GLIDE_SECONDS)

    def _catch_up(self) -> None:
        """The last figure stays through a result's suspense, and for the moment an answer takes."""
        advice_feed = self.advice_feed
        if not self.session.settings.win_chance:
            self.chance = None
        elif advice := advice_feed.advice:
            bound = 1 if self.session.match.over else SUREST
            self.chance = max(1 - bound, min(advice.chance, bound))
        elif advice_feed.absent and not self.session.suspense:
            self.chance = None

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        self._catch_up()
        if not self.session.settings.win_chance:
            return
        box, advice_feed = layout.chance, self.advice_feed
        canvas.plate(box, theme.BLACK, radius=7)
        style = theme.LABEL.sized(20).tinted(theme.TEXT)
        canvas.text("WIN CHANCE", style, (box.cx, box.y + 15), Align.CENTRE)
        if self.chance is None:
            lines = advice_feed.excuse, "F5 restarts" if advice_feed.stopped else "Play on"
            for words, down in zip(lines, (48, 70), strict=True):
                at = box.cx, box.y + down
                canvas.text(words, theme.NOTE, at, Align.CENTRE, box.w - 8)
            return
        figure = percent(self.chance * CERTAIN)
        canvas.text(figure, theme.HEADING.sized(44), (box.cx, box.y + 50), Align.CENTRE, box.w - 8)
        bar, (ours, theirs) = Box(box.x + 8, box.bottom - 18, box.w - 16, 11), self.session.uniforms
        share = bar.split_x(bar.w * self._bar.towards(self.chance, canvas))[0]
        canvas.plate(bar, theirs.colour, radius=3)
        canvas.plate(bar, ours.colour, radius=3, within=share)
        canvas.plate(Box.around((share.right, bar.cy), 3, bar.h + 4), theme.WHITE, radius=1)
