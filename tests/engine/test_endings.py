"""The ends of games, where a fan would see a wrong call or a wrong clock at once."""

import numpy as np
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import PlayEnded
from gridiron.engine.matchup import Matchup
from gridiron.engine.state import CERTAIN, Call, Phase, Result
from gridiron.rules import load_rules
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import (
    CPU,
    PLAYER,
    do,
    exactly,
    gain,
    only_foul,
    play_out,
    score_of,
    situation,
    snap,
)


def test_with_no_timeout_and_no_time_for_a_run_the_cpu_passes():
    late = {"period": 4, "clock": 30, "to_goal": 30, "score": (14, 10)}
    assert situation(CPU, timeouts=(3, 0), **late).view.cpu_odds[1] == CERTAIN
    assert situation(CPU, timeouts=(3, 1), **late).view.cpu_odds[1] < CERTAIN


@pytest.mark.parametrize(
    ("deficit", "clock", "kicks"), [(17, 60, False), (17, 170, True), (3, 60, True)]
)
def test_a_trailing_cpu_kicks_only_with_time_for_the_scores_that_it_still_needs(
    deficit, clock, kicks
):
    game = situation(CPU, period=4, clock=clock, down=4, to_goal=15, score=(deficit, 0))
    assert (game.view.formation == Call.FIELD_GOAL) == kicks


@pytest.mark.parametrize(
    ("score", "tries"),
    [((10, 0), False), ((0, 5), False), ((0, 6), True), ((0, 8), True), ((0, 9), False)],
)
def test_a_try_is_played_as_the_game_ends_only_if_it_can_change_the_winner(score, tries):
    game = situation(period=4, clock=5, to_goal=5, score=score)
    gain(game, 5)
    assert game.view.phase == (Phase.TRY if tries else Phase.OVER)
    assert score_of(game) == (score[0] + 6, score[1])


def test_a_try_follows_a_touchdown_as_the_first_half_ends():
    game = situation(period=2, clock=5, to_goal=5, score=(30, 0))
    gain(game, 5)
    assert game.view.phase == Phase.TRY


def test_the_cpu_goes_for_two_when_only_that_can_save_the_game():
    rules = {"coach.plan.two_point_leads": []}
    game = situation(CPU, period=4, clock=5, to_goal=5, score=(8, 0), rules=rules)
    gain(game, 5)
    assert game.view.phase == Phase.GUESS


@pytest.mark.parametrize("clock", [1, 100, 600])
@pytest.mark.parametrize("foul", ["false_start", "encroachment"])
def test_a_foul_before_the_snap_takes_no_time(foul, clock):
    game = situation(period=2, clock=clock, rules=only_foul(foul, "before_snap"))
    assert snap(game)[0].play.wiped_out
    assert (game.view.period, game.view.clock, game.view.offense) == (2, clock, PLAYER)


def test_a_game_ends_even_if_everyone_always_jumps_early():
    assert play_out(situation(period=4, clock=60, rules={"penalties.before_snap_odds": 1})).over


@pytest.mark.parametrize("clock", [1, 600])
def test_a_kickoff_for_a_touchback_takes_no_time(clock):
    rules = {"kicks.kickoff.distance": exactly(70)}
    game = situation(period=2, clock=clock, kickoff=True, rules=rules)
    (kick,) = (event for event in do(game, Verb.KICKOFF) if isinstance(event, PlayEnded))
    assert (kick.play.result, kick.after.clock) == (Result.TOUCHBACK, clock)


@pytest.mark.parametrize("take_turns", [False, True], ids=["exhibition", "league"])
@pytest.mark.parametrize("minutes", [15, 3])
@pytest.mark.parametrize("name", ["classic", "pro"])
def test_none_of_these_goes_wrong_in_three_thousand_games(name, minutes, take_turns):
    batches = []
    rules = load_rules(name, overrides={"clock.quarter_minutes": minutes})
    simulate(rules, 3000, matchup=Matchup(take_turns=take_turns), on_plays=batches.append)
    rows = np.concatenate(batches)
    for situation_name, (met, wrong) in judged(rows).items():
        assert met.any(), f"No game had {situation_name}."
        assert not (met & wrong).any(), situation_name


def judged(rows):
    """For each situation, the plays that were in it, and those that would be wrong there."""
    play, following = rows["play"], np.roll(rows["play"], -1)
    lead, late, to_goal = play["lead"], play["period"] == 4, play["yards_to_goal"]
    timeouts = np.where(play["offense"] == PLAYER, rows["home_timeouts"], rows["away_timeouts"])

    def is_any(field, *values):
        return np.isin(play[field], [value.value for value in values])

    no_time = late & (play["clock"] <= 30) & (timeouts == 0) & (to_goal > 20) & (play["down"] > 0)
    long_fourth = (play["down"] == 4) & (play["distance"] >= 10) & (to_goal > 70)
    is_try = (play["down"] == 0) & ~is_any("call", Call.KICKOFF, Call.ONSIDE_KICK)
    took_time = (following["clock"] != play["clock"]) | (following["period"] != play["period"])
    touchback = is_any("call", Call.KICKOFF) & is_any("result", Result.TOUCHBACK)
    return {
        "a last drive": (no_time & (lead < 0) & (lead >= -8), is_any("call", Call.RUN)),
        "three scores to make in a minute": (
            late & (play["clock"] <= 60) & (lead <= -17),
            is_any("call", Call.FIELD_GOAL),
        ),
        "a long fourth down with a lead": (
            late & long_fourth & (lead > 0),
            is_any("call", Call.RUN, Call.PASS, Call.HAIL_MARY),
        ),
        "a try with no time left": (late & is_try & (play["clock"] == 0), (lead > 0) | (lead < -2)),
        "a foul before the snap": (play["wiped_out"] & is_any("result", Result.NONE), took_time),
        "a touchback": (touchback, took_time),
    }
