"""Playing changed bots under one rule set, and comparing them on the same deals."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any, Unpack

from gridiron.bots.bot import Bot
from gridiron.bots.strategy import Level
from gridiron.rules import RuleSet
from gridiron.tools.audit.ideas import Idea, method
from gridiron.tools.compare.comparison import counting_from
from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.metrics.gauges import gauge
from gridiron.tools.run.simulation import Simulation, StagedRun, simulate

Ideas = tuple[Idea, ...]
# Hears what is being done, and how many games have been played in all.
OnProgress = Callable[[str, int], None]


class BotTrials:
    """`games` counts all that have been played. A bot is known by the ideas that it has adopted."""

    def __init__(
        self, rules: RuleSet, bot: Bot, on_progress: OnProgress | None, **run: Unpack[StagedRun]
    ) -> None:
        self.rules, self.bot, self.games, self.doing = rules, bot, 0, ""
        self._on_progress, self._run = on_progress, run
        self._wins: dict[tuple[Ideas, int, int], Numbers] = {}

    def play(self, bot: Bot, games: int, seed: int) -> Simulation:
        def show(done: int) -> None:
            if self._on_progress:
                self._on_progress(self.doing, done)

        progress = counting_from(self.games, show)
        played = simulate(self.rules, games, bot, seed, on_progress=progress, **self._run)
        self.games += games
        return played

    def changed(self, changes: Sequence[Mapping[str, Any]]) -> Bot:
        return reduce(lambda bot, change: bot.changed(bot.name, change), changes, self.bot)

    def gain(self, ideas: Ideas, over: Ideas, games: int, seed: int) -> Numbers:
        """What one bot adds to another's win rate, and then its replicates."""
        games = self.affordable(ideas, games)
        return self.wins(ideas, games, seed) - self.wins(over, games, seed)

    def wins(self, ideas: Ideas, games: int, seed: int) -> Numbers:
        if (ideas, games, seed) not in self._wins:
            bot = self.changed([idea.changes for idea in ideas])
            self.keep(ideas, self.play(bot, games, seed))
        return self._wins[ideas, games, seed]

    def keep(self, ideas: Ideas, played: Simulation) -> None:
        self._wins[ideas, played.games, played.seed] = gauge("win_rate", played)

    def affordable(self, ideas: Ideas, games: int) -> int:
        """Fewer games, if these ideas turn the bot into one that searches before each move."""
        if self.bot.style.level == Level.EXPERT or not any(idea.searches for idea in ideas):
            return games
        cards = self.rules.engine.cards
        kind = "chains" if cards.longest_chain > 2 or cards.preview else "pairs"
        return max(1, games // method().searching[kind])
