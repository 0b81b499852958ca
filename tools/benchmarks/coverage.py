"""Whether the 95% intervals hold 95% of the time."""

from collections.abc import Iterator
from dataclasses import asdict
from statistics import fmean

from gridiron.cli.printing import print_json, print_lines, table
from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.tools.benchmarks.interval_coverage import (
    LEAST,
    MOST,
    SEEDS,
    Coverage,
    measure_coverage,
)


def check_coverage(as_json: bool) -> None:
    compile_engine()
    with progress_bar("Seeds", SEEDS) as show:
        coverage = measure_coverage(show)
    if as_json:
        print_json(asdict(coverage))
    else:
        print_lines(coverage_lines(coverage))


def coverage_lines(coverage: Coverage) -> Iterator[str]:
    yield (
        f"How often the 95% intervals of {coverage.seeds:,} seeds, of {coverage.games:,} games "
        f"each, hold the value of {coverage.long_run:,} other games."
    )
    rows = [["", "Metrics", "Lowest", "Mean", "Highest"]]
    for case, shares in coverage.shares.items():
        figures = (f"{summary(shares.values()):.1%}" for summary in (min, fmean, max))
        rows.append([case, str(len(shares)), *figures])
    yield from ("", *table(rows), "")
    bounds = f"{LEAST:.0%} to {MOST:.0%}"
    yield f"Outside {bounds}:" if coverage.outside else f"Every one is within {bounds}."
    yield from (f"  {name} ({case}): {share:.1%}" for case, name, share in coverage.outside)
