"""The skilled bot values a chain by what it gains and by what it leaves."""

from random import Random

import pytest

from gridiron.bots.lookahead import list_chains
from gridiron.bots.strategy import Choices
from gridiron.cards.chains import chain_cards, every_chain
from gridiron.cards.faces import FIRST_WILD
from gridiron.engine.state import Call
from tests.bots.tables import table, taken
from tests.engine.situations import CHAINS, CPU, quiet

PAIRS = CHAINS | {"cards.longest_chain": 2}


def perk(when, then):
    return {"perks.star": f"{{when: {{{when}}}, then: {{{then}}}}}"}


@pytest.mark.parametrize(("coming", "choice"), [("10C QS 2D", "7H 8S"), ("6C QS 2D", "8S 9D")])
def test_it_keeps_the_card_that_the_preview_will_match(coming, choice):
    assert taken(table("7H 8S 9D KS KC", coming, rules=PAIRS)) == set(choice.split())


def test_it_takes_the_longest_chain_when_the_preview_matches_nothing():
    assert taken(table("7H 8S 9D KS KC", "2S 2C 4S", rules=CHAINS)) == {"7H", "8S", "9D"}


def test_it_cuts_a_chain_short_to_make_a_longer_one_from_the_preview():
    assert taken(table("7H 8S 9D 2S 2C", "10C 8C KS", rules=CHAINS)) == {"7H", "8S"}


def test_it_saves_a_wild_while_plain_cards_match():
    assert taken(table("7H 8S wild KS 2C", "4S 4C JS", rules=CHAINS)) == {"7H", "8S"}


def test_a_wild_takes_away_the_cards_that_the_preview_has_no_use_for():
    assert taken(table("wild 7H KS 2C", "8S 6S 10C", rules=CHAINS)) == {"wild", "KS", "2C"}


def test_two_wilds_alone_are_a_match():
    game = table("wild 7H", rules=CHAINS)
    game.view.hand.held = 3 << FIRST_WILD
    game.view.hand.slots[1] = FIRST_WILD + 1
    assert taken(game) == {"wild"}


@pytest.mark.parametrize(("suit", "card"), [("clubs", "8C"), ("spades", "8S")])
@pytest.mark.parametrize("then", ["yards: 2", "matches: 1", "times: 1.5", "cards: 1"])
def test_with_pairs_alone_it_matches_the_suit_that_a_perk_rewards(suit, card, then):
    rules = perk(f"at: match, suit: {suit}", then)
    assert taken(table("7H 8S 8C KS 2C", rules=rules)) == {"7H", card}


@pytest.mark.parametrize(("suit", "card"), [("clubs", "8C"), ("spades", "8S")])
def test_on_defense_a_perk_s_yards_are_in_its_favour_too(suit, card):
    rules = perk(f"at: match, side: defense, suit: {suit}", "yards: 2")
    assert taken(table("7H 8S 8C KS 2C", rules=rules, ball=CPU)) == {"7H", card}


@pytest.mark.parametrize(("suit", "card"), [("clubs", "8S"), ("spades", "8C")])
def test_it_leaves_the_suit_that_the_whistle_rewards(suit, card):
    rules = perk(f"at: whistle, suit: {suit}", "yards: 3")
    assert taken(table("7H 8S 8C KD 2D", rules=rules)) == {"7H", card}


def test_a_perk_for_runs_does_not_sway_a_pass():
    plain = taken(table("7H 8S 8C KS 2C", rules={}, call=Call.PASS))
    rules = perk("at: match, kind: run, suit: clubs", "yards: 2")
    assert taken(table("7H 8S 8C KS 2C", rules=rules, call=Call.PASS)) == plain == {"7H", "8S"}


def test_a_bonus_for_few_suits_outweighs_a_longer_chain():
    rules = CHAINS | perk("at: chain, suits: {most: 2}, length: {least: 3}", "yards: 20")
    assert taken(table("7H 8S 9H 10C 2C", "KS KC 4S", rules=rules)) == {"7H", "8S", "9H"}


@pytest.mark.parametrize("bot", ["skilled", "expert"])
def test_a_full_table_on_which_everything_matches_gets_a_long_chain(bot):
    rules = CHAINS | {"cards.match.colours": "any", "cards.match.ranks": list(range(13))}
    game = table("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS", "AH 2H 3H", rules=rules)
    assert len(taken(game, bot)) >= 8


@pytest.mark.parametrize("limit", [2, 3, 10])
def test_every_set_of_cards_that_makes_a_chain_is_weighed_once(limit):
    matching, random = quiet(CHAINS).cards.matchings[0], Random(limit)
    for _ in range(200):
        cards, choices = random.sample(range(FIRST_WILD + 1), 6), Choices()
        held = sum(1 << card for card in cards)
        list_chains(choices, matching, held, limit)
        wanted = [sum(1 << card for card in chain) for chain in every_chain(matching, cards, limit)]
        assert sorted(choices.sets[: choices.count]) == sorted(wanted)
        assert all(chain_cards(matching, held, c, limit) for c in choices.chains[: choices.count])
