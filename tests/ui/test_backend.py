"""The backend's plain events, and a window that is driven a frame at a time."""

import pygame
import pytest

from gridiron.engine.state import Phase
from gridiron.ui.backend.events import KeyPressed, PointerPressed, SimpleEvent
from gridiron.ui.backend.keys import Key


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "plain"),
    [
        (pygame.K_KP7, 0, pygame.KMOD_NUM, KeyPressed(Key.DIGIT_7)),
        (pygame.K_KP_ENTER, 0, 0, KeyPressed(Key.ENTER)),
        (ord("é"), pygame.KSCAN_2, 0, KeyPressed(Key.DIGIT_2)),
        (pygame.K_v, 0, pygame.KMOD_LGUI, KeyPressed(Key.V, control=True)),
        (pygame.K_LSHIFT, 0, pygame.KMOD_LSHIFT, KeyPressed(Key.OTHER, shift=True)),
    ],
    ids=["number pad", "pad's Enter", "French top row", "Command", "unnamed key"],
)
def test_a_key_arrives_as_the_one_that_it_stands_for(sit_down, key, scancode, mod, plain):
    display = sit_down().window.display
    display.poll()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))
    assert display.poll() == [plain]


def test_a_platform_with_its_own_loop_plays_a_frame_at_a_time(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.CALL))
    window, (x, y) = person.window, person.widget("RUN").box.centre
    assert window.frame([PointerPressed((x / window.canvas.window.w, y / window.canvas.window.h))])
    assert person.match.view.phase == Phase.CARDS
    person.now += 10
    person.look()
    person.look()
    assert not window.frame([])
    window.frame([SimpleEvent.QUIT])
    assert not window.stack.screens
