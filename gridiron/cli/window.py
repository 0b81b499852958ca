"""The commands that open the window. pygame is imported only when one of them runs."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from gridiron.cli.groups import Setup, Sides, grouped
from gridiron.cli.opening import open_window
from gridiron.errors import InputError

SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", help="The same seed gives the same deals. A new one by default."
    ),
]
CodeOption = Annotated[
    str | None,
    typer.Option(
        "--code", metavar="CODE", help="A friend's game or run code, in place of the other options."
    ),
]


@grouped
def play(
    context: typer.Context,
    setup: Setup,
    sides: Sides,
    seed: SeedOption = None,
    code: CodeOption = None,
) -> None:
    """Open the window and go straight to kickoff. With no options, at your last difficulty."""
    from gridiron.match.match import Match
    from gridiron.storage.settings_file import SettingsFile

    typed = [it for it in context.command.params if _is_typed(context, it.name or "")]
    if code is None:
        fixture = sides.choice().fixture()
        if fixture.teams[0].id == fixture.teams[1].id:
            raise InputError(f"The {fixture.teams[0].name} cannot play themselves in the window.")
        rules, last = setup.load(), SettingsFile().last_difficulty()
        if last in rules.difficulties and not typed:
            rules = replace(setup, difficulty=last).load()
        open_window(Match.new(rules, seed, fixture))
        return
    for option in typed:
        if option.name != "code":
            raise InputError(
                f"A game code sets the rules, teams, weather and seed. Leave out {option.opts[0]}."
            )
    from gridiron.gauntlet.keeping.codes import is_run_code, run_from_code

    if is_run_code(code):
        # A bad code is refused here, before there is a window.
        run_from_code(code)
        open_window(code=code)
    else:
        open_window(Match.from_code(code))


def _is_typed(context: typer.Context, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name == "COMMANDLINE"


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A replay, or a saved game in progress.")
    ],
) -> None:
    """Watch a saved game, stepping forwards and backwards."""
    from gridiron.match.replay import load_replay

    open_window(replay=load_replay(file))
