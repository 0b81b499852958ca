"""The huddle under any playbook."""

import pygame
import pytest

from gridiron.engine.game import playbook_names
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.art.diagrams import call_drawing, guess_drawing
from gridiron.ui.screens.game.coach.tendency import tendency_of
from gridiron.ui.screens.game.huddle import Tile
from tests.match.fixtures import LONG_NAMES
from tests.ui.monkey import assert_no_key_is_shared
from tests.ui.screens.game.rule_files import dealt, example, extreme, first_game_where, started
from tests.ui.test_drawing import assert_tidy

FIVE = example("five-calls")


def huddle(rules=FIVE, offense="player"):
    return Match.new(started(rules, offense=offense), 1)


def tiles(person):
    return [widget for widget in person.window.widgets() if isinstance(widget, Tile)]


@pytest.mark.parametrize("offense", ["player", "cpu"])
@pytest.mark.parametrize("hands", ["click", "press_hint"], ids=["mouse", "keyboard"])
def test_each_of_ten_calls_or_guesses_has_a_tile_that_takes_it(sit_down, hands, offense):
    person, rules, taken = sit_down(), started(extreme(150, plain_too=True), offense=offense), []
    for at in range(10):
        person.app.play(match := Match.new(rules, 1))
        assert_no_key_is_shared(person.window.widgets())
        getattr(person, hands)(tiles(person)[at].name)
        play = match.events[1].play
        taken.append(play.call_name if offense == "player" else play.guess_name)
    assert taken == playbook_names(Match.new(rules, 1).view, rules.engine)


def test_a_call_that_is_switched_off_has_no_tile_and_no_key(sit_down):
    off = {f"calls.{name}.used_by": "cpu" for name in ("run", "pass", "sweep", "screen")}
    person = sit_down(huddle(load_rules(FIVE).changed(off)))
    assert [tile.label for tile in tiles(person)] == ["Deep shot"]
    person.press("r")
    assert person.match.view.phase == Phase.CALL


def test_a_calls_tile_gives_its_description_gains_cards_and_risk(sit_down):
    screen = sit_down(huddle()).look()
    assert "0 −4 3 +11 6 +26 Slow to start, and then hard to stop. 5 to 7 cards" in screen
    assert "0 0 3 0 6 +44 All or nothing. 6 to 7 cards · 4% risk" in screen


def test_a_guesss_tile_gives_what_it_covers_and_saves(sit_down):
    tables = {"right_guess.deep_shot": [30, 20, 10], "wrong_guess.deep_shot": [37, 27, 17]}
    rules = load_rules(FIVE).changed({f"defense.{key}": it for key, it in tables.items()})
    person = sit_down(huddle(rules, "cpu"))
    assert "DEEP SHOT 7 Send everyone. yards saved" in person.look()
    for _ in range(10):
        if person.window.controls.focus != "call blitz":
            person.press(pygame.K_TAB)
    assert "Deep shot starts at 30 yards, in place of 37." in person.look()


def test_a_bubble_waits_for_the_pointer_to_come_to_a_tile(sit_down):
    def point_at(place):
        person.post(pygame.MOUSEMOTION, pos=person.pixel(place), buttons=(0, 0, 0))
        return "You are dealt 7 cards, or 5 against run." in person.look()

    person = sit_down(huddle())
    sweep = person.widget("call sweep").box.centre
    assert point_at(sweep)
    person.app.play(huddle())
    assert [point_at(place) for place in (sweep, (0, 0), sweep)] == [False, False, True]


@pytest.mark.parametrize(
    ("offense", "call", "guess", "words"),
    [
        ("player", "deep_shot", "blitz", "YOU CALL DEEP SHOT  ·  FOXES GUESSED BLITZ THEY READ IT"),
        ("player", "screen", "blitz", "FOXES GUESSED BLITZ THEY ARE FOOLED"),
        ("cpu", "sweep", "run", "FOXES CALL SWEEP  ·  YOU GUESSED RUN RIGHT GUESS"),
        ("cpu", "deep_shot", "pass", "YOU GUESSED PASS WRONG GUESS"),
    ],
)
def test_after_the_snap_the_call_and_the_guess_are_named(sit_down, offense, call, guess, words):
    assert words in sit_down(dealt(started(FIVE, offense=offense), "2H 9S", call, guess)).look()


def test_a_varying_start_is_shown_before_the_snap_and_after_it(sit_down):
    person = sit_down(huddle(load_rules(FIVE).changed({"shifts.offense.sweep": [2, 5]})))
    assert "start +2 to +5" in person.look()
    person.click("call sweep")
    person.click("details")
    assert f"START +{person.match.view.play.shift}" in person.look()


def test_a_diagram_suits_the_name_or_else_the_table():
    playbook = extreme(150).engine.playbook
    calls = [call_drawing(playbook, number).name for number in range(10)]
    assert " ".join(calls) == "run pass dive sweep counter sweep screen slant deep slant"
    assert [guess_drawing(playbook, at).name for at in (2, 3, 4)] == ["blitz", "zone", "stack"]


@pytest.mark.parametrize("size", [(1024, 640), (2560, 1440), (900, 1100), (1700, 600)])
def test_no_playbook_is_clipped_or_overlaps(sit_down, size):
    person = sit_down(size=size)
    for rules in (load_rules(example("five-perks")), extreme(30), extreme(150, plain_too=True)):
        for phase in (Phase.CALL, Phase.GUESS, Phase.CARDS):

            def reached(match, phase=phase):
                return match.view.phase == phase and match.view.down

            person.app.play(first_game_where(rules, reached, LONG_NAMES))
            assert_tidy(person)


def test_a_calls_own_risk_is_not_blamed_on_having_no_gain(sit_down):
    screen = sit_down(dealt(started(FIVE, offense="player"), "2H 3S", "deep_shot", "run")).look()
    assert "This play loses the ball 4% of the time." in screen


def test_the_coach_puts_odds_down_to_the_score_where_there_is_no_habit_yet():
    start = {"qtr": 4, "clock": 100, "score": [17, 21], "offense": "player"}
    match = Match.new(load_rules(FIVE).changed({"start": start}), 1)
    assert tendency_of(match.view, match.rules.engine).cause == "With time running out"
