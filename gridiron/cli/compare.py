"""`gridiron compare`: play two rule sets on the same deals, and say what differs."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.options import (
    DifficultyOption,
    GamesOption,
    JobsOption,
    JsonOption,
    NoCompileOption,
    OpponentOption,
    PlayerOption,
    ReportOption,
    SchedulerOption,
    SeedOption,
    SetOption,
    SiteOption,
    TeamOption,
    TeamsOption,
    WeatherOption,
)
from gridiron.cli.progress import progress_bar, ready_to_run
from gridiron.cli.reporting import check_report, write_report

if TYPE_CHECKING:
    from gridiron.rules import RuleSet

FirstArgument = Annotated[
    str,
    typer.Argument(
        metavar="A", help="A rule set's name or file, perhaps with a difficulty: classic@rookie."
    ),
]
SecondArgument = Annotated[
    str, typer.Argument(metavar="B", help="The other. Differences are B minus A.")
]
SetAOption = Annotated[
    list[str] | None,
    typer.Option("--set-a", metavar="KEY=VALUE", help="As --set, and after it, for A alone."),
]
SetBOption = Annotated[
    list[str] | None,
    typer.Option("--set-b", metavar="KEY=VALUE", help="As --set, and after it, for B alone."),
]


def compare(
    a: FirstArgument,
    b: SecondArgument,
    difficulty: DifficultyOption = "veteran",
    settings: SetOption = None,
    settings_a: SetAOption = None,
    settings_b: SetBOption = None,
    team: TeamOption = None,
    opponent: OpponentOption = None,
    teams: TeamsOption = None,
    site: SiteOption = "neutral",
    weather: WeatherOption = "clear",
    games: GamesOption = 10_000,
    player: PlayerOption = "skilled",
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    report: ReportOption = None,
    no_compile: NoCompileOption = False,
    scheduler: SchedulerOption = None,
) -> None:
    """Play two rule sets on the same deals, and say which differences are real."""
    from gridiron.bots.roster import bot_named
    from gridiron.cli.differences import comparison_lines
    from gridiron.match.choosing import Choice
    from gridiron.rules import files_behind
    from gridiron.rules.sources import split_difficulty
    from gridiron.tools import comparison, simulation

    simulation.check_run(games, seed, jobs)
    staging = simulation.staging_for(Choice(team, opponent, teams, site, weather, "--"))
    bot = bot_named(player)
    sources = [split_difficulty(text, difficulty) for text in (a, b)]
    first = _side(*sources[0], settings or (), "--set-a", settings_a or ())
    second = _side(*sources[1], settings or (), "--set-b", settings_b or ())
    if report is not None:
        inputs = [path for source, _ in sources for path in files_behind(source)]
        check_report(report, [*inputs, *filter(None, [teams])])
    run = ready_to_run(jobs, no_compile, scheduler)
    with progress_bar("Playing", 2 * games) as show:
        result = comparison.compare(
            first, second, games, bot, seed, on_progress=show, **staging, **run
        )
    if as_json:
        print(json.dumps(result.to_json(), indent=2))
    else:
        typer.echo("\n".join(comparison_lines(result, settings or ())))
    if report is not None:
        write_report(report, result, **run)


def _side(
    source: str, difficulty: str, shared: Sequence[str], option: str, own: Sequence[str]
) -> "RuleSet":
    from gridiron.rules import load_rules
    from gridiron.rules.keys import Assignment

    return load_rules(source, difficulty, [*shared, *(Assignment(text, option) for text in own)])
