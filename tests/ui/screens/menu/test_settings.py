import pygame
import pytest

from gridiron.engine.state import Phase
from gridiron.storage.settings import Settings
from gridiron.ui.backend import clipboard
from gridiron.ui.kit.screen import Screen
from gridiron.ui.screens.menu.title import TitleScreen
from tests.ui.test_drawing import assert_tidy

CHANGED = Settings("traditional", "harbour", "day", "fast", 75, True, True, False, False, False)
CHANGED.coach, CHANGED.win_chance = True, False
CHANGED.details, CHANGED.auto_end = True, False


def calling(match):
    return match.view.phase == Phase.CALL


@pytest.fixture
def person(sit_down):
    person = sit_down()
    person.app.show_settings()
    person.look()
    return person


def test_every_setting_changes_by_mouse_and_is_there_next_time(person, sit_down):
    track = person.widget("volume").track
    person.click_at((track.x + 0.75 * track.w, track.cy))
    for widget in person.window.widgets():
        if widget.name not in ("volume", "backup"):
            person.click_at((widget.box.right - 30, widget.box.cy))
    assert isinstance(person.screen, TitleScreen)
    assert sit_down().app.settings == CHANGED


def test_every_setting_changes_by_keyboard(person):
    for key in [pygame.K_RIGHT] * 5 + [pygame.K_RETURN] * 9:
        person.press(pygame.K_TAB)
        person.press(key)
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN):
        person.press(key)
    assert isinstance(person.screen, TitleScreen)
    assert person.app.settings == CHANGED


def test_the_volume_can_be_dragged_past_its_end(person):
    person.click_at(person.widget("volume").track.centre)
    person.post(pygame.MOUSEMOTION, pos=(5000, 0), buttons=(1, 0, 0))
    assert person.app.settings.volume == 100


@pytest.mark.parametrize(("name", "looks"), [("deck", 4), ("stadium", 4), ("sky", 2)])
def test_the_preview_shows_each_choice(person, name, looks):
    pictures, stepper = set(), person.widget(name)
    for _ in range(looks):
        person.click(name)
        person.look()
        preview = person.surface.subsurface(40, 110, 450, 280)
        pictures.add(pygame.image.tobytes(preview, "RGB"))
    assert len(pictures) == looks < len(stepper.options)


def test_with_no_animation_nothing_moves(sit_down, game_where):
    person = sit_down(game_where(calling))
    person.app.settings.animation = "none"
    person.press("r")
    person.window.draw()
    assert not person.window.canvas.moving


def test_f10_mutes_and_f11_fills_the_screen_in_a_game(sit_down, game_where):
    person = sit_down(game_where(calling), size=(900, 600))
    person.press(pygame.K_F10)
    assert person.app.settings.muted
    for size in (pygame.display.get_desktop_sizes()[0], (900, 600)):
        person.press(pygame.K_F11)
        person.look()
        assert person.window.canvas.size == size


def test_damaged_settings_are_reported_and_the_game_still_starts(sit_down, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    person = sit_down()
    assert "damaged" in person.look()
    person.click("OK")
    assert isinstance(person.screen, TitleScreen)


def test_settings_that_cannot_be_stored_still_work(person, home):
    (home / "settings.json").mkdir(parents=True)
    person.click("muted")
    assert person.app.settings.muted
    assert "GRIDIRON_HOME" in person.look()


def test_a_pause_holds_the_game_through_a_visit_to_the_settings(sit_down, game_where):
    person = sit_down(game_where(calling))
    game, known = person.screen, len(person.match.events)
    for key in "\x1brsr\x1b\x1b":
        person.press(key)
    assert person.screen is game
    assert len(person.match.events) == known


def test_a_bot_finishes_the_game_only_after_a_yes(sit_down, game_where):
    match = game_where(calling)
    person = sit_down(match)
    for key in "\x1bg\x1b":
        person.press(key)
    assert calling(match)
    for key in "gy":
        person.press(key)
    assert match.over


def test_the_code_copied_from_the_pause_menu_can_be_pasted(sit_down, game_where):
    match, texts = game_where(calling), []
    person = sit_down(match)
    person.click("menu")
    person.click("copy")
    assert clipboard.paste() == match.code
    form = Screen()
    form.wants_text, form.take_text = True, texts.append
    person.window.stack.push(form)
    person.press("v", pygame.KMOD_LCTRL)
    person.post(pygame.TEXTINPUT, text="é")
    assert texts == [match.code, "é"]


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (2560, 1440)])
def test_the_settings_are_neither_clipped_nor_overlapping(sit_down, size):
    person = sit_down(size=size)
    person.app.show_settings()
    assert_tidy(person)
