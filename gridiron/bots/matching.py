"""Ways to choose a match. Each returns an action, or NO_CHAIN."""

from gridiron.cards.chains import NO_CHAIN, extended, pair_of
from gridiron.cards.hand import Hand
from gridiron.cards.matching import Matching, matchable, plain_partners
from gridiron.cards.pack import WILDS, Pack, lowest, lowest_in_rank


def leftmost(hand: Hand, cards: int) -> int:
    """The first of these cards along the table. One of them must be on it."""
    slot = 0
    while hand.slots[slot] < 0 or not cards >> hand.slots[slot] & 1:
        slot += 1
    return hand.slots[slot]


def first_match(matching: Matching, hand: Hand, free: int, limit: int) -> int:
    """The match of `free` cards that a reader from the left sees first, and a third if one fits."""
    cards = matchable(matching, free)
    if cards == 0:
        return NO_CHAIN
    first = leftmost(hand, cards)
    second = leftmost(hand, free & matching.partners[first])
    thirds = (free ^ 1 << first ^ 1 << second) & (
        matching.partners[first] | matching.partners[second]
    )
    if limit == 2 or not thirds:
        return pair_of(first, second)
    third = leftmost(hand, thirds)
    after_second = matching.partners[second] >> third & 1
    return extended(pair_of(first, second) if after_second else pair_of(second, first), third)


def careful_match(pack: Pack, matching: Matching, held: int) -> int:
    """A pair of plain cards, with the wilds saved until there is none."""
    chain = lowest_pair(matching, held)
    if chain or not held & WILDS or not held & (held - 1):
        return chain
    wild = lowest(held & WILDS)
    return pair_of(least_useful(pack, matching, held ^ 1 << wild), wild)


def lowest_pair(matching: Matching, held: int) -> int:
    """Working up from the lowest rank never strands a card."""
    cards = held & plain_partners(matching, held)
    if not cards:
        return NO_CHAIN
    first = lowest_in_rank(cards)
    return pair_of(first, lowest(cards & matching.partners[first]))


def least_useful(pack: Pack, matching: Matching, cards: int) -> int:
    """The card whose loss leaves the most cards that could still match."""
    if cards & pack.penalties:
        return lowest(cards & pack.penalties)
    worst, most_outs = lowest(cards), -1
    rest = cards & pack.plain
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        outs = plain_partners(matching, cards ^ 1 << card).bit_count()
        if outs > most_outs:
            worst, most_outs = card, outs
    return worst
