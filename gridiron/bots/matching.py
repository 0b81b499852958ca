"""Ways to choose a match. Each returns an action, or NO_MATCH."""

from gridiron.cards.faces import (
    BOTH_SUITS,
    PENALTIES,
    PLAIN,
    RED_SHIFT,
    WILDS,
    lowest,
    matchable,
    partners,
    plain_partners,
    ranks_of,
)
from gridiron.cards.hand import Hand
from gridiron.engine.actions import pack_match

NO_MATCH = -1
ALL_SUITS = BOTH_SUITS + (BOTH_SUITS << RED_SHIFT)


def leftmost(hand: Hand, cards: int) -> int:
    """The first of these cards along the table. One of them must be on it."""
    slot = 0
    while hand.slots[slot] < 0 or not cards >> hand.slots[slot] & 1:
        slot += 1
    return hand.slots[slot]


def first_match(hand: Hand) -> int:
    """The match that someone reading from the left sees first."""
    cards = matchable(hand.held)
    if cards == 0:
        return NO_MATCH
    first = leftmost(hand, cards)
    return pack_match(first, leftmost(hand, hand.held & partners(first)))


def careful_match(hand: Hand) -> int:
    """Work up from the lowest rank, which never strands a card, and save the wild for last."""
    held = hand.held
    cards = held & plain_partners(held)
    if cards:
        ranks = ranks_of(cards)
        first = lowest(cards & ALL_SUITS * (ranks & -ranks))
        return pack_match(first, lowest(cards & partners(first)))
    if not held & WILDS or not held & (held - 1):
        return NO_MATCH
    wild = lowest(held & WILDS)
    return pack_match(wild, least_useful(held ^ 1 << wild))


def least_useful(cards: int) -> int:
    """The card whose loss leaves the most cards that could still match."""
    if cards & PENALTIES:
        return lowest(cards & PENALTIES)
    worst, most_outs = lowest(cards), -1
    rest = cards & PLAIN
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        outs = plain_partners(cards ^ 1 << card).bit_count()
        if outs > most_outs:
            worst, most_outs = card, outs
    return worst
