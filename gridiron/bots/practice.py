"""Practice deals, from which a player learns how often matches come. This is ordinary Python."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from gridiron.bots.lookahead import best_of, list_chains, look_at, weigh_chains
from gridiron.bots.matching import careful_match
from gridiron.bots.roster import roster
from gridiron.bots.strategy import STREAK, Choices, Position, Weights
from gridiron.cards.chains import longest_chain, set_of
from gridiron.cards.hand import Deck, Hand, add_card, show, take_cards
from gridiron.cards.hashing import mix
from gridiron.cards.matching import matchable
from gridiron.engine.card_play import free_to_play, lay_out
from gridiron.engine.rules import Cards
from gridiron.engine.state import CERTAIN

PRACTICE_DEALS = 600
# Where nearly everything matches, practice ends once it has weighed this many chains for each deal.
CHAINS_A_DEAL = 60


@dataclass(frozen=True, eq=False)
class Practice:
    # Each number of matches that skilled play made, and in how many deals.
    spread: tuple[tuple[int, int], ...]
    # The odds that one more card which makes a match leads to exactly 1, 2, 3... matches.
    streak_odds: list[int]
    # For each deal, the sets of cards that it played, and the set that was left.
    hands: list[tuple[tuple[int, ...], int]]


def practise(cards: Cards, slots: int, deals: int) -> Practice:
    """Play a fixed run of deals, so that the answer never varies."""
    deck = cards.pack.faces, cards.matchings[0].partners
    play: tuple[int, ...] = cards.wilds, cards.max_slots, cards.longest_chain, cards.live_deals
    play += cards.preview, cards.wilds_wait, cards.chains_per_play
    return _practised(_Keyed((*map(tuple, deck), *play), cards), slots, deals)


@dataclass(frozen=True)
class _Keyed:
    """Cards that compare by the settings that practice depends on."""

    key: tuple[Any, ...]
    cards: Cards = field(compare=False)


@lru_cache(256)
def _practised(keyed: _Keyed, slots: int, deals: int) -> Practice:
    table, cards = _Table(keyed.cards), keyed.cards
    deck, hand, hands = table.deck, table.hand, []
    streaks: Counter[int] = Counter()
    for number in range(deals):
        if table.chains_weighed > CHAINS_A_DEAL * deals:
            break
        lay_out(deck, hand, cards, table.matching, mix(number), cards.wilds, slots)
        show(deck, hand, cards.preview)
        hands.append((table.play_out(cards.chains_per_play), hand.held))
        if hand.left:
            add_card(deck, hand, cards.max_slots)
            if streak := _matches(table.play_out(min(cards.chains_per_play, 1))):
                streaks[min(streak, STREAK)] += 1
    total = max(1, streaks.total())
    odds = [streaks[length + 1] * CERTAIN // total for length in range(STREAK)]
    spread = Counter(_matches(chains) for chains, _ in hands)
    return Practice(tuple(sorted(spread.items())), odds, hands)


def _matches(chains: tuple[int, ...]) -> int:
    return sum(cards.bit_count() - 1 for cards in chains)


class _Table:
    """Cards that are played as `skilled` plays them where no perk is live."""

    def __init__(self, cards: Cards) -> None:
        self.deck, self.hand, self.matching = Deck(), Hand(), cards.matchings[0]
        self._cards, self._choices, self._position = cards, Choices(), Position()
        self._weights = Weights(**roster()["base"]["weights"])
        self.chains_weighed = 0

    def play_out(self, limit: int) -> tuple[int, ...]:
        chains: list[int] = []
        while not 0 < limit <= len(chains) and (cards := self._best_cards()):
            take_cards(self.deck, self.hand, cards)
            chains.append(cards)
        return tuple(chains)

    def _best_cards(self) -> int:
        cards, hand, matching, choices = self._cards, self.hand, self.matching, self._choices
        if cards.chains_per_play:
            # With so few chains the longest is seldom far from the best, and is quick to find.
            free = matchable(matching, free_to_play(cards, matching, hand.held))
            self.chains_weighed += 1 << max(0, free.bit_count() - 4)
            return set_of(longest_chain(matching, free, cards.longest_chain))
        if cards.longest_chain == 2 and not hand.shown:
            return set_of(careful_match(cards.pack, matching, hand.held))
        list_chains(
            choices, matching, free_to_play(cards, matching, hand.held), cards.longest_chain
        )
        if choices.count > 1:
            self.chains_weighed += choices.count
            look_at(self._position, hand, cards.pack.plain & ~hand.seen)
            weigh_chains(choices, self._position, matching, self._weights)
        return choices.sets[best_of(choices)] if choices.count else 0
