import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.state import Call, Phase, Stage
from tests.engine.situations import (
    CPU,
    PLAYER,
    do,
    gain,
    last_play,
    only_event,
    play_cards,
    score_of,
    situation,
)


def after_touchdown(team=PLAYER, **options):
    game = situation(team, to_goal=4, **options)
    gain(game, 4)
    return game


def cpu_going_for_two():
    game = after_touchdown(CPU, period=4, clock=600, score=(8, 0))
    assert game.view.stage == Stage.TWO_POINT
    return game


def test_the_extra_point_is_automatic_and_takes_no_time():
    for seed in range(50):
        game = after_touchdown(seed=seed)
        clock = game.view.clock
        do(game, Verb.EXTRA_POINT)
        assert (score_of(game), game.view.clock, game.view.phase) == ((7, 0), clock, Phase.KICKOFF)


@pytest.mark.parametrize(("matches", "points"), [(0, 6), (3, 6), (4, 8)])
def test_the_player_s_two_point_try_needs_its_number_of_matches(matches, points):
    game = after_touchdown()
    clock = game.view.clock
    do(game, Verb.GO_FOR_TWO)
    assert game.legal_actions() == [Action(Verb.RUN), Action(Verb.PASS)]
    play_cards(game, matches)
    assert (score_of(game), game.view.clock, game.view.phase) == ((points, 0), clock, Phase.KICKOFF)


@pytest.mark.parametrize(
    ("guess", "matches", "points"),
    [(Call.RUN, 1, 8), (Call.RUN, 2, 6), (Call.PASS, 4, 8), (Call.PASS, 5, 6)],
)
def test_a_right_guess_stops_the_cpu_s_try_with_fewer_matches(guess, matches, points):
    game = cpu_going_for_two()
    play_cards(game, matches, Call.RUN, guess)
    assert (score_of(game), game.view.formation) == ((8, points), Call.KICKOFF)


def test_a_failed_press_just_ends_a_try():
    game = after_touchdown(rules=only_event("breakaway"))
    do(game, Verb.GO_FOR_TWO)
    play_cards(game, 1, then=Verb.BIG_PLAY)
    assert (score_of(game), last_play(game).big_play) == ((6, 0), "")


def test_the_cpu_kicks_the_point_early_in_the_game_whatever_the_score():
    assert score_of(after_touchdown(CPU, score=(8, 0))) == (8, 7)
