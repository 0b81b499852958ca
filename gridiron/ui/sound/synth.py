"""The makings of sounds: shaped noise, tones and envelopes, as arrays from -1 to 1."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gridiron.ui.sound.names import RATE

Wave = NDArray[np.float64]
# Resonances, each as its centre in hertz, its width in octaves and its strength.
Bands = Sequence[tuple[float, float, float]]
# Levels or pitches, each after its time in seconds.
Curve = Sequence[tuple[float, float]]
EDGE_SECONDS = 0.004


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, points: Curve) -> Wave:
    return np.interp(times(seconds), [at for at, _ in points], [value for _, value in points])


def decay(seconds: float, half_life: float, attack: float = EDGE_SECONDS) -> Wave:
    at = times(seconds)
    return np.asarray(np.minimum(at / attack, 1) * np.exp2(-at / half_life))


def filtered(wave: Wave, bands: Bands) -> Wave:
    """The wave through the resonances, at unit power. Its end runs smoothly into its start."""
    octaves = np.log2(np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-3)
    gain = sum(
        strength * np.exp(-(((octaves - np.log2(centre)) / width) ** 2))
        for centre, width, strength in bands
    )
    shaped = np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))
    return np.asarray(shaped / shaped.std())


def noise(dice: np.random.Generator, seconds: float, bands: Bands) -> Wave:
    return filtered(dice.standard_normal(round(seconds * RATE)), bands)


def wander(dice: np.random.Generator, seconds: float, hertz: float) -> Wave:
    """A random drift from -1 to 1 that ends where it began."""
    stops = dice.uniform(-1, 1, max(2, round(seconds * hertz)))
    places = np.linspace(0, seconds, len(stops) + 1)
    return np.asarray(np.interp(times(seconds), places, np.append(stops, stops[0])))


def tone(pitch: Wave, partials: Sequence[float] = (1,)) -> Wave:
    """A note that follows `pitch`, with the strength of each harmonic."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    harmonics = [part * np.sin(phase * (at + 1)) for at, part in enumerate(partials)]
    return np.asarray(np.sum(harmonics, axis=0))


def laid(seconds: float, parts: Sequence[tuple[float, Wave]]) -> Wave:
    """Waves added together, each from its own start. What overruns comes round to the start."""
    whole = np.zeros(round(seconds * RATE))
    for start, wave in parts:
        at = round(start * RATE) % len(whole)
        head, tail = wave[: len(whole) - at], wave[len(whole) - at :]
        whole[at : at + len(head)] += head
        whole[: len(tail)] += tail
    return whole


def eased(wave: Wave, seconds: float = EDGE_SECONDS) -> Wave:
    """The wave rising from silence and falling back to it, so that neither end clicks."""
    at = np.arange(len(wave))
    share = np.minimum(np.minimum(at, at[::-1]) / (seconds * RATE), 1)
    return np.asarray(wave * share * share * (3 - 2 * share))


def samples(left: Wave, right: Wave, peak: float) -> bytes:
    """Sixteen-bit stereo, whose loudest sample is `peak` of the full scale."""
    both = np.stack([left, right], axis=1)
    return bytes((both * (peak * 32767 / np.abs(both).max())).astype(np.int16).tobytes())
