import pytest

from gridiron.ui.kit.scene import Scene
from gridiron.ui.kit.widgets import Widget
from tests.ui.monkey import Monkey


@pytest.fixture
def monkey():
    monkey = Monkey(seed=1)
    yield monkey
    monkey.close()


def test_random_input_across_the_screens_brings_no_crash_or_dead_end(monkey):
    monkey.run(1000)
    assert len(monkey.screens) >= 8


def test_a_screen_whose_button_leads_nowhere_is_caught(monkey):
    class Trap(Scene):
        def widgets(self, stage):
            return [Widget(name="back", box=stage, key=27, press=lambda: None)]

    monkey.window.stack.shortcuts.clear()
    monkey.window.stack.show(Trap())
    with pytest.raises(AssertionError, match="Trap"):
        monkey.run(2000)
