import re

import pytest

from gridiron.tools.metrics.distributions import Table
from gridiron.tools.report.bands import Bands
from gridiron.tools.report.drawing import bars, ticks


def test_bars_are_as_tall_as_their_shares_and_labels_stay_text():
    svg = bars(["<b>", "$x$"], "a & b", {"": [[0.25, 0.75]]})
    short, tall = map(float, re.findall(r'height="([\d.]+)"', svg))
    assert tall == pytest.approx(3 * short, abs=0.2)
    assert "&lt;b&gt;" in svg and "<b>" not in svg and "$x$" in svg


def test_ticks_are_round_and_within_the_range():
    assert ticks(0, 0.37, 6) == pytest.approx([0, 0.1, 0.2, 0.3])
    assert ticks(-12, 31, 5) == [-10, 0, 10, 20, 30]
    assert ticks(4, 4, 5) == [4]


def test_full_series_has_a_band_of_its_own():
    assert Bands.to_go([40], 100).labels[-4:] == ["36–39", "40", "41–50", "51+"]
    assert Bands.to_go([5], 100).labels == ["1", "2", "3", "4", "5", "6", "7+"]


def test_rare_extremes_go_in_open_bands():
    table = Table(("gain", "plays"), [(-20, 1), (-1, 499), (0, 250), (2, 249), (90, 1)])
    bands = Bands.fitting([table], "gain", None)
    assert bands.labels == ["≤−1", "0", "1", "2+"]
    assert bands.shares(table, "gain") == [0.5, 0.25, 0, 0.25]
    assert bands.shares(table[:0], "gain") is None
