"""Cards, ranks and suits as people type them: `7h`, `T H`, `7♥`, `kings` or `ace of spades`."""

import re
from typing import Any

from gridiron.cards.names import RANK_NAMES, SUIT_LETTERS
from gridiron.storage.spelling import folded

SUIT_NAMES = ("spades", "clubs", "hearts", "diamonds")
SUITS_OF_COLOUR = {"black": SUIT_NAMES[:2], "red": SUIT_NAMES[2:]}
CARD_NAMES = [rank + suit for suit in SUIT_LETTERS for rank in RANK_NAMES]
RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANKS = {
    spelling: name
    for name, word in zip(RANK_NAMES, RANK_WORDS.split(), strict=True)
    for spelling in (name.lower(), f"{name.lower()}'s", word, f"{word}s")
} | {"1": "A", "t": "10", "sixes": "6"}
SUITS = {
    spelling: name
    for name, signs in zip(SUIT_NAMES, ("♠♤", "♣♧", "♥♡", "♦♢"), strict=True)
    for spelling in (name, name[:-1], name[0], *signs)
}
# Longer spellings first, so that `queens` is never the queen of spades.
CARD = re.compile(f"({'|'.join(sorted(RANKS, key=len, reverse=True))})_?(?:of_)?(.+)")
# A phone types a suit's sign with a mark that asks for colour.
EMOJI_MARK = "\ufe0f"


def _folded(name: str) -> str:
    return folded(name).replace(EMOJI_MARK, "")


def suit_meant(value: Any) -> Any:
    """A suit by its full name. Anything else is left for the schema to judge."""
    return SUITS.get(_folded(value), value) if isinstance(value, str) else value


def rank_meant(value: Any) -> Any:
    """A rank as a number, or as A, J, Q or K. Anything else is left for the schema to judge."""
    rank = RANKS.get(_folded(value)) if isinstance(value, str) else None
    return value if rank is None else int(rank) if rank.isdigit() else rank


def cards_meant(name: str) -> list[str]:
    """The usual names for what this stands for: a card, a rank, a suit, or a colour's two suits."""
    text = _folded(name)
    if text in RANKS or text in SUITS:
        return [(RANKS | SUITS)[text]]
    if (card := CARD.fullmatch(text)) and card[2] in SUITS:
        return [RANKS[card[1]] + SUITS[card[2]][0].upper()]
    return list(SUITS_OF_COLOUR.get(text, ()))
