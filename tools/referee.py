"""A league's games, played by the compiled engine with every play kept."""

from collections.abc import Sequence

from gridiron.bots.roster import Bot
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.engine.state import Play
from gridiron.tools.batches import Batch, Setup, play_batch
from gridiron.tools.records import packed


class CompiledReferee:
    """Plays game 0 of each seed with its matchup. Each play comes with the score after it."""

    def __init__(self) -> None:
        self._setups: list[tuple[Bot, Setup]] = []

    def __call__(
        self, rules: Rules, bot: Bot, games: Sequence[tuple[Matchup, int]]
    ) -> list[list[tuple[Play, int, int]]]:
        setup = self._setup(rules, bot)
        return [_plays(setup, matchup, seed) for matchup, seed in games]

    def _setup(self, rules: Rules, bot: Bot) -> Setup:
        """Packing the rules takes longer than a game does, so it is done once."""
        for known, setup in self._setups:
            if known == bot and setup.rules == rules:
                return setup
        self._setups.append((bot, Setup(rules, bot.mind_for(rules), compiled=True)))
        return self._setups[-1][1]


def _plays(setup: Setup, matchup: Matchup, seed: int) -> list[tuple[Play, int, int]]:
    setup.records[0]["visible"]["matchup"] = packed(matchup)
    rows = play_batch(Batch(setup, seed, 0, 1, keep_plays=True)).rows
    # A play's enums stay plain integers, which equal them and take far less time to make.
    found = rows[["play", "home_score", "away_score"]].tolist()
    return [(Play(*play), home, away) for play, home, away in found]
