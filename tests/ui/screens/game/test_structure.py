"""The screen under any field, downs, overtime and start, and the kicks that other codes add."""

from itertools import pairwise

import pytest

from gridiron.engine.events import PlayEnded
from gridiron.engine.state import HOME, QUARTERS, Phase, Score, Stage
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.art.markings import Markings
from gridiron.ui.screens.game.field import Field
from gridiron.ui.screens.game.formations import places
from gridiron.ui.screens.game.shots import Moment
from gridiron.ui.screens.game.soundtrack import sounds_for
from tests.ui.screens.game.rule_files import (
    example,
    extreme,
    first_game_where,
    plain_choice,
    started,
)
from tests.ui.test_drawing import assert_tidy

NO_KICK_CARDS = {"kicks.cards.slots": 0}


def overtime(**changes):
    rules = load_rules("college").changed({f"overtime.{key}": it for key, it in changes.items()})
    return started(rules, qtr=4, clock=1)


def field_of(person):
    return next(part for part in person.screen.parts if isinstance(part, Field))


def watch(person, seconds):
    """Every line that is shown in this time."""
    seen = set()
    for _ in range(seconds * 4):
        person.window.draw()
        person.now += 0.25
        seen |= {words for words, _ in person.window.canvas.words}
    return seen


def test_a_canadian_field_has_a_55_deep_end_zones_and_posts_on_the_goal_line(sit_down):
    person = sit_down(Match.new(started("canadian", yards_to_goal=55), 1))
    assert "BALL ON 55" in person.look()
    assert (person.screen.session.markings, field_of(person).ball_yard) == ((110, 20, 0), 55)


def test_yard_numbers_count_from_each_goal_and_keep_apart():
    for length in range(30, 151):
        yards = Markings(length, 10, 10).numbered()
        assert yards == [length - yard for yard in reversed(yards)]
        assert all(later - yard >= 5 for yard, later in pairwise(yards))


@pytest.mark.parametrize("length", [30, 150])
def test_everyone_lines_up_for_a_kickoff_on_the_field(sit_down, length):
    person = sit_down(Match.new(extreme(length), 1))
    markings = person.screen.session.markings
    for squad in places(markings, field_of(person)._standing()):
        assert all(0 < yard < length for yard, _ in squad)


@pytest.mark.parametrize(
    ("downs", "down", "words"),
    [
        (3, 1, "and have 3 plays to get there"),
        (3, 3, "THIRD DOWN, YOUR LAST TRY: PLAY ON OR KICK"),
        (6, 4, "and have 3 plays to get there"),
        (6, 6, "6th & 40"),
        (1, 1, "FIRST DOWN, YOUR LAST TRY"),
    ],
)
def test_the_last_try_is_the_rules_last_down(sit_down, downs, down, words):
    rules = started(load_rules().changed({"downs": downs}), down=down)
    assert words in sit_down(Match.new(rules, 1)).look()


def test_a_drill_opens_with_its_situation(sit_down):
    person = sit_down()
    person.app.play(Match.new(load_rules(example("two-minute-drill")), 1), pregame=True)
    assert "Foxes 21, Herons 17, with 2:00 left" in person.look()
    assert person.widget("onward").label == "To the huddle"
    person.click("onward")
    assert "THE SITUATION" in person.look()
    person.screen.session.finish_by_bot("game")
    person.click("box score")
    totals = [sum(team.line) for team in person.screen.sheet.box.teams]
    assert totals == [team.score for team in person.screen.match.view.teams]


def test_overtime_in_turns_has_rounds_and_no_clock_or_punt(sit_down):
    person = sit_down(Match.new(overtime(), 1))
    person.click("KNEEL")
    assert any(words.startswith("ROUND 1  ·  ") for words in watch(person, 7))
    person.app.play(
        first_game_where(overtime(), lambda m: m.view.clockless and m.view.phase == Phase.CALL)
    )
    assert "OT ROUND" in person.look()
    assert "OT 0:00" not in person.look()
    person.click("other calls")
    assert (person.widget("PUNT").enabled, person.widget("PUNT").note) == (False, "Not in overtime")


def test_a_try_that_must_be_for_two_is_announced(sit_down, monkeypatch):
    rules = overtime(two_point_from=1)
    there = first_game_where(rules, lambda match: match.view.stage == Stage.TWO_POINT)
    person, heard = sit_down(match := Match.new(rules, there.seed)), []
    monkeypatch.setattr(person.app.preferences.speaker, "play", heard.append)
    while len(match.events) < len(there.events):
        person.do(plain_choice(match), person.click)
    assert "MUST GO FOR TWO" in watch(person, 5)
    assert "no kick for an extra point" in person.look()
    assert heard.count("drum roll") == 1


def test_many_overtimes_share_a_column_of_the_line_score(sit_down):
    hopeless = {f"two_point.{it}_matches": 12 for it in ("open", "covered")}
    hopeless |= {f"two_point.{it}_guess_matches": 1 for it in ("right", "wrong")}
    rules = overtime(tries_from=1, periods=9).changed(hopeless)
    match = first_game_where(rules, lambda m: m.over and m.view.period > QUARTERS + 3)
    person = sit_down(match)
    person.click("box score")
    assert f"4TH OT 1–{match.view.period - QUARTERS} TOTAL" in person.look()


def test_a_punt_that_dies_in_the_end_zone_is_a_rouge(sit_down):
    rules = started(load_rules("canadian").changed(NO_KICK_CARDS), down=3, yards_to_goal=20)
    person = sit_down(Match.new(rules, 1))
    person.click("PUNT")
    event = next(event for event in person.match.events if isinstance(event, PlayEnded))
    assert (event.play.score, field_of(person).shots[-1].moment) == (Score.ROUGE, Moment.ROUGE)
    assert "horn" in sounds_for(event, HOME)
    assert {"ROUGE  HERONS", "+1"} <= watch(person, 3)


def test_a_missed_extra_point_is_not_given_away_in_the_air(sit_down):
    rules = load_rules().changed({"kicks.extra_point_odds": 0.01})
    person = sit_down(first_game_where(rules, lambda match: match.view.phase == Phase.TRY))
    assert "is good 1% of the time" in person.widget("EXTRA_POINT").note
    person.click("EXTRA_POINT")
    person.window.draw()
    assert "THE KICK IS UP" in [words for words, _ in person.window.canvas.words]
    assert {"NO GOOD", "WIDE"} <= watch(person, 3)


@pytest.mark.parametrize("length", [30, 150])
def test_the_final_report_of_any_field_is_tidy(sit_down, length):
    person = sit_down(first_game_where(extreme(length), lambda match: match.over))
    person.click("box score")
    assert_tidy(person)
    assert f" {length // 2} " in person.look()
