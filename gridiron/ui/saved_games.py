"""Where the game on screen is saved, whether it counts, and what starting another one costs."""

from collections.abc import Callable
from dataclasses import dataclass

from gridiron.errors import InputError
from gridiron.match.game_store import GameStore
from gridiron.match.match import Match


@dataclass(frozen=True, slots=True)
class Competition:
    """A league or the like. Its games stay out of the exhibition's save, replays and statistics."""

    # Called at the start and after each action, the last included. It may raise InputError.
    keep: Callable[[Match], None]
    # Shows the competition's own screen, from the pause menu or after the final one.
    leave: Callable[[], object]
    # What the buttons call that screen.
    name: str = "League"


class SavedGames:
    """`tell` shows the player a title and a message."""

    def __init__(self, tell: Callable[[str, str], object]) -> None:
        self._tell = tell
        self.store = GameStore()
        # Whether the last attempt to store a game worked.
        self.saving = True
        # The game on screen, if it is a later attempt at its deals and so does not count.
        self.practice: Match | None = None
        # What the game on screen is part of, unless it is an exhibition.
        self.competition: Competition | None = None

    @property
    def saved(self) -> Match | None:
        """The unfinished exhibition game."""
        return self.store.saved

    @property
    def way_out(self) -> str:
        """What to call the screen that leaving a game leads to."""
        return self.competition.name if self.competition else "Title screen"

    def is_repeat(self, match: Match) -> bool:
        """Whether these deals have been played before."""
        return self.store.results.attempt(match) > 1

    def cost_of_abandoning(self, match: Match) -> str:
        if self.is_repeat(match):
            return "A new game abandons it. It is not your first attempt, so it does not count."
        return "A new game abandons it, and that counts as a loss."

    def begin(self, match: Match, competition: Competition | None) -> None:
        """Note that this game is now the one on screen."""
        self.competition = competition
        self.practice = match if competition is None and self.is_repeat(match) else None

    def keep(self, match: Match) -> None:
        """Store the game. If that fails, say so once and play on."""
        try:
            (self.competition or self.store).keep(match)
        except InputError as error:
            if self.saving:
                self._tell("The game is not being saved", str(error))
            self.saving = False
        else:
            self.saving = True
