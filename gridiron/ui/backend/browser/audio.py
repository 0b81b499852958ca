"""Web Audio. The sounds were synthesised when the site was built, since that needs NumPy."""

from gridiron_page import audio
from pyodide.ffi import to_js

from gridiron.data import DATA


def open_device(rate: int) -> bool:
    return bool(audio.open())


def recordings() -> dict[str, bytes]:
    return {path.stem: path.read_bytes() for path in (DATA / "sounds").iterdir()}


class Sound:
    def __init__(self, samples: bytes) -> None:
        """The samples are one of the `recordings`."""
        self._sound = audio.Sound.new(to_js(samples))

    def set_volume(self, gain: float) -> None:
        self._sound.setVolume(gain)

    def play(self, *, loop: bool = False, fade_milliseconds: int = 0) -> bool:
        return bool(self._sound.play(loop, fade_milliseconds / 1000))

    def fade_out(self, milliseconds: int) -> None:
        self._sound.fadeOut(milliseconds / 1000)
