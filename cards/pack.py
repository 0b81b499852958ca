"""The cards that a rule set plays with.

A card is a number, which indexes the pack's table of faces, and a set of cards is an integer with
one bit for each. A card has its face's number, except that a second copy takes one that is spare.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from gridiron.cards.faces import (
    FIRST_PENALTY,
    FIRST_WILD,
    MAX_EXTRAS,
    NO_CARD,
    RANKS,
    SUITS,
    is_penalty,
    suit_of,
)

# A set has to fit in a machine's signed integer.
CARD_COUNT = 63
# Tables have an entry for every bit, which spares compiled code a check at each look-up.
CARD_TABLE = 64
MOST_CARDS = CARD_COUNT - MAX_EXTRAS
WILDS = ((1 << MAX_EXTRAS) - 1) << FIRST_WILD
ALL_PLAIN = (1 << FIRST_WILD) - 1
ACES = sum(1 << RANKS * suit for suit in range(SUITS))


@dataclass(slots=True)
class Pack:
    """Every card but the wilds, whose number may change from one deal to the next."""

    faces: Annotated[list[int], CARD_TABLE]
    # The first `plain_count` are the cards that have a rank and a suit.
    cards: Annotated[list[int], CARD_TABLE]
    plain_count: int
    plain: int
    penalties: int
    suits: Annotated[list[int], SUITS]


def lowest(cards: int) -> int:
    """The first card of a set that is not empty."""
    return (~cards & cards - 1).bit_count()


def lowest_in_rank(cards: int) -> int:
    """The first card of the lowest rank in a set. A second copy counts by its number."""
    folded = cards & ALL_PLAIN
    folded |= folded >> 2 * RANKS
    ranks = (folded | folded >> RANKS) & (1 << RANKS) - 1
    return lowest(cards & ACES * (ranks & -ranks) or cards)


def suit_count(pack: Pack, cards: int) -> int:
    count = 0
    for suit in range(SUITS):
        count += cards & pack.suits[suit] != 0
    return count


# The rest is ordinary Python, and never compiled.


def pack_of(plain_faces: Sequence[int], penalty_cards: int) -> Pack:
    """A pack of these faces, which may repeat. There is room for MOST_CARDS cards in all."""
    fixed = {*plain_faces, *range(FIRST_WILD, FIRST_PENALTY + penalty_cards)}
    faces = [card if card in fixed else NO_CARD for card in range(CARD_TABLE)]
    spare = [card for card in range(CARD_COUNT) if card not in fixed]
    for at, face in enumerate(plain_faces):
        if face in plain_faces[:at]:
            faces[spare.pop()] = face
    cards = [card for card, face in enumerate(faces) if 0 <= face < FIRST_WILD]
    return Pack(
        faces=faces,
        cards=cards + [0] * (CARD_TABLE - len(cards)),
        plain_count=len(cards),
        plain=sum(1 << card for card in cards),
        penalties=cards_where(faces, is_penalty),
        suits=[sum(1 << c for c in cards if suit_of(faces[c]) == suit) for suit in range(SUITS)],
    )


def cards_where(faces: Sequence[int], fits: Callable[[int], bool]) -> int:
    """The set of a pack's cards whose face fits."""
    return sum(1 << card for card, face in enumerate(faces) if face != NO_CARD and fits(face))


def faces_of(pack: Pack, cards: Sequence[int]) -> tuple[int, ...]:
    return tuple(NO_CARD if card == NO_CARD else pack.faces[card] for card in cards)
