"""Kicks and returns that are played with cards, by the tables of the frozen rules."""

import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.state import Call, KickHand, Phase, Result, Score
from tests.engine.situations import (
    CHAINS,
    CPU,
    PLAYER,
    chains,
    do,
    exactly,
    last_play,
    make_matches,
    situation,
)

KICKS = CHAINS | {
    "kicks.punt.distance": exactly(40),
    "kicks.punt.runback": exactly(0),
    "kicks.kickoff.distance": exactly(60),
}


def kick(game, verb, matches):
    do(game, verb)
    assert game.view.hand.size == 5
    assert not game.allows(Action(Verb.BIG_PLAY))
    hand = game.view.play.kick_hand
    make_matches(game, matches)
    if game.view.phase == Phase.CARDS:
        do(game, Verb.END_PLAY)
    return hand, last_play(game).play


@pytest.mark.parametrize(("matches", "flight"), [(0, 40), (3, 46)])
def test_matches_lengthen_a_punt(matches, flight):
    game = situation(down=4, rules=KICKS)
    hand, play = kick(game, Verb.PUNT, matches)
    assert (hand, play.flight) == (KickHand.PUNT, flight)
    assert chains(game) == (CPU, 1, 40, 25 + flight)


def test_matches_never_carry_a_punt_into_the_end_zone():
    _, play = kick(situation(down=4, to_goal=45, rules=KICKS), Verb.PUNT, 6)
    assert play.result != Result.TOUCHBACK
    assert 40 <= play.flight < 45


@pytest.mark.parametrize(("matches", "result"), [(0, Result.NO_GOOD), (2, Result.GOOD)])
def test_matches_bring_a_field_goal_nearer(matches, result):
    sure_to_40 = [{"yards": 40, "odds": 1}, {"yards": 41, "odds": 0}]
    game = situation(down=4, to_goal=22, rules=KICKS | {"kicks.field_goal.odds": sure_to_40})
    hand, play = kick(game, Verb.FIELD_GOAL, matches)
    assert (hand, play.result, play.flight) == (KickHand.FIELD_GOAL, result, 40)


@pytest.mark.parametrize(("matches", "runback"), [(0, 30), (2, 20)])
def test_matches_cut_short_the_cpu_s_kickoff_return(matches, runback):
    game = situation(kickoff=True, rules=KICKS)
    hand, play = kick(game, Verb.KICKOFF, matches)
    assert (hand, play.runback) == (KickHand.COVERAGE, runback)
    assert chains(game) == (CPU, 1, 40, 95 - runback)


def test_matches_return_the_cpu_s_punt():
    game = situation(CPU, down=4, rules=KICKS)
    hand, play = kick(game, Verb.READY, 2)
    assert (hand, play.call, play.runback) == (KickHand.RETURN, Call.PUNT, 10)
    assert chains(game) == (PLAYER, 1, 40, 55)


def test_a_long_enough_run_of_matches_returns_a_kickoff_all_the_way():
    _, play = kick(situation(CPU, kickoff=True, rules=KICKS), Verb.READY, 6)
    assert (play.score, play.scorer, play.runback) == (Score.TOUCHDOWN, PLAYER, 95)


def test_a_touchback_deals_no_cards():
    game = situation(kickoff=True, rules=KICKS | {"kicks.kickoff.distance": exactly(70)})
    do(game, Verb.KICKOFF)
    assert last_play(game).play.result == Result.TOUCHBACK
