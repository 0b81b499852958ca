"""Cards as short text, such as `10H`, `AS`, `wild` and `penalty`."""

from gridiron.cards.faces import CARD_COUNT, is_penalty, is_wild, rank_of, suit_of

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_LETTERS = "SCHD"


def card_name(card: int) -> str:
    if is_wild(card):
        return "wild"
    if is_penalty(card):
        return "penalty"
    return RANK_NAMES[rank_of(card) - 1] + SUIT_LETTERS[suit_of(card)]


def card_named(name: str) -> int:
    """The first card with this name.

    >>> card_name(card_named("10H"))
    '10H'
    """
    for card in range(CARD_COUNT):
        if card_name(card) == name:
            return card
    raise ValueError(f"{name!r} is not a card")
