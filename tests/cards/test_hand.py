from collections import Counter

from gridiron.cards.faces import FIRST_PENALTY, FIRST_WILD, NO_CARD
from gridiron.cards.hand import Deck, Hand, add_card, deal, fill, show, shuffle, take_cards
from gridiron.cards.hashing import MASK, below, mix, stream
from gridiron.cards.pack import pack_of


def dealt(key, slots=7, wilds=1, penalties=1):
    deck, hand = Deck(), Hand()
    shuffle(deck, hand, pack_of(range(FIRST_WILD), penalties), key, wilds)
    deal(deck, hand, slots)
    return deck, hand


def order_of(key, **options):
    deck, hand = dealt(key, slots=1, **options)
    cards = []
    while hand.slots[0] != NO_CARD:
        cards.append(hand.slots[0])
        fill(deck, hand, 1)
    return cards


def test_the_deck_has_52_cards_a_wild_and_a_penalty_card():
    assert sorted(order_of(1)) == [*range(52), FIRST_WILD, FIRST_PENALTY]


def test_the_deck_has_as_many_wilds_and_penalty_cards_as_asked():
    assert sorted(order_of(1, wilds=2, penalties=0))[52:] == [FIRST_WILD, FIRST_WILD + 1]


def test_the_key_alone_decides_the_order():
    deck, hand = dealt(99)
    shuffle(deck, hand, pack_of(range(FIRST_WILD), 1), 5, 1)
    deal(deck, hand, 7)
    assert hand.slots[:7] == order_of(5)[:7] != order_of(6)[:7]


def test_every_card_is_dealt_about_equally_often():
    seen = Counter(card for key in range(2700) for card in dealt(mix(key), slots=6)[1].slots[:6])
    chi_square = sum((times - 300) ** 2 / 300 for times in seen.values())
    assert len(seen) == 54
    assert chi_square < 91  # The 99.9th percentile for 53 degrees of freedom.


def test_matched_slots_refill_from_the_left_and_the_rest_stay():
    deck, hand = dealt(1)
    taken = [hand.slots[5], hand.slots[0], hand.slots[3]]
    refills = iter(order_of(1)[7:])
    expected = [next(refills) if card in taken else card for card in hand.slots[:7]]
    take_cards(deck, hand, sum(1 << card for card in taken))
    assert hand.slots[:7] == expected
    assert hand.held == sum(1 << card for card in expected)


def test_slots_stay_empty_once_the_deck_has_run_out():
    deck, hand = dealt(1)
    hand.left = 1
    take_cards(deck, hand, 1 << hand.slots[0] | 1 << hand.slots[1])
    assert hand.slots[:7].count(NO_CARD) == 1
    assert (hand.left, hand.held.bit_count()) == (0, 6)


def test_the_cards_on_show_are_the_ones_that_come_to_the_end_of_the_deck():
    deck, hand = dealt(4, slots=1)
    order = order_of(4)
    show(deck, hand, 3)
    for place in range(len(order)):
        assert [hand.slots[0], *hand.coming[: hand.shown]] == order[place : place + 4]
        assert hand.seen == sum(1 << card for card in order[: place + 4])
        fill(deck, hand, 1)
    assert (hand.slots[0], hand.left) == (NO_CARD, 0)


def test_an_added_card_takes_a_new_slot_and_then_replaces_the_oldest():
    deck, hand = dealt(3, slots=9)
    order = order_of(3)
    add_card(deck, hand, 10)
    assert hand.slots[: hand.size] == order[:10]
    add_card(deck, hand, 10)
    add_card(deck, hand, 10)
    assert hand.slots[: hand.size] == order[10:12] + order[2:10]
    assert hand.held == sum(1 << card for card in order[2:12])


def test_random_numbers_stay_within_their_limits():
    assert all(0 <= stream(MASK, counter) <= MASK for counter in range(1000))
    assert (below(0, 54), below(MASK, 54)) == (0, 53)
