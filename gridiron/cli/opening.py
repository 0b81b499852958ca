"""The way to the window, for every command that opens it. pygame is imported only then."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridiron.match.match import Match
    from gridiron.match.replay import Replay


def open_window(
    match: "Match | None" = None, replay: "Replay | None" = None, code: str = ""
) -> None:
    """Open the window at the title screen, or with a new game, a replay or a code."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Looking for pydantic's plugins reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from gridiron.ui.launch import run

    run(match, replay, code)
