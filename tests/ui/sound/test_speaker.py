import time

import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.state import Phase
from gridiron.storage.settings import Settings
from gridiron.ui.sound import voices
from gridiron.ui.sound.speaker import Speaker


@pytest.fixture
def speaker(monkeypatch):
    long_sounds = [(name, bytes(1_000_000)) for name in ("roar", "murmur", "buzz")]
    monkeypatch.setattr(voices, "synthesise", lambda: long_sounds)
    speaker = Speaker(Settings(volume=100))
    speaker.open().join()
    yield speaker
    pygame.mixer.quit()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_volume_and_mute_reach_a_sound_that_is_playing(speaker):
    speaker.play("roar")
    (sound,) = playing()
    heard = []
    for volume, muted in ((100, False), (50, False), (50, True)):
        speaker.settings.volume, speaker.settings.muted = volume, muted
        speaker.ambience(0)
        heard.append(sound.get_volume())
    assert 1 == heard[0] > heard[1] > heard[2] == 0


def test_a_crowd_hushed_at_once_does_not_play_on(speaker):
    speaker.ambience(2)
    speaker.ambience(2)
    assert len(playing()) == 2
    speaker.ambience(0)
    deadline = time.monotonic() + 20
    while playing():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_sounds_follow_play_and_stop_for_a_pause_or_a_bot(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.legal_actions()[0].verb == Verb.MATCH))
    speaker, sounds, layers = person.app.preferences.speaker, [], []
    speaker.play, speaker.ambience = sounds.append, layers.append
    person.do(person.match.legal_actions()[0], lambda name: (person.click(name), person.look()))
    assert sounds == ["flick", "match 1"]
    assert layers[-1] > 0
    person.click("menu")
    person.look()
    assert layers[-1] == 0
    person.click("finish drive")
    person.press("y")
    assert person.match.view.phase != Phase.CARDS
    assert sounds == ["flick", "match 1"]
