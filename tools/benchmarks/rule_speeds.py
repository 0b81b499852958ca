"""How fast `skilled` plays under other rule sets, beside `classic`."""

import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from gridiron.bots.bot import bot_named
from gridiron.cli.progress import progress_bar
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.run.batches import Batch, BatchSetup, play_batch

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SOURCES = {
    "classic": "classic",
    "five-perks": str(EXAMPLES / "five-perks.yaml"),
    "pro": "pro",
    "canadian": "canadian",
}
GAMES = 1_000
TURNS = 25


@dataclass(frozen=True)
class RuleSpeed:
    actions_per_second: float
    share_of_classic: float


def ready_setup(source: str) -> BatchSetup:
    """After one game, nothing is left to compile or to pack."""
    rules = load_rules(source).engine
    setup = BatchSetup(rules, bot_named("skilled").strategy_for(rules), compiled=True)
    play_batch(Batch(setup, 0, 0, 1))
    return setup


def speed_of(setup: BatchSetup, games: int, seed: int) -> float:
    started = time.process_time()
    counts = play_batch(Batch(setup, seed, 0, games)).counts
    # Windows counts CPU time in ticks, so a very short turn may seem to take none.
    seconds = max(time.process_time() - started, 1e-6)
    return int(counts.histograms[0]["actions"]) / seconds


def measure_rule_speeds(games: int | None, as_json: bool) -> None:
    games = games or GAMES
    setups = {name: ready_setup(source) for name, source in SOURCES.items()}
    turns = []
    with progress_bar("Timing", TURNS) as show:
        for seed in range(TURNS):
            turns.append({name: speed_of(setup, games, seed) for name, setup in setups.items()})
            show(len(turns))
    speeds = {
        name: RuleSpeed(
            median(turn[name] for turn in turns),
            median(turn[name] / turn["classic"] for turn in turns),
        )
        for name in setups
    }
    rows = [
        [name, f"{speed.actions_per_second:,.0f}", f"{speed.share_of_classic:.2f}"]
        for name, speed in speeds.items()
    ]
    method = (
        f"The rule sets take {TURNS} turns each, of {games:,} games, in CPU time. Each figure is "
        "the median of the turns, and a share compares speeds within a turn."
    )
    print_figures(speeds, [["Rules", "Actions a second", "Of classic"], *rows], method, as_json)
