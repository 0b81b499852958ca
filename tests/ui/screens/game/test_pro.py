"""Setting up pro, its kicks and flags, and playing it through."""

import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import Hurried, PlayEnded
from gridiron.engine.state import KickHand, Phase
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.story.terms import spot_text
from gridiron.ui.screens.game.log import Log
from gridiron.ui.screens.game.outlook import rungs
from tests.match.chained import chained, finished, greedy, moments
from tests.ui.monkey import Monkey
from tests.ui.test_drawing import assert_tidy


def kind(view):
    return view.phase, view.play.kick_hand if view.phase == Phase.CARDS else None


def at_a_kick(hand):
    return next(match for match in moments(kind) if kind(match.view) == (Phase.CARDS, hand))


def setup_of(rules):
    return rules.name, rules.difficulty, rules.engine.clock.quarter_minutes


def test_pro_short_comes_before_pro_and_the_choice_is_remembered(sit_down):
    person = sit_down()
    person.click("new")
    setups = []
    for _ in range(3):
        person.press("r")
        setups.append(setup_of(person.screen.choice.rules))
    assert setups[1:] == [("pro-short", "veteran", 5), ("pro", "veteran", 15)]
    person.press("d")
    person.click("start")
    assert setup_of(person.app.games.saved.rules) == ("pro", "champion", 15)
    person = sit_down()
    person.click("new")
    assert setup_of(person.screen.choice.rules) == ("pro", "champion", 15)


def test_a_remembered_rule_set_that_has_gone_gives_way_to_the_first(sit_down):
    person = sit_down()
    settings = person.app.settings
    settings.last_rules, settings.last_difficulty = "gone", "gone"
    person.click("new")
    assert setup_of(person.screen.choice.rules) == ("classic", "veteran", 15)


@pytest.mark.parametrize(
    ("hand", "title", "button"),
    [
        (KickHand.FIELD_GOAL, "YOUR FIELD GOAL TRY", "Kick"),
        (KickHand.PUNT, "YOUR PUNT", "Punt"),
        (KickHand.COVERAGE, "RETURN YOUR KICKOFF", "End play"),
        (KickHand.RETURN, "YOU RETURN THE", "End play"),
    ],
)
def test_a_kick_is_played_with_cards(sit_down, hand, title, button):
    person = sit_down(at_a_kick(hand))
    match, known = person.match, len(person.match.events)
    assert title in person.look()
    assert (person.widget("END_PLAY").label, person.widget("BIG_PLAY").enabled) == (button, False)
    ladder = rungs(match.view, match.rules.engine)
    while not (ended := [it for it in match.events[known:] if isinstance(it, PlayEnded)]):
        promised = person.widget("END_PLAY").note
        person.do(action := greedy(match), person.click)
    play, after = ended[0].play, ended[0].after
    assert (play.kick_hand, play.matches > 0) == (hand, True)
    if hand == KickHand.FIELD_GOAL:
        assert ladder[-1].odds > ladder[0].odds
    if hand in (KickHand.COVERAGE, KickHand.RETURN):
        assert play.runback == ladder[min(play.matches, len(ladder) - 1)].yards
        spot = spot_text(after.offense, after.yards_to_goal, ("your", "their"), 100)
        assert action.verb == Verb.MATCH or promised.endswith(spot)
    person.look()
    assert f"({play.matches} match" in person.look()


def test_no_screen_of_a_chained_game_is_cut_off_or_overlaps(sit_down):
    person, phases = sit_down(), set()
    for match in moments(kind, range(4, 8)):
        person.app.play(match)
        phases.add(match.view.phase)
        assert_tidy(person)
        assert "…" not in person.look()
        if (action := greedy(match)).verb == Verb.MATCH:
            person.press_hint(f"slot {match.view.hand.slot_of[action.cards[0]]}")
            assert_tidy(person)
    assert phases >= {Phase.CALL, Phase.GUESS, Phase.CARDS, Phase.FLAG, Phase.OVER}


def test_a_short_game_of_pro_is_played_to_its_box_score_and_replay(sit_down):
    rules = load_rules("pro", overrides=["clock.quarter_minutes=2"])
    person, twin = sit_down(Match.new(rules, 4)), Match.new(rules, 4)
    while not twin.over:
        action = twin.bot_action()
        if action.verb == Verb.HURRY:
            person.match.act(action)
        else:
            person.do(action, person.press_hint)
        twin.act(action)
    assert person.match.events == twin.events
    person.click("box score")
    assert "LONGEST CHAIN" in person.look()
    person.click("replay")
    while person.screen.session.view.phase != Phase.CARDS:
        person.press(pygame.K_RIGHT)
    assert "NEXT CARDS" in person.look()


def test_help_tells_of_chains_only_under_rules_that_have_them(sit_down):
    person = sit_down()
    for rules, told in ((load_rules(), False), (chained(), True)):
        person.app.play(Match.new(rules, 1))
        person.press(pygame.K_F1)
        person.press("1")
        screen = person.look()
        assert {name in screen for name in ("CHAINS", "LOOK AHEAD", "KICKS WITH CARDS")} == {told}


def test_the_log_tells_of_a_hurry_up_once(sit_down):
    person = sit_down()
    person.app.play(finished(1))
    log = next(part for part in person.screen.parts if isinstance(part, Log))
    told = sum(isinstance(remark.event, Hurried) for remark in log.remarks)
    assert 0 < told < sum(isinstance(event, Hurried) for event in finished(1).events)


def test_random_input_in_a_chained_game_brings_no_crash_or_dead_end():
    monkey, match = Monkey(seed=2), Match.new(chained(), 2)
    try:
        for _ in range(5):
            monkey.app.play(match)
            monkey.run(30)
    finally:
        monkey.close()
    assert len(match.events) > 5
