"""The card screen keeps most figures for those who ask, and a play that is stuck ends by itself."""

import re

import pytest

from gridiron.engine.state import Phase
from tests.ui.screens.game.few_chains import attacking, defending, press, seated, words_after

NO_MATCH = "2H 5S 8D JC"


def figures(person):
    return len(re.findall(r"\d+", person.look()))


@pytest.mark.parametrize("hands", ["click", "press_hint"], ids=["mouse", "keyboard"])
def test_the_details_come_on_request_and_are_remembered(sit_down, hands):
    person = seated(sit_down, attacking())
    calm, screen = figures(person), person.look()
    assert ("Next match: +2 yards" in screen, "PLAY-BY-PLAY" in screen) == (True, False)
    getattr(person, hands)("details")
    assert figures(person) > calm + 10
    assert {"MATCHES", "PLAY-BY-PLAY"} <= set(person.look().split())
    assert sit_down().app.settings.details


def test_a_play_with_nothing_to_decide_ends_after_a_look_at_the_cards(sit_down):
    person = seated(sit_down, match := defending(NO_MATCH))
    press(person, "\x1b")
    words_after(person, 3)
    assert match.view.phase == Phase.CARDS, "It ended behind the pause menu."
    press(person, "\x1b")
    assert "No match left. The play ends." in words_after(person, 1)
    words_after(person, 1)
    assert person.match.view.phase == Phase.GUESS


def test_it_waits_for_a_player_who_has_turned_that_off(sit_down):
    person = seated(sit_down, defending(NO_MATCH))
    person.app.settings.auto_end = False
    assert "No match left. End the play." in words_after(person, 3)


def test_it_waits_while_big_play_is_a_choice(sit_down):
    person = seated(sit_down, attacking(NO_MATCH))
    words_after(person, 3)
    assert person.match.view.phase == Phase.CARDS
