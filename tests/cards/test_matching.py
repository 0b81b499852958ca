from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridiron.cards import faces
from gridiron.cards.matching import Colours, matchable, matching_for
from gridiron.cards.names import card_name, card_named
from gridiron.cards.pack import lowest, pack_of
from tests.cards.usual import MATCHING, PACK

EVERY_CARD = range(faces.FACE_COUNT)
RANK_ORDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def matches(one, other):
    return bool(MATCHING.partners[one] >> other & 1)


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
    assert matchable(MATCHING, sum(1 << card for card in cards)) == sum(1 << c for c in expected)


def test_the_52_cards_have_names_of_their_own():
    plain = range(faces.FIRST_WILD)
    assert [card_named(card_name(card)) for card in plain] == list(plain)
    assert [faces.is_red(card) for card in plain] == [card_name(c)[-1] in "HD" for c in plain]


def test_an_unknown_card_name_is_refused():
    with pytest.raises(ValueError, match="'1H' is not a card"):
        card_named("1H")


@pytest.mark.parametrize(
    ("colours", "distances", "wrap", "partners"),
    [
        (Colours.OPPOSITE, [1], True, "2H KH 2D KD"),
        (Colours.SAME, [1], False, "2S 2C"),
        (Colours.SAME, [0], False, "AC"),
        (Colours.ANY, [0], True, "AC AH AD"),
        (Colours.OPPOSITE, [0, 2], True, "AH 3H QH AD 3D QD"),
        (Colours.OPPOSITE, [12], False, "KH KD"),
    ],
)
def test_the_partners_of_the_ace_of_spades(colours, distances, wrap, partners):
    matching = matching_for(PACK, colours, sum(1 << apart for apart in distances), wrap)
    found = matching.partners[card_named("AS")] & PACK.plain
    assert found == sum(1 << card_named(name) for name in partners.split())


def test_a_second_copy_of_a_card_matches_as_the_first_does():
    seven, eight = card_named("7H"), card_named("8S")
    pack = pack_of([seven, seven, eight], 0)
    copy = lowest(pack.plain ^ 1 << seven ^ 1 << eight)
    assert pack.faces[copy] == seven
    usual, equal = (matching_for(pack, Colours.ANY, apart, False) for apart in (0b10, 0b01))
    assert usual.partners[eight] & pack.plain == 1 << seven | 1 << copy
    assert equal.partners[seven] & pack.plain == 1 << copy
