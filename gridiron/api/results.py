"""The lab's results as a notebook sees them: a few figures, and tables."""

from collections.abc import Iterator, Mapping
from dataclasses import astuple
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gridiron.rules import RuleSet
from gridiron.tools.compare import comparison, sweep
from gridiron.tools.compare.values import Value
from gridiron.tools.metrics.distributions import Table, distributions
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.metrics.playbook import playbook_use
from gridiron.tools.metrics.warnings import Warning, find_warnings
from gridiron.tools.run import simulation

if TYPE_CHECKING:
    from gridiron.tools.tuning import results

INTERVAL = ("value", "low", "high")


class Simulation:
    """Many games by one player under one rule set."""

    def __init__(self, result: simulation.Simulation) -> None:
        self._result = result
        self.rules: RuleSet = result.rules
        self.player: str = result.player
        self.games: int = result.games
        self.seed: int = result.seed
        self.metrics: Mapping[str, Estimate | None] = result.metrics

    def __repr__(self) -> str:
        wins = _share(self.metrics["win_rate"])
        return f"<Simulation: {_title(self.rules)}, {_games(self)}, win rate {wins}>"

    @cached_property
    def table(self) -> Table:
        """A row for each metric."""
        rows = [(name, *_ends(found)) for name, found in self.metrics.items()]
        return Table(("metric", *INTERVAL), rows)

    @cached_property
    def distributions(self) -> Mapping[str, Table]:
        return distributions(self._result)

    @cached_property
    def playbook(self) -> Table:
        """A row for each of each team's calls and guesses: its share, and what came of it."""
        return playbook_use(self._result)

    @cached_property
    def warnings(self) -> list[Warning]:
        return find_warnings(self._result)

    def to_json(self) -> dict[str, Any]:
        """What `gridiron simulate --json` prints."""
        return self._result.to_json()


class Comparison:
    """Two rule sets on the same deals. Each `difference` is B minus A."""

    def __init__(self, result: comparison.Comparison) -> None:
        self._result = result
        self.a: Simulation = Simulation(result.a)
        self.b: Simulation = Simulation(result.b)
        self.difference: Mapping[str, Estimate | None] = result.difference
        self.findings: list[str] = result.findings

    def __repr__(self) -> str:
        a, b = (_share(side.metrics["win_rate"]) for side in (self.a, self.b))
        titles = f"{_title(self.a.rules)} and {_title(self.b.rules)}"
        games = _games(self.a) + f" and {self.b.player}" * (self.a.player != self.b.player)
        return f"<Comparison: {titles}, {games}, win rates {a} and {b}>"

    @cached_property
    def table(self) -> Table:
        """A row for each metric."""
        rows = []
        for name, gap in self.difference.items():
            values = (_ends(side.metrics[name])[0] for side in (self.a, self.b))
            rows.append((name, *values, *_ends(gap), self._result.verdicts[name].value))
        return Table(("metric", "a", "b", "difference", "low", "high", "verdict"), rows)

    def to_json(self) -> dict[str, Any]:
        """What `gridiron compare --json` prints."""
        return self._result.to_json()


class _Points(Mapping[tuple[Value, ...], Simulation]):
    """Each simulation is built when it is asked for, so that a large sweep stays small."""

    def __init__(self, points: list[sweep.SweepPoint]) -> None:
        self._points = {tuple(point.set.values()): point for point in points}

    def __getitem__(self, values: tuple[Value, ...]) -> Simulation:
        return Simulation(self._points[values].simulation)

    def __iter__(self) -> Iterator[tuple[Value, ...]]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{values}: {point!r}" for values, point in self.items()) + "}"


class Sweep:
    """A grid of settings. `points` holds each simulation, by its values in the order of `keys`."""

    def __init__(self, result: sweep.Sweep) -> None:
        self._result = result
        self.keys: tuple[str, ...] = result.keys
        self.points: Mapping[tuple[Value, ...], Simulation] = _Points(result.points)

    def __repr__(self) -> str:
        first = next(iter(self.points.values()))
        grid = " by ".join(f"{len(self._result.values(key))} of {key}" for key in self.keys)
        return f"<Sweep: {_title(first.rules)}, {grid}, each {_games(first)}>"

    @cached_property
    def table(self) -> Table:
        """A row for each point and metric."""
        rows = [(*at, *row) for at, point in self.points.items() for row in point.table.rows]
        return Table((*self.keys, "metric", *INTERVAL), rows)

    def to_json(self) -> dict[str, Any]:
        """What `gridiron sweep --json` prints."""
        return self._result.to_json()


class Tuning:
    """The best `settings` found, and the `rules` that have them."""

    def __init__(self, result: "results.Tuning") -> None:
        self._result = result
        self.rules: RuleSet = result.rules
        # The tuned rules of each difficulty, easiest first. Without a ladder there is one.
        self.ladder: Mapping[str, RuleSet] = {
            difficulty.name: difficulty.after for difficulty in result.difficulties
        }
        self.settings: Mapping[str, Any] = result.settings
        self.met: bool = result.met
        self.interrupted: bool = result.interrupted
        # The ids of the warnings that stood between the goals and an answer.
        self.hollow: list[str] = result.hollow
        self.trade_off: list[Tuning] = [
            Tuning(result.at_point(number + 1)) for number in range(len(result.curve))
        ]

    def __repr__(self) -> str:
        met = f"{sum(self.table.column('met'))} of {len(self.table)} goals met"
        verdict = "interrupted" if self.interrupted else met
        return f"<Tuning: {_title(self.rules)}, {verdict}, {self.settings}>"

    @cached_property
    def table(self) -> Table:
        """A row for each goal, measured on games that the search never used."""
        rows = [
            (outcome.goal.name, outcome.goal.target, *_ends(outcome.result), outcome.met)
            for outcome in self._result.outcomes
        ]
        return Table(("goal", "target", *INTERVAL, "met"), rows)

    def to_json(self) -> dict[str, Any]:
        """What `gridiron tune --json` prints, but for the file's name."""
        return self._result.to_json()


def _ends(found: Estimate | None) -> tuple[float | None, ...]:
    return (None, None, None) if found is None else astuple(found)


def _share(found: Estimate | None) -> str:
    return "undefined" if found is None else f"{found.value:.1%}"


def _title(rules: RuleSet) -> str:
    return f"{rules.name}@{rules.difficulty}"


def _games(result: Simulation) -> str:
    return f"{result.games:,} game{'s' * (result.games != 1)} by {result.player}"
