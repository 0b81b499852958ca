"""The list of commands. Each command's module imports its heavy libraries only when it runs."""

from typing import Annotated

import typer

from gridiron.cli import (
    audit,
    backup,
    benchmark,
    compare,
    drills,
    gauntlet,
    league,
    opening,
    reference,
    rules,
    sensitivity,
    simulate,
    study,
    sweep,
    teams,
    tune,
    window,
)
from gridiron.version import __version__

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def print_version(wanted: bool) -> None:
    if wanted:
        print(f"gridiron {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def gridiron(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=print_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    """American football played with solitaire cards. With no command, open the window."""
    if context.invoked_subcommand is None:
        opening.open_window()


app.command()(window.play)
app.command()(window.replay)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(sweep.sweep)
app.command()(sensitivity.sensitivity)
app.command()(audit.audit)
app.command()(tune.tune)
app.command()(reference.reference)
app.command()(study.study)
app.command()(benchmark.benchmark)
app.add_typer(rules.app, name="rules")
app.add_typer(league.app, name="league")
app.add_typer(teams.app, name="teams")
app.add_typer(drills.app, name="drills")
app.add_typer(backup.app, name="backup")
app.add_typer(gauntlet.app, name="gauntlet")
