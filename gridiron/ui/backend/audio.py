"""The audio device, and sounds made of samples."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

BUFFER_SAMPLES = 512
CHANNELS = 24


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


def open_device(rate: int) -> bool:
    """Get ready to play `rate` samples a second, and say whether there is a device to do it."""
    try:
        with _hushed():
            pygame.mixer.init(rate, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True


def recordings() -> dict[str, bytes]:
    """Sounds that were made ahead, by name. The desktop makes its own as it starts."""
    return {}


class Sound:
    def __init__(self, samples: bytes) -> None:
        """The samples are sixteen-bit stereo, at the device's rate."""
        self._sound = pygame.mixer.Sound(buffer=samples)
        self._channel: pygame.mixer.Channel | None = None

    def set_volume(self, gain: float) -> None:
        """From 0 to 1. It applies at once if the sound is playing."""
        self._sound.set_volume(gain)

    def play(self, *, loop: bool = False, fade_milliseconds: int = 0) -> bool:
        """False if too many sounds are playing already."""
        self._channel = self._sound.play(-1 if loop else 0, fade_ms=fade_milliseconds)
        return self._channel is not None

    def fade_out(self, milliseconds: int) -> None:
        """End the latest playing of the sound, if it is still going."""
        if self._channel is None or self._channel.get_sound() is not self._sound:
            return
        # The mixer will not fade out a sound that has yet to start fading in.
        if self._channel.get_volume():
            self._channel.fadeout(milliseconds)
        else:
            self._channel.stop()
