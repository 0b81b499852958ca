"""What is printed on a card. A deck may hold a face more than once, or not at all.

A face is a number: `13 * suit + rank - 1` for the 52, then the wilds, then the penalty cards.
"""

from enum import IntEnum

RANKS = 13
SUITS = 4
MAX_EXTRAS = 4
FIRST_RED = 2 * RANKS
FIRST_WILD = SUITS * RANKS
FIRST_PENALTY = FIRST_WILD + MAX_EXTRAS
FACE_COUNT = FIRST_PENALTY + MAX_EXTRAS
NO_CARD = -1


class Suit(IntEnum):
    SPADES = 0
    CLUBS = 1
    HEARTS = 2
    DIAMONDS = 3


def is_wild(face: int) -> bool:
    return FIRST_WILD <= face < FIRST_PENALTY


def is_penalty(face: int) -> bool:
    return face >= FIRST_PENALTY


def is_red(face: int) -> bool:
    return FIRST_RED <= face < FIRST_WILD


def rank_of(face: int) -> int:
    """From 1 for an ace to 13 for a king. Only the 52 plain faces have a rank."""
    return face % RANKS + 1


def suit_of(face: int) -> int:
    return face // RANKS
