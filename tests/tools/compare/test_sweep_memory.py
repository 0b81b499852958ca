"""A sweep of the most points fits in 400 MB, of which Python and the engine take 200."""

import gc
import json
import tracemalloc
from collections import deque

import pytest

import gridiron
from gridiron.cli.grids import json_lines
from gridiron.rules import load_rules
from gridiron.storage.seals import is_replaceable
from gridiron.tools.compare import compressed
from gridiron.tools.compare.sweep import MAX_POINTS, sweep
from gridiron.tools.metrics.formulas import differences
from gridiron.tools.report import cases, sweep_charts
from gridiron.tools.run.simulation import simulate

BYTES_A_POINT = 200_000_000 // MAX_POINTS
KEY = "clock.kick_seconds"


def swept(points):
    return gridiron.sweep("classic", {KEY: range(20, 20 + points)}, games=200, jobs=1)


USES = {
    "table": lambda result, folder: result.table,
    "json": lambda result, folder: deque(json_lines(result._result), 0),
    "report": lambda result, folder: gridiron.write_report(result, folder / "r.html", jobs=1),
}


@pytest.mark.parametrize("use", USES)
def test_each_further_point_takes_little_memory(use, tmp_path, monkeypatch):
    monkeypatch.setattr(compressed, "PIECE_LETTERS", 5000)
    monkeypatch.setattr(cases, "BOTS", ("skilled",))
    # A grid has no line charts, whose drawing would be the peak.
    monkeypatch.setattr(sweep_charts, "lines", lambda sweep: [])

    def needed(points):
        """What the sweep keeps, and the most that its use adds to that."""
        tracemalloc.start()
        try:
            result = swept(points)
            gc.collect()
            tracemalloc.reset_peak()
            USES[use](result, tmp_path)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # This fills the caches that have a fixed size.
    USES[use](swept(8), tmp_path)
    assert needed(8) - needed(2) < 6 * BYTES_A_POINT


def test_a_point_gives_all_that_its_own_simulation_would():
    rules = load_rules()
    result = sweep(rules, {"first_down": [40, 60, 20]}, 60, jobs=1)
    alone = [simulate(rules.changed(point.set), 60, jobs=1) for point in result.points]
    for point, whole in zip(result.points, alone, strict=True):
        assert point.simulation.to_json() | {"run": 0} == whole.to_json() | {"run": 0}
    worst, *_, best = sorted(alone, key=lambda each: each.metrics["win_rate"].value)
    assert result.win_rate_gap == differences(worst.counts.groups, best.counts.groups)["win_rate"]
    assert "\n".join(json_lines(result)) == json.dumps(result.to_json(), indent=2)


def test_a_report_written_in_pieces_is_the_same_and_may_be_written_again(tmp_path, monkeypatch):
    def written():
        gridiron.write_report(result, tmp_path / "r.html", jobs=1)
        return {path: path.read_bytes() for path in tmp_path.glob("r*/*.csv")}, page.read_bytes()

    result, page = swept(2), tmp_path / "r.html"
    whole = written()
    monkeypatch.setattr(compressed, "PIECE_LETTERS", 500)
    assert written() == whole and whole[0] and is_replaceable(page)
