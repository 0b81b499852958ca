"""Plays sounds by name. Until it is opened, and with no audio device, it is silent."""

import threading

from gridiron.storage.settings import FULL_VOLUME, Settings
from gridiron.ui.backend.audio import Sound, open_device, recordings
from gridiron.ui.sound.names import BEDS, RATE, Group, group_of

SWELL_MILLISECONDS = 900
HANDOVER_MILLISECONDS = {Group.CROWD: 300}
USUAL_HANDOVER = 60
# The ear hears ratios, so the volume's lower half is stretched.
VOLUME_CURVE = 1.5


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.working = False
        self._samples: dict[str, bytes] = {}
        self._sounds: dict[str, Sound] = {}
        self._playing: dict[Group | str, Sound] = {}
        self._gain = 0.0

    def open(self) -> threading.Thread | None:
        """Take the audio device, and return any thread that is making the sounds for it."""
        if not open_device(RATE):
            return None
        self.working = True
        if recorded := recordings():
            self._samples = recorded
            return None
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
            if sound.play():
                self._playing[group] = sound

    def ambience(self, layers: int) -> None:
        """Swell or sink to this many layers of steady noise."""
        self._follow_volume()
        for at, name in enumerate(BEDS):
            if at >= layers or not self._gain:
                self._fade(name, SWELL_MILLISECONDS)
                continue
            sound = None if name in self._playing else self._sound(name)
            if sound and sound.play(loop=True, fade_milliseconds=SWELL_MILLISECONDS):
                self._playing[name] = sound

    def _follow_volume(self) -> None:
        share = 0 if self.settings.muted else self.settings.volume / FULL_VOLUME
        if (gain := share**VOLUME_CURVE) != self._gain:
            self._gain = gain
            for sound in self._sounds.values():
                sound.set_volume(gain)

    def _sound(self, name: str) -> Sound | None:
        if name in self._samples:
            self._sounds[name] = Sound(self._samples.pop(name))
            self._sounds[name].set_volume(self._gain)
        return self._sounds.get(name)

    def _fade(self, key: Group | str, milliseconds: int) -> None:
        if key in self._playing:
            self._playing.pop(key).fade_out(milliseconds)
