"""What a tuning found."""

from dataclasses import dataclass, field, replace
from math import isfinite
from typing import Any

from gridiron.rules import RuleSet
from gridiron.rules.fields import in_words
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.run.simulation import Simulation
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.task import TuningTask


@dataclass(frozen=True)
class GoalResult:
    """A goal as the check measured it. There is no result if it is undefined or unchecked."""

    goal: Goal
    result: Estimate | None
    games: int = 0
    # Only `explain` measures the starting rules.
    before: Estimate | None = None

    @property
    def met(self) -> bool:
        return self.result is not None and self.goal.is_met_by(self.result.value)

    def to_json(self) -> dict[str, Any]:
        goal = self.goal
        return {
            **{key: getattr(self.result, key, None) for key in ("value", "low", "high")},
            "met": self.met,
            "games": self.games,
            "metric": goal.metric,
            "player": goal.player,
            "minus": goal.minus,
            "aim": goal.aim,
            "at_least": goal.least if isfinite(goal.least) else None,
            "at_most": goal.most if isfinite(goal.most) else None,
        }


@dataclass(frozen=True)
class SettingEffect:
    """What one more `step` of a tuned setting, or of a table's every entry, does to each goal."""

    key: str
    step: float
    is_table: bool
    # By the goal's name.
    changes: dict[str, Estimate | None]


@dataclass(frozen=True)
class TunedDifficulty:
    """One difficulty. The last three fields are empty until `explain` fills them."""

    name: str
    before: RuleSet
    after: RuleSet
    # Every setting that was varied, by dotted key: a number, a line or a list.
    settings: dict[str, Any]
    outcomes: list[GoalResult]
    check_games: int = 0
    # What would go wrong if some numbers moved one step further.
    held_back: list[str] = field(default_factory=list)
    # Warnings, by id: those that the search steered away from, those that came with an answer which
    # met every goal, and those that this answer has and its starting rules lack.
    guarded: list[str] = field(default_factory=list)
    hollow: list[str] = field(default_factory=list)
    brought: list[str] = field(default_factory=list)
    played_before: Simulation | None = None
    played_after: Simulation | None = None
    effects: list[SettingEffect] = field(default_factory=list)

    def value_of(self, goal: Goal) -> float:
        """A goal's result, or 0 if the games gave none."""
        found = next(outcome.result for outcome in self.outcomes if outcome.goal == goal)
        return found.value if found else 0

    @property
    def met(self) -> bool:
        return all(outcome.met for outcome in self.outcomes) and not self.brought


@dataclass(frozen=True)
class Tuning:
    """`difficulties` are easiest first. Without a ladder there is one."""

    task: TuningTask
    difficulties: list[TunedDifficulty]
    interrupted: bool
    games: int
    seed: int
    check_seed: int
    seconds: float
    jobs: int
    # The points of the trade-off, from the best for its first goal to the best for its second.
    curve: list[TunedDifficulty] = field(default_factory=list)

    @property
    def rules(self) -> RuleSet:
        """The tuned rules. Of a ladder, those of the difficulty that was tuned first."""
        return self.difficulties[self.task.anchor].after

    @property
    def settings(self) -> dict[str, Any]:
        return {
            self.task.named(difficulty.name, key): value
            for difficulty in self.difficulties
            for key, value in difficulty.settings.items()
        }

    @property
    def outcomes(self) -> list[GoalResult]:
        return [outcome for difficulty in self.difficulties for outcome in difficulty.outcomes]

    @property
    def met(self) -> bool:
        return all(difficulty.met for difficulty in self.difficulties)

    @property
    def hollow(self) -> list[str]:
        """The ids of the warnings that stand between the goals and an answer."""
        missed = [each for each in self.difficulties if not each.met and not self.interrupted]
        return list(dict.fromkeys(id for each in missed for id in each.hollow + each.brought))

    @property
    def why_hollow(self) -> list[str]:
        """A sentence for each difficulty whose goals were met only by a hollow game."""
        sentences = []
        for each in self.difficulties if self.hollow else ():
            ids = list(dict.fromkeys(each.hollow + each.brought))
            if ids and not each.met:
                whose = f"The goals of {each.name}" if self.task.is_ladder else "The goals"
                faults = in_words([thresholds().faults[id] for id in ids])
                how = "were met only by" if each.hollow else "and the bounds leave"
                sentences.append(f"{whose} {how} a hollow game, with {faults}.")
        return sentences

    def at_point(self, number: int) -> "Tuning":
        """The tuning whose answer is one point of the curve, counted from 1."""
        return replace(self, difficulties=[self.curve[number - 1]], curve=[])

    @property
    def unchanged(self) -> bool:
        """Whether the answer is the rules that the tuner started from."""
        return all(
            difficulty.after.values == difficulty.before.values for difficulty in self.difficulties
        )

    def to_json(self) -> dict[str, Any]:
        task = self.task
        return {
            "rules": self.rules.name,
            "difficulty": None if task.is_ladder else self.rules.difficulty,
            "ladder": [difficulty.name for difficulty in self.difficulties]
            if task.is_ladder
            else None,
            "player": task.player,
            "seed": self.seed,
            "met": self.met,
            "interrupted": self.interrupted,
            "games": self.games,
            "check": {
                "games": max(r.check_games for r in self.difficulties),
                "seed": self.check_seed,
            },
            "settings": {
                task.named(difficulty.name, key): {
                    "before": difficulty.before.value(key),
                    "after": after,
                }
                for difficulty in self.difficulties
                for key, after in difficulty.settings.items()
            },
            "goals": {outcome.goal.name: outcome.to_json() for outcome in self.outcomes},
            "hollow": self.hollow,
            "trade_off": [
                {
                    "point": number,
                    "settings": point.settings,
                    "goals": {outcome.goal.name: outcome.to_json() for outcome in point.outcomes},
                }
                for number, point in enumerate(self.curve, 1)
            ],
            "run": {"seconds": self.seconds, "jobs": self.jobs},
        }
