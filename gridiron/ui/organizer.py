"""Whoever stages a game other than an exhibition, such as a league."""

from collections.abc import Callable
from dataclasses import dataclass

from gridiron.match.match import Match


@dataclass(frozen=True, slots=True)
class Organizer:
    """Its game stays out of the exhibition's save, replays and statistics."""

    # Called at the start and after each action, the last included. It may raise InputError.
    keep: Callable[[Match], None]
    # Shows the organizer's own screen, from the pause menu or after the final one.
    leave: Callable[[], object]
    # What the buttons call that screen.
    name: str = "League"
