"""Whether the 95% intervals hold a very long run's value 95% of the time."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from statistics import fmean

from gridiron.cli.printing import print_json, print_lines, table
from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.rules import RuleSet, load_rules
from gridiron.tools.metrics.formulas import Estimate, differences
from gridiron.tools.run.simulation import simulate

SEEDS = 1000
GAMES = 500
LONG_RUN = 500_000
# The short runs take the seeds after this one, so they share no game with the long run.
LONG_SEED = 0
LEAST, MOST = 0.92, 0.98
# A change that leaves most games as they were, and so tries the paired intervals hardest.
NUDGED = "defense.wrong_guess.run.start"


@dataclass(frozen=True)
class Coverage:
    """For each case and metric, the share of seeds whose interval held the long run's value."""

    seeds: int
    games: int
    long_run: int
    shares: dict[str, dict[str, float]]

    @property
    def outside(self) -> list[tuple[str, str, float]]:
        return [
            (case, name, share)
            for case, shares in self.shares.items()
            for name, share in shares.items()
            if not LEAST <= share <= MOST
        ]


def measure_coverage(
    on_progress: Callable[[int], None] | None = None,
    seeds: int = SEEDS,
    games: int = GAMES,
    long_run: int = LONG_RUN,
) -> Coverage:
    """A seed that gives no interval counts as a miss. `on_progress` hears how many are done."""
    classic = load_rules("classic")
    start = classic.value(NUDGED) + 1
    others = {
        "legacy": load_rules("legacy"),
        f"{NUDGED}={start}": classic.changed({NUDGED: start}),
    }
    truths = _estimates(classic, others, long_run, LONG_SEED)
    held: Counter[tuple[str, str]] = Counter()
    for done in range(1, seeds + 1):
        for case, found in _estimates(classic, others, games, LONG_SEED + done).items():
            held.update((case, name) for name in found if _holds(found[name], truths[case][name]))
        if on_progress:
            on_progress(done)
    shares = {
        case: {name: held[case, name] / seeds for name, truth in found.items() if truth}
        for case, found in truths.items()
    }
    return Coverage(seeds, games, long_run, shares)


def _estimates(
    base: RuleSet, others: dict[str, RuleSet], games: int, seed: int
) -> dict[str, dict[str, Estimate | None]]:
    first = simulate(base, games, seed=seed)
    cases = {base.name: first.metrics}
    for name, rules in others.items():
        second = simulate(rules, games, seed=seed)
        cases[f"{name}, less {base.name}"] = differences(first.counts.groups, second.counts.groups)
    return cases


def _holds(found: Estimate | None, truth: Estimate | None) -> bool:
    if found is None or truth is None or found.low is None or found.high is None:
        return False
    return found.low <= truth.value <= found.high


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
