import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import PlayEnded
from gridiron.engine.game import Action
from gridiron.engine.state import Call, Phase
from gridiron.match.box_score import box_score
from tests.engine.situations import (
    CPU,
    PLAYER,
    chains,
    do,
    gain,
    kinds,
    last_play,
    only_foul,
    play_cards,
    score_of,
    situation,
    snap,
)


@pytest.mark.parametrize("team", [PLAYER, CPU])
@pytest.mark.parametrize(("foul", "yards"), [("false_start", -5), ("encroachment", 5)])
def test_a_foul_before_the_snap_is_walked_off_with_no_deal(team, foul, yards):
    game = situation(team, down=2, distance=20, rules=only_foul(foul, "before_snap"))
    assert kinds(snap(game)) == [PlayEnded]
    assert chains(game) == (team, 2, 20 - yards, 75 - yards)


@pytest.mark.parametrize(
    ("choice", "after"), [(Verb.ACCEPT, (PLAYER, 2, 25, 70)), (Verb.DECLINE, (PLAYER, 3, 18, 63))]
)
def test_the_player_accepts_to_replay_the_down_or_declines_to_keep_the_play(choice, after):
    game = situation(down=2, distance=30, rules=only_foul("offside"))
    gain(game, 12)
    assert game.legal_actions() == [Action(Verb.ACCEPT), Action(Verb.DECLINE)]
    do(game, choice)
    assert chains(game) == after


@pytest.mark.parametrize(
    ("foul", "distance", "to_goal"), [("offside", 5, 70), ("face_mask", 30, 60)]
)
def test_a_penalty_brings_a_first_down_by_its_yards_or_automatically(foul, distance, to_goal):
    game = situation(down=4, distance=distance, rules=only_foul(foul))
    gain(game, 0)
    do(game, Verb.ACCEPT)
    assert chains(game) == (PLAYER, 1, 40, to_goal)


@pytest.mark.parametrize(
    ("foul", "to_goal", "after"),
    [("face_mask", 12, (1, 6, 6)), ("face_mask", 1, (1, 1, 1)), ("offside", 4, (2, 2, 2))],
)
def test_the_defense_gives_up_half_the_distance_at_most(foul, to_goal, after):
    game = situation(down=2, to_goal=to_goal, rules=only_foul(foul))
    gain(game, 0)
    do(game, Verb.ACCEPT)
    assert chains(game) == (PLAYER, *after)


@pytest.mark.parametrize(("to_goal", "walked"), [(92, 4), (99, 0), (80, 10)])
def test_the_offense_goes_back_half_the_distance_at_most(to_goal, walked):
    game = situation(to_goal=to_goal, rules=only_foul("holding"))
    gain(game, 30)
    assert chains(game) == (PLAYER, 1, 40 + walked, to_goal + walked)


def test_the_cpu_accepts_a_penalty_that_wipes_out_a_touchdown():
    game = situation(to_goal=8, rules=only_foul("holding"))
    play_cards(game, 2)
    assert (score_of(game), chains(game)) == ((0, 0), (PLAYER, 1, 18, 18))


def test_the_cpu_declines_a_penalty_to_keep_its_touchdown():
    game = situation(CPU, to_goal=8, rules=only_foul("offside"))
    assert not gain(game, 20).wiped_out
    assert score_of(game) == (0, 7)


def test_the_cpu_declines_a_penalty_after_a_stop_on_fourth_down():
    game = situation(down=4, distance=10, rules=only_foul("holding"))
    gain(game, 4)
    assert chains(game) == (CPU, 1, 29, 29)


def test_an_accepted_penalty_wipes_out_a_turnover_and_its_statistics():
    game = situation(CPU, rules=only_foul("offside") | {"turnovers.cpu_pass_odds": 1})
    gain(game, 20, Call.PASS)
    assert chains(game) == (CPU, 1, 35, 70)
    player, cpu = box_score(game.events).teams
    assert (cpu.turnovers, cpu.passes.tried, str(player.penalties)) == (0, 0, "1 for 5")


def test_a_declined_penalty_leaves_the_turnover_and_costs_no_yards():
    game = situation(CPU, rules=only_foul("holding") | {"turnovers.cpu_run_odds": 1})
    gain(game, 20)
    do(game, Verb.DECLINE)
    assert chains(game)[:2] == (PLAYER, 1)
    cpu = box_score(game.events).teams[CPU]
    assert (cpu.turnovers, str(cpu.rushing), cpu.penalties.count) == (1, "1 for 20", 0)


def test_pass_interference_is_never_called_on_a_run():
    game = situation(rules=only_foul("pass_interference"))
    gain(game, 4)
    assert last_play(game).penalty is None
    gain(game, 0, Call.PASS)
    assert game.view.phase == Phase.FLAG


def test_a_half_does_not_end_on_the_defense_s_foul():
    game = situation(period=2, clock=3, to_goal=30, rules=only_foul("offside"))
    for to_goal in (25, 20):
        gain(game, 0)
        do(game, Verb.ACCEPT)
        assert (game.view.period, game.view.clock, game.view.yards_to_goal) == (2, 0, to_goal)
    do(game, Verb.FIELD_GOAL)
    assert game.view.period == 3


def test_a_defense_that_always_fouls_cannot_extend_the_game_for_ever():
    game = situation(period=4, clock=1, to_goal=30, score=(0, 3), rules=only_foul("offside"))
    for _ in range(30):
        if not game.over:
            gain(game, 0)
            do(game, Verb.ACCEPT)
    assert game.over


def test_a_half_ends_on_the_offense_s_foul():
    game = situation(period=2, clock=3, to_goal=8, rules=only_foul("holding"))
    gain(game, 8)
    assert (game.view.period, score_of(game)) == (3, (0, 0))


@pytest.mark.parametrize(("score", "over"), [((7, 3), False), ((3, 7), True)])
def test_as_time_expires_the_cpu_takes_an_untimed_down_only_if_it_needs_one(score, over):
    rules = only_foul("offside") | {"kneel_loss": 100}
    game = situation(CPU, period=4, clock=5, distance=10, to_goal=30, score=score, rules=rules)
    gain(game, 0 if over else 28)
    assert game.over == over


@pytest.mark.parametrize(("yards", "flagged"), [(0, True), (-5, False)])
def test_pass_interference_needs_a_throw(yards, flagged):
    game = situation(rules=only_foul("pass_interference"))
    gain(game, yards, Call.PASS)
    assert (game.view.phase == Phase.FLAG) == flagged
