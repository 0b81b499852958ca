"""Practice deals, from which a player learns how often matches come. This is ordinary Python."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from gridiron.bots.lookahead import best_of, list_chains, look_at, weigh_chains
from gridiron.bots.matching import careful_match
from gridiron.bots.roster import roster
from gridiron.bots.strategy import STREAK, Choices, Sight, Weights
from gridiron.cards.chains import set_of
from gridiron.cards.hand import Deck, Hand, add_card, show, take_cards
from gridiron.cards.hashing import mix
from gridiron.cards.matching import Matching
from gridiron.engine.card_play import free_to_play, lay_out
from gridiron.engine.rules import Cards
from gridiron.engine.state import CERTAIN


@dataclass(frozen=True)
class Practice:
    # Each number of matches that skilled play made, and in how many deals.
    spread: tuple[tuple[int, int], ...]
    # The odds that one more card which makes a match leads to exactly 1, 2, 3... matches.
    streak_odds: list[int]


def practise(cards: Cards, slots: int, deals: int) -> Practice:
    """Play a fixed run of deals, so that the answer never varies."""
    deck = cards.pack.faces, cards.matchings[0].partners
    play: tuple[int, ...] = cards.wilds, cards.max_slots, cards.longest_chain, cards.live_deals
    play += cards.preview, cards.wilds_wait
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
        show(deck, hand, cards.preview)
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
    while taken := _skilled_cards(hand, cards, cards.matchings[0]):
        take_cards(deck, hand, taken)
        matches += taken.bit_count() - 1
    return matches


def _skilled_cards(hand: Hand, cards: Cards, matching: Matching) -> int:
    if cards.longest_chain == 2 and not hand.shown:
        return set_of(careful_match(cards.pack, matching, hand.held))
    choices, sight = Choices(), Sight()
    list_chains(choices, matching, free_to_play(cards, matching, hand.held), cards.longest_chain)
    if choices.count > 1:
        look_at(sight, hand, cards.pack.plain & ~hand.seen)
        weigh_chains(choices, sight, matching, Weights(**roster()["base"]["weights"]))
    return choices.sets[best_of(choices)]
