"""The chain in the hand: which cards it can take next, its links, and its buttons."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue, between, ease_out, span
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.widgets import Button, Tone, Widget, button_row
from gridiron.ui.screens.game.layout import LIFT, Layout, bar_places
from gridiron.ui.screens.game.moments import burst
from gridiron.ui.screens.game.outlook import chain_worth
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session

LINK_LENGTH = 15
# The room round the curve, for the thickness of the links.
CHAIN_MARGIN = 10
BRONZE = (214, 146, 20)

Chain = tuple[int, ...]
# Whether the engine would take these cards as a match.
Legal = Callable[[Chain], bool]
# How far down a card the chain is fastened: between the rank and the suit, which both matter.
FASTENED = 0.58
DEEPEST_SAG = 0.3
# Links before the newest are thinner, or a long chain would bury the suits.
EARLIER_WEIGHT = 0.45
POP_SECONDS = 0.45
DISC = 30
# The colour that a chain's discs come to, by this many links.
HOT, HOTTEST_LINK = (255, 96, 48), 6
BEAD_GAP = 15
NUMBER = theme.HEADING.sized(23).tinted(theme.NIGHT)


@cached(48)
def _hanging_chain(size: Size, reach: int, sag: int, weight: float) -> Picture:
    """Its ends are `reach` apart, and `CHAIN_MARGIN` in from the picture's top corners."""
    sketch = Sketch(size, reach + 2 * CHAIN_MARGIN, theme.NIGHT, fineness=2)
    count = max(3, round(math.hypot(reach, 2 * sag) / (LINK_LENGTH * weight)))
    shares = (at / count for at in range(count + 1))
    joints = [(CHAIN_MARGIN + reach * at, CHAIN_MARGIN + 4 * sag * at * (1 - at)) for at in shares]
    links = list(pairwise(joints))
    for ends in links[::2]:
        for colour, width in ((theme.NIGHT, 15), (theme.GOLD, 11.5), (theme.NIGHT, 4.5)):
            sketch.stroke(colour, ends, width * weight)
    for ends in links[1::2]:
        for colour, width in ((theme.NIGHT, 7.5), (BRONZE, 4.5)):
            sketch.stroke(colour, ends, width * weight)
    return sketch.finish()


def extended(chain: Chain, card: int, legal: Legal) -> Chain | None:
    """A card that fits only the first turns the chain round, so any card is a good start."""
    return next((way for way in ((*chain, card), (*chain[::-1], card)) if legal(way)), None)


class Stroke:
    """One drag along the row.

    The pointer must cross cards to reach others, so a crossed card is linked only for as long as
    it lies on the way to the latest one that fits. Turning back settles what has been linked.
    """

    def __init__(self, chain: Chain, slot: int, legal: Legal) -> None:
        self.chain, self._slot, self._legal = chain, slot, legal
        self.linked = False
        self._rightwards: bool | None = None
        self._ways = [chain]

    def reach(self, slot: int, card: int) -> None:
        if slot == self._slot:
            return
        if (slot > self._slot) != self._rightwards:
            self._rightwards, self._ways = slot > self._slot, [self.chain]
        self._slot = slot
        if ways := [(*way, card) for way in self._ways if self._legal((*way, card))]:
            self.chain, self.linked = max(reversed(ways), key=len), True
            self._ways.append(self.chain)


class Links(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._drawn: Chain = ()
        self._pop = Cue()

    @property
    def showing(self) -> bool:
        return self.session.chaining

    def widgets(self, layout: Layout) -> list[Widget]:
        session, chain = self.session, self.session.chain
        others, play = bar_places(layout.bar)[1].split_x(-360, theme.GAP)
        undo, cancel = others.split_x(others.w * 0.55, theme.GAP)
        hold = partial(partial, setattr, session, "chain")
        ways_back = button_row(
            (undo, cancel),
            ("Undo", Key.BACKSPACE, hold(chain[:-1]), True),
            ("Cancel", Key.ESCAPE, hold(()), True),
            size=24,
        )
        return [
            *ways_back.values(),
            Button(
                name="play chain",
                box=play,
                label="Play chain",
                note=chain_worth(session.view, session.rules, chain),
                key=Key.ENTER,
                tone=Tone.GREEN,
                size=32,
                enabled=len(chain) > 1,
                press=partial(session.act, Action(Verb.MATCH, chain)),
            ),
        ]

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        session = self.session
        boxes, slot_of = session.slot_boxes(layout), session.view.hand.slot_of
        held = [boxes[slot_of[card]] for card in session.chain]
        ends = [(box.cx, box.y - LIFT + box.h * FASTENED) for box in held]
        for number, (start, end) in enumerate(pairwise(ends), 2):
            weight = 1 if number == len(ends) else EARLIER_WEIGHT
            _draw_link(canvas, start, end, held[0].h * DEEPEST_SAG, weight)
        if session.dragged_to is not None:
            _draw_lead(canvas, ends[-1], session.dragged_to)
        if session.chain != self._drawn:
            self._pop.start(POP_SECONDS * (len(session.chain) > 1))
            self._drawn = session.chain
        popped = self._pop.share(canvas)
        for number, end in enumerate(ends, 1):
            colour, size = theme.mix(theme.GOLD, HOT, min(1, (number - 1) / HOTTEST_LINK)), DISC
            if number == len(ends):
                # Each link goes off with a larger bang than the one before.
                burst(canvas, end, 36 + 10 * min(number, HOTTEST_LINK), colour, popped)
                swell = (8 + 3 * number) * (1 - ease_out(span(popped, 0, 0.7)))
                colour, size = theme.WHITE, DISC + 4 + round(swell)
            canvas.dot(end, size + 5, theme.NIGHT)
            canvas.dot(end, size, colour)
            canvas.text(str(number), NUMBER, end, Align.CENTRE)


def _draw_link(canvas: Canvas, start: Point, end: Point, deepest: float, weight: float) -> None:
    """A longer link hangs lower, so that two which pass the same card stay apart."""
    reach = round(abs(end[0] - start[0]))
    sag = round(min(deepest, 2.4 * math.sqrt(reach) - 10))
    box = Box(min(start[0], end[0]), start[1], reach, sag).inset(-CHAIN_MARGIN)
    canvas.picture(_hanging_chain(canvas.pixels(box), reach, sag, weight), box.centre)


def _draw_lead(canvas: Canvas, start: Point, end: Point) -> None:
    beads = round(math.dist(start, end) / BEAD_GAP)
    for at in range(1, beads + 1):
        place = between(start[0], end[0], at / beads), between(start[1], end[1], at / beads)
        canvas.dot(place, 11, theme.NIGHT)
        canvas.dot(place, 8, theme.GOLD)
