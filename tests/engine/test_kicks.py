import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.kicks import field_goal_odds
from gridiron.engine.state import Phase, Result, Stage, Turnover
from tests.engine.situations import (
    CPU,
    PLAYER,
    chains,
    do,
    exactly,
    last_play,
    score_of,
    situation,
)


def kicked(kind, distance, runback=10, to_goal=70, **odds):
    rules = {f"kicks.{kind}.{name}_odds": value for name, value in odds.items()}
    spans = {"distance": distance, "runback": runback, "pin": 3, "breakaway": 90}
    rules |= {f"kicks.{kind}.{name}": exactly(yards) for name, yards in spans.items()}
    game = situation(down=4, to_goal=to_goal, kickoff=kind == "kickoff", rules=rules)
    do(game, Verb[kind.upper()])
    return game


def test_a_kickoff_is_returned_from_where_it_lands():
    assert chains(kicked("kickoff", 60, runback=22)) == (CPU, 1, 40, 73)


def test_a_touchback_is_at_the_25_after_a_kickoff_and_the_20_after_a_punt():
    assert chains(kicked("kickoff", 65)) == (CPU, 1, 40, 75)
    assert chains(kicked("punt", 50, to_goal=45)) == (CPU, 1, 40, 80)


def test_a_punt_is_returned_caught_or_downed():
    assert chains(kicked("punt", 45)) == (CPU, 1, 40, 65)
    assert chains(kicked("punt", 45, fair_catch=1)) == (CPU, 1, 40, 75)
    assert chains(kicked("punt", 50, to_goal=45, pin=1)) == (CPU, 1, 40, 97)


def test_a_punt_never_goes_backwards_to_be_downed():
    assert last_play(kicked("punt", 50, to_goal=2, pin=1)).play.result == Result.TOUCHBACK


@pytest.mark.parametrize(("kind", "to_goal"), [("kickoff", 25), ("punt", 30)])
def test_a_fumbled_return_gives_the_kickers_a_first_down(kind, to_goal):
    game = kicked(kind, 50, fumble=1)
    assert last_play(game).play.turnover == Turnover.FUMBLE
    assert chains(game) == (PLAYER, 1, to_goal, to_goal)


@pytest.mark.parametrize("kind", ["kickoff", "punt"])
def test_a_return_can_go_all_the_way(kind):
    game = kicked(kind, 50, breakaway=1, fumble=1)
    assert (score_of(game), game.view.stage, game.view.offense) == ((0, 7), Stage.KICKOFF, CPU)


@pytest.mark.parametrize(("odds", "after"), [(1, (PLAYER, 1, 40, 53)), (0, (CPU, 1, 40, 47))])
def test_an_onside_kick_belongs_to_whoever_recovers_it(odds, after):
    rules = {"kicks.onside.odds": odds, "kicks.onside.distance": exactly(12)}
    game = situation(kickoff=True, rules=rules)
    do(game, Verb.ONSIDE_KICK)
    assert chains(game) == after


def field_goal(to_goal, odds):
    rules = {"kicks.field_goal.odds": [{"yards": 60, "odds": odds}]}
    game = situation(down=4, to_goal=to_goal, rules=rules)
    do(game, Verb.FIELD_GOAL)
    return game


def test_a_field_goal_is_three_points_and_a_kickoff():
    game = field_goal(22, 1)
    assert (score_of(game), game.view.phase) == ((3, 0), Phase.KICKOFF)
    assert last_play(game).play.flight == 40


@pytest.mark.parametrize(("to_goal", "theirs"), [(30, 62), (5, 80)])
def test_a_miss_gives_the_ball_over_at_the_spot_of_the_kick_or_the_20(to_goal, theirs):
    assert chains(field_goal(to_goal, 0.0001)) == (CPU, 1, 40, theirs)


def test_a_field_goal_must_be_within_range():
    assert situation(to_goal=46).allows(Action(Verb.FIELD_GOAL))
    assert not situation(to_goal=47).allows(Action(Verb.FIELD_GOAL))


def test_field_goals_are_good_at_the_odds_shown():
    games = [situation(to_goal=32, seed=seed) for seed in range(600)]
    assert field_goal_odds(games[0].view, games[0].rules) == 6800
    good = [do(game, Verb.FIELD_GOAL)[0].play.result == Result.GOOD for game in games]
    assert sum(good) / len(good) == pytest.approx(0.68, abs=0.05)
