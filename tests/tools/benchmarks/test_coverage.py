from statistics import fmean

from gridiron.tools.benchmarks.coverage import Coverage, coverage_lines, measure_coverage
from gridiron.tools.metrics.formulas import METRICS


def test_most_intervals_of_metrics_and_of_differences_hold_the_long_run_value():
    coverage = measure_coverage(seeds=12, games=200, long_run=4000)
    assert len(coverage.shares) == 3
    for shares in coverage.shares.values():
        assert shares.keys() == METRICS.keys()
        assert 0.85 < fmean(shares.values()) < 1


def test_a_metric_outside_the_bounds_is_named():
    shares = {"classic": {"points": 0.95, "win_rate": 0.91, "read_rate": 0.99}}
    lines = list(coverage_lines(Coverage(1000, 500, 9000, shares)))
    assert lines[-2:] == ["  win_rate (classic): 91.0%", "  read_rate (classic): 99.0%"]
