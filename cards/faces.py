"""What each card is, and which cards match.

A card is a number: `13 * suit + rank - 1` for the 52, then the wilds, then the penalty cards.
A set of cards is an integer with one bit for each.
"""

from enum import IntEnum

RANKS = 13
MAX_EXTRAS = 4
FIRST_WILD = 4 * RANKS
FIRST_PENALTY = FIRST_WILD + MAX_EXTRAS
CARD_COUNT = FIRST_PENALTY + MAX_EXTRAS
NO_CARD = -1

ONE_SUIT = (1 << RANKS) - 1
PLAIN = (1 << FIRST_WILD) - 1
WILDS = ((1 << MAX_EXTRAS) - 1) << FIRST_WILD
PENALTIES = ((1 << MAX_EXTRAS) - 1) << FIRST_PENALTY
BOTH_SUITS = 1 + (1 << RANKS)
RED_SHIFT = 2 * RANKS
BOTH_COLOURS = ONE_SUIT | ONE_SUIT << RED_SHIFT


class Suit(IntEnum):
    SPADES = 0
    CLUBS = 1
    HEARTS = 2
    DIAMONDS = 3


def is_wild(card: int) -> bool:
    return FIRST_WILD <= card < FIRST_PENALTY


def is_penalty(card: int) -> bool:
    return card >= FIRST_PENALTY


def is_red(card: int) -> bool:
    return RED_SHIFT <= card < FIRST_WILD


def rank_of(card: int) -> int:
    """From 1 for an ace to 13 for a king. Only the 52 plain cards have a rank."""
    return card % RANKS + 1


def suit_of(card: int) -> int:
    return card // RANKS


def lowest(cards: int) -> int:
    """The first card of a set that is not empty."""
    return (~cards & cards - 1).bit_count()


def colour_ranks(cards: int) -> int:
    """The cards with clubs taken for spades, and diamonds for hearts."""
    return (cards | cards >> RANKS) & BOTH_COLOURS


def ranks_of(cards: int) -> int:
    """One bit for each rank among the plain cards."""
    folded = cards | cards >> RED_SHIFT
    return (folded | folded >> RANKS) & ONE_SUIT


def plain_partners(cards: int) -> int:
    """Every card of the opposite colour to one of these, and one rank from it.

    The suits that `colour_ranks` empties leave gaps, so the ace does not meet the king.
    """
    ranks = colour_ranks(cards)
    opposite = (ranks & ONE_SUIT) << RED_SHIFT | ranks >> RED_SHIFT
    return ((opposite << 1 | opposite >> 1) & BOTH_COLOURS) * BOTH_SUITS


PARTNERS = tuple(
    (PLAIN | WILDS | PENALTIES) ^ 1 << card if is_wild(card) else plain_partners(1 << card) | WILDS
    for card in range(CARD_COUNT)
)


def partners(card: int) -> int:
    """Every card that matches this one."""
    return PARTNERS[card]


def matchable(cards: int) -> int:
    """Those of the cards that match another of them."""
    if cards & WILDS and cards & (cards - 1):
        return cards
    return cards & plain_partners(cards)
