import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.state import Call, Phase, Result, Score, Stage, Turnover
from tests.engine.situations import (
    CPU,
    PLAYER,
    chains,
    do,
    exactly,
    gain,
    last_play,
    make_matches,
    play_cards,
    score_of,
    situation,
    snap,
)

EITHER = pytest.mark.parametrize("team", [PLAYER, CPU])


@EITHER
def test_a_short_gain_brings_the_next_down(team):
    game = situation(team)
    assert not gain(game, 14).first_down
    assert chains(game) == (team, 2, 26, 61)


@EITHER
def test_reaching_the_line_exactly_is_first_and_40(team):
    game = situation(team, down=3, distance=12, to_goal=70)
    assert gain(game, 12).first_down
    assert chains(game) == (team, 1, 40, 58)


def test_a_series_inside_the_40_is_first_and_goal():
    game = situation(to_goal=70)
    gain(game, 44)
    assert chains(game) == (PLAYER, 1, 26, 26)


@EITHER
def test_failed_fourth_down_gives_the_ball_over_at_the_spot(team):
    game = situation(team, down=4, distance=5, to_goal=60, rules={"coach.plan.go_own_half": 1})
    assert gain(game, 2).turnover == Turnover.DOWNS
    assert chains(game) == (1 - team, 1, 40, 42)


def test_a_touchdown_on_fourth_down_is_followed_by_a_first_down():
    game = situation(down=4, to_goal=8)
    assert play_cards(game, 2).score == Score.TOUCHDOWN
    do(game, Verb.EXTRA_POINT, Verb.KICKOFF)
    assert score_of(game) == (7, 0)
    assert chains(game)[:3] == (CPU, 1, 40)


@EITHER
def test_a_loss_of_6_from_the_own_3_is_a_safety_and_a_free_kick(team):
    game = situation(team, to_goal=97)
    play = gain(game, -6)
    assert (play.score, play.scorer, play.yards) == (Score.SAFETY, 1 - team, -3)
    assert (score_of(game)[1 - team], score_of(game)[team]) == (2, 0)
    assert (game.view.stage, *chains(game)) == (Stage.KICKOFF, team, 0, 0, 80)
    do(game, Verb.KICKOFF if team == PLAYER else Verb.READY)
    assert chains(game)[:2] == (1 - team, 1)


def test_a_loss_to_the_own_1_is_no_safety():
    game = situation(CPU, to_goal=97)
    gain(game, -2)
    assert (score_of(game), chains(game)) == ((0, 0), (CPU, 2, 42, 99))


def test_a_safety_on_fourth_down_is_not_a_turnover():
    game = situation(down=4, to_goal=99)
    do(game, Verb.KNEEL)
    play = last_play(game).play
    assert (play.score, play.turnover) == (Score.SAFETY, Turnover.NONE)


def test_reaching_the_end_zone_ends_the_play_and_counts_only_the_field():
    game = situation(to_goal=6)
    snap(game)
    make_matches(game, 2)
    assert game.view.phase == Phase.TRY
    assert (last_play(game).play.gain, last_play(game).play.yards) == (8, 6)


def test_the_player_can_rewind_a_would_be_touchdown():
    game = situation(CPU, to_goal=10)
    snap(game)
    assert (game.view.phase, game.view.play.gain) == (Phase.CARDS, 20)
    make_matches(game, 4)
    do(game, Verb.END_PLAY)
    assert (score_of(game), chains(game)) == ((0, 0), (CPU, 2, 2, 2))


def test_a_cpu_fumble_gives_the_ball_over_after_the_runback():
    game = situation(CPU, rules={"turnovers.cpu_run_odds": 1, "turnovers.runback": exactly(5)})
    assert gain(game, 20).turnover == Turnover.FUMBLE
    assert chains(game) == (PLAYER, 1, 40, 40)


def test_a_fumble_takes_away_a_would_be_touchdown():
    rules = {"turnovers.cpu_run_odds": 1, "turnovers.runback": exactly(0)}
    game = situation(CPU, to_goal=5, rules=rules)
    gain(game, 20)
    assert (score_of(game), chains(game)) == ((0, 0), (PLAYER, 1, 40, 99))


def test_a_fumble_lost_in_the_own_end_zone_is_the_defense_s_touchdown():
    game = situation(CPU, to_goal=98, rules={"turnovers.cpu_run_odds": 1})
    gain(game, -4)
    assert (score_of(game), game.view.phase) == ((6, 0), Phase.TRY)


def test_an_interception_wipes_out_the_gain():
    changes = {"turnovers.pass_depth": exactly(15), "turnovers.runback": exactly(3)}
    game = situation(CPU, rules={"turnovers.cpu_pass_odds": 1, **changes})
    play = gain(game, 20, Call.PASS)
    assert (play.turnover, play.yards) == (Turnover.INTERCEPTION, 0)
    assert chains(game) == (PLAYER, 1, 37, 37)


def test_an_interception_in_the_end_zone_is_a_touchback():
    game = situation(CPU, to_goal=4, rules={"turnovers.cpu_pass_odds": 1})
    gain(game, 20, Call.PASS)
    assert chains(game) == (PLAYER, 1, 40, 80)


def test_a_sacked_passer_fumbles_and_is_never_intercepted():
    play = gain(situation(CPU, rules={"turnovers.cpu_pass_odds": 1}), -4, Call.PASS)
    assert (play.result, play.turnover) == (Result.SACK, Turnover.FUMBLE)


def test_an_interception_run_back_scores_and_the_scorers_kick_off():
    game = situation(CPU, rules={"turnovers.cpu_pass_odds": 1, "turnovers.touchdown_odds": 1})
    assert gain(game, 20, Call.PASS).scorer == PLAYER
    do(game, Verb.EXTRA_POINT)
    assert (score_of(game), game.view.phase) == ((7, 0), Phase.KICKOFF)


@pytest.mark.parametrize(
    ("caught", "picked", "score", "after"),
    [
        (1, 0, (6, 0), (PLAYER, 0, 0, 2)),
        (0, 1, (0, 0), (CPU, 1, 40, 80)),
        (0, 0, (0, 0), (PLAYER, 2, 40, 55)),
    ],
)
def test_a_hail_mary_is_caught_intercepted_or_incomplete(caught, picked, score, after):
    odds = {"hail_mary.touchdown_odds": caught, "hail_mary.interception_odds": picked}
    game = situation(to_goal=55, rules=odds)
    do(game, Verb.HAIL_MARY)
    assert (score_of(game), chains(game)) == (score, after)


def test_a_hail_mary_must_be_within_range():
    assert situation(to_goal=65).allows(Action(Verb.HAIL_MARY))
    assert not situation(to_goal=66).allows(Action(Verb.HAIL_MARY))
