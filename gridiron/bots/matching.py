"""Ways to choose a match. Each returns an action, or NO_CHAIN."""

from gridiron.cards.chains import NO_CHAIN, extended, longest_chain, pair_of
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

ALL_SUITS = BOTH_SUITS + (BOTH_SUITS << RED_SHIFT)


def leftmost(hand: Hand, cards: int) -> int:
    """The first of these cards along the table. One of them must be on it."""
    slot = 0
    while hand.slots[slot] < 0 or not cards >> hand.slots[slot] & 1:
        slot += 1
    return hand.slots[slot]


def first_match(hand: Hand, free: int, limit: int) -> int:
    """The match of `free` cards that a reader from the left sees first, and a third if one fits."""
    cards = matchable(free)
    if cards == 0:
        return NO_CHAIN
    first = leftmost(hand, cards)
    second = leftmost(hand, free & partners(first))
    thirds = (free ^ 1 << first ^ 1 << second) & (partners(first) | partners(second))
    if limit == 2 or not thirds:
        return pair_of(first, second)
    third = leftmost(hand, thirds)
    after_second = partners(second) >> third & 1
    return extended(pair_of(first, second) if after_second else pair_of(second, first), third)


def careful_match(held: int, limit: int) -> int:
    """The longest chain of plain cards, with the wilds saved until there is none."""
    cards = held & plain_partners(held)
    if cards:
        return lowest_pair(cards) if limit == 2 else longest_chain(cards, limit)
    if not held & WILDS or not held & (held - 1):
        return NO_CHAIN
    wild = lowest(held & WILDS)
    chain, held = NO_CHAIN, held ^ 1 << wild
    # The wild follows one card and, where chains are allowed, leads on to another.
    for _ in range(min(limit - 1, 2, held.bit_count())):
        card = least_useful(held)
        chain, held = extended(chain, card) if chain else pair_of(card, wild), held ^ 1 << card
    return chain


def lowest_pair(cards: int) -> int:
    """Working up from the lowest rank never strands a card."""
    ranks = ranks_of(cards)
    first = lowest(cards & ALL_SUITS * (ranks & -ranks))
    return pair_of(first, lowest(cards & partners(first)))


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
