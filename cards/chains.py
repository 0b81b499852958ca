"""Chains: runs of cards in which each matches the one before. A pair is the shortest.

A chain is one integer, with six bits for each card and the last card lowest. Zero is no chain.
"""

from collections.abc import Iterable

from gridiron.cards.matching import Matching
from gridiron.cards.pack import lowest

CARD_BITS = 6
CARD_MASK = (1 << CARD_BITS) - 1
# As many cards as fit in a machine's integer.
MAX_CHAIN = 10
NO_CHAIN = 0
# Where nearly everything matches, a large table has millions of chains.
MOST_STEPS = 1000


def extended(chain: int, card: int) -> int:
    return chain << CARD_BITS | card + 1


def shortened(chain: int) -> int:
    return chain >> CARD_BITS


def last_card(chain: int) -> int:
    return (chain & CARD_MASK) - 1


def pair_of(first: int, second: int) -> int:
    return extended(extended(NO_CHAIN, first), second)


def set_of(chain: int) -> int:
    cards = 0
    while chain:
        cards |= 1 << last_card(chain)
        chain = shortened(chain)
    return cards


def chain_cards(matching: Matching, held: int, chain: int, limit: int) -> int:
    """A chain's set of cards, if it has two to `limit` that are held and match in turn. Else 0."""
    cards, allowed = 0, held
    while chain > 0:
        card = chain - 1 & CARD_MASK
        if not allowed >> card & 1:
            return 0
        cards |= 1 << card
        allowed = held & ~cards & matching.partners[card]
        chain = shortened(chain)
    return cards if 2 <= cards.bit_count() <= limit else 0


def next_cards(matching: Matching, spare: int, chain: int) -> int:
    """Those of the spare cards that could come next."""
    return spare & matching.partners[last_card(chain)] if chain else spare


def next_chain(matching: Matching, held: int, chain: int, used: int, limit: int) -> tuple[int, int]:
    """A step through every chain and single card, depth first, from NO_CHAIN and back to it.

    `used` is the chain's set of cards, and the result is the next such pair.
    """
    options = next_cards(matching, held ^ used, chain) if used.bit_count() < limit else 0
    while chain and not options:
        card = last_card(chain)
        chain, used = shortened(chain), used ^ 1 << card
        options = next_cards(matching, held ^ used, chain) & -(2 << card)
    if not options:
        return NO_CHAIN, 0
    card = lowest(options)
    return extended(chain, card), used | 1 << card


def longest_chain(matching: Matching, held: int, limit: int) -> int:
    """The longest chain that MOST_STEPS steps can find, or NO_CHAIN if nothing matches."""
    best, most, ceiling = NO_CHAIN, 1, min(limit, held.bit_count())
    chain, used = NO_CHAIN, 0
    for _ in range(MOST_STEPS):
        chain, used = next_chain(matching, held, chain, used, limit)
        if not chain or most >= ceiling:
            break
        if used.bit_count() > most:
            best, most = chain, used.bit_count()
    return best


# The rest is ordinary Python, and never compiled.


def chain_of(cards: Iterable[int]) -> int:
    chain = NO_CHAIN
    for card in cards:
        chain = extended(chain, card)
    return chain


def cards_of(chain: int) -> tuple[int, ...]:
    return (*cards_of(shortened(chain)), last_card(chain)) if chain > 0 else ()


def every_chain(matching: Matching, cards: Iterable[int], limit: int) -> list[tuple[int, ...]]:
    """One chain for each set of these cards that can make one, shortest first."""
    cards = list(cards)
    growing: dict[tuple[int, int], tuple[int, ...]] = {(1 << one, one): (one,) for one in cards}
    found: dict[int, tuple[int, ...]] = {}
    for _ in range(limit - 1):
        growing = {
            (used | 1 << card, card): (*chain, card)
            for (used, end), chain in growing.items()
            for card in cards
            if (matching.partners[end] & ~used) >> card & 1
        }
        for (used, _), chain in growing.items():
            found.setdefault(used, chain)
    return list(found.values())
