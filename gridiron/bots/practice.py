"""Practice deals, from which a player learns how often matches come. This is ordinary Python."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from gridiron.bots.matching import careful_match
from gridiron.bots.strategy import STREAK
from gridiron.cards.chains import set_of
from gridiron.cards.hand import Deck, Hand, add_card, take_cards
from gridiron.cards.hashing import mix
from gridiron.engine.card_play import lay_out
from gridiron.engine.rules import Cards
from gridiron.engine.state import CERTAIN


@dataclass(frozen=True)
class Practice:
    # Each number of matches that careful play made, and in how many deals.
    spread: tuple[tuple[int, int], ...]
    # The odds that one more card which makes a match leads to exactly 1, 2, 3... matches.
    streak_odds: list[int]


def practise(cards: Cards, slots: int, deals: int) -> Practice:
    """Play a fixed run of deals, so that the answer never varies."""
    deck = cards.pack.faces, cards.matchings[0].partners
    play = cards.wilds, cards.max_slots, cards.longest_chain, cards.live_deals
    return _practised(_Keyed((*map(tuple, deck), *play), cards), slots, deals)


@dataclass(frozen=True)
class _Keyed:
    """Cards that compare by the settings that practice depends on."""

    key: tuple[Any, ...]
    cards: Cards = field(compare=False)


@lru_cache(256)
def _practised(keyed: _Keyed, slots: int, deals: int) -> Practice:
    cards, deck, hand = keyed.cards, Deck(), Hand()
    matches: Counter[int] = Counter()
    streaks: Counter[int] = Counter()
    for number in range(deals):
        lay_out(deck, hand, cards, cards.matchings[0], mix(number), cards.wilds, slots)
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
    while taken := set_of(
        careful_match(cards.pack, cards.matchings[0], hand.held, cards.longest_chain)
    ):
        take_cards(deck, hand, taken)
        matches += taken.bit_count() - 1
    return matches
