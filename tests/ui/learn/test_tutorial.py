import random

import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import PlayEnded
from gridiron.engine.state import Phase, Score, Turnover
from gridiron.files import home
from gridiron.rules import load_rules
from gridiron.ui.learn.lesson import Lesson
from gridiron.ui.learn.tutorial import TutorialScene
from gridiron.ui.scenes.title import TitleScene

RETUNED = [
    "first_down=25",
    "offense.*.per_match=9",
    "defense.*.*.start=44",
    "cards.*_slots=9",
    "cards.wilds=0",
    "big_play.card_odds=[0.01]",
    "penalties.before_snap_odds=0.5",
    "penalties.during_play_odds=0.5",
    "turnovers.cpu_run_odds=0.9",
    "kicks.kickoff.fumble_odds=0.9",
    "clock.run_seconds=120",
]


def take_step(person, use):
    wanted = person.scene.lesson.wanted
    person.do(wanted, use) if wanted else use("next")


@pytest.mark.parametrize(
    ("hands", "button", "name"),
    [("click", "first game", "classic"), ("press_hint", "first pro", "pro")],
    ids=["mouse", "keyboard"],
)
def test_the_tutorial_is_played_through_to_a_first_game_on_rookie(sit_down, hands, button, name):
    person = sit_down()
    use = getattr(person, hands)
    use("tutorial")
    lesson = person.scene.lesson
    for _ in range(2 * len(lesson.steps)):
        screen = person.look()
        assert lesson.step.title.upper() in screen
        assert lesson.step.say.split()[-1].format(they="Foxes") in screen
        if not lesson.last:
            take_step(person, use)
        else:
            break
    use(button)
    rules = person.app.saved.rules
    assert (rules.name, rules.difficulty) == (name, "rookie")
    assert sit_down().app.settings.tutorial_seen


@pytest.mark.parametrize("overrides", [[], RETUNED], ids=["classic", "retuned"])
def test_the_plays_turn_out_as_the_coach_says(overrides):
    lesson = Lesson(load_rules(overrides=overrides))
    match = lesson.match
    while not lesson.last:
        if wanted := lesson.wanted:
            if match.view.phase == Phase.CARDS and not lesson.step.point:
                matches = [act for act in match.legal_actions() if act.verb == Verb.MATCH]
                # A chain's own pieces are matches too, and there must be no others.
                others = [act for act in matches if not set(act.cards) < set(wanted.cards)]
                assert others == ([wanted] if wanted.cards else [])
            match.act(wanted)
        lesson.advance()
    run, throw, _, _, stop, chained = (e.play for e in match.events if isinstance(e, PlayEnded))
    assert (run.yards, run.first_down) == (12, True)
    assert (throw.big_plays, throw.score) == (1, Score.TOUCHDOWN)
    assert (stop.yards, stop.turnover) == (14, Turnover.DOWNS)
    assert (chained.matches, chained.yards, chained.first_down) == (5, 10, True)
    assert [team.score for team in match.view.teams] == [7, 0]


def test_no_key_or_click_derails_it(sit_down):
    person, dice = sit_down(), random.Random(3)
    person.app.show_tutorial()
    scene = person.scene
    while not scene.lesson.last:
        for _ in range(12):
            if scene.lesson.last:
                break
            if dice.random() < 0.5:
                person.press(dice.choice("12345678rpufmksytbeogh"))
            else:
                others = [w for w in person.window.widgets() if w.name not in ("leave", "help")]
                person.click(dice.choice(others).name)
        if any(getattr(widget, "picked", False) for widget in person.window.widgets()):
            person.press(pygame.K_ESCAPE)
        before = scene.lesson.number, scene.lesson.wanted
        if not scene.lesson.last:
            take_step(person, person.click)
            assert (scene.lesson.number, scene.lesson.wanted) != before
    assert person.scene is scene
    assert [team.score for team in person.match.view.teams] == [7, 0]


def test_a_chain_that_stops_short_of_the_lesson_stays_in_the_hand(sit_down):
    person = sit_down()
    person.app.show_tutorial()
    lesson = person.scene.lesson
    while lesson.step.title != "Make a chain":
        take_step(person, person.press_hint)
    assert [person.widget(f"slot {slot}").hinted[-1] for slot in (0, 1, 3, 4)] == list("1234")
    for key in "12\r":
        person.press(key)
    assert (len(person.scene.session.chain), person.match.view.play.matches) == (2, 0)
    for key in "45":
        person.press(key)
    assert (lesson.step.title, person.match.view.play.matches) == ("Look ahead", 3)


def test_show_me_points_at_the_match_even_with_hints_off(sit_down):
    person = sit_down()
    person.app.settings.hints = False
    person.app.show_tutorial()
    lesson = person.scene.lesson
    while len(lesson.step.do) < 2:
        take_step(person, person.click)
    assert not person.scene.session.hint
    person.press("h")
    assert person.scene.session.hint == lesson.wanted.cards


def test_skipping_it_leaves_a_saved_game_as_it_was(sit_down, game_where):
    def stored():
        files = [path for path in home().rglob("*.json") if "settings" not in path.name]
        return {path: path.read_bytes() for path in files}

    person = sit_down(game_where(lambda match: match.view.period == 2))
    before = stored()
    person.app.show_tutorial()
    for _ in range(8):
        take_step(person, person.click)
    assert isinstance(person.scene, TutorialScene)
    person.press(pygame.K_ESCAPE)
    assert isinstance(person.scene, TitleScene)
    assert before
    assert stored() == before
