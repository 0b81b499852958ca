import re

import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import Penalty, PlayEnded
from gridiron.engine.state import Call, KickHand, Play, Result, Turnover
from gridiron.story.plays import describe_play
from gridiron.story.report import describe, headline, transcript
from tests.engine.situations import (
    CPU,
    NAMES,
    do,
    exactly,
    gain,
    last_play,
    make_matches,
    only_event,
    only_foul,
    play_cards,
    situation,
    snap,
)
from tests.match.chained import finished

RUN, PASS = Call.RUN, Call.PASS
LOSES_BALL = {
    "turnovers.cpu_run_odds": 1,
    "turnovers.cpu_pass_odds": 1,
    "turnovers.pass_depth": exactly(10),
    "turnovers.runback": exactly(5),
}


def told(game):
    event = last_play(game)
    return describe(event, NAMES), headline(event)


def lines(events):
    return [describe(event, NAMES) for event in events]


@pytest.mark.parametrize(
    ("setup", "call", "yards", "line", "banner"),
    [
        ({}, RUN, 1, "run for 1 yard to the Miners 26.", None),
        ({}, RUN, 0, "run for no gain.", None),
        ({}, RUN, -4, "run for a loss of 4 yards to the Miners 21.", None),
        ({}, PASS, 25, "pass complete for 25 yards to the 50.", None),
        ({}, PASS, 40, "pass complete for 40 yards to the Hawks 35. First down.", "FIRST DOWN"),
        ({}, PASS, 0, "pass incomplete.", None),
        ({}, PASS, -7, "quarterback sacked for a loss of 7 yards to the Miners 18.", "SACKED"),
        (
            {"to_goal": 9},
            RUN,
            20,
            "run for 9 yards into the end zone. Touchdown, Miners.",
            "TOUCHDOWN",
        ),
        (
            {"to_goal": 97},
            RUN,
            -6,
            "run for a loss of 3 yards into the end zone. Safety for Hawks.",
            "SAFETY",
        ),
        (
            {"down": 4, "distance": 1},
            RUN,
            0,
            "run for no gain. Turnover on downs.",
            "TURNOVER ON DOWNS",
        ),
        (
            {"rules": LOSES_BALL},
            PASS,
            20,
            "pass intercepted at the Miners 35, returned 5 yards to the Miners 30.",
            "INTERCEPTED",
        ),
        (
            {"rules": LOSES_BALL, "to_goal": 6},
            PASS,
            20,
            "pass intercepted in the end zone, touchback.",
            "INTERCEPTED",
        ),
        (
            {"rules": LOSES_BALL},
            RUN,
            8,
            "run for 8 yards to the Miners 33, fumble recovered by Hawks, returned 5 yards to the "
            "Miners 28.",
            "FUMBLE",
        ),
        (
            {"rules": LOSES_BALL | {"turnovers.touchdown_odds": 1}},
            PASS,
            8,
            "pass intercepted at the Miners 35, returned 35 yards into the end zone. "
            "Touchdown, Hawks.",
            "TOUCHDOWN",
        ),
    ],
)
def test_a_run_or_a_pass(setup, call, yards, line, banner):
    game = situation(CPU, **setup)
    gain(game, yards, call)
    assert told(game) == (f"Miners {line}", banner)


@pytest.mark.parametrize(
    ("verb", "changes", "line", "banner"),
    [
        (
            Verb.PUNT,
            {},
            "punt of 40 yards to the Miners 5, returned 9 yards to the Miners 14.",
            None,
        ),
        (
            Verb.PUNT,
            {"kicks.punt.fair_catch_odds": 1},
            "punt of 40 yards, fair catch at the Miners 5.",
            None,
        ),
        (
            Verb.PUNT,
            {"kicks.punt.distance": exactly(50)},
            "punt of 45 yards into the end zone, touchback.",
            None,
        ),
        (
            Verb.PUNT,
            {
                "kicks.punt.distance": exactly(50),
                "kicks.punt.pin_odds": 1,
                "kicks.punt.pin": exactly(2),
            },
            "punt of 43 yards, downed at the Miners 2.",
            None,
        ),
        (
            Verb.PUNT,
            {"kicks.punt.fumble_odds": 1, "kicks.punt.runback": exactly(0)},
            "punt of 40 yards to the Miners 5, no return, fumble recovered by Hawks.",
            "FUMBLE",
        ),
        (
            Verb.FIELD_GOAL,
            {"kicks.field_goal.odds": [{"yards": 70, "odds": 1}]},
            "field goal from 63 yards is good.",
            "FIELD GOAL",
        ),
        (
            Verb.FIELD_GOAL,
            {"kicks.field_goal.odds": [{"yards": 70, "odds": 0.001}]},
            "field goal from 63 yards is no good.",
            "NO GOOD",
        ),
        (
            Verb.ONSIDE_KICK,
            {"kicks.onside.odds": 1},
            "onside kick of 10 yards, recovered by Hawks at the Hawks 45.",
            "ONSIDE KICK RECOVERED",
        ),
        (
            Verb.ONSIDE_KICK,
            {"kicks.onside.odds": 0},
            "onside kick of 10 yards, recovered by Miners at the Hawks 45.",
            None,
        ),
        (Verb.KNEEL, {}, "kneel for a loss of 1 yard to the Miners 46.", None),
        (Verb.SPIKE, {}, "spike to stop the clock.", None),
        (
            Verb.HAIL_MARY,
            {"hail_mary.touchdown_odds": 0, "hail_mary.interception_odds": 1},
            "Hail Mary intercepted in the end zone, touchback.",
            "INTERCEPTED",
        ),
    ],
)
def test_a_play_without_cards(verb, changes, line, banner):
    spans = {"punt.distance": 40, "punt.runback": 9, "onside.distance": 10}
    rules = {f"kicks.{key}": exactly(yards) for key, yards in spans.items()} | changes
    game = situation(to_goal=45, runoff=9, kickoff=verb == Verb.ONSIDE_KICK, rules=rules)
    do(game, verb)
    assert told(game) == (f"Hawks {line}", banner)


@pytest.mark.parametrize(
    ("matches", "line", "banner"), [(4, "good", "TWO POINTS"), (0, "no good", "NO GOOD")]
)
def test_a_two_point_try(matches, line, banner):
    game = situation(to_goal=4)
    gain(game, 4)
    do(game, Verb.GO_FOR_TWO)
    play_cards(game, matches, PASS)
    assert told(game) == (f"Hawks two-point pass is {line}.", banner)


@pytest.mark.parametrize(
    ("choice", "ending", "banner"),
    [
        (
            Verb.ACCEPT,
            "Penalty on Miners: face mask, 15 yards and a first down. No play.",
            "FIRST DOWN",
        ),
        (Verb.DECLINE, "Penalty on Miners declined: face mask.", None),
    ],
)
def test_a_flag_and_then_the_choice(choice, ending, banner):
    game = situation(rules=only_foul("face_mask"))
    gain(game, 4)
    assert lines(game.events)[-1] == "Flag on Miners: face mask, 15 yards and a first down."
    do(game, choice)
    assert told(game) == (f"Hawks run for 4 yards to the Hawks 29. {ending}", banner)


def test_a_touchdown_that_is_called_back_is_not_announced():
    game = situation(to_goal=4, rules=only_foul("holding"))
    gain(game, 4)
    line, banner = told(game)
    assert ("Touchdown" not in line, banner) == (True, "PENALTY")


@pytest.mark.parametrize(
    ("to_goal", "walk"),
    [(75, "5 yards"), (94, "3 yards (half the distance)"), (99, "half the distance")],
)
def test_a_foul_before_the_snap_keeps_the_call_secret(to_goal, walk):
    game = situation(to_goal=to_goal, rules=only_foul("false_start", "before_snap"))
    assert lines(snap(game)) == [f"Penalty on Hawks: false start, {walk}."]


@pytest.mark.parametrize(
    ("event", "call", "line"),
    [
        ("breakaway", RUN, "run for 24 yards to the Hawks 49 (Big Play: breakaway, +20 yards)."),
        ("driven_back", RUN, "run for no gain (Big Play: driven back, -4 yards)."),
        ("tackled", RUN, "run for 4 yards to the Hawks 29 (Big Play: tackled)."),
        ("tackled", PASS, "pass incomplete (Big Play: no card)."),
    ],
)
def test_a_big_play_event(event, call, line):
    game = situation(rules=only_event(event))
    play_cards(game, 1, call, then=Verb.BIG_PLAY)
    assert told(game)[0] == f"Hawks {line}"


def test_ids_from_a_user_s_rule_file_become_words():
    play = Play(RUN, down=1, distance=40, yards_to_goal=60, yards=3, result=Result.RUSH)
    flag = Penalty("twelve_men", 1, 5, False)
    assert describe_play(play, "dog_on_field", 1, flag, ("player", "cpu"), 100) == (
        "player run for 3 yards to the player 43 (Big Play: dog on field, +1 yard). "
        "Penalty on cpu declined: twelve men."
    )


def test_cards_have_no_line_and_no_headline():
    game = situation(rules={"big_play.card_odds": [1]})
    snap(game)
    make_matches(game, 1)
    do(game, Verb.BIG_PLAY)
    assert lines(game.events) == list(map(headline, game.events)) == [None] * 3


def test_the_clock_s_events():
    game = situation(period=2, clock=125, runoff=20, timeouts=(1, 0))
    do(game, Verb.TIMEOUT, Verb.HURRY)
    gain(game, 0, PASS)
    assert lines(game.events)[:2] == ["Timeout, Hawks (none left).", "Hurry-up by Hawks."]
    assert lines(game.events)[-1] == "Two-minute warning."


@pytest.mark.parametrize(
    ("period", "score", "line", "banner"),
    [
        (1, (0, 3), "End of the 1st quarter: Miners 3, Hawks 0.", None),
        (2, (7, 3), "Halftime: Hawks 7, Miners 3.", "HALFTIME"),
        (4, (3, 3), "End of regulation: Hawks 3, Miners 3.", "OVERTIME"),
        (4, (3, 9), "Final: Miners 9, Hawks 3.", "FINAL"),
        (5, (3, 3), "End of OT: Hawks 3, Miners 3.", None),
        (6, (3, 3), "Final (2OT): Hawks 3, Miners 3, a tie.", "FINAL"),
    ],
)
def test_the_end_of_a_period(period, score, line, banner):
    event = do(situation(period=period, clock=1, score=score), Verb.KNEEL)[1]
    assert (describe(event, NAMES), headline(event)) == (line, banner)


def test_a_transcript_has_each_play_once_with_its_situation_and_each_score():
    game = situation(down=2, to_goal=8, clock=65, rules=only_foul("offside"))
    gain(game, 8)
    do(game, Verb.DECLINE)
    assert transcript(game.events, NAMES).strip().splitlines() == [
        "1st  1:05 2nd & Goal  Miners 8   Hawks run for 8 yards into the end zone. "
        "Touchdown, Hawks. Penalty on Miners declined: offside. [Hawks 6, Miners 0]"
    ]


def test_a_kicks_matches_stand_beside_what_they_decided():
    patterns = {
        KickHand.FIELD_GOAL: r"field goal from \d+ yards \({} match(es)?\) is",
        KickHand.PUNT: r"punt of \d+ yards \({} match(es)?\)",
        KickHand.COVERAGE: r"return.* \({} match(es)? in coverage\)",
        KickHand.RETURN: r"return.* \({} match(es)?\)",
    }
    ended = [it for seed in range(4) for it in finished(seed).events if isinstance(it, PlayEnded)]
    kicks = [event for event in ended if event.play.kick_hand in patterns]
    assert {event.play.kick_hand for event in kicks} == set(patterns)
    for event in kicks:
        pattern = patterns[event.play.kick_hand].format(event.play.matches or "no")
        assert re.search(pattern, describe(event, NAMES))


def test_an_interception_is_not_put_down_to_a_broken_tackle():
    play = Play(PASS, down=1, distance=10, yards_to_goal=60, flight=20, result=Result.INCOMPLETE)
    play.turnover = Turnover.INTERCEPTION
    assert describe_play(play, "broken_tackle", 0, None, NAMES, 100) == (
        "Hawks pass intercepted at the Miners 40 (on a Big Play)."
    )
