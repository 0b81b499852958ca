from itertools import pairwise

import numpy as np
import pytest

from gridiron.ui.sound.names import BEDS, MATCHES, RATE, Group, group_of
from gridiron.ui.sound.voices import synthesise


@pytest.fixture(scope="module")
def waves():
    return {
        name: np.frombuffer(samples, np.int16).reshape(-1, 2) / 32768
        for name, samples in synthesise()
    }


def spectrum(wave):
    return np.fft.rfftfreq(len(wave), 1 / RATE), np.abs(np.fft.rfft(wave[:, 0])) ** 2


def pitch(wave):
    hertz, power = spectrum(wave)
    return hertz[power.argmax()]


def test_the_loudest_of_every_group_at_once_does_not_clip(waves):
    peaks = {name: np.abs(wave).max() for name, wave in waves.items()}
    loudest = [
        max(peak for name, peak in peaks.items() if group_of(name) == group)
        for group in Group
        if group != Group.BED
    ]
    assert sum(loudest) + sum(peaks[name] for name in BEDS) < 1
    assert min(peaks.values()) > 0.03


def test_no_sound_clicks_at_its_ends_or_its_loop(waves):
    for name, wave in waves.items():
        if name in BEDS:
            assert np.abs(wave[0] - wave[-1]).max() < 3 * np.diff(wave, axis=0).std(), name
        else:
            assert np.abs(wave[[0, 1, -2, -1]]).max() < 0.0005, name
        assert abs(wave.mean()) < 0.002, name


def test_each_match_is_higher_than_the_last(waves):
    assert all(pitch(waves[low]) < pitch(waves[high]) for low, high in pairwise(MATCHES))


def test_the_whistle_is_shrill_and_a_groan_is_darker_than_a_roar(waves):
    def brightness(name):
        hertz, power = spectrum(waves[name])
        return np.average(hertz, weights=power)

    assert 2600 < pitch(waves["whistle"]) < 3100
    assert brightness("groan") < 0.7 * brightness("roar")
    assert waves["applause"].std() < waves["cheer"].std() < waves["roar"].std()
