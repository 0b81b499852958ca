import pygame
import pytest

from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.learn.help import HelpScreen
from tests.ui.monkey import Monkey


@pytest.fixture
def monkey():
    monkey = Monkey(seed=1)
    yield monkey
    monkey.close()


def test_random_input_across_the_screens_brings_no_crash_or_dead_end(monkey):
    monkey.run(600)
    assert len(monkey.screens) >= 8


def test_help_opens_over_a_code_that_is_yet_to_be_typed(sit_down):
    person = sit_down()
    person.click("code")
    person.press(pygame.K_F1)
    assert isinstance(person.screen, HelpScreen)


def test_a_deal_played_again_the_same_way_reaches_its_postgame_screen(sit_down):
    person, screens = sit_down(), []
    for _ in range(2):
        match = Match.new(load_rules(), 1)
        match.finish_by_bot("game")
        person.app.show_final(match)
        screens.append(person.look())
    assert "Total yards" in screens[1]


def test_a_screen_whose_button_leads_nowhere_is_caught(monkey):
    class Trap(Screen):
        def widgets(self, stage):
            return [Widget(name="back", box=stage, key=27, press=lambda: None)]

    monkey.window.stack.shortcuts.clear()
    monkey.window.stack.show(Trap())
    with pytest.raises(AssertionError, match="Trap"):
        monkey.run(2000)
