from itertools import product

import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.cpu import weigh_options
from gridiron.engine.events import Dealt, Hurried, PlayEnded, TimeoutCalled
from gridiron.engine.game import Action, Game
from gridiron.engine.state import Call, Phase, Score, Turnover
from tests.engine.situations import (
    CPU,
    PLAYER,
    do,
    frozen,
    gain,
    sensible,
    situation,
)

AHEAD, DOWN_BY_2, DOWN_BY_4 = (10, 14), (12, 10), (14, 10)


def cpu_drive(game, yards, timeouts=False):
    """The CPU's plays until it gives up the ball, each run or pass gaining these yards."""
    view = game.view
    while not game.over and view.offense == CPU and view.down > 0:
        if timeouts and game.allows(Action(Verb.TIMEOUT)):
            do(game, Verb.TIMEOUT)
        elif view.phase == Phase.CARDS:
            view.play.gain = yards
            do(game, Verb.END_PLAY)
        else:
            do(game, Verb.READY if view.phase == Phase.WATCH else Verb.RUN)
    return [event.play for event in game.events if isinstance(event, PlayEnded)]


@pytest.mark.parametrize("distance", [1, 5, 30])
@pytest.mark.parametrize("clock", [300, 100, 20])
def test_leading_late_on_fourth_down_deep_in_its_half_it_punts(distance, clock):
    game = situation(CPU, period=4, clock=clock, down=4, distance=distance, to_goal=85, score=AHEAD)
    assert game.view.formation == Call.PUNT


def test_trailing_by_4_with_30_seconds_it_never_punts_kneels_or_kicks():
    for down, to_goal, runoff, timeouts in product((1, 2, 3, 4), (5, 25, 50, 90), (0, 47), (0, 2)):
        game = situation(
            CPU,
            period=4,
            clock=30,
            down=down,
            to_goal=to_goal,
            runoff=runoff,
            score=DOWN_BY_4,
            timeouts=(0, timeouts),
        )
        calls = {play.call for play in cpu_drive(game, 1)}
        assert calls
        assert calls.isdisjoint({Call.PUNT, Call.KNEEL, Call.FIELD_GOAL})


@pytest.mark.parametrize(("timeouts", "saver"), [(1, TimeoutCalled), (0, Hurried)])
def test_trailing_by_4_with_30_seconds_it_uses_timeouts_and_hurries(timeouts, saver):
    game = situation(CPU, period=4, clock=30, runoff=47, score=DOWN_BY_4, timeouts=(3, timeouts))
    assert (type(game.events[0]), game.events[0].team) == (saver, CPU)


def test_trailing_by_2_in_range_it_never_lets_the_clock_beat_its_kick():
    for clock, down, timeouts, seed in product(range(1, 60), (1, 2, 3, 4), (0, 1), (1, 2)):
        game = situation(
            CPU,
            period=4,
            clock=clock,
            down=down,
            to_goal=20,
            score=DOWN_BY_2,
            timeouts=(0, timeouts),
            seed=seed,
        )
        assert cpu_drive(game, 1)[-1].call == Call.FIELD_GOAL, (clock, down, timeouts)


def test_leading_with_the_ball_it_kneels_out_the_clock():
    game = situation(CPU, period=4, clock=100, score=AHEAD, timeouts=(0, 3))
    assert [play.call for play in cpu_drive(game, 0)] == [Call.KNEEL] * 3
    assert game.over


def test_once_it_kneels_no_timeout_gets_the_player_the_ball():
    knelt = 0
    for clock, down, runoff, timeouts in product(range(5, 260, 9), (1, 2, 3, 4), (0, 67), range(4)):
        game = situation(
            CPU,
            period=4,
            clock=clock,
            down=down,
            runoff=runoff,
            score=AHEAD,
            timeouts=(timeouts, 0),
        )
        if game.view.formation == Call.KNEEL:
            knelt += 1
            assert {play.call for play in cpu_drive(game, 0, timeouts=True)} <= {Call.KNEEL}
            assert game.over, (clock, down, runoff, timeouts)
    assert knelt > 100


def test_it_does_not_kneel_into_a_safety():
    game = situation(CPU, period=4, clock=30, to_goal=99, score=(13, 14), timeouts=(0, 0))
    assert all(play.score == Score.NONE for play in cpu_drive(game, 1))


@pytest.mark.parametrize(
    ("distance", "to_goal", "call"),
    [(20, 70, Call.PUNT), (20, 20, Call.FIELD_GOAL), (2, 48, Call.NONE), (1, 1, Call.NONE)],
)
def test_on_an_early_fourth_down_it_goes_by_distance_and_field_position(distance, to_goal, call):
    assert situation(CPU, down=4, distance=distance, to_goal=to_goal).view.formation == call


@pytest.mark.parametrize(("score", "call"), [(DOWN_BY_4, Call.ONSIDE_KICK), (AHEAD, Call.KICKOFF)])
def test_it_kicks_onside_only_when_it_trails_late(score, call):
    assert situation(CPU, kickoff=True, period=4, clock=60, score=score).view.formation == call


def test_its_last_snap_from_midfield_is_a_hail_mary():
    game = situation(CPU, period=4, clock=4, to_goal=50, score=DOWN_BY_4)
    assert game.view.formation == Call.HAIL_MARY


@pytest.mark.parametrize(("score", "left"), [(DOWN_BY_4, 2), (AHEAD, 3)])
def test_on_defense_it_stops_the_clock_only_when_it_trails(score, left):
    game = situation(period=4, clock=100, runoff=67, score=score)
    assert game.view.teams[CPU].timeouts == left


def test_it_passes_more_on_long_yardage_and_when_chasing():
    def odds(**options):
        game = situation(CPU, **options)
        weigh_options(game.view, game.rules)
        return game.view.cpu_odds[1]

    assert odds(down=3, distance=2) < odds() < odds(down=3, distance=35)
    assert (
        odds(period=4, clock=300, score=AHEAD) < odds() < odds(period=4, clock=300, score=DOWN_BY_4)
    )


def test_its_plays_end_in_turnovers_at_the_stated_odds():
    rules = {"turnovers.cpu_run_odds": 0.035}
    plays = [gain(situation(CPU, rules=rules, seed=seed), 5) for seed in range(1500)]
    lost = sum(play.turnover == Turnover.FUMBLE for play in plays)
    assert lost / len(plays) == pytest.approx(0.035, abs=0.012)


@pytest.mark.parametrize("habit", [Verb.RUN, Verb.PASS])
def test_it_reads_a_constant_player_nine_times_in_ten(habit):
    reads = {PLAYER: [], CPU: []}
    for seed in range(25):
        game = Game(frozen().engine, seed)
        while not game.over:
            action = sensible(game)
            game.act(Action(habit) if action.verb in (Verb.RUN, Verb.PASS) else action)
        for team, outcomes in reads.items():
            plays = [e.play for e in game.events if isinstance(e, Dealt) and e.play.offense == team]
            outcomes += [(play.call == play.guess) == (team == PLAYER) for play in plays[6:]]
    for outcomes in reads.values():
        assert sum(outcomes) / len(outcomes) == pytest.approx(0.9, abs=0.04)


@pytest.mark.parametrize("team", [PLAYER, CPU])
def test_its_choice_and_the_deck_are_the_same_whatever_the_player_chooses(team):
    choices = set()
    for seed in range(60):
        run, pass_ = (do(situation(team, seed=seed), verb)[0] for verb in (Verb.RUN, Verb.PASS))
        first, second = (e.play.guess if team == PLAYER else e.play.call for e in (run, pass_))
        assert first == second
        assert run.cards[:6] == pass_.cards[:6]
        choices.add(first)
    assert choices == {Call.RUN, Call.PASS}


@pytest.mark.parametrize("team", [PLAYER, CPU])
def test_the_view_gives_away_neither_its_choice_nor_the_deck(team):
    games = [situation(team, seed=seed) for seed in range(20)]
    assert len({(game.state.call_number, game.state.guess_number) for game in games}) == 2
    for game in games:
        game.view.first_receiver = PLAYER
        assert game.view == games[0].view


def test_it_spends_no_timeout_to_kneel_before_halftime():
    game = situation(CPU, period=2, clock=3, runoff=40, to_goal=80)
    do(game, Verb.READY)
    assert not {TimeoutCalled, Hurried} & {type(event) for event in game.events}
    assert game.view.period == 3


@pytest.mark.parametrize(("to_goal", "odds"), [(75, 5000), (50, 4000), (45, 3800)])
def test_with_a_field_lean_it_expects_more_runs_nearer_its_goal(to_goal, odds):
    assert situation(to_goal=to_goal, rules={"coach.field_lean": 0.4}).view.cpu_odds[1] == odds
