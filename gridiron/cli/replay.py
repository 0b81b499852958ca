"""`gridiron replay`: watch a stored game."""

import os
from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A replay, or a saved game in progress.")
    ],
) -> None:
    """Watch a saved game, stepping forwards and backwards."""
    from gridiron.match.replay import load_replay

    game = load_replay(file)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from gridiron.ui.launch import run

    run(replay=game)
