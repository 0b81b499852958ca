from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridiron.cards.chains import (
    MAX_CHAIN,
    NO_CHAIN,
    cards_of,
    chain_cards,
    chain_of,
    every_chain,
    longest_chain,
    set_of,
)
from gridiron.cards.faces import FIRST_PENALTY, FIRST_WILD, RANKS
from gridiron.cards.names import card_named
from gridiron.cards.pack import CARD_COUNT
from tests.cards.usual import MATCHING

# Few ranks, so that long chains are common.
CLOSE = [card for card in range(FIRST_WILD) if card % RANKS < 4]
HANDS = st.lists(
    st.sampled_from([*CLOSE, FIRST_WILD, FIRST_WILD + 1, FIRST_PENALTY]), max_size=6, unique=True
)


def is_chain(*arguments):
    return chain_cards(*arguments) != 0


def chain(names):
    return chain_of(map(card_named, names.split()))


@pytest.mark.parametrize(
    ("names", "is_one"),
    [
        ("7H 8S", True),
        ("7H 8S 9D 10C", True),
        ("7H 8S 7D 6C", True),
        ("KH wild 2H", True),
        ("7H", False),
        ("7H 9D 8S", False),
        ("7H 8S 9S", False),
        ("7H 8S 7H", False),
        ("QS KH AS", False),
    ],
)
def test_each_card_matches_the_one_before(names, is_one):
    assert is_chain(MATCHING, set_of(chain(names)), chain(names), MAX_CHAIN) == is_one


def test_a_chain_is_of_held_cards_and_within_the_limit():
    three = chain("7H 8S 9D")
    assert is_chain(MATCHING, set_of(three), three, 3)
    assert not is_chain(MATCHING, set_of(three), three, 2)
    assert not is_chain(MATCHING, set_of(chain("7H 8S")), three, 3)


def test_the_longest_chain_fits_a_machine_integer():
    cards = tuple(range(CARD_COUNT - 1, CARD_COUNT - 1 - MAX_CHAIN, -1))
    assert chain_of(cards) < 2**63
    assert cards_of(chain_of(cards)) == cards


@settings(max_examples=60)
@given(HANDS, st.integers(2, 6))
def test_the_searches_agree_with_trying_every_order(cards, limit):
    held = set_of(chain_of(cards))
    possible = {
        frozenset(some)
        for length in range(2, limit + 1)
        for some in combinations(cards, length)
        if any(
            all(MATCHING.partners[a] >> b & 1 for a, b in pairwise(run))
            for run in permutations(some)
        )
    }
    found = every_chain(MATCHING, cards, limit)
    assert {frozenset(each) for each in found} == possible
    assert len(found) == len(possible)
    assert all(is_chain(MATCHING, held, chain_of(each), limit) for each in found)
    longest = longest_chain(MATCHING, held, limit)
    assert len(cards_of(longest)) == max(map(len, possible), default=0)
    assert longest == NO_CHAIN or is_chain(MATCHING, held, longest, limit)
