"""The deck that a run's changes come to."""

from functools import lru_cache

from gridiron.cards.faces import FIRST_WILD, rank_of
from gridiron.cards.names import faces_named
from gridiron.cards.pack import MOST_CARDS
from gridiron.gauntlet.parts import Part
from gridiron.rules.card_spelling import cards_meant

# Enough for the widest deal and the cards that refill it.
FEWEST_CARDS = 16
Deck = tuple[int, ...]
FULL_DECK: Deck = tuple(range(FIRST_WILD))


def faces_in(names: list[str]) -> list[int]:
    return [face for name in names for face in _faces_of(name)]


@lru_cache(1024)
def _faces_of(name: str) -> list[int]:
    return [face for meant in cards_meant(name) for face in faces_named(meant)]


def changed_deck(deck: Deck, part: Part) -> Deck:
    """A full deck takes no more cards."""
    if part.deck is None:
        return deck
    removed = set(faces_in(part.deck.remove))
    faces = [face for face in deck if face not in removed] + faces_in(part.deck.add)
    return tuple(sorted(faces[:MOST_CARDS]))


def is_playable(deck: Deck) -> bool:
    ranks = set(map(rank_of, deck))
    return len(deck) >= FEWEST_CARDS and any(rank + 1 in ranks for rank in ranks)


@lru_cache(4096)
def deck_after(parts: tuple[Part, ...]) -> Deck:
    """The changes are made in order. One that would leave no game to play is skipped."""
    if not parts:
        return FULL_DECK
    before = deck_after(parts[:-1])
    after = changed_deck(before, parts[-1])
    return after if is_playable(after) else before
