import random

import pygame
import pytest

from gridiron.data import read_yaml
from gridiron.engine.actions import Verb
from gridiron.engine.events import PlayEnded
from gridiron.engine.playbook import look_up
from gridiron.engine.state import Call, Phase, Score, Turnover
from gridiron.rules import load_rules
from gridiron.storage.paths import home
from gridiron.ui.screens.menu.title import TitleScreen
from gridiron.ui.screens.tutorial.lesson import Lesson
from gridiron.ui.screens.tutorial.screen import TutorialScreen, first_games
from tests.ui.monkey import assert_no_key_is_shared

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
    wanted = person.screen.lesson.wanted
    person.do(wanted, use) if wanted else use("next")


@pytest.mark.parametrize(
    ("hands", "button", "name"),
    [("click", "first game", "classic"), ("press_hint", "first pro", "pro-short")],
    ids=["mouse", "keyboard"],
)
def test_the_tutorial_is_played_through_to_a_first_game_on_rookie(sit_down, hands, button, name):
    person = sit_down()
    use = getattr(person, hands)
    use("tutorial")
    lesson = person.screen.lesson
    for _ in range(2 * len(lesson.steps)):
        screen = person.look()
        assert lesson.step.title.upper() in screen
        assert lesson.words(*person.screen.session.names).replace("\n", " ") in screen
        if not lesson.last:
            take_step(person, use)
        else:
            break
    use(button)
    rules = person.app.games.saved.rules
    assert (rules.name, rules.difficulty) == (name, "rookie")
    assert sit_down().app.settings.tutorial_seen


@pytest.mark.parametrize(
    ("difficulty", "overrides"),
    [("rookie", []), ("veteran", []), ("champion", []), ("veteran", RETUNED)],
)
def test_the_plays_pay_what_the_real_tables_do_and_turn_out_as_said(difficulty, overrides):
    games = first_games(difficulty)
    if overrides:
        games["classic"] = games["classic"].changed(overrides)
        games["pro"] = games["pro"].changed({"offense.run": {"start": -1, "per_match": 2}})
    lesson, classic, pro = Lesson(games), games["classic"].engine, games["pro"].engine
    match, said = lesson.match, ""
    while not lesson.last:
        said += lesson.words("Hawks", "Foxes")
        if lesson.step.title == "They read you":
            assert (match.view.play.guess, match.view.hand.size) == (Call.PASS, 6)
        if wanted := lesson.wanted:
            if match.view.phase == Phase.CARDS and not lesson.step.point:
                matches = [act for act in match.legal_actions() if act.verb == Verb.MATCH]
                # A chain's own pieces are matches too, and there must be no others.
                others = [act for act in matches if not set(act.cards) < set(wanted.cards)]
                assert others == ([wanted] if wanted.cards else [])
            match.act(wanted)
        lesson.advance()
    run, throw, _, _, stop, chained = (e.play for e in match.events if isinstance(e, PlayEnded))
    assert (run.yards, run.first_down) == (look_up(classic.playbook.calls[0].offense, 3), True)
    assert (throw.big_plays, throw.score) == (1, Score.TOUCHDOWN)
    assert stop.yards == look_up(classic.playbook.calls[0].right_guess, 2)
    assert stop.turnover == Turnover.DOWNS
    assert (chained.matches, chained.first_down) == (5, True)
    assert chained.yards == look_up(pro.playbook.calls[0].offense, 5)
    assert f"to gain {classic.first_down} yards" in said
    assert f"In Pro a series is only {pro.first_down} yards" in said
    assert "Being read costs you a card: you get 6, not 7" in said
    assert [team.score for team in match.view.teams] == [7, 0]


def test_the_arranged_hands_are_those_of_the_real_rules():
    for name, hands in read_yaml("tutorial.yaml")["hands"].items():
        assert {key: load_rules(name).value(key) for key in hands} == hands


def test_no_two_buttons_share_a_key_on_any_step_even_with_cards_in_the_hand(sit_down):
    def use(name):
        person.click(name)
        assert_no_key_is_shared(person.window.widgets())

    person = sit_down()
    use("tutorial")
    while not person.screen.lesson.last:
        take_step(person, use)


def test_it_ends_in_a_game_at_the_difficulty_that_was_last_chosen(sit_down):
    person = sit_down()
    person.app.settings.last_difficulty = "champion"
    person.click("tutorial")
    while not person.screen.lesson.last:
        take_step(person, person.click)
    assert "You will play on champion." in person.look()
    person.click("first game")
    assert (
        person.app.games.saved.rules.difficulty == person.app.settings.last_difficulty == "champion"
    )


def test_no_key_or_click_derails_it(sit_down):
    person, dice = sit_down(), random.Random(3)
    person.app.show_tutorial()
    screen = person.screen
    while not screen.lesson.last:
        for _ in range(12):
            if screen.lesson.last:
                break
            if dice.random() < 0.5:
                person.press(dice.choice("12345678rpufmksytbeogh"))
            else:
                others = [w for w in person.window.widgets() if w.name not in ("leave", "help")]
                person.click(dice.choice(others).name)
        if any(getattr(widget, "picked", False) for widget in person.window.widgets()):
            person.press(pygame.K_ESCAPE)
        before = screen.lesson.number, screen.lesson.wanted
        if not screen.lesson.last:
            take_step(person, person.click)
            assert (screen.lesson.number, screen.lesson.wanted) != before
    assert person.screen is screen
    assert [team.score for team in person.match.view.teams] == [7, 0]


def test_a_chain_that_stops_short_of_the_lesson_stays_in_the_hand(sit_down):
    person = sit_down()
    person.app.show_tutorial()
    lesson = person.screen.lesson
    while lesson.step.title != "Make a chain":
        take_step(person, person.press_hint)
    assert [person.widget(f"slot {slot}").hinted[-1] for slot in (0, 1, 3, 4)] == list("1234")
    for key in "12\r":
        person.press(key)
    assert (len(person.screen.session.chain), person.match.view.play.matches) == (2, 0)
    for key in "45":
        person.press(key)
    assert (lesson.step.title, person.match.view.play.matches) == ("Look ahead", 3)


def test_show_me_points_at_the_match_even_with_hints_off(sit_down):
    person = sit_down()
    person.app.settings.hints = False
    person.app.show_tutorial()
    lesson = person.screen.lesson
    while len(lesson.step.do) < 2:
        take_step(person, person.click)
    assert not person.screen.session.hint
    person.press("h")
    assert person.screen.session.hint == lesson.wanted.cards


def test_skipping_it_leaves_a_saved_game_as_it_was(sit_down, game_where):
    def stored():
        files = [path for path in home().rglob("*.json") if "settings" not in path.name]
        return {path: path.read_bytes() for path in files}

    person = sit_down(game_where(lambda match: match.view.period == 2))
    before = stored()
    person.app.show_tutorial()
    for _ in range(8):
        take_step(person, person.click)
    assert isinstance(person.screen, TutorialScreen)
    person.press(pygame.K_ESCAPE)
    assert isinstance(person.screen, TitleScreen)
    assert before
    assert stored() == before
