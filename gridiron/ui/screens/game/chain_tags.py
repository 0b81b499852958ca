"""Over the cards: what each that fits would make of the chain, and the perks that it has earned."""

from dataclasses import dataclass

from gridiron.engine.actions import Verb
from gridiron.engine.events import Event
from gridiron.engine.game import Action
from gridiron.engine.perk_rules import Perk
from gridiron.story.terms import name_words
from gridiron.ui.art import icons
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.screens.game.foresight import earned
from gridiron.ui.screens.game.layout import LIFT, Layout
from gridiron.ui.screens.game.links import Chain, extended
from gridiron.ui.screens.game.outlook import figure_of, merit, rung_after
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session

HEIGHT = 26
STAR = 17
FIGURE = theme.HEADING.sized(23).tinted(theme.NIGHT)
PERK = theme.HEADING.sized(18).tinted(theme.NIGHT)
PERK_HEIGHT = 21
MOST_PERKS = 3


@dataclass(frozen=True, slots=True)
class Offer:
    """The play, were this card linked next and the chain then played."""

    figure: str
    # Whether it would earn a perk that the chain has not yet.
    earns: bool
    # Whether nothing could follow it, so that a click on it plays the chain.
    last: bool
    # Whether the chain is worth more without it, since it would spoil a perk.
    spoils: bool = False


class ChainTags(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._known: dict[Chain, tuple[dict[int, Offer], list[Perk]]] = {}

    @property
    def showing(self) -> bool:
        return self.session.chaining

    def hear(self, event: Event) -> None:
        self._known = {}

    def _longer(self, chain: Chain) -> dict[int, Chain]:
        match, hand = self.session.match, self.session.view.hand
        ways = (
            (card, extended(chain, card, lambda way: match.allows(Action(Verb.MATCH, way))))
            for card in hand.slots[: hand.size]
        )
        return {card: way for card, way in ways if way}

    def outlook(self) -> tuple[dict[int, Offer], list[Perk]]:
        """An offer for each card that fits, and the perks that the chain has earned so far."""
        view, rules, chain = self.session.view, self.session.rules, self.session.chain
        if chain not in self._known:
            perks, offers = earned(view, rules, chain), {}
            for card, way in self._longer(chain).items():
                rung = rung_after(view, rules, way)
                spoils = bool(perks) and merit(view, rung) < merit(
                    view, rung_after(view, rules, chain)
                )
                earns = not spoils and any(it not in perks for it in earned(view, rules, way))
                offers[card] = Offer(figure_of(view, rung), earns, not self._longer(way), spoils)
            self._known[chain] = offers, perks
        return self._known[chain]

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        session, (offers, perks) = self.session, self.outlook()
        boxes, slot_of = session.slot_boxes(layout), session.view.hand.slot_of
        for card, offer in offers.items():
            # A hint has the card's top edge.
            if card not in session.hint:
                _draw_offer(canvas, boxes[slot_of[card]], offer)
        for card in session.chain:
            box = boxes[slot_of[card]].moved(0, -LIFT)
            own = [it for it in perks if not it.when.by_card or it.when.cards >> card & 1]
            if own and card not in session.hint:
                canvas.dot((box.cx, box.y - 2), HEIGHT, theme.VIOLET)
                canvas.picture(icons.star(canvas.px(STAR), theme.NIGHT), (box.cx, box.y - 3))
        last = boxes[slot_of[session.chain[-1]]]
        for row, perk in enumerate(perks[:MOST_PERKS]):
            name = name_words(perk.name).upper()
            width = min(canvas.measure(name, PERK) + 16, last.w + 16)
            at = last.cx, last.y - LIFT - 2 - row * (PERK_HEIGHT + 2)
            canvas.tag(name, PERK, Box.around(at, width, PERK_HEIGHT), theme.VIOLET)


def _draw_offer(canvas: Canvas, card: Box, offer: Offer) -> None:
    words = f"{offer.figure} ENDS" if offer.last else offer.figure
    width = min(card.w + 6, canvas.measure(words, FIGURE) + 18 + STAR * offer.earns)
    tag = Box.around((card.cx, card.y - 4), width, HEIGHT)
    fill = theme.VIOLET if offer.earns else theme.BAD if offer.spoils else theme.SKY
    canvas.plate(tag, fill, radius=6, edge=theme.NIGHT, line=2)
    star, room = tag.inset(6, 0).split_x(STAR * offer.earns)
    if offer.earns:
        canvas.picture(icons.star(canvas.px(STAR - 2), theme.NIGHT), star.centre)
    canvas.text(words, FIGURE, room.centre, Align.CENTRE, room.w)
