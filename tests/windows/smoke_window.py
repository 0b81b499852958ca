"""The window on Windows. `tests/windows/run` runs this after the tests in tour.txt."""

import time

import pygame

from tests.ui.conftest import sit_down  # noqa: F401
from tests.windows.screens import all_screens, never_drawn


def test_the_window_opens_through_windows_own_driver(sit_down, monkeypatch):  # noqa: F811
    pygame.quit()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    person = sit_down()
    assert pygame.display.get_driver() == "windows"
    assert "drills" in person.look().lower()


def test_the_window_s_clock_ticks_many_times_in_a_frame(sit_down):  # noqa: F811
    window = type(sit_down().window)("clock")
    assert time.get_clock_info(window.clock.__name__).resolution < 0.001
    window.display._native.destroy()


def test_every_screen_was_drawn():
    assert len(all_screens()) > 40
    assert never_drawn() == []
