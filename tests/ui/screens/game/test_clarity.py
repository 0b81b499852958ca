"""Moments at which a new player could be misled, or could slip."""

import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import PlayEnded
from gridiron.engine.game import Action
from gridiron.engine.state import Call, Phase, Score
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.story.perk_words import perk_words
from gridiron.ui.kit import theme
from gridiron.ui.kit.widgets import Tone
from gridiron.ui.screens.game.layout import lay_out
from gridiron.ui.screens.game.perk_brief import perk_brief
from gridiron.ui.screens.game.report import HalftimeScreen
from gridiron.ui.screens.game.sideline import CALLS
from tests.engine.situations import last_play
from tests.ui.conftest import sensible
from tests.ui.screens.game.few_chains import (
    attacking,
    defending,
    few_chains,
    press,
    seated,
    words_after,
)

EARLY = {"qtr": 1, "clock": 600}
NO_CARD = {"big_play.card_odds": [0]}


def calling(**start):
    return Match.new(few_chains(start=EARLY | start), 1)


def sideline(person):
    return {it.name for it in person.window.widgets()} & {verb.name for verb in CALLS}


@pytest.mark.parametrize(
    ("start", "shown"),
    [
        ({}, set()),
        ({"down": 4}, {"PUNT"}),
        ({"down": 4, "yards_to_goal": 20}, {"PUNT", "FIELD_GOAL"}),
        (
            {"qtr": 4, "clock": 30, "yards_to_goal": 20},
            {"FIELD_GOAL", "HAIL_MARY", "KNEEL", "HURRY"},
        ),
    ],
)
def test_a_kick_or_a_clock_play_shows_when_its_time_comes(sit_down, start, shown):
    assert sideline(seated(sit_down, calling(**start))) == shown


def test_every_call_is_one_click_away_until_the_next_play(sit_down):
    person = seated(sit_down, calling())
    person.click("other calls")
    assert len(sideline(person)) == len(CALLS)
    person.click("KNEEL")
    assert "PUNT" not in sideline(person)


def test_a_call_that_is_out_of_sight_answers_to_its_key(sit_down):
    person = seated(sit_down, calling())
    press(person, "u")
    assert last_play(person.match).play.call == Call.PUNT


def test_one_click_too_many_on_big_play_does_not_punt(sit_down):
    person = seated(sit_down, attacking(start=EARLY | {"down": 3}, **NO_CARD))
    place = person.widget("BIG_PLAY").box.centre
    person.click_at(place)
    assert "BIG PLAY: NO CARD" in person.look()
    assert "PUNT" in sideline(person)
    person.click_at(place)
    assert (person.match.view.phase, person.match.view.down) == (Phase.CALL, 4)


def test_a_won_gamble_leaves_no_bubble_over_the_cards(sit_down):
    person = seated(sit_down, attacking())
    person.look()
    label = next(box for words, box in person.window.canvas.words if words == "BIG PLAY")
    person.post(pygame.MOUSEMOTION, pos=person.pixel(label.centre), buttons=(False,) * 3)
    assert "A gamble" in " ".join(words_after(person, 1))
    person.click_at(label.centre)
    assert "A gamble" not in " ".join(words_after(person, 1))


def test_the_matches_that_are_asked_for_are_enough_however_they_are_shared(sit_down):
    start = EARLY | {"distance": 21, "yards_to_goal": 21}
    person = seated(sit_down, attacking("5H 6S 7H 8S 9C 2D", "pass", start=start))
    assert "5 matches for a touchdown" in person.look()
    press(person, "1234")
    assert "This chain: +15 yards" in person.look()
    press(person, "5")
    assert last_play(person.match).play.score == Score.TOUCHDOWN


def test_matches_are_seen_to_count_while_the_cpu_is_still_in_the_end_zone(sit_down):
    changes = {"defense.right_guess.pass": {"start": 20, "per_match": -2}}
    start = EARLY | {"offense": "cpu", "distance": 9, "yards_to_goal": 9}
    person = seated(sit_down, defending(start=start, **changes))
    assert {"They score, 11 yards to spare", "THEY SCORE"} <= set(words_after(person, 1))
    press(person, "12")
    assert "This chain: 2 yards back" in person.look()
    press(person, "\r")
    assert "9 yards to spare" in person.look()


@pytest.mark.parametrize(
    ("down", "note", "bright"),
    [(1, "You gain 2 yards", "END_PLAY"), (4, "Short: you lose the ball", "BIG_PLAY")],
)
def test_after_the_last_chain_end_play_is_bright_unless_it_costs_the_ball(
    sit_down, down, note, bright
):
    person = seated(sit_down, attacking(start=EARLY | {"down": down}))
    press(person, "12\r")
    assert person.widget("END_PLAY").note == note
    buttons = map(person.widget, ("BIG_PLAY", "END_PLAY"))
    assert [it.name for it in buttons if it.tone in (Tone.PRIMARY, Tone.GREEN)] == [bright]


def test_a_play_that_the_engine_ends_for_want_of_a_match_says_so(sit_down):
    person = seated(sit_down, defending("5H 6H", auto_advance=True))
    press(person, "12")
    assert person.match.view.phase == Phase.GUESS
    assert "NO MATCH LEFT" in person.look()


def test_the_kicks_after_their_touchdown_are_told_in_type_that_can_be_read(sit_down):
    start = {"qtr": 4, "clock": 40, "offense": "cpu", "distance": 1, "yards_to_goal": 1}
    changes = {"auto_advance": True, "calls.pass.chains": 1}
    person = seated(sit_down, defending(start=start, **changes))
    press(person, "12\r")
    person.look()
    stage = person.window.canvas.stage
    told = next(words for words, _ in person.window.canvas.words if "point is good." in words)
    assert "kick" in told
    assert "Touchdown" not in told
    assert person.window.canvas.measure(told, theme.NOTE.sized(15)) < lay_out(stage).strip.w


def test_halftime_names_the_last_play_of_the_first_half(sit_down):
    match = Match.new(few_chains(start={"qtr": 2, "clock": 1}, auto_advance=True), 1)
    person = seated(sit_down, match)
    session = person.screen.session
    while not isinstance(person.screen, HalftimeScreen):
        session.act(sensible(match))
    last = [event for event in match.events if isinstance(event, PlayEnded)][-1]
    assert (last.play.call, last.play.period) == (Call.KICKOFF, 3)
    assert "kickoff" not in person.screen.sheet.last_play


def test_the_try_says_how_many_matches_it_takes(sit_down, game_where):
    match = game_where(lambda match: match.view.phase == Phase.TRY, rules="arena")
    person = seated(sit_down, match)
    assert "It takes 6 to 7 matches." in person.widget("GO_FOR_TWO").note
    person.screen.session.act(Action(Verb.GO_FOR_TWO))
    assert "7 matches to score if they guess right, and 6 if not" in person.look()


@pytest.mark.parametrize(
    ("name", "attack", "words"),
    [
        ("flush", True, "Link 3+ in 1 suit: +6 yards"),
        ("in_stride", False, "Link 5+ cards: 2 yards back"),
        ("ball_hawk", False, "They lose 5+ yards: +50% takeaway"),
        ("blockers_out_front", True, None),
    ],
)
def test_a_usual_perk_is_put_briefly_and_any_other_in_full(name, attack, words):
    rules = load_rules("arena").engine
    perk = next(perk for perk in rules.perks.each if perk.name == name)
    assert perk_brief(perk, rules, attack) == (words or perk_words(perk, rules))
