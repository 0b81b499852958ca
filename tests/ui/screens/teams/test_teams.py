"""The team screens, the editor, and the teams' art."""

import math
from itertools import combinations

import pygame
import pytest

from gridiron.teams.branding import LOGOS
from gridiron.teams.storage import (
    builtin_teams,
    current_teams,
    exchange_folder,
    own_file,
    read_teams,
)
from gridiron.teams.team import conferences
from gridiron.ui.art.logos import logo
from gridiron.ui.kit.dialog import TextPrompt
from gridiron.ui.screens.teams.editor import TeamEditor
from gridiron.ui.screens.teams.picker import TeamPicker
from gridiron.ui.screens.teams.profile import TeamsScreen
from tests.ui.conftest import surface_of


@pytest.fixture
def browser(sit_down):
    person = sit_down(size=(800, 500))
    person.app.show_teams()
    return person


@pytest.fixture
def editor(browser):
    browser.click("edit")
    return browser


def retype(person, text):
    person.press(pygame.K_DELETE)
    for letter in text:
        person.press(letter.lower())
        person.post(pygame.TEXTINPUT, text=letter)
    person.press(pygame.K_RETURN)


def fill(person, name, text):
    person.click(name)
    retype(person, text)


@pytest.mark.parametrize("size", [20, 200])
def test_every_logo_is_round_and_unlike_the_others_even_in_the_same_colours(size):
    pictures = [surface_of(logo(name, builtin_teams()[0].colours, size)) for name in LOGOS]
    assert {(each.size, each.get_at((0, 0)).a) for each in pictures} == {((size, size), 0)}
    small = [
        pygame.image.tobytes(pygame.transform.smoothscale(p, (10, 10)), "RGB") for p in pictures
    ]
    assert min(math.dist(one, other) for one, other in combinations(small, 2)) > 200


def test_the_team_screen_says_what_a_point_is_worth_under_each_rule_set(browser):
    browser.click("team monarchs")
    worth = browser.screen.worth.result()
    words = browser.look()
    assert f"about {worth.yards['run_offense']:.1f} yd on your runs" in words
    assert f"{worth.slot_odds:.0%} chance of an extra slot" in words
    assert "1ST OF 16 BY RATING" in words
    browser.press(pygame.K_RIGHT)
    browser.press("r")
    assert "GULLHAVEN" in browser.look()
    assert "WHAT A POINT DOES IN ARENA" in browser.look()


def test_a_team_is_picked_with_the_keyboard_alone(browser):
    picked = []
    browser.app.stack.push(TeamPicker(browser.app, builtin_teams(), None, picked.append))
    for key in (pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_RETURN):
        browser.press(key)
    assert [team.id for team in picked] == ["machinists"]
    assert isinstance(browser.screen, TeamsScreen)


def test_every_field_can_be_changed_and_saved(editor):
    fill(editor, "city", "Gale End")
    fill(editor, "name", "Egrets")
    fill(editor, "abbreviation", "ge")
    fill(editor, "colours primary", "402080")
    editor.click("colours secondary")
    editor.click("swatch 40")
    editor.click("swap")
    editor.click("team foxes")
    fill(editor, "conference", "Inland")
    editor.click("logo owl")
    editor.press("2")
    fill(editor, "coach name", "Ann Orrowby")
    editor.click("coach passing")
    editor.click_at(editor.widget("ratings run_offense").track[:2])
    editor.press("3")
    fill(editor, "roster runners 0", "")
    editor.press("4")
    editor.click("stadium")
    track = editor.widget("climate late snow").track
    editor.click_at((track.right, track.cy))
    assert not own_file().exists()
    editor.press("s")
    old, new = builtin_teams()[0].to_values(), current_teams()[0].to_values()
    assert [key for key in old if old[key] == new[key]] == ["id"]
    assert (new["city"], new["abbreviation"], new["conference"]) == ("Gale End", "GE", "Inland")
    assert (new["ratings"]["run_offense"], sum(new["climate"]["late"].values())) == (1, 100)
    assert [len(teams) for teams in conferences(current_teams()).values()] == [8, 8]
    editor.press(pygame.K_ESCAPE)
    assert "EGRETS" in editor.look()


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("name", "foxes", "Cinder Ridge Foxes have that name already"),
        ("conference", "Frontier", "have that conference already"),
        ("city", "", "cannot be empty"),
        ("colours primary", "#ffff00", "White text cannot be read"),
    ],
)
def test_a_bad_value_stays_in_its_box_with_the_reason(editor, name, text, cause):
    fill(editor, name, text)
    assert cause in editor.look()
    assert editor.screen.text == text
    editor.press(pygame.K_ESCAPE)
    assert not editor.screen.draft.changed


def test_leaving_asks_first_and_a_reset_can_be_undone(editor):
    editor.click("name")
    editor.click("rub out")
    editor.click("key z")
    editor.click("done")
    for name in ("reset all", "OK"):
        editor.click(name)
    assert "HERONS" in editor.look()
    for name in ("undo", "back", "Keep editing", "back", "Save"):
        editor.click(name)
    assert isinstance(editor.screen, TeamsScreen)
    assert current_teams()[0].name == "Heronz"


def test_closing_the_window_asks_first_and_a_forced_close_keeps_the_edits(editor, sit_down):
    fill(editor, "name", "Egrets")
    editor.post(pygame.WINDOWCLOSE)
    editor.click("Keep editing")
    assert isinstance(editor.screen, TeamEditor)
    editor.post(pygame.QUIT)
    (kept,) = exchange_folder().iterdir()
    assert read_teams(kept)[0].name == "Egrets" and not own_file().exists()
    assert kept.name in sit_down().look()


def test_exported_teams_come_back_and_a_bad_file_changes_nothing(editor):
    fill(editor, "name", "Egrets")
    for name in ("export", "done", "OK", "undo", "export", "done"):
        editor.click(name)
    assert "THAT FILE EXISTS" in editor.look()
    editor.click("Another name")
    retype(editor, "no/such")
    assert "cannot be written" in editor.look()
    editor.click("OK")
    assert isinstance(editor.screen, TextPrompt)
    editor.click("close")
    (exchange_folder() / "bad.yaml").write_text("format: 1\nteems: []\n")
    editor.press("i")
    editor.press(pygame.K_RETURN)
    assert "Did you mean teams?" in editor.look()
    for key in (pygame.K_RETURN, pygame.K_DOWN, pygame.K_RETURN, pygame.K_RETURN):
        editor.press(key)
    assert editor.screen.draft.teams == read_teams(exchange_folder() / "my-teams.yaml")
    assert editor.screen.draft.team.name == "Egrets"


def test_edits_stay_in_hand_when_they_cannot_be_saved(editor, monkeypatch, tmp_path):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("GRIDIRON_HOME", str(tmp_path / "a file"))
    fill(editor, "name", "Egrets")
    editor.click("back")
    editor.click("Save")
    assert "a file is in the way" in editor.look()
    editor.click("OK")
    assert isinstance(editor.screen, TeamEditor)
    assert editor.screen.draft.team.name == "Egrets"


def test_a_damaged_teams_file_is_explained_and_the_built_in_teams_shown(browser):
    own_file().parent.mkdir(parents=True, exist_ok=True)
    own_file().write_text("teams: 7\n")
    browser.app.show_teams()
    assert "HERONS" in browser.look()
    browser.click("problem")
    assert "must be a list" in browser.look()
