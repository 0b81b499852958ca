"""Plays sounds by name. Until it is opened, and with no audio device, it is silent."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from gridiron.storage.settings import FULL_VOLUME, Settings
from gridiron.ui.sound.names import BEDS, RATE, Group, group_of

BUFFER_SAMPLES = 512
CHANNELS = 24
SWELL_MILLISECONDS = 900
HANDOVER_MILLISECONDS = {Group.CROWD: 300}
USUAL_HANDOVER = 60
# The ear hears ratios, so the volume's lower half is stretched.
VOLUME_CURVE = 1.5


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, Linux's audio library would fill the terminal with complaints."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    errors = sys.__stderr__.fileno()
    kept, nowhere = os.dup(errors), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, errors)
    try:
        yield
    finally:
        os.dup2(kept, errors)
        os.close(kept)
        os.close(nowhere)


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.working = False
        self._samples: dict[str, bytes] = {}
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._playing: dict[Group | str, tuple[pygame.mixer.Channel, pygame.mixer.Sound]] = {}
        self._gain = 0.0

    def open(self) -> threading.Thread | None:
        """Take the audio device, and return the thread that is making the sounds for it."""
        try:
            with _hushed():
                pygame.mixer.init(RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return None
        pygame.mixer.set_num_channels(CHANNELS)
        self.working = True
        maker = threading.Thread(target=self._synthesise, name="sounds", daemon=True)
        maker.start()
        return maker

    def _synthesise(self) -> None:
        # NumPy loads here, off the main thread.
        from gridiron.ui.sound.voices import synthesise

        for name, samples in synthesise():
            self._samples[name] = samples

    def play(self, name: str) -> None:
        """A sound that has yet to be made is passed over."""
        self._follow_volume()
        if self._gain and (sound := self._sound(name)):
            group = group_of(name)
            self._fade(group, HANDOVER_MILLISECONDS.get(group, USUAL_HANDOVER))
            if channel := sound.play():
                self._playing[group] = channel, sound

    def crowd(self, layers: int) -> None:
        """Swell or sink to this many layers of steady noise."""
        self._follow_volume()
        for at, name in enumerate(BEDS):
            if at >= layers or not self._gain:
                self._fade(name, SWELL_MILLISECONDS)
            elif name not in self._playing and (sound := self._sound(name)):
                channel = sound.play(loops=-1, fade_ms=SWELL_MILLISECONDS)
                if channel:
                    self._playing[name] = channel, sound

    def _follow_volume(self) -> None:
        share = 0 if self.settings.muted else self.settings.volume / FULL_VOLUME
        if (gain := share**VOLUME_CURVE) != self._gain:
            self._gain = gain
            for sound in self._sounds.values():
                sound.set_volume(gain)

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        if name in self._samples:
            self._sounds[name] = pygame.mixer.Sound(buffer=self._samples.pop(name))
            self._sounds[name].set_volume(self._gain)
        return self._sounds.get(name)

    def _fade(self, key: Group | str, milliseconds: int) -> None:
        if key in self._playing:
            channel, sound = self._playing.pop(key)
            if channel.get_sound() is not sound:
                return
            # The mixer will not fade out a sound that has yet to start fading in.
            if channel.get_volume():
                channel.fadeout(milliseconds)
            else:
                channel.stop()
