"""`gridiron replay`: watch a stored game."""

from pathlib import Path
from typing import Annotated

import typer

from gridiron.cli.opening import open_window


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A replay, or a saved game in progress.")
    ],
) -> None:
    """Watch a saved game, stepping forwards and backwards."""
    from gridiron.match.replay import load_replay

    open_window(replay=load_replay(file))
