"""`bots/practice.py` in code that compiles, for plays with a limit on their chains."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from gridiron.bots.practice import CHAINS_A_DEAL
from gridiron.bots.strategy import STREAK
from gridiron.cards.chains import longest_chain, set_of
from gridiron.cards.hand import Deck, Hand, add_card, take_cards
from gridiron.cards.hashing import mix
from gridiron.cards.matching import Matching, matchable
from gridiron.engine.card_play import free_to_play, lay_out
from gridiron.engine.perk_rules import MAX_MATCHINGS
from gridiron.engine.rules import Cards
from gridiron.engine.state import CERTAIN
from gridiron.gauntlet.schema import MOST_CHAINS

# A run changes its rules at every stage, so the lab's bots practise each on fewer deals than usual.
DEALS = 64
# A key gives this much room to each of the wilds, the slots and the chains.
FIELD = 16


@dataclass(slots=True)
class PractisedDeal:
    # The sets of cards that were played, up to the first that is empty, and the set that was left.
    chains: Annotated[list[int], MOST_CHAINS + 1]
    held: int


@dataclass(slots=True)
class Practice:
    """The deals of one kind of hand. They are kept, since most stages have many kinds in common."""

    key: int
    count: int
    deals: Annotated[list[PractisedDeal], DEALS]
    streak_odds: Annotated[list[int], STREAK]


@dataclass(slots=True)
class Table:
    # For each of the rules' matchings, a number above 0 that stands for it and its deck.
    matching_ids: Annotated[list[int], MAX_MATCHINGS]
    deck: Deck
    hand: Hand
    chains_weighed: int


def practised(
    kept: Sequence[Practice], table: Table, cards: Cards, kind: tuple[int, int, int, int]
) -> int:
    """Where the practice is `kept` for a kind of hand: its matching, wilds, slots and chains."""
    matching, wilds, slots, chains = kind
    key = ((table.matching_ids[matching] * FIELD + wilds) * FIELD + slots) * FIELD + chains
    place = mix(key & 0xFFFFFFFF) % len(kept)
    if kept[place].key != key:
        kept[place].key = key
        practise(kept[place], table, cards, kind)
    return place


def practise(
    practice: Practice, table: Table, cards: Cards, kind: tuple[int, int, int, int]
) -> None:
    number, wilds, slots, limit = kind
    matching, streaks = cards.matchings[number], 0
    practice.count = table.chains_weighed = 0
    for length in range(STREAK):
        practice.streak_odds[length] = 0
    while practice.count < DEALS and table.chains_weighed <= CHAINS_A_DEAL * DEALS:
        deal, played = practice.deals[practice.count], 0
        lay_out(table.deck, table.hand, cards, matching, mix(practice.count), wilds, slots)
        while played < limit:
            deal.chains[played] = take_longest(table, cards, matching)
            if not deal.chains[played]:
                break
            played += 1
        deal.chains[played], deal.held = 0, table.hand.held
        practice.count += 1
        if table.hand.left:
            add_card(table.deck, table.hand, cards.max_slots)
            streak = take_longest(table, cards, matching).bit_count() - 1
            if streak > 0:
                practice.streak_odds[min(streak, STREAK) - 1] += 1
                streaks += 1
    for length in range(STREAK):
        practice.streak_odds[length] = practice.streak_odds[length] * CERTAIN // max(1, streaks)


def take_longest(table: Table, cards: Cards, matching: Matching) -> int:
    free = matchable(matching, free_to_play(cards, matching, table.hand.held))
    table.chains_weighed += 1 << max(0, free.bit_count() - 4)
    chain = set_of(longest_chain(matching, free, cards.longest_chain))
    take_cards(table.deck, table.hand, chain)
    return chain
