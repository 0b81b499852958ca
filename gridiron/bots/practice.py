"""Practice deals, from which a player learns how often matches come. This is ordinary Python."""

from collections import Counter
from dataclasses import astuple, dataclass, replace
from functools import lru_cache
from typing import Any

from gridiron.bots.matching import careful_match
from gridiron.bots.strategy import STREAK
from gridiron.cards.chains import set_of
from gridiron.cards.hand import Deck, Hand, add_card, take_cards
from gridiron.cards.hashing import mix
from gridiron.engine.card_play import lay_out
from gridiron.engine.rules import CERTAIN, Cards


@dataclass(frozen=True)
class Practice:
    # Each number of matches that careful play made, and in how many deals.
    spread: tuple[tuple[int, int], ...]
    # The odds that one more card which makes a match leads to exactly 1, 2, 3... matches.
    streak_odds: list[int]


def practise(cards: Cards, slots: int, deals: int) -> Practice:
    """Play a fixed run of deals, so that the answer never varies."""
    # So that a change to one count of slots does not repeat the practice of the others.
    deck = replace(cards, open_slots=0, covered_slots=0, defense_slots=0, matches_to_complete=0)
    return _practised(astuple(deck), slots, deals)


@lru_cache(256)
def _practised(settings: tuple[Any, ...], slots: int, deals: int) -> Practice:
    cards, deck, hand = Cards(*settings), Deck(), Hand()
    matches: Counter[int] = Counter()
    streaks: Counter[int] = Counter()
    for number in range(deals):
        lay_out(deck, hand, cards, mix(number), cards.wilds, slots)
        matches[_play_out(deck, hand, cards)] += 1
        if hand.left:
            add_card(deck, hand, cards.max_slots)
            if streak := _play_out(deck, hand, cards):
                streaks[min(streak, STREAK)] += 1
    total = max(1, streaks.total())
    odds = [streaks[length + 1] * CERTAIN // total for length in range(STREAK)]
    return Practice(tuple(sorted(matches.items())), odds)


def _play_out(deck: Deck, hand: Hand, cards: Cards) -> int:
    matches = 0
    while taken := set_of(careful_match(hand.held, cards.longest_chain)):
        take_cards(deck, hand, taken)
        matches += taken.bit_count() - 1
    return matches
