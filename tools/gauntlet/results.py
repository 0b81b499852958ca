"""What a simulation of the Gauntlet found."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from gridiron.gauntlet.content import Content
from gridiron.gauntlet.parts import Reward
from gridiron.story.terms import title_of
from gridiron.tools.gauntlet.counts import RunCounts
from gridiron.tools.gauntlet.fitting import Fit
from gridiron.tools.metrics.formulas import NORMAL_REACH, Estimate

PAIRS_SHOWN = 10


class Combination(NamedTuple):
    """Two rewards: what they add to the completion rate, and how much of that is their meeting."""

    first: Reward
    second: Reward
    effect: Estimate
    synergy: float


def completion_odds(stages: Sequence[float], rematches: int) -> float:
    """From the odds of winning a game at each stage.

    >>> completion_odds([0.5, 0.5], 0), completion_odds([0.5, 0.5], 1)
    (0.25, 0.5)
    """
    by_losses = [1.0] + [0.0] * rematches
    for odds in stages:
        for losses in range(rematches):
            by_losses[losses + 1] += by_losses[losses] * (1 - odds)
        by_losses = [share * odds for share in by_losses]
    return float(sum(by_losses))


def title(reward: Reward) -> str:
    """A star goes by the nickname, which says what the star does."""
    return title_of(reward.id) if reward.kind == "star" else reward.name


@dataclass(frozen=True)
class GauntletSimulation:
    content: Content = field(repr=False)
    player: str
    draft: str
    rank: str
    seed: int
    counts: RunCounts = field(repr=False)
    # The trials, fitted without the terms for pairs and with them.
    singles: Fit = field(repr=False)
    pairs: Fit = field(repr=False)
    trial_games: int
    # The runs of a drafter that is loyal to each build, if they were played.
    builds: dict[str, RunCounts] = field(repr=False)
    seconds: float
    jobs: int

    def _effect(self, worth: float, error: float, stages: Sequence[int] = ()) -> Estimate:
        """What so much more on the log odds of some stages adds. By default, all but the first."""
        rates, count = self.counts.stages, len(self.content.stages)
        # Half a win and half a loss keep a stage that few runs reached from being certain.
        usual = special.logit(
            [(rates.successes[n] + 0.5) / (rates.tries[n] + 1) for n in range(count)]
        )
        helped = np.isin(range(count), stages or range(1, count))
        rematches = self.content.ranks[self.rank].rematches
        ends = 0, worth, worth - NORMAL_REACH * error, worth + NORMAL_REACH * error
        base, *found = (
            completion_odds(special.expit(usual + it * helped), rematches) for it in ends
        )
        return Estimate(*(odds - base for odds in found))

    @cached_property
    def effects(self) -> dict[str, Estimate]:
        """What each reward adds to the completion rate if it is held from the first offer on."""
        found = {
            id: self._effect(*self.singles.total(("reward", id))) for id in self.content.rewards
        }
        return dict(sorted(found.items(), key=lambda item: -item[1].value))

    @cached_property
    def rest_effect(self) -> Estimate:
        """What one rest before the last boss adds."""
        bosses = [number for number, stage in enumerate(self.content.stages) if stage.boss]
        return self._effect(*self.singles.total(("rest", "")), bosses[-1:])

    @cached_property
    def strongest_pairs(self) -> list[Combination]:
        found, rewards = [], self.content.rewards
        for pair in self.pairs.pairs:
            alone = [("reward", id) for id in pair]
            effect = self._effect(*self.pairs.total(*alone, ("pair", pair)))
            synergy = effect.value - self._effect(*self.pairs.total(*alone)).value
            found.append(Combination(rewards[pair[0]], rewards[pair[1]], effect, synergy))
        return sorted(found, key=lambda each: -each.effect.value)[:PAIRS_SHOWN]

    @property
    def clicks(self) -> float | None:
        """In a completed run, on average."""
        counts = self.counts
        return counts.completed_clicks / counts.completed if counts.completed else None

    def keys_held(self, build: str) -> float | None:
        """How many of a build's key rewards its drafter held at the end of a completed run."""
        counts, rewards = self.builds[build], self.content.rewards
        keys = sum(count for id, count in counts.kept.items() if rewards[id].build == build)
        return keys / counts.completed if counts.completed else None

    def to_json(self) -> dict[str, Any]:
        content, counts = self.content, self.counts
        return {
            "player": self.player,
            "draft": self.draft,
            "rank": self.rank,
            "runs": counts.runs,
            "seed": self.seed,
            "completion_rate": asdict(counts.completion_rate),
            "stages": [
                {"name": stage.id, **_ends(counts.stages.of(number))}
                | {
                    "games": counts.stages.tries[number],
                    "passed": counts.passed[number] / counts.runs,
                }
                for number, stage in enumerate(content.stages)
            ],
            "rewards": [
                {"name": id, "kind": content.rewards[id].kind, "build": content.rewards[id].build}
                | {"effect": asdict(effect), "taken": counts.taken[id] / counts.runs}
                for id, effect in self.effects.items()
            ],
            "rest": asdict(self.rest_effect),
            "pairs": [
                {
                    "names": [it.first.id, it.second.id],
                    "effect": asdict(it.effect),
                    "synergy": it.synergy,
                }
                for it in self.strongest_pairs
            ],
            "bosses": [{"name": id, **_ends(counts.bosses.of(id))} for id in content.bosses],
            "teams": [{"name": id, **_ends(counts.teams.of(id))} for id in counts.teams.tries],
            "builds": [
                {"name": id, **_ends(played.completion_rate), "keys_held": self.keys_held(id)}
                for id, played in self.builds.items()
            ],
            "clicks": {"completed_run": self.clicks, "most": counts.most_clicks},
            "run": {"seconds": self.seconds, "jobs": self.jobs, "trial_games": self.trial_games},
        }


def _ends(found: Estimate | None) -> dict[str, float | None]:
    return asdict(found) if found else dict.fromkeys(("value", "low", "high"))
