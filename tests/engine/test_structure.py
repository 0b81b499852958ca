"""Downs, the field, the rouge, the extra point, and a situation to start from."""

import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import BallPlaced
from gridiron.engine.game import Action, Game
from gridiron.engine.kicks import field_goal_length
from gridiron.engine.state import Call, Phase, Result, Score, Turnover
from tests.engine.situations import (
    CPU,
    PLAYER,
    chains,
    do,
    exactly,
    gain,
    last_play,
    play_out,
    quiet,
    score_of,
    situation,
)

CANADIAN = {"downs": 3, "field_length": 110, "points.rouge": 1, "kicks.rouge_spot": 40}


def test_a_failed_third_down_gives_the_ball_over_on_a_longer_field():
    game = situation(down=3, to_goal=60, rules=CANADIAN)
    assert gain(game, 5).turnover == Turnover.DOWNS
    assert chains(game) == (CPU, 1, 40, 55)


def test_with_five_downs_a_failed_fourth_keeps_the_ball():
    game = situation(down=4, rules={"downs": 5})
    gain(game, 5)
    assert chains(game) == (PLAYER, 5, 35, 70)


@pytest.mark.parametrize(("down", "formation"), [(2, Call.NONE), (3, Call.PUNT)])
def test_the_cpu_punts_on_its_last_down(down, formation):
    assert situation(CPU, down=down, to_goal=90, rules=CANADIAN).view.formation == formation


@pytest.mark.parametrize(("loss", "score"), [(4, Score.NONE), (5, Score.SAFETY)])
def test_a_safety_is_at_the_far_end_of_the_field(loss, score):
    assert gain(situation(to_goal=105, rules=CANADIAN), -loss).score == score


def test_posts_on_the_goal_line_shorten_a_kick():
    game = situation(to_goal=30, rules={"kicks.field_goal.post_yards": 0})
    assert field_goal_length(game.view, game.rules) == 38


@pytest.mark.parametrize(("rouge", "to_goal"), [(1, 70), (0, 90)])
def test_a_punt_into_the_end_zone_is_a_rouge(rouge, to_goal):
    changes = CANADIAN | {"points.rouge": rouge, "kicks.punt.distance": exactly(50)}
    game = situation(to_goal=45, rules=changes)
    do(game, Verb.PUNT)
    assert (score_of(game), chains(game)) == ((rouge, 0), (CPU, 1, 40, to_goal))


@pytest.mark.parametrize(("odds", "score"), [(1, Score.ROUGE), (0, Score.NONE)])
def test_a_missed_field_goal_may_be_a_rouge(odds, score):
    miss = {"kicks.field_goal.odds": [{"yards": 99, "odds": 0.0001}]}
    game = situation(to_goal=30, rules=CANADIAN | miss | {"kicks.field_goal.rouge_odds": odds})
    do(game, Verb.FIELD_GOAL)
    assert (last_play(game).play.score, game.view.offense) == (score, CPU)


@pytest.mark.parametrize(
    ("odds", "result", "points"), [(1, Result.GOOD, 7), (0, Result.NO_GOOD, 6)]
)
def test_an_extra_point_can_be_missed(odds, result, points):
    game = situation(to_goal=5, rules={"kicks.extra_point_odds": odds})
    gain(game, 5)
    assert do(game, Verb.EXTRA_POINT)[0].play.result == result
    assert (score_of(game), game.view.phase) == ((points, 0), Phase.KICKOFF)


def test_a_two_minute_drill_starts_where_the_rules_say():
    start = "{qtr: 4, clock: 120, score: [17, 21], yards_to_goal: 75, timeouts: [1, 2]}"
    game = Game(quiet({"start": start}), 1)
    (placed,) = game.events
    assert isinstance(placed, BallPlaced) and chains(game) == (PLAYER, 1, 40, 75)
    after = placed.after
    assert (after.period, after.clock, after.score, after.timeouts) == (4, 120, (17, 21), (1, 2))
    assert game.allows(Action(Verb.HURRY)) and game.view.warned
    assert min(event.after.period for event in play_out(game).events) == 4


def test_a_start_in_the_first_half_has_a_kickoff_after_halftime():
    game = play_out(Game(quiet({"start": "{qtr: 2, offense: cpu, down: 3, distance: 2}"}), 1))
    first = game.events[0].after
    assert (first.offense, first.down, first.distance, first.yards_to_goal) == (CPU, 3, 2, 75)
    plays = (event.play for event in game.events if hasattr(event, "play"))
    assert next(play for play in plays if play.period == 3).call == Call.KICKOFF
