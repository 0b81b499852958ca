from copy import deepcopy

import pytest

from gridiron.engine import machine
from gridiron.engine.actions import Verb
from gridiron.engine.events import Dealt, Matched
from gridiron.engine.game import Action, Game, IllegalActionError
from gridiron.engine.state import Phase
from tests.engine.situations import (
    frozen,
    lay,
    pair,
    play_cards,
    play_out,
    sensible,
    situation,
    snap,
)


def assert_refused(game, action):
    before = deepcopy(game.state), list(game.events)
    with pytest.raises(IllegalActionError):
        game.act(action)
    assert (game.state, game.events) == before


def test_every_illegal_verb_in_every_phase_raises_and_changes_nothing():
    seen = set()
    for seed in range(3):
        game = Game(frozen().engine, seed)
        while True:
            if game.view.phase not in seen:
                seen.add(game.view.phase)
                for action in set(map(Action, Verb)) - set(game.legal_actions()):
                    assert_refused(game, action)
            if game.over:
                break
            game.act(sensible(game))
    assert seen == {phase for phase in Phase if phase <= Phase.OVER}


@pytest.mark.parametrize(
    "action",
    [
        *map(pair, ["7H 8D", "AS KH", "7H 6S", "penalty 7H", "wild wild", "7H", "7H 8S wild"]),
        Action(Verb.MATCH, (-1, 5)),
        Action(Verb.MATCH, (5, 999)),
        Action(Verb.END_PLAY, (1, 2)),
    ],
    ids=str,
)
def test_cards_that_do_not_match_raise_and_change_nothing(action):
    game = situation()
    snap(game)
    lay(game, "7H 8D 8S AS KH penalty wild")
    assert_refused(game, action)


def test_the_state_machine_checks_a_bot_s_action_too():
    game = situation()
    before = deepcopy(game.state)
    with pytest.raises(ValueError, match="not legal"):
        machine.apply(game.state, game.rules, Verb.END_PLAY)
    assert game.state == before


def test_the_legal_actions_are_the_matches_big_play_and_ending_the_play():
    game = situation()
    snap(game)
    lay(game, "7H 8D 8S AS KH penalty")
    assert game.legal_actions() == [pair("7H 8S"), Action(Verb.BIG_PLAY), Action(Verb.END_PLAY)]


def test_a_match_reports_its_slots_and_their_refills():
    game = situation()
    snap(game)
    lay(game, "KH wild AS penalty")
    (matched,) = game.act(pair("penalty wild"))
    assert (type(matched), matched.slots, matched.matches, matched.gain) == (Matched, (1, 3), 1, 4)
    assert list(matched.refills) == game.view.hand.slots[1:4:2]


def test_a_seed_and_a_number_name_one_game():
    def log(seed, number=0):
        return play_out(Game(frozen().engine, seed, number)).events

    assert log(5) == log(5)
    assert log(5) != log(6) != log(5, 1) != log(5) != log(5 + 2**32)


def test_how_one_hand_is_played_does_not_change_the_next_deal():
    deals = set()
    for matches in (0, 1, 4):
        game = situation()
        play_cards(game, matches)
        deals |= {event.cards for event in snap(game) if isinstance(event, Dealt)}
    assert len(deals) == 1


@pytest.mark.parametrize("number", [0, 1])
def test_the_toss_is_fair_in_each_game_of_a_seed(number):
    receivers = [Game(frozen().engine, seed, number).events[0].receiver for seed in range(400)]
    assert sum(receivers) == pytest.approx(200, abs=30)
