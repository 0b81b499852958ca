from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridiron.cards import faces
from gridiron.cards.names import card_name, card_named

EVERY_CARD = range(faces.CARD_COUNT)
RANK_ORDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def matches(one, other):
    return bool(faces.partners(one) >> other & 1)


def by_the_book(one, other):
    """The matching rule, from the cards' names alone."""
    names = card_name(one), card_name(other)
    if "wild" in names:
        return one != other
    if "penalty" in names:
        return False
    ranks = [RANK_ORDER.index(name[:-1]) for name in names]
    red = [name[-1] in "HD" for name in names]
    return abs(ranks[0] - ranks[1]) == 1 and red[0] != red[1]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("7H", "8S", True),
        ("7D", "6C", True),
        ("AS", "2H", True),
        ("KD", "QC", True),
        ("7H", "8D", False),
        ("7H", "7S", False),
        ("7H", "9S", False),
        ("AS", "KH", False),
        ("AD", "KC", False),
        ("wild", "KH", True),
        ("wild", "penalty", True),
        ("penalty", "AS", False),
    ],
)
def test_a_match_is_opposite_colours_one_rank_apart(one, other, expected):
    assert matches(card_named(one), card_named(other)) == expected


def test_every_pair_of_cards_follows_the_rule():
    for one, other in product(EVERY_CARD, repeat=2):
        assert matches(one, other) == by_the_book(one, other), (one, other)


@given(st.sets(st.sampled_from(EVERY_CARD), max_size=12))
def test_matchable_finds_exactly_the_cards_with_a_partner(cards):
    expected = {one for one in cards if any(by_the_book(one, other) for other in cards)}
    assert faces.matchable(sum(1 << card for card in cards)) == sum(1 << c for c in expected)


def test_the_52_cards_have_names_of_their_own():
    plain = range(faces.FIRST_WILD)
    assert [card_named(card_name(card)) for card in plain] == list(plain)
    assert [faces.is_red(card) for card in plain] == [card_name(c)[-1] in "HD" for c in plain]


def test_an_unknown_card_name_is_refused():
    with pytest.raises(ValueError, match="'1H' is not a card"):
        card_named("1H")
