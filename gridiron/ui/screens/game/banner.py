"""The words that sweep in above the field at a big moment."""

from gridiron.engine.events import Dealt, Event, FlagThrown, Matched, PeriodEnded, PlayEnded
from gridiron.engine.state import NONE, KickHand
from gridiron.story.report import HALFTIME, headline
from gridiron.story.terms import period_name
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue, ease_out, span
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.recap import winner_of
from gridiron.ui.screens.game.session import Session

SECONDS = 2.2
OPENING = 0.12
WIDTH, HEIGHT, SLIDE = 720, 54, 160
LONG_CHAIN = 5
KICKS = {
    KickHand.FIELD_GOAL: "MATCH TO RAISE THE ODDS",
    KickHand.PUNT: "MATCH FOR A LONGER PUNT",
    KickHand.COVERAGE: "STOP THE RETURN",
    KickHand.RETURN: "RUN IT BACK",
}


def banner_for(event: Event) -> str | None:
    if isinstance(event, Dealt):
        return KICKS.get(event.play.kick_hand)
    if isinstance(event, Matched):
        return f"CHAIN OF {len(event.cards)}" if len(event.cards) >= LONG_CHAIN else None
    if isinstance(event, PeriodEnded) and event.period == HALFTIME:
        # The halftime screen comes first, so this is seen as play resumes.
        return "SECOND HALF"
    if isinstance(event, PeriodEnded):
        return headline(event) or f"END OF {period_name(event.period).upper()}"
    return headline(event)


class Banner(Part):
    """It shows one action's big moments in turn, and gives way to the next action."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.moments: list[tuple[str, Colour]] = []
        self._cue = Cue()

    def hear(self, event: Event) -> None:
        latest = () if self.session.skipping else self.session.latest
        # A chain that ends the play gives way to the result.
        events = [it for it in latest if not isinstance(it, Matched) or it is latest[-1]]
        self.moments = [self._dressed(it, words) for it in events if (words := banner_for(it))]
        self._cue.start(SECONDS * len(self.moments))

    def _dressed(self, event: Event, words: str) -> tuple[str, Colour]:
        if isinstance(event, FlagThrown) or (isinstance(event, PlayEnded) and event.play.wiped_out):
            return words, theme.GOLD
        team = self.session.view.holder if isinstance(event, Matched) else winner_of(event)
        if team == NONE:
            return words, theme.RAISED
        if event.after.offense == team and words in ("TOUCHDOWN", "FIRST DOWN"):
            words = f"{words}  {self.session.names[team].upper()}"
        return words, self.session.uniforms[team].colour

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if not self.moments or self.session.suspense:
            return
        if not canvas.pace:
            # Without animation, the biggest moment stays up until the next action.
            _draw(canvas, layout, *self.moments[0], 0.5)
        elif (share := self._cue.share(canvas)) < 1:
            at, part = divmod(share * len(self.moments), 1)
            _draw(canvas, layout, *self.moments[int(at)], part)


def _draw(canvas: Canvas, layout: Layout, words: str, colour: Colour, share: float) -> None:
    box = Box.around((layout.field.cx, layout.field.y - HEIGHT / 2), WIDTH, HEIGHT)
    arrived = ease_out(span(share, 0, OPENING))
    opened = arrived - span(share, 1 - OPENING, 1) ** 2
    seen = Box.around(box.centre, WIDTH * opened, HEIGHT)
    ink = theme.NIGHT if colour == theme.GOLD else theme.WHITE
    dark = mix(colour, theme.BLACK, 0.2 if colour == theme.GOLD else 0.5)
    canvas.plate(box, colour, dark, radius=6, edge=theme.WHITE, line=2, within=seen)
    for x in (box.x + 14, box.x + 26, box.right - 32, box.right - 20):
        canvas.plate(Box(x, box.y + 10, 6, HEIGHT - 20), ink, radius=2, within=seen)
    style, room = theme.HEADLINE.sized(48).tinted(ink), WIDTH - 100
    slide = SLIDE * (1 - arrived)
    if min(canvas.measure(words, style), room) + 2 * slide <= seen.w:
        canvas.text(words, style, (box.cx - slide, box.cy), Align.CENTRE, room)
