"""Exporting and importing in the window."""

import platformdirs
import pygame
import pytest

from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.backend import files
from tests.ui.conftest import sensible


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: tmp_path / "Desktop")
    return tmp_path / "Downloads"


def at_backups(person):
    person.app.show_title()
    person.click("settings")
    person.click("backup")
    return person


def move(person, actions):
    for _ in range(actions):
        person.do(sensible(person.match), person.click)
    return person.match.events


def test_a_game_and_the_settings_go_to_another_computer_and_come_back_further_on(
    sit_down, home, tmp_path, monkeypatch, downloads
):
    person = sit_down(Match.new(load_rules(), 1))
    move(person, 2)
    person.app.preferences.change("deck", "contrast")
    at_backups(person).click("export")
    assert "1 saved game" in person.look()

    monkeypatch.setenv("GRIDIRON_HOME", str(tmp_path / "other"))
    person = at_backups(sit_down())
    person.click("import")
    assert "Imported 1 result" in person.look()
    assert person.app.settings.deck == "contrast"
    for name in ("OK", "back", "resume"):
        person.click(name)
    further = move(person, 2)
    at_backups(person).click("export")

    monkeypatch.setenv("GRIDIRON_HOME", str(home))
    person = at_backups(sit_down())
    person.post(pygame.DROPFILE, file=str(next(downloads.glob("*(2).zip"))))
    for name in ("OK", "back", "resume"):
        person.click(name)
    assert person.match.events == further


def test_a_dropped_picture_is_refused_and_the_saved_game_is_still_on_offer(sit_down, tmp_path):
    person = sit_down(Match.new(load_rules(), 1))
    events = move(person, 2)
    (tmp_path / "cat.png").write_bytes(b"\x89PNG")
    at_backups(person)
    assert "No backup is in your Downloads folder" in person.look()
    person.post(pygame.DROPFILE, file=str(tmp_path / "cat.png"))
    assert "cat.png is not a Gridiron backup. Nothing was changed." in person.look()
    assert person.app.games.saved.events == events


def test_where_there_is_a_file_picker_the_button_opens_it(sit_down, monkeypatch):
    asked = []
    monkeypatch.setattr(files, "pick", asked.append)
    at_backups(sit_down()).click("import")
    assert asked == [".zip"]


def test_nothing_can_be_imported_in_the_middle_of_a_game(sit_down):
    person = sit_down(Match.new(load_rules(), 1))
    person.app.show_settings()
    assert "EXPORT" not in person.look().upper()
