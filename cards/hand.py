"""The cards on the table, and the deck that fills their slots."""

from copy import copy
from dataclasses import dataclass, field
from typing import Annotated

from gridiron.cards.faces import FIRST_PENALTY, FIRST_WILD, MAX_EXTRAS, NO_CARD
from gridiron.cards.hashing import below, following
from gridiron.cards.pack import CARD_TABLE, Pack, lowest

MAX_SLOTS = 12
MAX_PREVIEW = 5


@dataclass(slots=True)
class Hand:
    """What a player knows: the first `size` slots, and how many cards are `left` to draw.

    `held` is the set of cards on the table, and `seen` of all that were shown since the shuffle.
    The first `shown` of `coming` are the next cards of the deck, and count among those `left`.
    """

    slots: Annotated[list[int], MAX_SLOTS] = field(default_factory=lambda: [NO_CARD] * MAX_SLOTS)
    # How many cards were left when each slot was filled: the highest is the oldest.
    age: Annotated[list[int], MAX_SLOTS] = field(default_factory=lambda: [0] * MAX_SLOTS)
    slot_of: Annotated[list[int], CARD_TABLE] = field(default_factory=lambda: [0] * CARD_TABLE)
    coming: Annotated[list[int], MAX_PREVIEW] = field(
        default_factory=lambda: [NO_CARD] * MAX_PREVIEW
    )
    shown: int = 0
    size: int = 0
    held: int = 0
    seen: int = 0
    left: int = 0
    # How many wilds this deal has, whether they are still to come or not.
    wilds: int = 0


@dataclass(slots=True)
class Deck:
    """The cards not yet drawn. It is shuffled as it is drawn, so unused cards cost nothing."""

    cards: Annotated[list[int], CARD_TABLE] = field(default_factory=lambda: [0] * CARD_TABLE)
    key: int = 0


def shuffle(deck: Deck, hand: Hand, pack: Pack, key: int, wilds: int) -> None:
    """Gather every card into a sorted deck, whose order of drawing `key` decides."""
    deck.cards = copy(pack.cards)
    penalties = pack.penalties.bit_count()
    for extra in range(wilds):
        deck.cards[pack.plain_count + extra] = FIRST_WILD + extra
    for extra in range(penalties):
        deck.cards[pack.plain_count + wilds + extra] = FIRST_PENALTY + extra
    deck.key = key
    hand.left = pack.plain_count + wilds + penalties
    hand.wilds = wilds
    hand.size = 0
    hand.shown = 0
    hand.held = 0
    hand.seen = 0


def draw(deck: Deck, key: int, hidden: int) -> int:
    """Take out the card that `key` picks from the `hidden` ones that are still face down."""
    place = below(key, hidden)
    card = deck.cards[place]
    deck.cards[place] = deck.cards[hidden - 1]
    return card


def turn_up(deck: Deck, hand: Hand, hidden: int) -> int:
    deck.key = following(deck.key)
    card = draw(deck, deck.key, hidden)
    hand.seen |= 1 << card
    return card


def show(deck: Deck, hand: Hand, count: int) -> None:
    """Turn up the next cards of the deck. They come in the same order as they would unseen."""
    while hand.shown < min(count, hand.left):
        hand.coming[hand.shown] = turn_up(deck, hand, hand.left - hand.shown)
        hand.shown += 1


def take_shown(deck: Deck, hand: Hand, left: int) -> int:
    card, last = hand.coming[0], hand.shown - 1
    for place in range(last):
        hand.coming[place] = hand.coming[place + 1]
    if left > hand.shown:
        hand.coming[last] = turn_up(deck, hand, left - hand.shown)
    else:
        hand.shown = last
    return card


def fill(deck: Deck, hand: Hand, slots: int) -> None:
    """Draw into a set of slots, from the left. Any that the deck has no card for are left empty."""
    key, left, drawn = deck.key, hand.left, 0
    while slots and left and hand.shown:
        drawn |= lay(hand, lowest(slots), take_shown(deck, hand, left), left)
        key, left, slots = deck.key, left - 1, slots & slots - 1
    while slots and left:
        key = following(key)
        drawn |= lay(hand, lowest(slots), draw(deck, key, left), left)
        left, slots = left - 1, slots & slots - 1
    while slots:
        hand.slots[lowest(slots)] = NO_CARD
        slots &= slots - 1
    deck.key, hand.left = key, left
    hand.held |= drawn
    hand.seen |= drawn


def lay(hand: Hand, slot: int, card: int, age: int) -> int:
    """Put a card in a slot, and return it as a set."""
    hand.slots[slot] = card
    hand.age[slot] = age
    hand.slot_of[card] = slot
    return 1 << card


def deal(deck: Deck, hand: Hand, slots: int) -> None:
    hand.size = slots
    fill(deck, hand, (1 << slots) - 1)


def take_cards(deck: Deck, hand: Hand, cards: int) -> None:
    """Remove a set of cards, and refill their slots from the left."""
    hand.held ^= cards
    slots = 0
    while cards:
        slots |= 1 << hand.slot_of[lowest(cards)]
        cards &= cards - 1
    fill(deck, hand, slots)


def oldest_slot(hand: Hand) -> int:
    oldest = 0
    for slot in range(1, hand.size):
        if hand.age[slot] > hand.age[oldest]:
            oldest = slot
    return oldest


def make_room(hand: Hand, max_slots: int) -> int:
    """A new slot or, when the table is full, that of the oldest card, which is thrown away."""
    slot = hand.size
    if slot < max_slots:
        hand.size += 1
    else:
        slot = oldest_slot(hand)
        hand.held ^= 1 << hand.slots[slot]
    return slot


def add_card(deck: Deck, hand: Hand, max_slots: int) -> int:
    """Draw one more card from a deck that has one, and return its slot."""
    slot = make_room(hand, max_slots)
    fill(deck, hand, 1 << slot)
    return slot


def has_spare_wild(hand: Hand) -> bool:
    return hand.wilds < MAX_EXTRAS


def add_wild(hand: Hand, max_slots: int) -> int:
    """Lay a spare wild on the table, and return its slot."""
    slot, wild = make_room(hand, max_slots), FIRST_WILD + hand.wilds
    hand.wilds += 1
    hand.seen |= 1 << wild
    hand.held |= lay(hand, slot, wild, hand.left)
    return slot
