"""A big moment: the words that sweep in above the field, and the effects that go with them.

Each effect is drawn at a `share` of the way through the moment.
"""

from gridiron.engine.events import (
    BallPlaced,
    Dealt,
    Event,
    FlagThrown,
    Matched,
    PeriodEnded,
    PlayEnded,
)
from gridiron.engine.state import NONE, QUARTERS, KickHand
from gridiron.story.report import HALFTIME, headline
from gridiron.story.terms import name_words, period_name
from gridiron.ui.art import figures, icons
from gridiron.ui.art.turf import Pitch, mark
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue, between, ease_out, span
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.recap import winner_of
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.shots import CHAIN_TIGHT, Shot, is_breakaway
from gridiron.ui.screens.game.tray import GREAT_CHAIN, LONG_CHAIN, chain_title
from gridiron.ui.screens.wording import signed

SECONDS = 2.2
OPENING = 0.12
WIDTH, HEIGHT, SLIDE = 720, 54, 160
KICKS = {
    KickHand.FIELD_GOAL: "MATCH TO RAISE THE ODDS",
    KickHand.PUNT: "MATCH FOR A LONGER PUNT",
    KickHand.COVERAGE: "STOP THE RETURN",
    KickHand.RETURN: "RUN IT BACK",
}
# Each firework: how far across the open sky, how far down it, and when it bursts.
FIREWORKS = ((0.3, 0.4, 0.0), (0.72, 0.55, 0.2), (0.45, 0.62, 0.42))
LINE_YARDS = 0.18
ROUGE = (226, 32, 56, 170)
MUST_GO_FOR_TWO = "MUST GO FOR TWO"
LENS = (176, 108)
RIPPLES = (40, 60, 80, 100, 120, 140)


def banner_for(event: Event) -> str | None:
    if isinstance(event, Dealt):
        return KICKS.get(event.play.kick_hand)
    if isinstance(event, Matched):
        return chain_title(event).upper() if len(event.cards) >= LONG_CHAIN else None
    if isinstance(event, BallPlaced) and event.after.clockless:
        return f"ROUND {event.after.period - QUARTERS}"
    if isinstance(event, PeriodEnded) and event.period > QUARTERS and event.after.clockless:
        # The next round has a banner of its own.
        return None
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
        self.moments = [self._dressed(it, words) for it in events if (words := self._words(it))]
        if latest and self.session.forced_to_try:
            self.moments.append((MUST_GO_FOR_TWO, theme.GOLD))
        self._cue.start(SECONDS * len(self.moments))

    def _words(self, event: Event) -> str | None:
        words = banner_for(event)
        if not isinstance(event, PlayEnded) or words not in (None, "FIRST DOWN"):
            return words
        if is_breakaway(event, self.session.rules.first_down):
            return "BREAKAWAY"
        if words or not event.big_play:
            return words
        yards = f"  {signed(event.big_play_yards)} YD" * bool(event.big_play_yards)
        return f"BIG PLAY: {name_words(event.big_play).upper()}{yards}"

    def _dressed(self, event: Event, words: str) -> tuple[str, Colour]:
        if isinstance(event, FlagThrown) or (isinstance(event, PlayEnded) and event.play.wiped_out):
            return words, theme.GOLD
        if isinstance(event, BallPlaced):
            turn = "BALL" if event.after.down else "GO FOR TWO"
            words = f"{words}  ·  {self.session.names[event.team].upper()} {turn}"
            return words, self.session.uniforms[event.team].colour
        if isinstance(event, Matched) and len(event.cards) >= GREAT_CHAIN:
            return words, theme.GOLD
        team = self.session.view.holder if isinstance(event, Matched) else winner_of(event)
        if isinstance(event, PlayEnded) and words == "BREAKAWAY":
            team = event.play.offense
        if team == NONE:
            return words, theme.RAISED
        if words == "ROUGE" or (
            event.after.offense == team and words in ("TOUCHDOWN", "FIRST DOWN", "BREAKAWAY")
        ):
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


def draw_band(canvas: Canvas, pitch: Pitch, start: float, end: float, colour: Colour) -> None:
    band = mark(canvas.pixels(pitch.box), pitch.markings, start, end, colour)
    canvas.picture(band, pitch.at((start + end) / 2, 0.5))


def draw_line(canvas: Canvas, pitch: Pitch, yard: float, colour: Colour) -> None:
    reach = LINE_YARDS * pitch.markings.stride
    draw_band(canvas, pitch, yard - reach, yard + reach, colour)


def first_down(canvas: Canvas, pitch: Pitch, shot: Shot, share: float) -> None:
    """The line to gain lights up, and arrows run on from it."""
    line = shot.ball if shot.line_to_gain is None else shot.line_to_gain
    stride = pitch.markings.stride
    draw_band(canvas, pitch, line - stride, line + stride, (*theme.GOLD, 150))
    for at in range(3):
        yard = line + shot.forward * stride * (2 + at * 2.4 + 7 * ease_out(share))
        arrow = icons.pointer(canvas.px(20), theme.GOLD, shot.forward > 0)
        for lane in (0.22, 0.78):
            canvas.picture(arrow, pitch.at(yard, lane))


def turnover(canvas: Canvas, pitch: Pitch, shot: Shot, colour: Colour, share: float) -> None:
    """Ripples spread from the ball, and arrows show that play now runs the other way."""
    _ripple(canvas, pitch.at(shot.ball, 0.5), mix(colour, theme.WHITE, 0.5), share)
    ahead = -1 if shot.team else 1
    for at in range(3):
        yard = shot.ball + ahead * pitch.markings.stride * (5 + at * 2.4 + 7 * ease_out(share))
        canvas.picture(icons.pointer(canvas.px(20), theme.WHITE, ahead > 0), pitch.at(yard, 0.5))


def fireworks(canvas: Canvas, layout: Layout, colour: Colour, share: float) -> None:
    """They burst on both sides of the scoreboard."""
    room, bright = layout.scoreboard.x - canvas.stage.x, mix(colour, theme.WHITE, 0.35)
    for left in (canvas.stage.x, layout.scoreboard.right):
        for (across, down, at), spark in zip(FIREWORKS, (bright, theme.GOLD, bright), strict=True):
            centre = left + room * across, layout.scoreboard.y + layout.scoreboard.h * down
            burst(canvas, centre, 56, spark, span(share, at, at + 0.55))


def dead_ball(
    canvas: Canvas, pitch: Pitch, shot: Shot, words: str, colour: Colour, share: float
) -> None:
    """Ripples spread from a kick that has come down, and a word on it rises."""
    x, y = pitch.at(shot.ball, 0.5)
    y += (shot.lane - 0.5) * pitch.box.h
    _ripple(canvas, (x, y), colour, share)
    style = theme.HEADLINE.sized(32).tinted(colour)
    width = canvas.measure(words, style) + 22
    x = max(pitch.box.x + width / 2, min(x, pitch.box.right - width / 2))
    canvas.tag(words, style, Box.around((x, y - 28 - 30 * ease_out(share)), width, 34), theme.NIGHT)


def light_end_zone(canvas: Canvas, pitch: Pitch, shot: Shot, colour: Colour) -> None:
    length, depth, _ = pitch.markings
    start = -depth if shot.ball < length / 2 else length
    draw_band(canvas, pitch, start, start + depth, colour)


def _ripple(canvas: Canvas, centre: Point, colour: Colour, share: float) -> None:
    for start in (0, 0.3):
        if 0 < (grown := span(share, start, start + 0.7)) < 1:
            width = canvas.px(RIPPLES[int(grown * len(RIPPLES))])
            canvas.picture(figures.ring(width, colour), centre)


def burst(canvas: Canvas, centre: Point, radius: float, colour: Colour, share: float) -> None:
    if 0 < share < 1:
        frame = int(share * figures.SPARK_FRAMES)
        sparks = figures.sparks(canvas.px(2 * radius), colour, frame)
        canvas.picture(sparks, (centre[0], centre[1] + 10 * share**2))


def measurement(
    canvas: Canvas, layout: Layout, pitch: Pitch, shot: Shot, yards: int, share: float
) -> None:
    """The chain is carried out to the ball, and a close-up shows it being pulled tight."""
    if shot.line_to_gain is None:
        return
    made = (shot.ball - shot.line_to_gain) * shot.forward >= 0
    lane = between(0.3, 0.7, ease_out(span(share, 0, 0.3)))
    began = shot.line_to_gain - yards * shot.forward
    back = pitch.at(max(0, min(pitch.markings.length, began)), lane)
    _chain(canvas, back, pitch.at(shot.line_to_gain, lane), 44, 4)
    lens = Box(layout.scoreboard.right + 16, layout.scoreboard.y, *LENS)
    if lens.right > canvas.window.right:
        lens = Box(layout.log.right - lens.w, layout.scoreboard.bottom + 4, *LENS)
    tight = ease_out(span(share, 0.15, CHAIN_TIGHT))
    verdict = theme.WHITE if tight < 1 else theme.GOOD if made else theme.BAD
    canvas.plate(lens, (26, 104, 54), (44, 140, 72), edge=verdict, line=4)
    ground = lens.bottom - 26
    # The ball's nose is past the stake, or short of it.
    tip = lens.cx + shot.forward * between(-50, 16 if made else 54, tight)
    _chain(canvas, (lens.cx - shot.forward * 78, ground + 14), (tip, ground + 14), 92, 6, False)
    canvas.picture(icons.football(canvas.px(64)), (lens.cx - 2 * shot.forward, ground - 8))


def _chain(
    canvas: Canvas, back: Point, front: Point, height: float, link: float, both: bool = True
) -> None:
    reach = Box(min(back[0], front[0]), back[1] - link, abs(front[0] - back[0]), 2 * link)
    links = figures.chain(canvas.size[0], canvas.px(link))
    canvas.picture(links, (canvas.window.cx, back[1]), reach)
    for x, y in (back, front) if both else (front,):
        canvas.picture(figures.stake(canvas.px(height)), (x, y - height / 2))
