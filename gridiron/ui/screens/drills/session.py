"""A try at a drill, as the game screen plays it. No game is saved, and no result is counted."""

from collections.abc import Callable
from zlib import crc32

from gridiron.drills.attempt import Attempt
from gridiron.drills.drill import Drill
from gridiron.engine.game import Action
from gridiron.match.match import Match
from gridiron.storage.settings import Settings
from gridiron.ui.screens.game.session import HURRY, Session


class DrillSession(Session):
    """`earn` gets the stars at the end, unless the solution is being `shown`."""

    def __init__(
        self, drill: Drill, settings: Settings, earn: Callable[[Drill, int], None], shown: bool
    ) -> None:
        self.attempt, self.shown, self._earn = Attempt(drill), shown, earn
        # This seed picks only the stadium and the commentary.
        match = Match(drill.rules, crc32(drill.key.encode()), self.attempt)
        super().__init__(match, settings, lambda match: None)
        self.one_play = drill.written.plays == 1
        self.stars = 0
        # What the solution does next, while it is shown and the player keeps to it.
        self.step: Action | None = None
        self._follow()

    def act(self, action: Action) -> None:
        super().act(action)
        self._follow()
        if self.attempt.finished and not self.shown:
            self._earn(self.attempt.drill, self.stars)

    def toggle_hurry(self) -> None:
        """A solution hurries one snap at a time."""
        if self.step == HURRY:
            self.act(HURRY)
        else:
            super().toggle_hurry()

    def _follow(self) -> None:
        self.stars = self.attempt.stars
        self.step = self.attempt.next_step if self.shown else None
        self.hint = self.step.cards if self.step else ()
