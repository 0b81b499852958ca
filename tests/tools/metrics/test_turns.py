"""Clicks, minutes and the forced and idle turns, counted again by stepping through the games."""

from collections import Counter

import pytest

from gridiron.bots.bot import bot_named
from gridiron.engine.actions import Verb
from gridiron.engine.game import Game
from gridiron.engine.state import KickHand, Phase
from gridiron.rules import load_rules
from gridiron.tools.run.simulation import simulate

GAMES = 3


def count_by_hand(rules, bot):
    counts = Counter()
    for number in range(GAMES):
        game = Game(rules.engine, 1, number)
        while game.view.phase != Phase.OVER:
            action, play = bot.choose(game), game.view.play
            counts.update(turns=1, clicks=len(action.cards) or 1)
            if action.verb == Verb.MATCH:
                choices = [each for each in game.legal_actions() if each.verb == Verb.MATCH]
                counts.update(chains=1, forced=len(choices) == 1)
                if not play.target and play.kick_hand == KickHand.NONE:
                    before, (matched, *_) = play.gain, game.act(action)
                    counts.update(for_yards=1, idle=matched.gain == before)
                    continue
            game.act(action)
    return counts


@pytest.mark.parametrize(("name", "difficulty"), [("classic", "veteran"), ("pro-short", "rookie")])
def test_the_turn_metrics_follow_from_the_turns(name, difficulty):
    rules, bot = load_rules(name, difficulty), bot_named("skilled")
    counts, metrics = count_by_hand(rules, bot), simulate(rules, GAMES, bot).metrics
    expected = {
        "clicks_per_game": counts["clicks"] / GAMES,
        "minutes": (1.1 * counts["clicks"] + 1.35 * counts["turns"]) / 60 / GAMES,
        "forced_share": counts["forced"] / counts["chains"],
        "idle_share": counts["idle"] / counts["for_yards"],
    }
    assert {key: metrics[key].value for key in expected} == pytest.approx(expected)
