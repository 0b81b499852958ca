"""`gridiron sweep`: play one or two settings over a grid of values."""

import json
from collections.abc import Sequence
from math import prod
from typing import Annotated, Any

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
    RulesOption,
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
from gridiron.errors import InputError

VaryOption = Annotated[
    list[str],
    typer.Option(
        "--vary",
        metavar="KEY=V1,V2,...",
        help="A setting, in which * matches any name, and the numbers to try. Twice makes a grid.",
    ),
]
MetricOption = Annotated[
    list[str] | None,
    typer.Option(
        "--metric", metavar="NAME", help="A metric to print, in place of the usual. May repeat."
    ),
]


def sweep(
    vary: VaryOption,
    rules: RulesOption = "classic",
    difficulty: DifficultyOption = "veteran",
    settings: SetOption = None,
    team: TeamOption = None,
    opponent: OpponentOption = None,
    teams: TeamsOption = None,
    site: SiteOption = "neutral",
    weather: WeatherOption = "clear",
    games: GamesOption = 10_000,
    player: PlayerOption = "skilled",
    metrics: MetricOption = None,
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    report: ReportOption = None,
    no_compile: NoCompileOption = False,
    scheduler: SchedulerOption = None,
) -> None:
    """Try one or two settings over a grid of values, with the same deals at every point."""
    from gridiron.bots.roster import bot_named
    from gridiron.cli.grids import check_metrics, sweep_lines
    from gridiron.match.choosing import Choice
    from gridiron.rules import files_behind, load_rules
    from gridiron.tools import simulation
    from gridiron.tools import sweep as sweeping

    simulation.check_run(games, seed, jobs)
    staging = simulation.staging_for(Choice(team, opponent, teams, site, weather, "--"))
    check_metrics(metrics or ())
    rule_set, bot = load_rules(rules, difficulty, settings or ()), bot_named(player)
    values = _parsed(vary)
    try:
        sweeping.grid(rule_set, values)
    except InputError as error:
        raise InputError(f"--vary: {error}") from None
    if report is not None:
        check_report(report, [*files_behind(rules), *filter(None, [teams])])
    run = ready_to_run(jobs, no_compile, scheduler)
    with progress_bar("Playing", games * prod(map(len, values.values()))) as show:
        result = sweeping.sweep(
            rule_set, values, games, bot, seed, on_progress=show, **staging, **run
        )
    if as_json:
        print(json.dumps(result.to_json(), indent=2))
    else:
        typer.echo("\n".join(sweep_lines(result, metrics or (), settings or ())))
    if report is not None:
        write_report(report, result, **run)


def _parsed(texts: Sequence[str]) -> dict[str, list[Any]]:
    from gridiron.rules.parsing import parse
    from gridiron.rules.places import printable

    vary: dict[str, list[Any]] = {}
    for text in texts:
        source = f"--vary {printable(text)}"
        key, _, listed = (part.strip() for part in text.partition("="))
        words = listed.removeprefix("[").removesuffix("]").split(",")
        if not key or not all(map(str.strip, words)):
            raise InputError(f"{source}: write KEY=V1,V2,..., such as first_down=30,40,50.")
        if key in vary:
            raise InputError(f"{source}: this key is varied twice. Give its values in one list.")
        vary[key] = [parse(word, source, numbered=False)[0] for word in words]
    return vary
