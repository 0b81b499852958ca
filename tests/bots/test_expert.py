"""The expert looks ahead, but only at what a player can see."""

from copy import deepcopy
from random import Random

import pytest

from gridiron.bots.bot import bot_named
from gridiron.cards.names import card_named
from gridiron.engine.game import Game
from gridiron.engine.state import Phase
from gridiron.rules import load_rules
from tests.engine.situations import CHAINS, lay, pair, situation, snap


@pytest.mark.parametrize("name", ["classic", "pro"])
def test_its_choice_does_not_change_when_the_unseen_cards_do(name):
    game = Game(load_rules(name, overrides=["clock.quarter_minutes=5"]).engine, 5)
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
    game = situation(rules=CHAINS | {"cards.longest_chain": 2})
    snap(game)
    lay(game, "7H 8S 9D KS KC")
    hand = game.view.hand
    hand.shown, hand.coming[:3] = 3, map(card_named, coming.split())
    hand.seen = hand.held | sum(1 << card for card in hand.coming[:3])
    assert bot_named("expert").choose(game) == pair(choice)
