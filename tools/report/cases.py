"""Each rule set in a report, with all that the report says about it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gridiron.tools.comparison import Comparison
from gridiron.tools.distributions import Table, distributions
from gridiron.tools.metrics import Estimate
from gridiron.tools.simulation import Simulation, simulate
from gridiron.tools.sweep import Sweep
from gridiron.tools.warnings import Warning, find_warnings

Result = Simulation | Comparison | Sweep

# Rising skill, and then skill with one habit fixed.
BOTS = ("random", "casual", "skilled", "always-run", "always-pass", "always-press", "never-press")
# The other bots play a tenth of the games, within these bounds.
BOT_SHARE = 10
FEWEST_BOT_GAMES = 200
MOST_BOT_GAMES = 10_000


@dataclass(frozen=True)
class Record:
    """All that is kept of a bot's games, since a sweep may have thousands of points."""

    games: int
    win_rate: Estimate | None


@dataclass(frozen=True)
class Case:
    label: str
    # The columns that tell this case's rows from the others' in a CSV file.
    keys: Mapping[str, object]
    simulation: Simulation
    bots: Mapping[str, Record]
    warnings: list[Warning]

    @cached_property
    def tables(self) -> dict[str, Table]:
        return distributions(self.simulation)


def bot_games(games: int) -> int:
    return min(games, max(FEWEST_BOT_GAMES, games // BOT_SHARE), MOST_BOT_GAMES)


def count_bot_runs(result: Result) -> int:
    return len(_parts(result)) * len(BOTS)


def cases_of(result: Result, on_progress: Callable[[int], None], **run: Any) -> list[Case]:
    """Play the other bots under each rule set. `run` is passed on to `simulate`."""
    cases: list[Case] = []
    # Every case needs the same bots, so a user's own is among them only if it played them all.
    one_player = len({main.player for _, _, main in _parts(result)}) == 1
    for label, keys, main in _parts(result):
        bots = {}
        for done, name in enumerate(BOTS, start=len(cases) * len(BOTS) + 1):
            if name == main.player:
                bots[name] = main
            else:
                games = bot_games(main.games)
                bots[name] = simulate(main.rules, games, name, main.seed, **main.staging, **run)
            on_progress(done)
        if one_player:
            bots[main.player] = main
        records = {name: Record(bot.games, bot.metrics["win_rate"]) for name, bot in bots.items()}
        cases.append(Case(label, keys, main, records, find_warnings(main, bots)))
    return cases


def _parts(result: Result) -> list[tuple[str, dict[str, object], Simulation]]:
    if isinstance(result, Simulation):
        return [("", _named(result), result)]
    if isinstance(result, Comparison):
        pair = {"A": result.a, "B": result.b}
        return [(label, {"case": label} | _named(each), each) for label, each in pair.items()]
    return [
        (", ".join(map(str, point.set.values())), dict(point.set), point.simulation)
        for point in result.points
    ]


def _named(simulation: Simulation) -> dict[str, object]:
    return {"rules": simulation.rules.name, "difficulty": simulation.rules.difficulty}
