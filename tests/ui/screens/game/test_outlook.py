import pytest

from gridiron.engine.gains import update_gain
from gridiron.engine.kicks import end_return
from gridiron.engine.state import AWAY, HOME, Call, KickHand, Play, State, View
from gridiron.rules import load_rules
from gridiron.ui.screens.game.kicking import kick_yards
from gridiron.ui.screens.game.outlook import aims, next_match, rungs

PUBLISHED = [
    "offense.run={start: 0, per_match: 4}",
    "offense.pass={start: 0, per_match: 8, after: 2}",
    "defense.right_guess.run={start: 20, per_match: -3}",
]
DEFENDING = {"offense": AWAY}
SITUATIONS = [
    ({}, "Next match: +4 yards | 3 matches for a first down | 15 matches for a touchdown"),
    ({"matches": 2}, "Next match: +4 yards | 1 more match for a first down | 13 more"),
    ({"matches": 3}, "Next match: +4 yards | You have the first down | 12 more"),
    ({"call": Call.PASS}, "Next 3 matches: +8 yards | 4 matches for a first down"),
    ({"yards_to_goal": 3, "distance": 3}, "Next match: +3 yards | 1 match for a touchdown"),
    (DEFENDING, "Next match: 3 yards back | 3 matches to stop the first down | 7 matches for no"),
    ({**DEFENDING, "matches": 3}, "Next match: 3 yards back | They are short of a first down"),
    ({**DEFENDING, "down": 4}, "Next match: 3 yards back | 3 matches to win the ball"),
    (
        {**DEFENDING, "yards_to_goal": 15},
        "They score, 5 yards to spare | 2 matches to stop the touchdown | 3 matches to stop the f",
    ),
    ({"target": 4, "matches": 1}, "Next match: 2 of 4 | 3 more matches to score"),
    ({**DEFENDING, "target": 2}, "Next match: 1 of 2 | 2 matches to stop them"),
]


@pytest.mark.parametrize("gain", [-6, 0, 12, 80, 95])
def test_a_return_is_shown_with_the_yards_that_the_engine_will_give_it(gain):
    play = Play(kick_hand=KickHand.COVERAGE, spot=20)
    shown = kick_yards(play, gain, 100)
    rules = load_rules().engine
    end_return(State(View(play=play)), rules, rules.kicks.kickoff, gain)
    assert shown == play.runback


@pytest.mark.parametrize(("changes", "words"), SITUATIONS)
def test_the_screen_says_what_matches_are_worth(changes, words):
    usual = {"call": Call.RUN, "offense": HOME, "down": 2, "distance": 12, "yards_to_goal": 60}
    play = Play(guess=Call.RUN, **{**usual, **changes})
    view = View(play=play, **{name: getattr(play, name) for name in usual if name != "call"})
    play.call_number, play.covered = int(play.call == Call.PASS), play.call == Call.RUN
    rules = load_rules(overrides=PUBLISHED).engine
    update_gain(view, rules)
    ladder = rungs(view, rules)
    lines = [next_match(view, ladder), *(aim.words for aim in aims(view, rules, ladder))]
    assert " | ".join(lines).startswith(words)
