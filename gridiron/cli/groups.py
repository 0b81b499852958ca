"""Options that come in groups. A command takes a whole group as one of its parameters."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gridiron.cli import options
from gridiron.cli.progress import compile_engine
from gridiron.errors import prefixed

if TYPE_CHECKING:
    from gridiron.match.fixture import FixtureOptions
    from gridiron.rules import RuleSet
    from gridiron.tools.run.simulation import RunOptions


@dataclass(frozen=True)
class Setup:
    """Which rules."""

    rules: options.RulesOption = "classic"
    difficulty: options.DifficultyOption = "veteran"
    settings: options.SetOption = None

    def load(self) -> "RuleSet":
        from gridiron.rules import load_rules

        return load_rules(self.rules, self.difficulty, self.settings or ())

    def warn(self) -> None:
        """Say on standard error if some of the difficulties are the same game."""
        from gridiron.rules.difficulties import same_games

        for same in same_games(self.rules):
            print(f"Warning: {same}", file=sys.stderr)

    def files(self) -> list[Path]:
        from gridiron.rules import files_behind

        return files_behind(self.rules)


@dataclass(frozen=True)
class Sides:
    """Who plays, where and in what weather."""

    team: options.TeamOption = None
    opponent: options.OpponentOption = None
    teams: options.TeamsOption = None
    site: options.SiteOption = "neutral"
    weather: options.WeatherOption = "clear"

    def choice(self) -> "FixtureOptions":
        from gridiron.match.fixture import FixtureOptions

        return FixtureOptions(self.team, self.opponent, self.teams, self.site, self.weather, "--")

    def files(self) -> list[Path]:
        from gridiron.teams.storage import own_file

        return [self.teams or own_file()]


@dataclass(frozen=True)
class RunGroup:
    """How the games are played, and how their result is given."""

    seed: options.SeedOption = 1
    jobs: options.JobsOption = None
    as_json: options.JsonOption = False
    report: options.ReportOption = None
    no_compile: options.NoCompileOption = False
    scheduler: options.SchedulerOption = None
    force: options.ForceOption = False

    def check(self, games: int = 1) -> None:
        from gridiron.tools.run.simulation import check_run

        with prefixed("--"):
            check_run(games, self.seed, self.jobs)

    def ready(self) -> "RunOptions":
        """Compile now if games will need it. The first simulation reports the time that took."""
        spent = iter([] if self.no_compile or self.scheduler is not None else [compile_engine()])
        return {
            "jobs": self.jobs,
            "compiled": not self.no_compile,
            "scheduler": self.scheduler,
            "warm": lambda: next(spent, 0.0),
        }


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each group's options in place of the group, and gather their values again."""
    groups: dict[str, Any] = {}
    shown: dict[str, inspect.Parameter] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            shown |= inspect.signature(groups[name]).parameters
        else:
            shown[name] = parameter

    @wraps(command)
    def gathered(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(*map(given.pop, inspect.signature(group).parameters))
        command(**given)

    gathered.__annotations__ = {name: each.annotation for name, each in shown.items()}
    named = [each.replace(kind=each.KEYWORD_ONLY) for each in shown.values()]
    vars(gathered)["__signature__"] = inspect.Signature(named)
    return gathered
