"""The cards on the table, and picking a pair or a chain of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gridiron.cards.faces import NO_CARD, is_wild
from gridiron.engine.actions import Verb
from gridiron.engine.card_play import matching_of
from gridiron.engine.events import CardAdded, Dealt, Event, Matched
from gridiron.engine.game import Action
from gridiron.engine.state import Phase
from gridiron.ui.art import cards, icons
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, Glide
from gridiron.ui.kit.widgets import Look, Widget, draw_focus, draw_keycap
from gridiron.ui.screens.game.flights import (
    DEAL_GAP,
    DEAL_SECONDS,
    REFILL_GAP,
    draw_dealing,
    draw_moving,
)
from gridiron.ui.screens.game.layout import LIFT, Layout, preview_boxes, preview_panel
from gridiron.ui.screens.game.links import Chain, Stroke, extended
from gridiron.ui.screens.game.match_rule import why_not
from gridiron.ui.screens.game.notice import draw_notice
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session

SLIDE = 150
SLOT_KEYS = tuple(map(Key.of, "1234567890-="))
LOCKED = "Wilds unlock when nothing else matches. There is a match here without one."
SPENT = "This play has no chains left, so no card can be picked."


@dataclass(kw_only=True)
class CardWidget(Widget):
    card: int
    face: int
    deck: cards.DeckDesign
    picked: bool
    locked: bool
    # Whether the play has no chain left to put it in.
    spent: bool
    # The tag on a card that a hint points to, or empty.
    hinted: str
    # Whether a perk has just given it.
    free: bool
    # Whether the chain in the hand can take it next, or None if there is no chain.
    fits: bool | None
    # Its place in the preview, if it is on its way from there, and otherwise where the deck is.
    shown_at: Box | None
    deck_x: float | None
    clicked: Callable[[], None]
    dragged: Callable[[Point], None]
    released: Callable[[], None]
    # How far the card is above its slot.
    height: Glide
    dealing: Cue
    follows_finger = True

    def click(self, point: Point) -> None:
        if self.press is not None:
            self.clicked()

    def drag(self, point: Point) -> None:
        self.dragged(point)

    def release(self) -> None:
        self.released()

    def draw(self, canvas: Canvas, look: Look) -> None:
        corner = self.box.w * cards.CORNER
        # A card can be picked while it is still being dealt, and is then at once in the hand.
        if self.picked:
            self.dealing.stop()
        dealt = self.dealing.share(canvas)
        if self.card == NO_CARD:
            canvas.plate(self.box, (*theme.NIGHT, 120), radius=corner)
            return
        if dealt < 1 and self.shown_at is not None:
            draw_moving(canvas, self.face, self.deck, self.shown_at, self.box, dealt)
            return
        if dealt < 1:
            slide = SLIDE if self.deck_x is None else self.box.cx - self.deck_x
            draw_dealing(canvas, self.face, self.deck, self.box, slide, dealt)
            return
        rest = (
            LIFT
            if self.picked
            else LIFT / 2
            if (look.hovered and not (self.locked or self.spent)) or self.hinted
            else 0
        )
        box = self.box.moved(0, -self.height.towards(rest, canvas))
        rim = theme.SKY if self.fits else theme.GOOD if self.hinted else None
        rim = theme.GOLD if self.picked else rim
        if rim:
            canvas.halo(box.inset(-6), rim, 12)
        if look.focused:
            draw_focus(canvas, box.inset(-3), corner + 3)
        if rim:
            canvas.plate(box.inset(-4), rim, radius=corner + 4)
        canvas.picture(cards.face(self.face, canvas.pixels(box), self.deck), box.centre)
        if self.locked or self.spent or (self.fits is False and not rim):
            canvas.plate(box, (*theme.NIGHT, 80 if self.spent else 135), radius=corner)
        if self.locked:
            _draw_lock(canvas, box)
        if words := self.hinted or "FREE" * self.free:
            tag = Box.around((box.cx, box.y - 2), canvas.measure(words, theme.LABEL) + 22, 20)
            fill = theme.GOOD if self.hinted else theme.VIOLET
            canvas.tag(words, theme.LABEL.tinted(theme.NIGHT), tag, fill)
        if self.key is not None:
            draw_keycap(canvas, self.key, (box.cx, self.box.bottom + 3))


def _draw_lock(canvas: Canvas, box: Box) -> None:
    canvas.picture(icons.padlock(canvas.px(box.w * 0.46)), (box.cx, box.y + box.h * 0.32))
    tag = Box.around((box.cx, box.y + box.h * 0.84), box.w - 12, 22)
    canvas.tag("LOCKED", theme.LABEL.tinted(theme.TEXT), tag, theme.NIGHT)


class CardTable(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.complaint = ""
        self._stroke: Stroke | None = None
        # The slots that were last refilled, in the order of drawing.
        self._refilled: list[int] = []
        # The slots of the cards that perks have given since the last action.
        self._free: list[int] = []
        self._heights = [Glide(0.22) for _ in SLOT_KEYS]
        self._dealing = [Cue() for _ in SLOT_KEYS]

    @property
    def showing(self) -> bool:
        return self.session.view.phase == Phase.CARDS

    def hear(self, event: Event) -> None:
        if isinstance(event, CardAdded) and event.free:
            self._free.append(event.slot)
            self._refilled += [] if is_wild(event.card) else [event.slot]
            self._dealing[event.slot].start(DEAL_SECONDS, len(self._free) * DEAL_SECONDS)
            return
        self.complaint, self._stroke, self._refilled, self._free = "", None, [], []
        match event:
            case Dealt():
                self._deal(list(range(len(event.cards))), DEAL_GAP)
            case Matched():
                self._refilled = sorted(event.slots)
            case CardAdded():
                self._refilled = [event.slot]
        self._deal(self._refilled, REFILL_GAP if self.session.preview else DEAL_GAP)

    def _deal(self, slots: list[int], gap: float) -> None:
        for turn, slot in enumerate(slots):
            self._heights[slot].jump(0)
            self._dealing[slot].start(DEAL_SECONDS, turn * gap)

    def take_key(self, key: Key) -> bool:
        # A key ends any drag, so that letting go afterwards plays nothing.
        self._stroke = self.session.dragged_to = None
        if key == Key.ESCAPE and self.session.chain:
            self.session.chain, self.complaint = (), ""
            return True
        return False

    def pick(self, slot: int) -> None:
        """Pick a card up, link it, go back to it or, if it is the last, play the chain."""
        session, self.complaint = self.session, ""
        chain, card = session.chain, session.view.hand.slots[slot]
        if session.out_of_chains:
            self.complaint = SPENT
        elif session.is_locked(card):
            self.complaint = LOCKED
        elif chain[-1:] == (card,):
            self._play()
        elif card in chain:
            session.chain = chain[: chain.index(card) + 1]
        elif longer := extended(chain, card, self._legal):
            session.chain = longer
            if not self._can_grow():
                self._play()
        else:
            if chain:
                faces = session.face_of(chain[-1]), session.face_of(card)
                self.complaint = why_not(matching_of(session.view, session.rules), *faces)
            # One card is easily picked again, but a slip should not cost a chain.
            session.chain = chain if len(chain) > 1 else (card,)

    def _legal(self, chain: Chain) -> bool:
        return self.session.match.allows(Action(Verb.MATCH, chain))

    def _fits(self, card: int) -> bool:
        return extended(self.session.chain, card, self._legal) is not None

    def _can_grow(self) -> bool:
        hand = self.session.view.hand
        return any(map(self._fits, hand.slots[: hand.size]))

    def _play(self) -> None:
        chain, self.session.chain = self.session.chain, ()
        if len(chain) > 1:
            self.session.act(Action(Verb.MATCH, chain))

    def _take_hold(self, slot: int) -> None:
        """A click, which may go on to be a drag."""
        session, card = self.session, self.session.view.hand.slots[slot]
        alone, self._stroke = session.chain == (card,), None
        self.pick(slot)
        if session.has_chains and (alone or session.chain[-1:] == (card,)):
            self._stroke = Stroke(session.chain or (card,), slot, self._legal)

    def _drag(self, boxes: list[Box], point: Point) -> None:
        session, stroke = self.session, self._stroke
        if stroke is None:
            return
        for slot, box in enumerate(boxes):
            if box.inset(0, -LIFT).holds(point):
                stroke.reach(slot, session.view.hand.slots[slot])
        if stroke.linked:
            session.chain, self.complaint = stroke.chain, ""
        session.dragged_to = point if session.chain else None

    def _let_go(self) -> None:
        stroke, self._stroke, self.session.dragged_to = self._stroke, None, None
        if stroke is not None and stroke.linked:
            self._play()

    def _hint(self) -> Chain:
        """A chain reads either way: from the end that was picked up, or else from the left."""
        hint, slot_of = self.session.hint, self.session.view.hand.slot_of
        start = self.session.chain[:1]
        if not hint:
            return hint
        return min(hint, hint[::-1], key=lambda way: (way[:1] != start, slot_of[way[0]]))

    def widgets(self, layout: Layout) -> list[Widget]:
        session, hand, chain = self.session, self.session.view.hand, self.session.chain
        boxes, hint = session.slot_boxes(layout), self._hint()
        shown = dict(
            zip(self._refilled, preview_boxes(layout.table, session.preview), strict=False)
        )
        return [
            CardWidget(
                name=f"slot {slot}",
                box=box,
                key=SLOT_KEYS[slot],
                press=partial(self.pick, slot),
                clicked=partial(self._take_hold, slot),
                dragged=partial(self._drag, boxes),
                released=self._let_go,
                enabled=card != NO_CARD,
                # A double click on the last card links it and plays the chain.
                repeats=chain[1:][-1:] == (card,),
                card=card,
                face=session.face_of(card),
                free=slot in self._free,
                deck=cards.deck_named(session.settings.deck),
                picked=card in chain,
                locked=session.is_locked(card),
                spent=session.out_of_chains,
                hinted=_hint_tag(hint, card),
                fits=self._fits(card) if session.chaining else None,
                shown_at=shown.get(slot),
                deck_x=preview_panel(layout.table).cx if session.preview else None,
                dealing=self._dealing[slot],
                height=self._heights[slot],
            )
            for slot, (box, card) in enumerate(zip(boxes, hand.slots, strict=False))
        ]

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        session = self.session
        complaint = self.complaint if session.chain or self.complaint in (LOCKED, SPENT) else ""
        dragging = session.dragged_to is not None and bool(self._stroke and self._stroke.linked)
        can_grow = session.chaining and self._can_grow()
        draw_notice(canvas, layout.notice, session, complaint, can_grow, dragging)


def _hint_tag(hint: Chain, card: int) -> str:
    if card not in hint:
        return ""
    return f"HINT {hint.index(card) + 1}" if len(hint) > 2 else "HINT"
