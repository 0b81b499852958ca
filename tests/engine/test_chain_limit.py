"""A limit on chains, steps that the engine takes itself, and shifts that spare a failed pass."""

from collections import Counter

import pytest

from gridiron.bots.bot import bot_named
from gridiron.engine.actions import Verb
from gridiron.engine.events import PlayEnded
from gridiron.engine.game import Action, Game
from gridiron.engine.state import Call, Phase, lead_of
from tests.engine.situations import frozen

LIMITED = {
    "cards.match": {"colours": "any", "ranks": [0, 1, 2], "wrap": True},
    "cards.longest_chain": 3,
    "cards.chains_per_play": 2,
    "calls.pass.chains": 1,
    "penalties.before_snap_odds": 0,
    "start": {"offense": "player", "yards_to_goal": 90},
}


def matches(game):
    return [action for action in game.legal_actions() if action.verb == Verb.MATCH]


def out_of_chains(verb, **changes):
    game, played = Game(frozen().changed(LIMITED | changes).engine, 1), 0
    game.act(Action(verb))
    while matches(game):
        game.act(matches(game)[0])
        played += 1
    return game, played


@pytest.mark.parametrize(("verb", "chains"), [(Verb.RUN, 2), (Verb.PASS, 1)])
def test_a_play_has_only_its_call_s_chains(verb, chains):
    game, played = out_of_chains(verb)
    assert played == chains
    assert {action.verb for action in game.legal_actions()} == {Verb.BIG_PLAY, Verb.END_PLAY}


def test_a_press_that_brings_a_card_buys_one_more_chain():
    game, _ = out_of_chains(Verb.RUN, **{"big_play.card_odds": [1]})
    game.act(Action(Verb.BIG_PLAY))
    game.act(Action(Verb.BIG_PLAY))
    game.act(matches(game)[0])
    assert (game.view.phase, matches(game)) == (Phase.CARDS, [])


def turns(changes, bot="skilled", games=3):
    rules, player = frozen().changed(changes).engine, bot_named(bot)
    for number in range(games):
        game = Game(rules, 2, number)
        while not game.over:
            yield game
            game.act(player.choose(game))


@pytest.mark.parametrize("automatic", [False, True])
def test_with_auto_advance_every_turn_has_a_choice(automatic):
    seen = Counter()
    for game in turns({"auto_advance": automatic, "big_play.defense_presses": 1}):
        seen["forced"] += len(game.legal_actions()) == 1
        seen["kickoff ahead"] += game.view.phase == Phase.KICKOFF and lead_of(game.view, 0) >= 0
    assert [bool(count) for count in seen.values()] == [not automatic] * 2


def test_a_shift_spares_an_incomplete_pass_and_a_sack():
    table = [-6, -6, 0, 0, 2, 9]
    shifts = {"keep_incomplete": True, "offense": {"pass": [-5, 20]}}
    *_, game = turns({"offense.pass": table, "shifts": shifts}, "always-pass", games=1)
    plays = [event.play for event in game.events if isinstance(event, PlayEnded)]
    own = [p for p in plays if (p.call, p.offense, p.event, p.target) == (Call.PASS, 0, -1, 0)]
    gains = {(table[min(play.matches, 5)], play.gain) for play in own if play.guess != Call.NONE}
    assert gains <= {(-6, -6), (0, 0), (2, 1), (2, 22), (9, 4), (9, 29)}
    assert {gain for gain, _ in gains} >= {-6, 0, 9}
    assert all(play.shift == play.bonus for play in own)
