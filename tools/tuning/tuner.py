"""A whole tuning: the search, and then the check on games that it never saw."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import isfinite
from typing import Any

from gridiron.engine.chance import MAX_SEED
from gridiron.rules import RuleSet
from gridiron.tools.batches import all_cores
from gridiron.tools.metrics import Estimate, estimate
from gridiron.tools.simulation import check_run
from gridiron.tools.tuning.dials import settings_at
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.search import Search
from gridiron.tools.tuning.task import Task
from gridiron.tools.tuning.trials import Reading, Trials

# The check's seed is this far from the search's, and so from any seed that a person would type.
CHECK_SEED_OFFSET = 10**9
# The check plays until each tolerance is this many standard errors wide.
CHECK_ERRORS = 6
FEWEST_CHECK_GAMES = 8192
MOST_CHECK_GAMES = 524_288


@dataclass(frozen=True)
class Outcome:
    """A goal as the check measured it. There is no result if it is undefined or unchecked."""

    goal: Goal
    result: Estimate | None

    @property
    def met(self) -> bool:
        return self.result is not None and self.goal.is_met_by(self.result.value)

    def to_json(self) -> dict[str, Any]:
        goal = self.goal
        return {
            **{key: getattr(self.result, key, None) for key in ("value", "low", "high")},
            "met": self.met,
            "metric": goal.metric,
            "player": goal.player,
            "minus": goal.minus,
            "at_least": goal.least if isfinite(goal.least) else None,
            "at_most": goal.most if isfinite(goal.most) else None,
        }


@dataclass(frozen=True)
class Tuning:
    task: Task
    settings: dict[str, float]
    outcomes: list[Outcome]
    interrupted: bool
    games: int
    seed: int
    check_games: int
    check_seed: int
    seconds: float
    jobs: int

    @property
    def rules(self) -> RuleSet:
        return self.task.rules.changed(self.settings)

    @property
    def met(self) -> bool:
        return all(outcome.met for outcome in self.outcomes)

    def to_json(self) -> dict[str, Any]:
        before = self.task.rules
        return {
            "rules": before.name,
            "difficulty": before.difficulty,
            "player": self.task.player,
            "seed": self.seed,
            "met": self.met,
            "interrupted": self.interrupted,
            "games": self.games,
            "check": {"games": self.check_games, "seed": self.check_seed},
            "settings": {
                key: {"before": before.value(key), "after": after}
                for key, after in self.settings.items()
            },
            "goals": {outcome.goal.name: outcome.to_json() for outcome in self.outcomes},
            "run": {"seconds": self.seconds, "jobs": self.jobs},
        }


def tune(
    task: Task,
    seed: int = 1,
    *,
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
    on_progress: Callable[[str, int], None] | None = None,
) -> Tuning:
    """Search, then check. Ctrl-C gives the best so far, unchecked and marked `interrupted`.

    `on_progress` hears what is being done, and how many games have been played in all.
    """
    jobs = all_cores() if jobs is None else jobs
    check_run(1, seed, jobs)
    started, games, check_games = time.perf_counter(), 0, 0
    check_seed = (seed + CHECK_SEED_OFFSET) % (MAX_SEED + 1)

    def count(more: int) -> None:
        nonlocal games
        games += more
        if on_progress and check_games:
            on_progress(f"Checking on {check_games:,} fresh games", games)
        elif on_progress:
            on_progress(f"Searching with {search.games:,} games a candidate", games)

    trials = Trials(task, seed, jobs, compiled, count, scheduler)
    search = Search(task, trials)
    try:
        search.run()
        check_games = max(FEWEST_CHECK_GAMES, search.games_needed(CHECK_ERRORS, MOST_CHECK_GAMES))
        fresh = Trials(task, check_seed, jobs, compiled, count, scheduler)
        outcomes = [
            _outcome(goal, fresh.read_goal(search.best, goal, check_games)) for goal in task.goals
        ]
        interrupted = False
    except KeyboardInterrupt:
        outcomes, interrupted, check_games = [Outcome(goal, None) for goal in task.goals], True, 0
    settings = settings_at(task.dials, search.best)
    seconds, jobs = time.perf_counter() - started, trials.jobs
    return Tuning(
        task, settings, outcomes, interrupted, games, seed, check_games, check_seed, seconds, jobs
    )


def _outcome(goal: Goal, reading: Reading) -> Outcome:
    return Outcome(goal, estimate(reading.values, *goal.possible))
