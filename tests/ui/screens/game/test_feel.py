"""Chains that build, the moments of a game, and each call's route."""

from dataclasses import replace

import pygame
import pytest

from gridiron.data import read_yaml
from gridiron.engine.events import PlayEnded, Situation
from gridiron.engine.state import AWAY, HOME, Call, Phase, Play, Result, Turnover
from gridiron.rules import load_rules
from gridiron.story.terms import members
from gridiron.ui.art.diagrams import call_drawing
from gridiron.ui.art.routes import route_of
from gridiron.ui.screens.game.confetti import Confetti
from gridiron.ui.screens.game.field import Field
from gridiron.ui.screens.game.shots import Moment, is_breakaway
from gridiron.ui.screens.game.soundtrack import sounds_for
from tests.engine.situations import only_event
from tests.ui.screens.game.few_chains import (
    LAST_CHAIN_ENDS_IT,
    attacking,
    defending,
    part_of,
    press,
    seated,
    words_after,
)

SEVEN = "2H 3S 4H 5S 6H 7D 8C"
RUN = Play(Call.RUN, down=1, distance=10, yards_to_goal=80, result=Result.RUSH)


@pytest.fixture
def listening(sit_down, monkeypatch):
    def listen(match):
        person, heard = seated(sit_down, match), []
        monkeypatch.setattr(person.app.preferences.speaker, "play", heard.append)
        return person, heard

    return listen


def ended(bonus=0, **facts):
    after = Situation(1, 0, (0, 0), (3, 3), 0, HOME, 1, 10, 50)
    return PlayEnded(after, replace(RUN, **facts), "", bonus, None)


def test_each_link_sounds_a_step_higher_and_a_perk_rings_as_it_is_earned(listening):
    person, heard = listening(attacking())
    press(person, "123\b")
    assert heard == ["flick", "match 1", "match 2", "perk", "flick"]


def test_a_great_chain_gets_the_band_the_crowd_and_a_banner(listening):
    person, heard = listening(attacking(SEVEN))
    press(person, "1234567")
    assert heard[-3:] == ["great chain", "match 6", "cheer"]
    assert words_after(person, 1).count("GREAT CHAIN OF 7") == 2


def test_a_perk_is_named_beside_its_cards_until_the_next_card_is_picked(sit_down):
    person = seated(sit_down, attacking(call="pass"))
    press(person, "123\r")
    assert "FLUSH +6" in words_after(person, 1)
    person.post(pygame.KEYDOWN, 0.05, key=ord("4"), mod=0, scancode=0)
    assert (len(person.screen.session.chain), "FLUSH +6" in words_after(person, 0.1)) == (1, False)


@pytest.mark.parametrize(("animation", "counted"), [("normal", True), ("none", False)])
def test_the_yards_count_up_unless_animation_is_off(sit_down, animation, counted):
    person = seated(sit_down, attacking())
    person.app.settings.animation = animation
    press(person, "123\r")
    seen = {words for _ in range(9) for words in words_after(person, 0.1) if words.endswith(" YD")}
    assert ("+10 YD" in seen, len(seen) > 2) == (True, counted)
    assert person.window.canvas.moving == counted


@pytest.mark.parametrize(
    ("event", "first_down", "is_one"),
    [
        (ended(yards=20), 10, True),
        (ended(yards=19), 10, False),
        (ended(yards=30), 40, False),
        (ended(15, yards=17), 40, True),
        (ended(yards=30, turnover=Turnover.FUMBLE), 10, False),
        (ended(yards=30, wiped_out=True), 10, False),
    ],
)
def test_a_breakaway_is_long_for_its_rules_and_stands(event, first_down, is_one):
    assert is_breakaway(event, first_down) == is_one


def test_a_breakaway_has_its_moment(listening):
    person, heard = listening(attacking(SEVEN, call="pass"))
    press(person, "1234567")
    person.app.settings.end_play_check = False
    press(person, "e")
    assert part_of(person, Field).shots[-1].moment == Moment.BREAKAWAY
    assert "whoosh" in heard
    assert any(words.startswith("BREAKAWAY") for words in words_after(person, 1))


def test_a_sack_has_its_moment(listening):
    person, heard = listening(defending("5H 6H 7H 9S KC 2D", **LAST_CHAIN_ENDS_IT))
    press(person, "123")
    assert ("thud" in heard, "SACK" in words_after(person, 1)) == (True, True)


def test_a_big_play_that_ends_the_play_says_what_it_brought(sit_down):
    person = seated(sit_down, attacking(**only_event("second_effort")))
    press(person, "b")
    assert any(words.startswith("BIG PLAY: SECOND EFFORT  +") for words in words_after(person, 1))


def test_the_band_plays_only_for_the_players_takeaway():
    lost = ended(offense=AWAY, turnover=Turnover.INTERCEPTION)
    assert ["takeaway" in sounds_for(lost, player) for player in (HOME, AWAY)] == [True, False]


def test_a_touchdown_keeps_its_moment_when_the_engine_goes_on_to_the_kickoff(listening):
    start = {"qtr": 1, "clock": 600, "offense": "cpu", "yards_to_goal": 2}
    match = defending("2H 5S 8D JC", auto_advance=True, start=start)
    person, heard = listening(match)
    press(person, "e")
    assert match.view.phase == Phase.CALL
    assert part_of(person, Field).shots[-1].moment == Moment.SCORE
    assert "groan" in heard


@pytest.mark.parametrize(("lead", "animation"), [(7, "normal"), (7, "none"), (-7, "normal")])
def test_confetti_falls_on_a_win_and_holds_nothing_up(listening, lead, animation):
    start = {"qtr": 4, "clock": 1, "score": [7 + lead, 7]}
    person, heard = listening(attacking("2H 5S 8D JC", start=start))
    person.app.settings.animation = animation
    press(person, "e")
    assert part_of(person, Confetti).falling == (lead > 0 and animation == "normal")
    assert ("victory" in heard) == (lead > 0)
    person.click("box score")
    assert "Total yards" in person.look()


def test_every_drawing_of_a_call_has_a_route_and_each_of_arenas_is_its_own():
    names = read_yaml("art/play_names.yaml")
    assert set(read_yaml("art/routes.yaml")) == {"run", "pass", *names["run"], *names["pass"]}
    playbook = load_rules("arena").engine.playbook
    drawings = [call_drawing(playbook, number) for number in members(playbook.call_menu.player)]
    assert len({route_of(drawing, True) for drawing in drawings}) == len(drawings)
    assert len({drawing.name for drawing in drawings}) == len(drawings)
