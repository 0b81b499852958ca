"""The expert looks ahead, but only at what a player can see."""

from copy import deepcopy
from random import Random

import pytest

from gridiron.bots.bot import bot_named
from gridiron.bots.expert import list_choices
from gridiron.bots.lookahead import list_chains
from gridiron.bots.strategy import Choices
from gridiron.engine.game import Game
from gridiron.engine.state import Phase
from gridiron.rules import load_rules
from tests.bots.tables import table, taken
from tests.engine.situations import CHAINS


@pytest.mark.parametrize(("name", "minutes"), [("classic", 5), ("pro", 2)])
def test_its_choice_does_not_change_when_the_unseen_cards_do(name, minutes):
    game = Game(load_rules(name, overrides=[f"clock.quarter_minutes={minutes}"]).engine, 5)
    expert, skilled, random, searched = bot_named("expert"), bot_named("skilled"), Random(1), 0
    while not game.over:
        action = expert.choose(game)
        if game.view.phase == Phase.CARDS:
            twin = Game.resume(game.rules, deepcopy(game.state), [])
            deck, hidden = twin.state.deck, twin.view.hand.left - twin.view.hand.shown
            deck.cards[:hidden] = random.sample(deck.cards[:hidden], hidden)
            deck.key = random.getrandbits(32)
            assert expert.choose(twin) == action
            searched += action != skilled.choose(game)
        game.act(action)
    assert searched > 0


@pytest.mark.parametrize(("coming", "choice"), [("10C QS 2D", "7H 8S"), ("6C QS 2D", "8S 9D")])
def test_it_keeps_the_card_that_the_preview_will_match(coming, choice):
    game = table("7H 8S 9D KS KC", coming, rules=CHAINS | {"cards.longest_chain": 2})
    assert taken(game, "expert") == set(choice.split())


@pytest.mark.parametrize(("suit", "card"), [("clubs", "8C"), ("spades", "8S")])
def test_it_matches_the_suit_that_a_perk_rewards(suit, card):
    rules = {"perks.star": f"{{when: {{at: match, suit: {suit}}}, then: {{yards: 2}}}}"}
    assert taken(table("7H 8S 8C KS 2C", rules=rules), "expert") == {"7H", card}


@pytest.mark.parametrize("place", [0, 1, -1])
def test_the_usual_chain_goes_first_and_its_rivals_keep_their_order(place):
    game = table("7H 8S 9D 10C 2C", rules=CHAINS)
    matching, held = game.rules.cards.matchings[0], game.view.hand.held
    every, choices = Choices(), Choices()
    list_chains(every, matching, held, 4)
    chains = every.chains[: every.count]
    usual = chains.pop(place)
    list_choices(choices, matching, held, usual, 4)
    assert choices.chains[: choices.count] == [usual, *chains]
