"""Two rule sets on the same deals, and what differs between them."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Unpack

from gridiron.bots.bot import Bot
from gridiron.engine.rules import Rules
from gridiron.rules import RuleSet
from gridiron.tools.compare.findings import Significance, findings, judge
from gridiron.tools.metrics.formulas import Estimate, differences, label
from gridiron.tools.run.python_bots import CustomBot
from gridiron.tools.run.simulation import Simulation, StagedRun, simulate


@dataclass(frozen=True)
class Comparison:
    a: Simulation
    b: Simulation

    @property
    def rule_sets(self) -> tuple[Rules, Rules]:
        return self.a.rules.engine, self.b.rules.engine

    def label(self, name: str) -> str:
        return label(name, *(rules.downs for rules in self.rule_sets))

    @cached_property
    def difference(self) -> dict[str, Estimate | None]:
        """B minus A for each metric, from games paired by seed."""
        return differences(self.a.counts.groups, self.b.counts.groups)

    @cached_property
    def settings(self) -> dict[str, tuple[Any, Any]]:
        """A's value and B's of each setting that differs. None stands for one that is absent."""
        return dict(_changes(self.a.rules.values, self.b.rules.values))

    @cached_property
    def verdicts(self) -> dict[str, Significance]:
        """Whether each difference is real, allowing for how many metrics are tested."""
        return judge(self.difference, self.a.games)

    @cached_property
    def findings(self) -> list[str]:
        """The result in plain words."""
        # With the same settings, two different players still play different games.
        moved = any(gap and gap.value for gap in self.difference.values())
        changed = bool(self.settings) or moved
        return findings(self.a, self.b, self.difference, self.verdicts, changed)

    def to_json(self) -> dict[str, Any]:
        return {
            "a": self.a.to_json(),
            "b": self.b.to_json(),
            "difference": {name: gap and asdict(gap) for name, gap in self.difference.items()},
            "verdicts": {name: verdict.value for name, verdict in self.verdicts.items()},
            "settings": {key: {"a": a, "b": b} for key, (a, b) in self.settings.items()},
            "findings": self.findings,
        }


def compare(
    a: RuleSet,
    b: RuleSet,
    games: int = 10_000,
    player: str | Bot | CustomBot = "skilled",
    seed: int = 1,
    *,
    player_b: str | Bot | CustomBot | None = None,
    on_progress: Callable[[int], None] | None = None,
    **run: Unpack[StagedRun],
) -> Comparison:
    """Play the same games under both. `on_progress` hears how many are done, of twice `games`."""
    first, second = (
        simulate(
            rules,
            games,
            bot,
            seed,
            on_progress=counting_from(index * games, on_progress),
            **run,
        )
        for index, (rules, bot) in enumerate([(a, player), (b, player_b or player)])
    )
    return Comparison(first, second)


def counting_from(
    played: int, on_progress: Callable[[int], None] | None
) -> Callable[[int], None] | None:
    """The progress of one simulation among several."""
    return None if on_progress is None else lambda done: on_progress(played + done)


def _changes(a: Any, b: Any, key: str = "") -> Iterator[tuple[str, tuple[Any, Any]]]:
    if isinstance(a, dict) and isinstance(b, dict):
        for name in a | b:
            yield from _changes(a.get(name), b.get(name), f"{key}.{name}" if key else name)
    elif a != b:
        yield key, (a, b)
