"""The cards on the table, and picking two of them."""

from dataclasses import dataclass
from functools import partial

import pygame

from gridiron.cards.faces import NO_CARD, is_penalty, is_red
from gridiron.engine.actions import Verb
from gridiron.engine.events import CardAdded, Dealt, Event, Matched
from gridiron.engine.game import Action
from gridiron.engine.state import Phase
from gridiron.ui.art import cards
from gridiron.ui.game.flights import DEAL_GAP, DEAL_SECONDS, draw_dealing
from gridiron.ui.game.layout import LIFT, Layout, slot_boxes
from gridiron.ui.game.part import Part
from gridiron.ui.game.session import Session
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.motion import Cue, Glide
from gridiron.ui.kit.widgets import Look, Widget, draw_focus, draw_keycap

SLOT_KEYS = tuple(map(ord, "1234567890-="))
SLIDE = 150
RULE = "Match a red card with a black card one rank higher or lower. The ace is low."


@dataclass(kw_only=True)
class CardWidget(Widget):
    card: int
    deck: cards.Deck
    picked: bool
    hinted: bool
    # How far the card is above its slot.
    height: Glide
    dealing: Cue

    def draw(self, canvas: Canvas, look: Look) -> None:
        corner = self.box.w * cards.CORNER
        # A card can be picked while it is still being dealt, and is then at once in the hand.
        if self.picked:
            self.dealing.stop()
        dealt = self.dealing.share(canvas)
        if self.card == NO_CARD:
            canvas.plate(self.box, (*theme.NIGHT, 120), radius=corner)
            return
        if dealt < 1:
            draw_dealing(canvas, self.card, self.deck, self.box, SLIDE, dealt)
            return
        rest = LIFT if self.picked else LIFT / 2 if look.hovered or self.hinted else 0
        box = self.box.moved(0, -self.height.towards(rest, canvas))
        rim = theme.GOLD if self.picked else theme.GOOD if self.hinted else None
        if rim:
            canvas.halo(box.inset(-6), rim, 12)
        if look.focused:
            draw_focus(canvas, box.inset(-3), corner + 3)
        if rim:
            canvas.plate(box.inset(-4), rim, radius=corner + 4)
        canvas.picture(cards.face(self.card, canvas.pixels(box), self.deck), box.centre)
        if self.hinted:
            tag = Box.around((box.cx, box.y - 2), 52, 20)
            canvas.plate(tag, theme.GOOD, radius=5)
            canvas.text("HINT", theme.LABEL.tinted(theme.NIGHT), tag.centre, Align.CENTRE)
        if self.key is not None:
            draw_keycap(canvas, self.key, (box.cx, self.box.bottom + 3))


class Table(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.picked: int | None = None
        self.complaint = ""
        self._heights = [Glide(0.22) for _ in SLOT_KEYS]
        self._dealing = [Cue() for _ in SLOT_KEYS]

    @property
    def showing(self) -> bool:
        return self.session.view.phase == Phase.CARDS

    def hear(self, event: Event) -> None:
        self.picked, self.complaint = None, ""
        fresh: tuple[int, ...] = ()
        match event:
            case Dealt():
                fresh = tuple(range(len(event.cards)))
            case Matched():
                fresh = event.slots
            case CardAdded():
                fresh = (event.slot,)
        for turn, slot in enumerate(fresh):
            self._heights[slot].jump(0)
            self._dealing[slot].start(DEAL_SECONDS, turn * DEAL_GAP)

    def take_key(self, key: int) -> bool:
        if key == pygame.K_ESCAPE and self.picked is not None:
            self.pick(self.picked)
            return True
        return False

    def pick(self, slot: int) -> None:
        """Pick a card up, put it down again, or match it with the one that is up."""
        first, self.picked, self.complaint = self.picked, slot, ""
        if first == slot:
            self.picked = None
        elif first is not None:
            slots = self.session.view.hand.slots
            action = Action(Verb.MATCH, (slots[first], slots[slot]))
            if self.session.match.allows(action):
                self.session.act(action)
            else:
                self.complaint = _why_not(slots[first], slots[slot])

    def widgets(self, layout: Layout) -> list[Widget]:
        hand = self.session.view.hand
        return [
            CardWidget(
                name=f"slot {slot}",
                box=box,
                key=SLOT_KEYS[slot],
                press=partial(self.pick, slot),
                enabled=hand.slots[slot] != NO_CARD,
                card=hand.slots[slot],
                deck=cards.deck_named(self.session.settings.deck),
                picked=slot == self.picked,
                hinted=hand.slots[slot] in self.session.hint,
                dealing=self._dealing[slot],
                height=self._heights[slot],
            )
            for slot, box in enumerate(slot_boxes(layout.table, hand.size))
        ]

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        style = theme.STRONG.tinted(theme.BAD) if self.complaint else theme.NOTE.sized(17)
        box = layout.notice
        canvas.text(self.complaint or RULE, style, box.centre, Align.CENTRE, box.w - 28)


def _why_not(one: int, other: int) -> str:
    """Words for a pair that the engine has refused."""
    if is_penalty(one) or is_penalty(other):
        return "No match: only a wild card clears the penalty card."
    if is_red(one) == is_red(other):
        return f"No match: both are {'red' if is_red(one) else 'black'}. Pair a red with a black."
    return "No match: the ranks must be neighbours in A 2 3 4 5 6 7 8 9 10 J Q K."
