"""One game as a person plays it."""

import secrets
from collections.abc import Sequence

from gridiron.engine.chance import MAX_SEED
from gridiron.engine.events import Event
from gridiron.engine.game import Action, Game
from gridiron.engine.state import View
from gridiron.errors import InputError
from gridiron.rules import RuleSet

# A seed that we pick is short enough to read out to a friend.
NEW_SEEDS = 1_000_000_000


class Match:
    """A game with its rule set and seed. It shows neither the deck nor the CPU's next choice."""

    def __init__(self, rules: RuleSet, seed: int, game: Game) -> None:
        self.rules = rules
        self.seed = seed
        self._game = game

    @classmethod
    def new(cls, rules: RuleSet, seed: int | None = None) -> "Match":
        """Toss the coin. The same rules, seed and actions always give the same game."""
        if seed is None:
            seed = secrets.randbelow(NEW_SEEDS)
        if not 0 <= seed <= MAX_SEED:
            raise InputError(f"The seed must be from 0 to {MAX_SEED}, not {seed}.")
        return cls(rules, seed, Game(rules.engine, seed))

    @property
    def view(self) -> View:
        """What the player can see. It is live: read it, and do not change it."""
        return self._game.view

    @property
    def events(self) -> Sequence[Event]:
        """Everything that has happened, oldest first."""
        return self._game.events

    @property
    def over(self) -> bool:
        return self._game.over

    def allows(self, action: Action) -> bool:
        return self._game.allows(action)

    def legal_actions(self) -> list[Action]:
        return self._game.legal_actions()

    def act(self, action: Action) -> list[Event]:
        """Take an action and return what happened. An illegal one raises and changes nothing."""
        return self._game.act(action)
