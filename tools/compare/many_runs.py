"""Hundreds of short runs, each under its own rules, with no core left idle between them."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing

from gridiron.bots.bot import Bot
from gridiron.engine.matchup import Matchup
from gridiron.rules import RuleSet
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import Counts
from gridiron.tools.run.batches import Batch, BatchSetup, Played, all_cores
from gridiron.tools.run.dispatch import IN_HAND, MOST_GAMES, BatchPlayers, Threads
from gridiron.tools.run.loading import interpreting
from gridiron.tools.run.python_bots import CustomBot
from gridiron.tools.run.simulation import StagedRun, simulate

# Each rule set, and how many games to play under it.
Runs = Iterable[tuple[RuleSet, int]]


class ManyRuns:
    """Plays runs as `simulate` would, once that has checked these options and warmed up."""

    def __init__(self, player: Bot | CustomBot, options: StagedRun) -> None:
        self._player, self._options = player, options
        # A game can take microseconds or a minute, so the first batches have one, to show which.
        self._batch_games = 1

    def play(
        self, runs: Runs, seed: int, on_progress: Callable[[int], None]
    ) -> Generator[Records, None, None]:
        """Each run's groups of games, in order. `on_progress` hears how many games are done."""
        players = self._players()
        if players is None or not isinstance(self._player, Bot):
            yield from self._one_by_one(runs, seed, on_progress)
            return
        counts, done = Counts.empty(), 0
        with closing(self._played(self._batches(runs, self._player, seed), players)) as batches:
            for played, is_last in batches:
                counts.add(played.counts)
                done += played.batch.count
                on_progress(done)
                if is_last:
                    yield counts.groups
                    counts = Counts.empty()

    def _players(self) -> BatchPlayers | None:
        if (scheduler := self._options.get("scheduler")) is not None:
            from gridiron.tools.run.cluster import connect

            return connect(scheduler)
        if self._options.get("compiled", True) and not interpreting():
            return Threads(self._options.get("jobs") or all_cores())
        return None

    def _one_by_one(
        self, runs: Runs, seed: int, on_progress: Callable[[int], None]
    ) -> Iterator[Records]:
        done = 0

        def show(games: int) -> None:
            on_progress(done + games)

        for rules, games in runs:
            played = simulate(rules, games, self._player, seed, on_progress=show, **self._options)
            done += games
            yield played.counts.groups

    def _batches(self, runs: Runs, bot: Bot, seed: int) -> Iterator[tuple[Batch, bool]]:
        """Each batch, and whether it ends its run. Rules are built while earlier ones play."""
        compiled = self._options.get("compiled", True)
        matchup = self._options.get("matchup", Matchup())
        for rules, games in runs:
            setup = BatchSetup(rules.engine, bot.strategy_for(rules.engine), compiled, matchup)
            first = 0
            while first < games:
                count = min(self._batch_games, games - first)
                yield Batch(setup, seed, first, count), first + count == games
                first += count

    def _played(
        self, batches: Iterator[tuple[Batch, bool]], players: BatchPlayers
    ) -> Generator[tuple[Played, bool], None, None]:
        waiting: deque[tuple[Future[Played], bool]] = deque()
        try:
            while True:
                while len(waiting) <= IN_HAND * players.cores and (due := next(batches, None)):
                    waiting.append((players.start(due[0]), due[1]))
                if not waiting:
                    return
                played = players.finish(waiting[0][0])
                self._resize(played, players.batch_seconds)
                yield played, waiting.popleft()[1]
        finally:
            for playing, _ in waiting:
                playing.cancel()
            players.rest()

    def _resize(self, played: Played, seconds: float) -> None:
        if played.seconds > 0:
            games = int(played.batch.count * seconds / played.seconds)
            self._batch_games = max(1, min(games, MOST_GAMES))
