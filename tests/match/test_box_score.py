from gridiron.engine.actions import Verb
from gridiron.engine.state import Call
from gridiron.match.box_score import box_score
from tests.engine.situations import (
    CPU,
    do,
    exactly,
    gain,
    play_cards,
    situation,
    snap,
)


def test_no_events_make_an_empty_box_score():
    box = box_score([])
    assert [team.line for team in box.teams] == [[0, 0, 0, 0]] * 2
    assert box.rows()[-1] == ("Time of possession", "0:00", "0:00")


def test_two_drives_add_up_row_by_row():
    game = situation(
        to_goal=60,
        rules={
            "kicks.kickoff.distance": exactly(70),
            "kicks.punt.distance": exactly(40),
            "big_play.card_odds": [1],
        },
    )
    play_cards(game, 2, Call.RUN)
    play_cards(game, 1, Call.PASS)
    play_cards(game, 6, Call.PASS)
    play_cards(game, 5, Call.RUN)
    do(game, Verb.GO_FOR_TWO)
    play_cards(game, 4, Call.PASS)
    do(game, Verb.KICKOFF)
    play_cards(game, 8, Call.PASS, Call.PASS)
    play_cards(game, 7, Call.RUN, Call.PASS)
    snap(game, Call.PASS, Call.PASS)
    do(game, Verb.BIG_PLAY, Verb.END_PLAY, Verb.READY)
    box = box_score(game.events)
    assert [team.line for team in box.teams] == [[8, 0, 0, 0], [0, 0, 0, 0]]
    assert box.rows() == [
        ("First downs", "2", "0"),
        ("Total yards", "60", "23"),
        ("Rushes, yards", "2 for 28", "1 for 7"),
        ("Passes completed", "1 of 2", "1 of 1"),
        ("Passing yards", "32", "20"),
        ("Sacked, yards lost", "0 for 0", "1 for 4"),
        ("Third downs", "1 of 1", "0 of 1"),
        ("Fourth downs", "0 of 0", "0 of 0"),
        ("Turnovers", "0", "0"),
        ("Penalties, yards", "0 for 0", "0 for 0"),
        ("Punts, yards", "0 for 0", "1 for 40"),
        ("Field goals", "0 of 0", "0 of 0"),
        ("Time of possession", "3:50", "3:25"),
    ]
    assert box.player_rows() == [("Matches", "33"), ("Big Plays", "1"), ("Right guesses", "2 of 3")]


def test_a_fumbled_return_is_the_returners_turnover():
    game = situation(down=4, rules={"kicks.punt.fumble_odds": 1})
    do(game, Verb.PUNT)
    player, cpu = box_score(game.events).teams
    assert (player.turnovers, player.first_downs, player.fourth_downs.tried) == (0, 0, 0)
    assert cpu.turnovers == 1


def test_an_interception_is_an_attempt_that_fails_to_convert():
    game = situation(CPU, down=3, distance=5, rules={"turnovers.cpu_pass_odds": 1})
    gain(game, 20, Call.PASS)
    cpu = box_score(game.events).teams[CPU]
    assert (str(cpu.passes), str(cpu.third_downs), cpu.passing_yards) == ("0 of 1", "0 of 1", 0)


def test_overtime_has_its_own_column():
    game = situation(period=5, to_goal=4)
    gain(game, 4)
    assert [team.line for team in box_score(game.events).teams] == [[0, 0, 0, 0, 6], [0] * 5]
