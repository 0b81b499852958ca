"""A league's games, played by the compiled engine with every play kept."""

from collections.abc import Sequence

from gridiron.bots.bot import Bot
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import Play
from gridiron.tools.compile.records import packed
from gridiron.tools.run.batches import Batch, BatchSetup, play_batch


class CompiledRunner:
    """Plays game 0 of each seed with its matchup. Each play comes with the score after it."""

    def __init__(self) -> None:
        self._setups: list[tuple[Bot, BatchSetup]] = []

    def __call__(
        self, rules: Rules, bot: Bot, games: Sequence[tuple[Matchup, int]]
    ) -> list[list[tuple[Play, int, int]]]:
        setup = self._setup(rules, bot)
        return [_plays(setup, matchup, seed) for matchup, seed in games]

    def _setup(self, rules: Rules, bot: Bot) -> BatchSetup:
        """Packing the rules takes longer than a game does, so it is done once."""
        for known, setup in self._setups:
            if known == bot and setup.rules == rules:
                return setup
        self._setups.append((bot, BatchSetup(rules, bot.strategy_for(rules), compiled=True)))
        return self._setups[-1][1]


def _plays(setup: BatchSetup, matchup: Matchup, seed: int) -> list[tuple[Play, int, int]]:
    setup.records[0]["visible"]["matchup"] = packed(matchup)
    rows = play_batch(Batch(setup, seed, 0, 1, keep_plays=True)).rows
    # A play's enums stay plain integers, which equal them and take far less time to make.
    found = rows[["play", "home_score", "away_score"]].tolist()
    return [(Play(*play), home, away) for play, home, away in found]
