"""The recipe for each sound, from shaped noise, tones and envelopes, as arrays from -1 to 1.

The dice are seeded, so each sound comes out the same every time.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridiron.ui.sound.names import BEDS, MATCHES, PEAKS, RATE, Group, group_of

Wave = NDArray[np.float64]
# Resonances, each as its centre in hertz, its width in octaves and its strength.
Bands = Sequence[tuple[float, float, float]]
# Levels or pitches, each after its time in seconds.
Curve = Sequence[tuple[float, float]]
EDGE_SECONDS = 0.004
# The resonances of a mouth that makes each vowel.
AH: Bands = ((260, 1.0, 0.45), (760, 0.5, 1), (1250, 0.4, 0.7), (2700, 0.5, 0.22))
OH: Bands = ((200, 0.9, 0.6), (470, 0.5, 1), (820, 0.4, 0.5), (2400, 0.5, 0.05))
TALK: Bands = ((220, 0.9, 0.7), (520, 0.7, 1), (1400, 0.7, 0.3), (2800, 0.6, 0.06))
PAPER: Bands = ((900, 1.0, 0.5), (3200, 0.9, 1), (7000, 0.6, 0.35))
PALM: Bands = ((1100, 0.7, 1), (2400, 0.7, 0.6))
THROATS = 16
BED_SECONDS = 8.0
WHISTLE_HERTZ = 2850
# Matches climb a major scale from middle G.
FIRST_NOTE_HERTZ = 392
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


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


def _throat(pitch: Wave) -> Wave:
    return np.asarray(np.cumsum(pitch / RATE) % 1 - 0.5)


def _clap(dice: Generator) -> Wave:
    return eased(noise(dice, 0.1, PALM) * decay(0.1, 0.012), 0.001)


def _applause(dice: Generator, seconds: float, claps: int) -> Wave:
    hands = [_clap(dice) for _ in range(6)]
    starts = dice.uniform(0, seconds, claps)
    return laid(seconds, [(at, hands[n % 6] * dice.random()) for n, at in enumerate(starts)])


def _shout(seconds: float, vowel: Bands, bend: Curve, claps: int, dice: Generator) -> Wave:
    """Many voices that `bend` their pitch together, over the wash of the rest."""
    contour = curve(seconds, bend)
    throats = np.zeros(len(contour))
    for _ in range(THROATS):
        throats += _throat(dice.uniform(130, 330) * contour * (1 + 0.05 * wander(dice, seconds, 7)))
    crowd = 0.7 * filtered(throats, vowel) + noise(dice, seconds, vowel)
    swell = curve(seconds, ((0, 0), (0.12, 0.35), (0.4, 1), (0.42 * seconds, 0.9), (seconds, 0)))
    hands = curve(seconds, ((0.2, 0), (0.5 * seconds, 1), (seconds, 0)))
    return np.tanh((crowd * swell**1.5 + 1.3 * _applause(dice, seconds, claps) * hands) / 3)


def _murmur(dice: Generator) -> Wave:
    """Thousands talking: scraps of voices, over a wash."""
    scraps = []
    for start in dice.uniform(0, BED_SECONDS, 160):
        length = dice.uniform(0.12, 0.4)
        pitch = curve(length, ((0, 1), (length, dice.uniform(0.8, 1.15)))) * dice.uniform(100, 260)
        scraps.append((start, eased(_throat(pitch), length / 2) * dice.random()))
    wash = noise(dice, BED_SECONDS, TALK) * (1 + 0.15 * wander(dice, BED_SECONDS, 1.5))
    return np.tanh((wash + 0.7 * filtered(laid(BED_SECONDS, scraps), TALK)) / 3)


def _buzz(dice: Generator) -> Wave:
    wash = noise(dice, BED_SECONDS, AH) * (1 + 0.25 * wander(dice, BED_SECONDS, 1))
    return np.tanh((wash + _applause(dice, BED_SECONDS, 200)) / 3)


def _din(dice: Generator) -> Wave:
    """On their feet: two stamps and a rest, with claps on the off beats."""
    stamp = eased(noise(dice, 0.3, ((110, 0.8, 1),)) * decay(0.3, 0.06, 0.02))
    beats = [(bar + beat, 2.5 * stamp) for bar in range(int(BED_SECONDS)) for beat in (0, 0.5)]
    clap = _clap(dice)
    for beat in np.arange(0.25, BED_SECONDS, 0.5):
        beats += [(beat + dice.normal(0, 0.018), 0.7 * clap) for _ in range(8)]
    return np.tanh((noise(dice, BED_SECONDS, AH) + laid(BED_SECONDS, beats)) / 3)


def _whistle(blasts: Curve, dice: Generator) -> Wave:
    """Each blast is a start and a length. The pea rattles both the pitch and the loudness."""
    parts = []
    for start, length in blasts:
        rattle = np.sin(2 * np.pi * 38 * times(length) + wander(dice, length, 20))
        lift = curve(length, ((0, 0.9), (0.03, 1), (length - 0.04, 1), (length, 0.94)))
        note = tone(WHISTLE_HERTZ * lift + 110 * rattle, (1, 0.08)) * (0.8 + 0.2 * rattle)
        breath = noise(dice, length, ((WHISTLE_HERTZ, 0.4, 1),))
        parts.append((start, eased(note + 0.08 * breath, 0.025)))
    return laid(sum(blasts[-1]) + 0.01, parts)


def _flick(dice: Generator) -> Wave:
    """A card slides, and lands."""
    slide = noise(dice, 0.1, PAPER) * decay(0.1, 0.014, 0.012)
    return eased(slide + 0.9 * tone(curve(0.1, ((0, 210), (0.1, 120)))) * decay(0.1, 0.014))


def _deal(dice: Generator) -> Wave:
    return laid(0.45, [(0.055 * card, _flick(dice) * dice.uniform(0.6, 1)) for card in range(7)])


def _bell(semitones: float, seconds: float = 0.5) -> Wave:
    pitch = np.full(len(times(seconds)), FIRST_NOTE_HERTZ * 2 ** (semitones / 12))
    strike = tone(pitch, (0, 0.4, 0.15, 0.2)) * decay(seconds, 0.03)
    return eased(tone(pitch) * decay(seconds, seconds / 7) + strike)


def _match(step: int, dice: Generator) -> Wave:
    octave, degree = divmod(step, len(MAJOR_SCALE))
    return laid(0.52, [(0, 0.25 * _flick(dice)), (0.01, _bell(12 * octave + MAJOR_SCALE[degree]))])


def _refusal(dice: Generator) -> Wave:
    knock = eased(tone(curve(0.12, ((0, 190), (0.12, 150))), (1, 0.4, 0.2)) * decay(0.12, 0.025))
    return laid(0.24, [(0, knock), (0.11, 0.8 * knock)])


def _kick(dice: Generator) -> Wave:
    thump = tone(curve(0.25, ((0, 190), (0.05, 95), (0.25, 70))), (1, 0.3)) * decay(0.25, 0.035)
    return thump + 0.25 * noise(dice, 0.25, ((700, 1.2, 1),)) * decay(0.25, 0.01)


def _perk(dice: Generator) -> Wave:
    """Three quick high bells, over the note of the match that set it off."""
    return laid(0.52, [(0.08 + 0.06 * at, _bell(note, 0.3)) for at, note in enumerate(SPARKLE)])


def _chain(dice: Generator) -> Wave:
    """Bells run up a chord."""
    return laid(0.95, [(0.05 + 0.055 * at, _bell(note)) for at, note in enumerate(CHORD)])


def _thud(dice: Generator) -> Wave:
    """Pads crack, and someone hits the ground."""
    fall = tone(curve(0.4, ((0, 130), (0.08, 62), (0.4, 45))), (1, 0.5, 0.3)) * decay(0.4, 0.07)
    return laid(0.55, [(0, 0.35 * _clap(dice)), (0, _kick(dice)), (0.12, eased(fall))])


def _whoosh(dice: Generator) -> Wave:
    """A rush of air that rises as it passes."""
    low, high = (noise(dice, 0.8, ((hertz, 0.8, 1),)) for hertz in (500, 2200))
    rise = curve(0.8, ((0, 0), (0.8, 1)))
    return (low * (1 - rise) + high * rise) * curve(0.8, ((0, 0), (0.35, 1), (0.8, 0))) ** 2


def _drum_roll(dice: Generator) -> Wave:
    """A snare that swells, and the bass drum to end it."""
    taps = [
        (0.045 * at, noise(dice, 0.09, PALM) * decay(0.09, 0.016) * (0.3 + at / 34))
        for at in range(24)
    ]
    roll = laid(1.4, taps)
    return roll / float(np.abs(roll).max()) + laid(1.4, [(1.1, _kick(dice))])


def _brass(notes: tuple[tuple[float, float, int], ...], dice: Generator) -> Wave:
    """The band. Each note is a start, a length, and semitones above middle G."""
    parts = []
    for start, length, semitones in notes:
        pitch = FIRST_NOTE_HERTZ * 2 ** (semitones / 12) * (1 + 0.004 * wander(dice, length, 12))
        note = tone(pitch, (1, 0.7, 0.5, 0.3, 0.16, 0.08)) + 0.5 * tone(pitch / 2, (1, 0, 0.4))
        parts.append((start, eased(note * decay(length, length), 0.03)))
    return laid(max(start + length for start, length, _ in notes) + 0.01, parts)


RISE: Curve = ((0, 0.85), (0.5, 1.3), (4, 1.15))
FANFARE = ((0.3, 0.15, 0), (0.45, 0.15, 7), (0.6, 0.15, 4), (0.75, 0.3, 9), (1.05, 0.8, 12))
HORN = ((0.3, 0.2, -5), (0.52, 0.55, 0))
GREAT_CHAIN = ((0.1, 0.1, 7), (0.2, 0.1, 12), (0.3, 0.1, 16), (0.4, 0.6, 19), (0.4, 0.6, 12))
TAKEAWAY = ((0.2, 0.12, 7), (0.36, 0.12, 7), (0.52, 0.6, 12), (0.52, 0.6, 5))
VICTORY = (*FANFARE, (1.9, 0.2, 9), (2.1, 0.2, 12), (2.3, 0.2, 14), (2.5, 1.4, 16), (2.5, 1.4, 7))
SPARKLE = (19, 24, 28)
CHORD = (0, 4, 7, 12, 16, 19, 24)
# Quick, early sounds come first, since a game may start while the rest are being made.
RECIPES: dict[str, Callable[[Generator], Wave]] = {
    "flick": _flick,
    "deal": _deal,
    "refusal": _refusal,
    "kick": _kick,
    **{name: partial(_match, step) for step, name in enumerate(MATCHES)},
    "whistle": partial(_whistle, ((0, 0.3),)),
    "double whistle": partial(_whistle, ((0, 0.13), (0.19, 0.3))),
    "long whistle": partial(_whistle, ((0, 0.2), (0.28, 0.2), (0.56, 0.7))),
    **dict(zip(BEDS, (_murmur, _buzz, _din), strict=True)),
    "applause": partial(_shout, 1.6, TALK, RISE, 220),
    "cheer": partial(_shout, 2.4, AH, RISE, 160),
    "roar": partial(_shout, 4.0, AH, RISE, 420),
    "sigh": partial(_shout, 1.25, OH, ((0, 1.0), (1.25, 0.75)), 0),
    "groan": partial(_shout, 2.4, OH, ((0, 1.1), (0.3, 1.15), (2.4, 0.6)), 0),
    "fanfare": partial(_brass, FANFARE),
    "horn": partial(_brass, HORN),
    "perk": _perk,
    "drum roll": _drum_roll,
    "chain": _chain,
    "thud": _thud,
    "whoosh": _whoosh,
    "great chain": partial(_brass, GREAT_CHAIN),
    "takeaway": partial(_brass, TAKEAWAY),
    "victory": partial(_brass, VICTORY),
}
# Shares of the group's peak, for sounds that are not its loudest.
LEVELS = {"flick": 0.6, "refusal": 0.7, "whistle": 0.7, "applause": 0.45, "cheer": 0.7}
LEVELS |= {"sigh": 0.4, "groan": 0.75, "murmur": 0.7, "perk": 0.6}


def synthesise() -> Iterator[tuple[str, bytes]]:
    """Each sound's name and samples. The crowd differs from ear to ear, which gives it width."""
    for seed, (name, recipe) in enumerate(RECIPES.items()):
        dice, group = np.random.default_rng(seed), group_of(name)
        left = recipe(dice)
        right = recipe(dice) if group in (Group.BED, Group.CROWD) else left
        if group != Group.BED:
            left, right = eased(left), eased(right)
        yield name, samples(left, right, PEAKS[group] * LEVELS.get(name, 1))
