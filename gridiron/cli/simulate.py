"""`gridiron simulate`: play many games with a bot, and print what they measure."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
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
    RulesOption,
    SchedulerOption,
    SeedOption,
    SetOption,
    SiteOption,
    TeamOption,
    TeamsOption,
    WeatherOption,
    named_file,
)
from gridiron.cli.outputs import check_destination
from gridiron.cli.progress import progress_bar, ready_to_run
from gridiron.cli.reporting import check_report, write_report
from gridiron.errors import InputError

if TYPE_CHECKING:
    from gridiron.engine.rules import Rules
    from gridiron.tools.records import Records

PlaysOption = Annotated[
    Path | None,
    typer.Option(
        "--plays",
        metavar="FILE.csv",
        callback=named_file,
        help="Write every play, with nflfastR's column names.",
    ),
]
TurnsOption = Annotated[
    bool,
    typer.Option(
        "--cpu-vs-cpu",
        help="Play as a league plays two CPU teams: each holds the cards for a quarter in turn.",
    ),
]


def simulate(
    rules: RulesOption = "classic",
    difficulty: DifficultyOption = "veteran",
    settings: SetOption = None,
    team: TeamOption = None,
    opponent: OpponentOption = None,
    teams: TeamsOption = None,
    site: SiteOption = "neutral",
    weather: WeatherOption = "clear",
    cpu_vs_cpu: TurnsOption = False,
    games: GamesOption = 10_000,
    player: PlayerOption = "skilled",
    plays: PlaysOption = None,
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    report: ReportOption = None,
    no_compile: NoCompileOption = False,
    scheduler: SchedulerOption = None,
) -> None:
    """Play many games with a bot, and measure them."""
    from gridiron.bots.roster import bot_named
    from gridiron.cli.results import result_lines
    from gridiron.match.choosing import Choice
    from gridiron.rules import files_behind, load_rules
    from gridiron.tools import simulation

    simulation.check_run(games, seed, jobs)
    staging = simulation.staging_for(Choice(team, opponent, teams, site, weather, "--"), cpu_vs_cpu)
    rule_set, bot = load_rules(rules, difficulty, settings or ()), bot_named(player)
    inputs = [*files_behind(rules), *filter(None, [teams])]
    if plays is not None:
        check_destination("--plays", plays, inputs)
    if report is not None:
        check_report(report, inputs, plays)
    run = ready_to_run(jobs, no_compile, scheduler)
    with _play_log(plays, rule_set.engine) as log, progress_bar("Playing", games) as show:
        result = simulation.simulate(
            rule_set, games, bot, seed, on_progress=show, on_plays=log, **staging, **run
        )
    if as_json:
        print(json.dumps(result.to_json(), indent=2))
    else:
        typer.echo("\n".join(result_lines(result, settings or ())))
        if plays is not None:
            typer.echo(f"Every play is in {plays}.")
    if report is not None:
        write_report(report, result, **run)


@contextmanager
def _play_log(path: Path | None, rules: "Rules") -> Iterator[Callable[["Records"], None] | None]:
    if path is None:
        yield None
        return
    from gridiron.files import replacing
    from gridiron.tools.playlog import PlayLog

    try:
        with replacing(path) as stream:
            yield PlayLog(stream, rules).write
    except BrokenPipeError:
        raise
    except OSError as error:
        # The error itself would name the draft, which the user has never heard of.
        raise InputError(f"--plays {path}: {error.strerror or error}.") from None
