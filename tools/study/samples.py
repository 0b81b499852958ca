"""The games behind the study: both rule sets as published, and at equal win rates."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from gridiron.rules import RuleSet, load_rules
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import integers
from gridiron.tools.metrics.formulas import METRICS, leaving_out
from gridiron.tools.run.simulation import Simulation

# Histograms have no groups, so games come in blocks, a seed each, for the jackknife to leave out.
BLOCKS = 20
# The search moves these a yard at a time, in turn, and none by more than `MOST_YARDS`.
STARTS = tuple(
    f"defense.{guess}_guess.{call}.start"
    for call in ("run", "pass")
    for guess in ("right", "wrong")
)
MOST_YARDS = 8
CREDITS = "defense.wrong_guess.*.per_match"

# Plays a rule set: so many games, of a seed.
PlayGames = Callable[[RuleSet, int, int], Simulation]


@dataclass(frozen=True)
class RuleSetCounts:
    """A rule set's counts: first in all, and then without each block in turn."""

    rules: RuleSet
    tally: Records
    histograms: Records


@dataclass(frozen=True)
class Versions:
    """The defense before the change, after it, and with only a wrong guess's credit changed."""

    before: RuleSetCounts
    after: RuleSetCounts
    credited: RuleSetCounts


@dataclass(frozen=True)
class Study:
    published: Versions
    level: Versions

    @property
    def samples(self) -> dict[str, RuleSetCounts]:
        return {
            "legacy": self.published.before,
            "legacy, levelled": self.level.before,
            "classic": self.published.after,
        }

    @property
    def games(self) -> int:
        return int(self.published.before.tally["games"][0])


def run_study(play: PlayGames, games: int, seed: int) -> Study:
    """Play about `games` under each rule set. The search has a seed of its own."""
    legacy, classic = load_rules("legacy"), load_rules("classic")
    credit = {key: classic.value(key) for key in classic.expand(CREDITS)}

    def sample(rules: RuleSet) -> RuleSetCounts:
        blocks = [play(rules, games // BLOCKS, seed + block).counts for block in range(BLOCKS)]
        tally = _leaving_out([block.groups for block in blocks])
        return RuleSetCounts(rules, tally, _leaving_out([block.histograms for block in blocks]))

    def win_rate(rules: RuleSet) -> float:
        groups = play(rules, games, seed + BLOCKS).counts.groups
        return float(METRICS["win_rate"].formula(_leaving_out([groups])[:1])[0])

    after = sample(classic)
    published, level = (
        Versions(sample(before), after, sample(before.changed(credit)))
        for before in (legacy, levelled(legacy, win_rate(classic), win_rate))
    )
    return Study(published, level)


def levelled(rules: RuleSet, goal: float, win_rate: Callable[[RuleSet], float]) -> RuleSet:
    """The rules with the CPU's starts moved together until the win rate is nearest to `goal`."""

    def eased(steps: int) -> RuleSet:
        yards, extra = divmod(steps, len(STARTS))
        return rules.changed(
            {key: rules.value(key) - yards - (at < extra) for at, key in enumerate(STARTS)}
        )

    @cache
    def miss(steps: int) -> float:
        return win_rate(eased(steps)) - goal

    ladder = range(-MOST_YARDS * len(STARTS), MOST_YARDS * len(STARTS))
    above = bisect_left(ladder, 0.0, key=miss)
    return eased(min(ladder[max(above - 1, 0) : above + 1], key=lambda steps: abs(miss(steps))))


def _leaving_out(blocks: list[Records]) -> Records:
    totals = np.array([integers(block).sum(axis=0) for block in blocks])
    return leaving_out(totals, blocks[0].dtype)
