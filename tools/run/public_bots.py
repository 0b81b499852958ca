"""The built-in bots, as a user's own code consults them through a view."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from gridiron.bots.bot import bot_named, bot_names
from gridiron.bots.choose import choose
from gridiron.bots.strategy import Strategy
from gridiron.engine.rules import Rules
from gridiron.engine.state import View
from gridiron.tools.run.public_actions import Action, Actions
from gridiron.tools.run.rollout_batches import RolloutPlayer, record_of, rollouts_from
from gridiron.tools.run.view_copy import ViewCopier

# No game reaches this period, so a rollout that waits for it plays to the end.
THE_END = 1_000_000
# Ctrl-C is heard between calls of the engine.
ROLLOUTS_AT_ONCE = 1000


@dataclass(frozen=True)
class ActionValue:
    """How the imagined games ended that began with one action. A tie is half a win."""

    win_rate: float
    margin: float


class BuiltInBots:
    """The built-in bots, with a copy of the rules that no real game is played by."""

    _latest: ClassVar["BuiltInBots | None"] = None

    def __init__(self, rules: Rules) -> None:
        self.rules = deepcopy(rules)
        self.actions, self.copy_of = Actions(self.rules), ViewCopier(self.rules)
        self._strategies: dict[str, Strategy] = {}
        self._players: dict[str, RolloutPlayer] = {}

    @classmethod
    def under(cls, rules: Rules) -> "BuiltInBots":
        """Working out a strategy takes longer than a game does, so the last ones are kept."""
        latest = cls._latest
        if latest is None or latest.rules != rules:
            latest = cls._latest = cls(rules)
        # A bot's file may have been edited since the last run.
        for name in latest._strategies.keys() - set(bot_names()):
            latest._strategies.pop(name, None)
            latest._players.pop(name, None)
        return latest

    def ask(self, name: str, view: View, luck: int) -> Action:
        return self.actions.of(int(choose(view, self.rules, self._strategy(name), luck)), view)

    def values(
        self, name: str, view: View, actions: Sequence[int], seed: int, games: int
    ) -> list[ActionValue]:
        """Have a bot finish the imagined games 0 to `games - 1` of a seed, after each action."""
        if name not in self._players:
            self._players[name] = RolloutPlayer(self.rules, self._strategy(name))
        rollouts = rollouts_from(record_of(view).repeat(len(actions)), seed, THE_END, actions)
        wins, margins = np.zeros((2, len(actions)))
        at_once, swaps = max(1, ROLLOUTS_AT_ONCE // len(actions)), view.matchup.take_turns
        for first in range(0, games, at_once):
            tries = min(at_once, games - first)
            played = self._players[name].run(rollouts, tries, first, keep_views=swaps)
            leads = played.notes["spot"]["lead"]
            if swaps:
                # A lead is that of whoever holds the cards at the end.
                leads = np.where(played.views["holder"] == view.holder, leads, -leads)
            leads = leads.reshape(tries, len(actions))
            wins += (np.sign(leads) + 1).sum(axis=0) / 2
            margins += leads.sum(axis=0)
        return list(map(ActionValue, (wins / games).tolist(), (margins / games).tolist()))

    def _strategy(self, name: str) -> Strategy:
        if name not in self._strategies:
            self._strategies[name] = bot_named(name).strategy_for(self.rules)
        return self._strategies[name]
