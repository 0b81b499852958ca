"""What happened in some runs, added up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from gridiron.tools.gauntlet.playing import Finished
from gridiron.tools.metrics.formulas import Estimate, wilson


@dataclass
class Rates:
    """Tries and successes, by the name or the number of what was tried."""

    tries: Counter[object] = field(default_factory=Counter)
    successes: Counter[object] = field(default_factory=Counter)

    def add(self, key: object, success: bool) -> None:
        self.tries[key] += 1
        self.successes[key] += success

    def of(self, key: object) -> Estimate | None:
        return share(self.successes[key], self.tries[key]) if self.tries[key] else None


def share(successes: int, tries: int) -> Estimate:
    low, high = wilson(successes / tries, tries)
    return Estimate(successes / tries, max(0.0, low), min(1.0, high))


@dataclass
class RunCounts:
    # Games won at each stage and against each boss, and runs completed by each starting team.
    stages: Rates = field(default_factory=Rates)
    bosses: Rates = field(default_factory=Rates)
    teams: Rates = field(default_factory=Rates)
    # How many runs got past each stage, took each reward (or rested), and ended holding it.
    passed: Counter[int] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    kept: Counter[str] = field(default_factory=Counter)
    completed_clicks: int = 0
    most_clicks: int = 0

    @property
    def runs(self) -> int:
        return self.teams.tries.total()

    @property
    def completed(self) -> int:
        return self.teams.successes.total()

    @property
    def completion_rate(self) -> Estimate:
        return share(self.completed, self.runs)

    def add(self, runs: Iterable[Finished]) -> None:
        for run in runs:
            self.teams.add(run.team, run.completed)
            for result in run.results:
                self.stages.add(result.stage, result.won)
                self.passed[result.stage] += result.won
                if boss := run.bosses[result.stage]:
                    self.bosses.add(boss, result.won)
            self.taken.update(pick.taken for pick in run.picks)
            self.kept.update(run.held if run.completed else ())
            self.completed_clicks += run.clicks * run.completed
            self.most_clicks = max(self.most_clicks, run.clicks)
