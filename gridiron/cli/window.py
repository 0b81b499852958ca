"""The commands that open the window. pygame is imported only when one of them runs."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.options import DifficultyOption, RulesOption, SetOption

if TYPE_CHECKING:
    from gridiron.match.match import Match

SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", help="The same seed gives the same deals. A new one by default."
    ),
]


def open_window(match: "Match | None" = None) -> None:
    """Open the window at the title screen, or with a new game."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from gridiron.ui.app import run

    run(match)


def play(
    rules: RulesOption = "classic",
    difficulty: DifficultyOption = "veteran",
    overrides: SetOption = None,
    seed: SeedOption = None,
) -> None:
    """Open the window and go straight to kickoff."""
    from gridiron.match.match import Match
    from gridiron.rules import load_rules

    open_window(Match.new(load_rules(rules, difficulty, overrides or ()), seed))
