import pygame
import pytest

from gridiron.engine.state import Phase
from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.rules import list_rules, load_rules
from gridiron.story.terms import title_of
from gridiron.ui.kit.window import Window
from tests.advice.other_rules import other_rules


def in_a_play(match):
    return match.view.phase == Phase.CARDS


def write_rules(home, name, text):
    (home / "rules").mkdir(parents=True, exist_ok=True)
    (home / "rules" / f"{name}.yaml").write_text(f"format: 1\nextends: classic\n{text}\n")


def test_a_game_resumes_at_its_last_action(sit_down, game_where):
    match = game_where(in_a_play)
    sit_down(match).click("BIG_PLAY")
    person = sit_down()
    person.click("resume")
    assert person.match is not match
    assert (person.match.view, person.match.events) == (match.view, match.events)


def test_a_new_game_asks_before_it_replaces_a_saved_one(sit_down, game_where):
    saved = game_where(in_a_play)
    sit_down(saved)
    person = sit_down(Match.new(load_rules(), 999))
    assert "ABANDON YOUR SAVED GAME?" in person.look()
    person.press(pygame.K_ESCAPE)
    assert sit_down().app.games.saved.seed == saved.seed
    sit_down(Match.new(load_rules(), 999)).press("y")
    assert sit_down().app.games.saved.seed == 999


def test_a_damaged_save_is_reported_and_the_game_still_starts(sit_down, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "game-1.json").write_text("{")
    person = sit_down()
    assert "damaged" in person.look()
    for key in (pygame.K_RETURN, "n", pygame.K_RETURN):
        person.press(key)
    assert person.app.games.saved.view.period == 1


def test_a_game_that_cannot_be_saved_says_so_once_and_goes_on(sit_down, game_where, home):
    match = game_where(in_a_play)
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("in the way")
    person = sit_down(match)
    assert "cannot be saved" in person.look()
    person.click("OK")
    person.app.settings.end_play_check = False
    person.click("END_PLAY")
    assert not in_a_play(person.match)
    assert "NOT BEING SAVED" in person.look()


def test_the_chosen_rules_and_difficulty_are_played(sit_down):
    person = sit_down()
    person.click("new")
    for name, row in (("rules", 2), ("difficulty", 2)):
        person.click_at(person.widget(name).places()[row].centre)
    person.click("start")
    assert (person.app.games.saved.rules.name, person.app.games.saved.rules.difficulty) == (
        "pro-short",
        "champion",
    )


def test_a_users_rule_file_is_offered_and_a_broken_one_shows_its_mistake(sit_down, home):
    for number in range(4):
        write_rules(home, f"short{number}", "first_down: 20")
    write_rules(home, "wrong", "first_dwn: 20")
    person = sit_down()
    person.press("n")
    person.press(pygame.K_TAB)
    for _ in list_rules():
        person.press(pygame.K_DOWN)
    assert "first_dwn" in person.look()
    assert not person.widget("start").enabled
    person.press(pygame.K_UP)
    person.press(pygame.K_RETURN)
    assert person.app.games.saved.rules.engine.first_down == 20


def test_with_no_screen_the_error_says_what_to_do(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    with pytest.raises(InputError, match="needs a screen"):
        Window("test")


def test_a_newcomer_is_offered_classic_and_sees_every_built_in_rule_set_at_once(sit_down):
    person = sit_down()
    person.app.show_setup()
    words = person.look()
    assert person.screen.choice.rules.name == "classic"
    assert all(title_of(entry.name) in words for entry in list_rules())
    assert "…" not in words


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("canadian", "three downs to gain 10 yards"),
        ("five-perks", "guess run, pass or blitz"),
        ("drill", "It starts at 17-21, 4th quarter 2:00, with you 75 yards from scoring."),
        ("ten-calls", "On the dive they start with 12 yards"),
    ],
)
def test_the_setup_sums_up_the_chosen_rules(sit_down, name, said):
    person = sit_down()
    person.app.show_setup()
    person.screen.choice.rules = other_rules(name)
    assert said in person.look()
