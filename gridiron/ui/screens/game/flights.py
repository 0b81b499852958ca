"""Cards in the air: one being dealt into its slot, and a matched one on its way to the ball.

A chain that is long, earns a perk or ends the play goes to the tray instead.
"""

import math
from copy import copy
from dataclasses import dataclass, field

from gridiron.engine.events import Dealt, Event, Matched
from gridiron.ui.art import cards
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, between, ease_both, ease_out, span
from gridiron.ui.screens.game import tray
from gridiron.ui.screens.game.field import pitch_in
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.moments import burst, fireworks
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.shots import ball_at

DEAL_SECONDS = 0.24
DEAL_GAP = 0.035
REFILL_GAP = 0.07
LINK_GAP = 0.06
FLIGHT_SECONDS = 0.55
# The share of a flight after which the card has landed, and only its sparks are left.
LANDING = 0.62
DROP = 46
TRAY_SECONDS = 2.0
# The shares of that by which the cards have landed in the tray, and its tags have come up.
GATHERED, TAGGED = 0.25, 0.5


def draw_dealing(
    canvas: Canvas, face: int, deck: cards.DeckDesign, box: Box, slide: float, share: float
) -> None:
    """It slides in face down from `slide` to the left, and turns over as it lands."""
    if share <= 0:
        return
    away, turn = 1 - ease_out(share), math.cos(math.pi * span(share, 0.25, 1))
    w, h = canvas.pixels(box)
    side = cards.back((w, h), deck) if turn > 0 else cards.face(face, (w, h), deck)
    if turn < 1:
        side = side.scaled((max(1, round(w * abs(turn))), h), smooth=False)
    canvas.picture(side, (box.cx - slide * away, box.cy - DROP * away))


def draw_moving(
    canvas: Canvas, face: int, deck: cards.DeckDesign, start: Box, end: Box, share: float
) -> None:
    """It goes face up from one place to another, and grows to fit."""
    gone = ease_both(share)
    box = Box(*(between(one, other, gone) for one, other in zip(start, end, strict=True)))
    picture = cards.face(face, canvas.pixels(max(end, start, key=lambda it: it.w)), deck).scaled(
        canvas.pixels(box)
    )
    canvas.picture(picture, box.centre)


@dataclass
class Flight:
    """It keeps a slot and a yard line, and not their places, so that it survives a resize."""

    face: int
    slot: int
    yard: float
    cue: Cue = field(default_factory=Cue)

    def draw(self, canvas: Canvas, face: Picture, start: Point, end: Point) -> bool:
        """False once it is over."""
        share = self.cue.share(canvas)
        if share >= LANDING:
            burst(canvas, end, 34, theme.GOLD, span(share, LANDING, 1))
            return share < 1
        flown = span(share, 0, LANDING)
        size = between(1, 0.12, ease_out(flown))
        small = face.scaled((int(face.width * size), int(face.height * size)), smooth=False)
        x = between(start[0], end[0], ease_both(flown))
        canvas.picture(small, (x, between(start[1], end[1], flown**0.8)))
        return True


class Flights(Part):
    """Always showing, as the match that ends a play flies after the table has gone."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.flying: list[Flight] = []
        self._play = copy(session.view.play)
        self.in_tray: tray.Cards | None = None
        self._showing_off = Cue()

    def hear(self, event: Event) -> None:
        session = self.session
        if isinstance(event, Dealt):
            self._play = event.play
        if not any(it is self.in_tray for it in session.latest) or isinstance(event, Dealt):
            self.in_tray = None
        if isinstance(event, Dealt) or session.skipping:
            self.flying = []
        if session.skipping:
            return
        if isinstance(event, tray.Cards) and (
            tray.deserves_tray(event) or event is tray.last_cards(session)
        ):
            self.in_tray = event
            self._showing_off.start(TRAY_SECONDS)
        elif isinstance(event, Matched):
            yard, gap = (
                ball_at(self.session.markings, self._play, event.gain),
                LINK_GAP * (len(event.cards) > 2),
            )
            for turn, (face, slot) in enumerate(zip(event.cards, event.slots, strict=True)):
                self.flying.append(Flight(face, slot, yard))
                self.flying[-1].cue.start(FLIGHT_SECONDS, turn * gap)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        boxes = self.session.slot_boxes(layout)
        deck = cards.deck_named(self.session.settings.deck)
        pitch = pitch_in(layout, self.session.markings)

        def draw(flight: Flight) -> bool:
            box = boxes[flight.slot]
            face = cards.face(flight.face, canvas.pixels(box), deck)
            return flight.draw(canvas, face, box.centre, pitch.at(flight.yard, 0.5))

        self.flying = [one for one in self.flying if one.slot < len(boxes) and draw(one)]
        if self.in_tray:
            self._draw_tray(canvas, layout, self.in_tray, boxes)

    def _draw_tray(
        self, canvas: Canvas, layout: Layout, event: tray.Cards, slots: list[Box]
    ) -> None:
        """During a play it covers the ladder, so it goes as soon as a card is picked up."""
        session, share = self.session, self._showing_off.share(canvas)
        if (share == 1 or session.chain) and event is not tray.last_cards(session):
            self.in_tray = None
            return
        tray.draw_tray(canvas, layout, event, session, span(share, GATHERED / 2, TAGGED))
        deck, perks = cards.deck_named(session.settings.deck), tray.perks_of(event, session)
        faces, places = tray.faces_in(event), tray.card_places(layout, event)
        great = isinstance(event, Matched) and len(faces) >= tray.GREAT_CHAIN
        for at, (face, place) in enumerate(zip(faces, places, strict=True)):
            lands = GATHERED * (0.6 + 0.4 * at / len(faces))
            if isinstance(event, Matched) and share < lands:
                start = slots[min(event.slots[at], len(slots) - 1)]
                draw_moving(
                    canvas, face, deck, start, place, span(share, lands - GATHERED * 0.6, lands)
                )
                continue
            tray.draw_card(canvas, place, face, perks, session)
            if perks or great:
                colour = theme.GOLD if great else theme.VIOLET
                burst(canvas, place.centre, 44, colour, span(share, lands, lands + 0.25))
        if great:
            fireworks(canvas, layout, theme.GOLD, share)
