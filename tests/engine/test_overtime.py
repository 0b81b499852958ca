"""The three formats of overtime."""

from itertools import count

import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import BallPlaced
from gridiron.engine.game import Action
from gridiron.engine.state import Call, Phase, Stage
from tests.engine.situations import (
    CPU,
    PLAYER,
    chains,
    do,
    gain,
    only_foul,
    play_cards,
    play_out,
    score_of,
    situation,
)

SURE_KICKS = {"kicks.field_goal.odds": [{"yards": 129, "odds": 1}]}
BOTH = {"overtime.format": "both_possess", "overtime.periods": 1}
TURNS = {"overtime.format": "alternating", "overtime.periods": 4, "overtime.spot": 25}


def overtime(changes):
    """A level game in which the player has the first snap of overtime."""
    for seed in count():
        game = situation(period=4, clock=1, rules=SURE_KICKS | changes, seed=seed)
        gain(game, 0)
        if game.view.phase == Phase.WATCH and game.view.stage == Stage.KICKOFF:
            do(game, Verb.READY)
        if game.view.phase == Phase.CALL:
            return game


def touchdown(game):
    gain(game, game.view.yards_to_goal)


def give_up(game):
    """The team with the ball loses it on downs, whatever it had meant to do."""
    view = game.view
    view.down, view.phase = game.rules.downs, Phase.CALL if view.offense == PLAYER else Phase.GUESS
    gain(game, 0)


def test_in_sudden_death_the_first_score_wins():
    game = overtime({})
    do(game, Verb.FIELD_GOAL)
    assert game.over


def test_when_both_possess_an_opening_touchdown_has_its_try_and_can_be_answered():
    game = overtime(BOTH)
    touchdown(game)
    do(game, Verb.EXTRA_POINT, Verb.KICKOFF)
    assert (game.over, game.view.offense) == (False, CPU)
    give_up(game)
    assert (game.over, score_of(game)) == (True, (7, 0))


def test_a_touchdown_beats_an_opening_field_goal_with_no_try():
    game = overtime(BOTH)
    do(game, Verb.FIELD_GOAL, Verb.KICKOFF)
    touchdown(game)
    assert (game.over, score_of(game)) == (True, (3, 6))


def test_once_both_have_had_the_ball_the_next_score_wins():
    game = overtime(BOTH)
    touchdown(game)
    do(game, Verb.EXTRA_POINT, Verb.KICKOFF)
    touchdown(game)
    do(game, Verb.READY)
    assert (game.over, score_of(game)) == (False, (7, 7))
    do(game, Verb.FIELD_GOAL)
    assert game.over


def test_a_safety_on_the_first_possession_ends_the_game():
    game = overtime(BOTH)
    gain(game, -100)
    assert (game.over, score_of(game)) == (True, (0, 2))


def test_recovering_an_onside_kick_after_scoring_ends_the_game():
    game = overtime(BOTH | {"kicks.onside.odds": 1})
    do(game, Verb.FIELD_GOAL, Verb.ONSIDE_KICK)
    assert game.over


@pytest.mark.parametrize(("periods", "over"), [(1, True), (2, False)])
def test_an_answer_that_runs_out_of_time_goes_on_only_if_there_is_another_period(periods, over):
    game = overtime(BOTH | {"overtime.periods": periods})
    do(game, Verb.FIELD_GOAL, Verb.KICKOFF)
    game.view.clock = 1
    gain(game, 1)
    assert game.over == over


@pytest.mark.parametrize("changes", [BOTH, TURNS])
def test_a_cpu_that_needs_a_touchdown_neither_punts_nor_kicks(changes):
    game = overtime(changes)
    touchdown(game)
    do(game, Verb.EXTRA_POINT, *([Verb.KICKOFF] if changes == BOTH else []))
    for _ in range(game.rules.downs):
        assert game.view.phase == Phase.GUESS
        gain(game, 0)
    assert game.over


def test_turns_start_from_the_spot_with_no_clock_and_no_punts():
    game = overtime(TURNS)
    assert (chains(game), game.view.clockless) == ((PLAYER, 1, 25, 25), True)
    assert not game.allows(Action(Verb.PUNT))
    placed = do(game, Verb.FIELD_GOAL)[-1]
    assert isinstance(placed, BallPlaced) and chains(game) == (CPU, 1, 25, 25)
    give_up(game)
    assert (game.over, score_of(game)) == (True, (3, 0))


def test_who_goes_second_opens_the_next_round_until_the_rounds_run_out():
    game = overtime(TURNS)
    while not game.over:
        give_up(game)
    turns = [(e.after.period, e.team) for e in game.events if isinstance(e, BallPlaced)]
    assert turns == [(5, 0), (5, 1), (6, 1), (6, 0), (7, 0), (7, 1), (8, 1), (8, 0)]


def test_from_a_given_round_a_touchdown_must_be_followed_by_a_try_for_two():
    game = overtime(TURNS | {"overtime.two_point_from": 1})
    touchdown(game)
    assert (game.view.phase, game.view.stage) == (Phase.CALL, Stage.TWO_POINT)


def test_from_a_later_round_each_turn_is_just_a_try():
    game = overtime(TURNS | {"overtime.tries_from": 2})
    give_up(game)
    give_up(game)
    assert (game.view.offense, game.view.stage) == (CPU, Stage.TWO_POINT)
    play_cards(game, 0)
    play_cards(game, 0, Call.PASS)
    assert (game.over, score_of(game)) == (True, (0, 2))


def test_flags_on_every_play_cannot_keep_a_turn_going_for_ever():
    game = overtime(TURNS)
    game.rules = situation(rules=SURE_KICKS | TURNS | only_foul("offside")).rules
    assert play_out(game).over
