"""Faces as short text, such as `10H`, `AS`, `wild` and `penalty`."""

from gridiron.cards.faces import FACE_COUNT, FIRST_WILD, Suit, is_penalty, is_wild, rank_of, suit_of

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_LETTERS = "SCHD"


def card_name(face: int) -> str:
    if is_wild(face):
        return "wild"
    if is_penalty(face):
        return "penalty"
    return RANK_NAMES[rank_of(face) - 1] + SUIT_LETTERS[suit_of(face)]


def card_named(name: str) -> int:
    """The first face with this name.

    >>> card_name(card_named("10H"))
    '10H'
    """
    for face in range(FACE_COUNT):
        if card_name(face) == name:
            return face
    raise ValueError(f"{name!r} is not a card")


def faces_named(name: str) -> list[int]:
    """The plain faces that a name stands for: one card, a rank or a suit. Empty if it is none.

    >>> [card_name(face) for face in faces_named("k")]
    ['KS', 'KC', 'KH', 'KD']
    """
    return [
        face
        for face in range(FIRST_WILD)
        if name.upper()
        in (card_name(face), RANK_NAMES[rank_of(face) - 1], Suit(suit_of(face)).name)
    ]
