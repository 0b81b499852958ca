"""`python -m gridiron.tools.benchmarks NAME`, from a checkout.

The benchmarks that measure a child process's memory need this process to be small, so each
command imports its heavy libraries only when it runs.
"""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from gridiron.cli.options import DifficultyOption, JsonOption, RulesOption, SchedulerOption
from gridiron.cli.status import BAD_INPUT
from gridiron.errors import InputError
from gridiron.tools.benchmarks.choices import Advice, Task

MOST_GAMES = 1_000_000_000

app = typer.Typer(
    help="Measure Gridiron itself. `gridiron benchmark` measures the engine's speed.",
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


GamesOption = Annotated[
    int | None,
    typer.Option(
        "--games", metavar="N", min=1, max=MOST_GAMES, help="In place of the usual number."
    ),
]


@app.command()
def speeds(games: GamesOption = None, as_json: JsonOption = False) -> None:
    """The speed of perks, a playbook and chains, beside classic's."""
    from gridiron.tools.benchmarks.rule_speeds import measure_rule_speeds

    measure_rule_speeds(games, as_json)


@app.command()
def memory(games: GamesOption = None, as_json: JsonOption = False) -> None:
    """The peak memory of a short run and a long one."""
    from gridiron.tools.benchmarks.runs import measure_memory

    measure_memory(games, as_json)


@app.command()
def interrupt(scheduler: SchedulerOption = None, as_json: JsonOption = False) -> None:
    """How soon Ctrl-C stops a run."""
    from gridiron.tools.benchmarks.runs import measure_interrupts

    measure_interrupts(scheduler, as_json)


@app.command()
def web(
    site: Annotated[Path, typer.Argument(help="The folder that tools/release/web.py wrote.")],
    rules: RulesOption = "arena",
    as_json: JsonOption = False,
) -> None:
    """The web edition's size, its time to the title, and how soon it answers a click."""
    from gridiron.tools.benchmarks.web import measure_web

    measure_web(site, rules, as_json)


@app.command()
def reading(as_json: JsonOption = False) -> None:
    """The cost of reading a million plays."""
    from gridiron.tools.benchmarks.runs import measure_reading

    measure_reading(as_json)


@app.command()
def plays(
    against: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Another release's `gridiron` command."),
    ] = None,
    rules: RulesOption = "classic",
    as_json: JsonOption = False,
) -> None:
    """The cost of writing two million plays, and of reading them back."""
    from gridiron.tools.benchmarks.play_files import measure_plays

    measure_plays(against and against.absolute(), rules, as_json)


@app.command()
def coverage(as_json: JsonOption = False) -> None:
    """How often the 95% intervals hold the truth."""
    from gridiron.tools.benchmarks.coverage import check_coverage

    check_coverage(as_json)


@app.command()
def tuning(
    task: Annotated[Task, typer.Argument(metavar="TASK")],
    games: GamesOption = None,
    without: Annotated[
        list[str] | None,
        typer.Option("--without", metavar="STAGE", help="Leave out a stage of the search."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """The tuner on one of its set tasks."""
    from gridiron.tools.benchmarks.tuning import measure_tuning

    if games is not None and task is not Task.EVOLUTION:
        raise InputError(f"--games goes only with {Task.EVOLUTION}.")
    if without and task is Task.EVOLUTION:
        raise InputError(f"--without does not go with {Task.EVOLUTION}.")
    measure_tuning(task, games, without or [], as_json)


@app.command()
def advice(
    case: Annotated[Advice, typer.Argument(metavar="CASE")],
    rules: RulesOption = "classic",
    games: GamesOption = None,
    as_json: JsonOption = False,
) -> None:
    """How true the odds, the coach and the review are."""
    from gridiron.tools.benchmarks.advice import measure_advice

    measure_advice(case, rules, games, as_json)


@app.command()
def rivals(
    rules: RulesOption = "pro",
    difficulty: DifficultyOption = "champion",
    games: GamesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Whether any rule of thumb beats the skilled bot."""
    from gridiron.tools.benchmarks.rivals import measure_rivals

    measure_rivals(rules, difficulty, games, as_json)


@app.command()
def gymnasium(as_json: JsonOption = False) -> None:
    """The steps a second of the Gymnasium environments."""
    from gridiron.tools.benchmarks.agents import measure_environments

    measure_environments(as_json)


@app.command()
def bots(games: GamesOption = None, as_json: JsonOption = False) -> None:
    """The games a second of bots that are written in Python."""
    from gridiron.tools.benchmarks.own_bots import measure_bots

    measure_bots(games, as_json)


@app.command()
def league(as_json: JsonOption = False) -> None:
    """A league's speed, and its long-run balance."""
    from gridiron.tools.benchmarks.league import measure_league

    measure_league(as_json)


@app.command()
def stars(as_json: JsonOption = False) -> None:
    """What stars do to a league's balance, and to a player's games."""
    from gridiron.tools.benchmarks.stars import measure_stars

    measure_stars(as_json)


@app.command()
def gauntlet(
    runs: Annotated[
        int | None, typer.Option("--runs", metavar="N", min=1, help="In place of 10,000.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """The time that the lab takes over whole runs of the Gauntlet."""
    from gridiron.tools.benchmarks.gauntlet import measure_gauntlet

    measure_gauntlet(runs, as_json)


@app.command()
def window(as_json: JsonOption = False) -> None:
    """The window's launch, frames and idle load."""
    from gridiron.tools.benchmarks.window import measure_window

    measure_window(as_json)


@app.command()
def coach(as_json: JsonOption = False) -> None:
    """How soon the window's coach answers an action."""
    from gridiron.tools.benchmarks.coach import measure_coach

    measure_coach(as_json)


@app.command()
def lab(as_json: JsonOption = False) -> None:
    """How soon the window's rule lab answers an edit."""
    from gridiron.tools.benchmarks.editor import measure_editor

    measure_editor(as_json)


def main(arguments: list[str] | None = None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        app(arguments, prog_name="python -m gridiron.tools.benchmarks")
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)


if __name__ == "__main__":
    main()
