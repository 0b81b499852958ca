import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import GameEnded, PeriodEnded, PlayEnded, Toss, TwoMinuteWarning
from gridiron.engine.game import Action, Game
from gridiron.engine.state import Call, Phase, Stage
from tests.engine.situations import (
    CPU,
    PLAYER,
    chains,
    do,
    gain,
    kinds,
    play_cards,
    quiet,
    score_of,
    situation,
    snap,
)

TIMEOUT, HURRY, SPIKE = Action(Verb.TIMEOUT), Action(Verb.HURRY), Action(Verb.SPIKE)


def next_snap(game):
    snap(game)
    return game.view.play.clock


@pytest.mark.parametrize(
    ("call", "matches", "seconds"), [(Call.RUN, 1, 75), (Call.PASS, 3, 55), (Call.PASS, 1, 25)]
)
def test_a_run_takes_longer_than_a_pass(call, matches, seconds):
    game = situation()
    play_cards(game, matches, call)
    assert next_snap(game) == 900 - seconds


@pytest.mark.parametrize("team", [PLAYER, CPU])
def test_a_timeout_saves_all_but_the_play_itself(team):
    game = situation(team)
    gain(game, 4)
    game.act(TIMEOUT)
    assert [team.timeouts for team in game.view.teams] == [2, 3]
    assert next_snap(game) == 892


def test_a_timeout_needs_a_running_clock_and_one_to_spend():
    assert situation(runoff=30).allows(TIMEOUT)
    assert not situation(runoff=0).allows(TIMEOUT)
    assert not situation(runoff=30, timeouts=(0, 3)).allows(TIMEOUT)


def test_a_hurry_up_shortens_the_wait_once():
    game = situation(period=4, clock=280, runoff=60, score=(0, 7))
    game.act(HURRY)
    assert not game.allows(HURRY)
    assert next_snap(game) == 265


def test_a_spike_stops_the_clock_for_a_down():
    game = situation(period=4, clock=60, runoff=40, score=(0, 7))
    game.act(SPIKE)
    assert (chains(game), next_snap(game)) == ((PLAYER, 2, 40, 75), 60 - 12 - 2)


def test_there_is_no_spike_on_fourth_down_or_with_the_clock_stopped():
    assert not situation(down=4, runoff=40).allows(SPIKE)
    assert not situation(runoff=0).allows(SPIKE)


@pytest.mark.parametrize(("period", "clock"), [(2, 120), (4, 120), (1, 75), (3, 75)])
def test_the_two_minute_warning_stops_the_clock_at_the_end_of_each_half(period, clock):
    game = situation(period=period, clock=150, timeouts=(0, 0))
    gain(game, 4)
    assert next_snap(game) == clock
    assert kinds(game.events).count(TwoMinuteWarning) == (clock == 120)


def test_a_play_that_crosses_two_minutes_is_finished_before_the_warning():
    game = situation(period=2, clock=123)
    gain(game, 4)
    assert (kinds(game.events)[-2:], next_snap(game)) == ([PlayEnded, TwoMinuteWarning], 115)


@pytest.mark.parametrize("clock", [100, 260])
def test_late_in_a_half_a_stopped_clock_stays_stopped(clock):
    game = situation(CPU, period=4, clock=clock, to_goal=3, score=(10, 14))
    gain(game, 3)
    assert (score_of(game), game.view.clock) == ((10, 21), clock - 8)


def test_a_drive_carries_over_into_the_second_quarter():
    game = situation(clock=20, timeouts=(1, 2))
    gain(game, 12)
    assert (game.view.period, game.view.clock, chains(game)) == (2, 900, (PLAYER, 2, 28, 63))
    assert [team.timeouts for team in game.view.teams] == [1, 2]


@pytest.mark.parametrize("seed", range(4))
def test_halftime_ends_the_drive_and_the_other_team_receives(seed):
    opened = Game(quiet(), seed).events[0].receiver
    game = situation(period=2, clock=5, timeouts=(0, 1), seed=seed)
    gain(game, 12)
    assert (game.view.period, game.view.stage, game.view.offense) == (3, Stage.KICKOFF, opened)
    assert [team.timeouts for team in game.view.teams] == [3, 3]


def test_a_half_can_run_out_between_plays():
    game = situation(period=4, clock=30, runoff=40, score=(0, 3))
    assert kinds(snap(game)) == [GameEnded]


@pytest.mark.parametrize(("period", "then"), [(2, PeriodEnded), (4, GameEnded)])
def test_a_score_as_time_runs_out_gets_its_try_and_no_kickoff(period, then):
    game = situation(period=period, clock=2, to_goal=4, score=(0, 6))
    gain(game, 4)
    assert (game.view.clock, game.view.phase) == (0, Phase.TRY)
    assert kinds(do(game, Verb.EXTRA_POINT)) == [PlayEnded, then]
    assert score_of(game) == (7, 6)


def test_a_level_game_goes_to_overtime_with_a_new_toss():
    game = situation(period=4, clock=2, score=(10, 10), timeouts=(0, 3))
    gain(game, 4)
    assert kinds(game.events)[-2:] == [PeriodEnded, Toss]
    assert (game.view.period, game.view.clock, game.view.stage) == (5, 900, Stage.KICKOFF)
    assert [team.timeouts for team in game.view.teams] == [2, 2]


@pytest.mark.parametrize("team", [PLAYER, CPU])
def test_a_touchdown_in_sudden_death_ends_the_game_with_no_try(team):
    game = situation(team, period=5, to_goal=40)
    gain(game, 40)
    assert (game.over, score_of(game)[team], game.legal_actions()) == (True, 6, [])


def test_a_safety_or_a_field_goal_wins_in_sudden_death():
    game = situation(CPU, period=5, to_goal=98)
    gain(game, -4)
    assert (game.over, score_of(game)) == (True, (2, 0))
    game = situation(period=5, to_goal=1)
    do(game, Verb.FIELD_GOAL)
    assert (game.over, score_of(game)) == (True, (3, 0))


def test_overtime_that_runs_out_during_a_change_of_possession_ends_the_period():
    game = situation(period=5, clock=3, down=4)
    assert kinds(do(game, Verb.PUNT)) == [PlayEnded, PeriodEnded]
    assert (game.view.period, chains(game)[:2]) == (6, (CPU, 1))


@pytest.mark.parametrize(("periods", "period"), [(0, 4), (1, 5), (2, 6)])
def test_the_last_period_ends_in_a_tie(periods, period):
    game = situation(period=period, clock=3, down=4, rules={"overtime.periods": periods})
    assert kinds(do(game, Verb.PUNT)) == [PlayEnded, GameEnded]
    assert score_of(game) == (0, 0)
