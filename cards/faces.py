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
    return (cards & -cards).bit_length() - 1


def black_ranks(cards: int) -> int:
    """One bit for each rank that the set holds in black."""
    return (cards | cards >> RANKS) & ONE_SUIT


def red_ranks(cards: int) -> int:
    return black_ranks(cards >> RED_SHIFT)


def one_rank_away(ranks: int) -> int:
    """The ranks next to these. The ace is low, and does not meet the king."""
    return (ranks << 1 | ranks >> 1) & ONE_SUIT


def plain_partners(cards: int) -> int:
    """Every card of the opposite colour to one of these, and one rank from it."""
    black = one_rank_away(red_ranks(cards))
    red = one_rank_away(black_ranks(cards))
    return (black | red << RED_SHIFT) * BOTH_SUITS


def partners(card: int) -> int:
    """Every card that matches this one."""
    if is_wild(card):
        return (PLAIN | WILDS | PENALTIES) ^ (1 << card)
    return plain_partners(1 << card) | WILDS


def matchable(cards: int) -> int:
    """Those of the cards that match another of them."""
    if cards & WILDS and cards & (cards - 1):
        return cards
    return cards & plain_partners(cards)
