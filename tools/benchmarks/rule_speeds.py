"""How fast `skilled` plays under other rule sets, beside `classic`."""

from dataclasses import dataclass
from pathlib import Path
from statistics import median

from gridiron.cli.progress import progress_bar
from gridiron.rules import RuleSet, load_rules
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.run.simulation import simulate

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SOURCES = {
    "classic": "classic",
    "five-perks": str(EXAMPLES / "five-perks.yaml"),
    "pro": "pro",
    "canadian": "canadian",
}
GAMES = 3_000
TURNS = 25


@dataclass(frozen=True)
class RuleSpeed:
    actions_per_second: float
    share_of_classic: float


def speed_of(rules: RuleSet, games: int, seed: int) -> float:
    run = simulate(rules, games, "skilled", seed, jobs=1).run
    return run.actions / run.seconds


def measure_rule_speeds(games: int | None, as_json: bool) -> None:
    games = games or GAMES
    rule_sets = {name: load_rules(source) for name, source in SOURCES.items()}
    turns = []
    with progress_bar("Timing", TURNS) as show:
        for seed in range(TURNS):
            turns.append({name: speed_of(rules, games, seed) for name, rules in rule_sets.items()})
            show(len(turns))
    speeds = {
        name: RuleSpeed(
            median(turn[name] for turn in turns),
            median(turn[name] / turn["classic"] for turn in turns),
        )
        for name in rule_sets
    }
    rows = [
        [name, f"{speed.actions_per_second:,.0f}", f"{speed.share_of_classic:.2f}"]
        for name, speed in speeds.items()
    ]
    method = (
        f"The rule sets take {TURNS} turns each, of {games:,} games on one core. Each figure is "
        "the median of the turns, and a share compares speeds within a turn."
    )
    print_figures(speeds, [["Rules", "Actions a second", "Of classic"], *rows], method, as_json)
