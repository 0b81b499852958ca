"""The rule sets in a report: one for a simulation, two for a comparison, and a sweep's points.

Each is a `Case`, as the CSV files' `case` column calls it.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gridiron.tools.compare.comparison import Comparison
from gridiron.tools.compare.compressed import Compressed
from gridiron.tools.compare.sweep import Sweep, SweepPoint
from gridiron.tools.compare.values import written
from gridiron.tools.metrics.distributions import Table, distributions
from gridiron.tools.metrics.formulas import Estimate, worth_showing
from gridiron.tools.metrics.playbook import playbook_use
from gridiron.tools.metrics.warnings import Warning, find_warnings
from gridiron.tools.run.simulation import Simulation, simulate

Result = Simulation | Comparison | Sweep

# Rising skill, and then skill with one habit fixed.
BOTS = ("random", "casual", "skilled", "always-run", "always-pass", "always-press", "never-press")
# The other bots play a tenth of the games, within these bounds.
BOT_SHARE = 10
FEWEST_BOT_GAMES = 200
MOST_BOT_GAMES = 10_000


@dataclass(frozen=True)
class BotWinRate:
    """All that is kept of a bot's games, since a sweep may have thousands of points."""

    games: int
    win_rate: Estimate | None


class _Tables(Mapping[str, Table]):
    def __init__(self, tables: Mapping[str, Table]) -> None:
        self._tables = {name: Compressed(table) for name, table in tables.items()}

    def __getitem__(self, name: str) -> Table:
        return self._tables[name].value()

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)


@dataclass(frozen=True)
class Case:
    label: str
    # The columns that tell this case's rows from the others' in a CSV file.
    keys: Mapping[str, object]
    played: Simulation | SweepPoint
    bots: Mapping[str, BotWinRate]
    warnings: list[Warning]

    @property
    def simulation(self) -> Simulation:
        return _whole(self.played)

    @property
    def downs(self) -> int:
        return self._facts[0]

    @property
    def shown(self) -> tuple[str, ...]:
        """The metrics that are worth showing under these rules."""
        return self._facts[1]

    @cached_property
    def _facts(self) -> tuple[int, tuple[str, ...]]:
        rules = self.simulation.rules.engine
        return rules.downs, tuple(worth_showing(rules))

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        played = self.simulation
        return _Tables({"playbook": playbook_use(played), **distributions(played)})


def _whole(played: Simulation | SweepPoint) -> Simulation:
    return played.simulation if isinstance(played, SweepPoint) else played


def bot_games(games: int) -> int:
    return min(games, max(FEWEST_BOT_GAMES, games // BOT_SHARE), MOST_BOT_GAMES)


def count_bot_runs(result: Result) -> int:
    return len(_parts(result)) * len(BOTS)


def cases_of(result: Result, on_progress: Callable[[int], None], **run: Any) -> list[Case]:
    """Play the other bots under each rule set. `run` is passed on to `simulate`."""
    cases: list[Case] = []
    # Every case needs the same bots, so a user's own is among them only if it played them all.
    one_player = not isinstance(result, Comparison) or result.a.player == result.b.player
    for label, keys, played in _parts(result):
        main, bots = _whole(played), {}
        for done, name in enumerate(BOTS, start=len(cases) * len(BOTS) + 1):
            if name == main.player:
                bots[name] = main
            else:
                games = bot_games(main.games)
                bots[name] = simulate(main.rules, games, name, main.seed, **main.staging, **run)
            on_progress(done)
        if one_player:
            bots[main.player] = main
        records = {
            name: BotWinRate(bot.games, bot.metrics["win_rate"]) for name, bot in bots.items()
        }
        cases.append(Case(label, keys, played, records, find_warnings(main, bots)))
    return cases


def _parts(result: Result) -> list[tuple[str, dict[str, object], Simulation | SweepPoint]]:
    if isinstance(result, Simulation):
        return [("", _named(result), result)]
    if isinstance(result, Comparison):
        pair = {"A": result.a, "B": result.b}
        return [(label, {"case": label} | _named(each), each) for label, each in pair.items()]
    return [
        (", ".join(map(written, point.set.values())), _set(point), point) for point in result.points
    ]


def _set(point: SweepPoint) -> dict[str, object]:
    return {key: written(v) if isinstance(v, bool) else v for key, v in point.set.items()}


def _named(simulation: Simulation) -> dict[str, object]:
    return {"rules": simulation.rules.name, "difficulty": simulation.rules.difficulty}
