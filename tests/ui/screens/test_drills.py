"""The drills in the window: the ladder, the briefing, the goals and the result."""

import json

import pygame
import pytest

from gridiron.drills.steps import step_action
from gridiron.engine.state import Phase
from gridiron.ui.kit.dialog import Dialog
from gridiron.ui.screens.drills.ladder import LadderScreen
from tests.drills.writing import DIVE, saved, written


def begin(person, key="first_chain"):
    for name in ("drills", f"drill {key}", "start"):
        person.click(name)
    return person


def play(person, *steps, use=None):
    for step in steps:
        person.do(step_action(step, person.screen.session.attempt), use or person.click)
    person.look()


def stored(home):
    return json.loads((home / "stars.json").read_text())["stars"]


@pytest.mark.parametrize("hands", ["click", "press_hint"])
def test_a_newcomer_climbs_the_first_rung_and_keeps_the_stars(sit_down, home, hands):
    person = sit_down()
    use = getattr(person, hands)
    use("drills")
    use("start")
    for _ in range(6):
        drill = person.screen.drill
        assert drill.briefing in person.look()
        use("start")
        play(person, *drill.written.solution, use=use)
        assert "THREE STARS!" in person.look()
        use("onward")
    assert list(stored(home).values()) == [3] * 6
    person = sit_down()
    person.click("drills")
    assert "18 / " in person.look() and person.widget("start").note == "Up and down"


def test_every_drill_can_be_shown_to_its_end_which_keeps_no_stars(sit_down, home):
    person = begin(sit_down())
    for drill in person.app.drill_progress.drills:
        person.app.show_drill(drill)
        person.click("start")
        person.click("show me")
        for _ in drill.written.solution:
            keys = [it.key for it in person.window.widgets() if it.key and it.enabled]
            assert len(keys) == len(set(keys)), drill.id
            person.click("next step")
        assert person.screen.session.stars == 3
        assert "play it again by yourself" in person.look()
    assert not (home / "stars.json").exists()


def test_straying_from_the_shown_way_offers_to_show_it_again(sit_down):
    person = begin(sit_down())
    person.click("show me")
    play(person, "dive")
    assert len(person.screen.session.hint) == 5
    play(person, "4S 5D")
    assert person.screen.session.hint == () and person.widget("show me")


def test_a_miss_names_the_goal_and_enter_retries_with_the_same_cards(sit_down, home):
    person = begin(sit_down())
    play(person, "dive")
    cards = list(person.match.view.hand.slots)
    assert "Play a chain of 3 cards" in person.look()
    play(person, "4S 5D", "end play")
    assert "Still to do: play a chain of 3 cards." in person.look()
    person.press(pygame.K_RETURN)
    play(person, "dive")
    assert person.match.view.hand.slots == cards and not (home / "stars.json").exists()


def test_a_retry_works_in_mid_play_and_a_worse_try_takes_no_star_away(sit_down, home):
    person = begin(sit_down())
    play(person, "dive", "4S 5D 6H 7C", "end play")
    person.press("x")
    play(person, "dive")
    person.click("retry")
    assert person.match.view.phase == Phase.CALL
    play(person, "dive", "4S 5D 6H", "end play")
    assert "ONE STAR" in person.look() and stored(home) == {"first_chain": 2}


def test_a_drill_leaves_the_saved_game_and_the_statistics_as_they_were(sit_down, game_where, home):
    match = game_where(lambda match: len(match.events) > 5)
    person = sit_down(match)
    person.app.show_title()
    before = {path: path.read_bytes() for path in home.glob("*/*.json")}
    begin(person, "go_for_two")
    play(person, *person.screen.drill.written.solution)
    assert person.match.over and stored(home) == {"go_for_two": 3}
    person.press(pygame.K_ESCAPE)
    person.press(pygame.K_ESCAPE)
    assert {path: path.read_bytes() for path in home.glob("*/*.json")} == before
    person.click("resume")
    assert person.match is match


def test_a_users_drills_follow_the_ladder_past_a_broken_file(sit_down, home):
    saved("drills:\n  one: {titel: Mine}\n", "broken.yaml")
    written()
    person = sit_down()
    person.click("drills")
    person.click("problem broken.yaml")
    assert "broken.yaml:2" in person.screen.message
    for name in ("OK", "more", "drill mine/one", "start"):
        person.click(name)
    assert DIVE["briefing"] in person.look() and "SHOW ME" not in person.look()
    play(person, "dive", "4S 5D 6H 7C 8S")
    person.click("onward")
    assert isinstance(person.screen, LadderScreen) and stored(home) == {"mine/one": 3}


def test_stars_that_cannot_be_stored_are_told_of_once_and_last_for_now(sit_down, home):
    (home / "stars.json").mkdir(parents=True)
    person = sit_down()
    person.click("drills")
    assert isinstance(person.screen, Dialog) and "stars.json" in person.screen.message
    for name in ("OK", "start", "start"):
        person.click(name)
    play(person, "dive", "4S 5D 6H 7C 8S")
    person.click("leave")
    assert "3 / " in person.look()
