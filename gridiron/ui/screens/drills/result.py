"""How a try went. It takes the place of the cards, so the last play is still seen on the field."""

from collections.abc import Callable

from gridiron.drills.goals import goal_text
from gridiron.drills.schema import STARS
from gridiron.engine.events import Event
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue
from gridiron.ui.screens.drills.parts import draw_stars
from gridiron.ui.screens.drills.session import DrillSession
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part

VERDICTS = ("Not this time", "One star", "Two stars", "Three stars!")
STAR_SECONDS = 0.3


class Result(Part):
    """`sound` plays a sound by its name."""

    session: DrillSession

    def __init__(self, session: DrillSession, sound: Callable[[str], None]) -> None:
        super().__init__(session)
        self._sound, self._cue, self._lit = sound, Cue(), 0

    @property
    def showing(self) -> bool:
        return self.session.attempt.finished

    def hear(self, event: Event) -> None:
        self._cue.start(STAR_SECONDS * STARS)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        session, box = self.session, layout.table
        canvas.panel(box)
        if session.suspense:
            return
        lit = min(session.stars, int(self._cue.share(canvas) * STARS))
        if lit > self._lit:
            self._lit = lit
            self._sound(f"match {3 * lit + 2}")
        stars, rest = Box.around(box.centre, box.w - 40, 196).split_y(92, 8)
        verdict, advice = rest.split_y(60, 4)
        draw_stars(canvas, stars, lit)
        words = VERDICTS[session.stars]
        style = theme.HEADLINE.sized(54).tinted(theme.GOLD if session.stars else theme.TEXT)
        canvas.text(words.upper(), style, verdict.centre, Align.CENTRE)
        canvas.text(self._advice(), theme.BODY.sized(21), advice.centre, Align.CENTRE, advice.w)

    def _advice(self) -> str:
        session = self.session
        if session.shown:
            return "To keep the stars, play it again by yourself."
        if session.stars == STARS:
            return "Every goal is met."
        missed = goal_text(session.attempt.drill.written.goals[session.stars])
        return f"Still to do: {missed[0].lower()}{missed[1:]}. A retry has the same cards."
