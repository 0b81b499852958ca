"""Sharing the games of a user's own bot among processes, or a cluster's workers.

The bot itself plays the first games, and copies play the rest. From the first batch in which a copy
fails or leaves a trace, the bot itself plays on. So the result, and any error, is always that of
one game after another.
"""

import logging
import multiprocessing
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import Rules
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import Counts
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.bot_copies import NoStandInError, Snapshot, traceless_copy
from gridiron.tools.run.dispatch import Parts, play_here, share_out
from gridiron.tools.run.loading import WAIT_SECONDS
from gridiron.tools.run.python_bots import CustomBot, name_of, play_custom

if TYPE_CHECKING:
    from gridiron.tools.run.cluster import Cluster

# The first game lets a bot set itself up, and the second shows whether it changes.
FIRST_GAMES = 2
# A run that has less than this left to play would be over before other processes had started.
WORTH_SHARING_SECONDS = 0.7
BATCH_SECONDS = 0.4
# A batch lasts at least this many times as long as taking a snapshot of its bot.
SNAPSHOTS_PER_BATCH = 40
# How long a process waits for another run.
IDLE_SECONDS = 30


@dataclass(frozen=True)
class BotBatch:
    bot: bytes
    rules: Rules
    matchup: Matchup
    seed: int
    first: int
    count: int
    keep_plays: bool


@dataclass(frozen=True)
class BotPlayed:
    counts: Counts
    rows: Records
    seconds: float


def play(sent: bytes) -> bytes:
    """In another process, turn a pickled `BotBatch` into a `BotPlayed` or a `NoStandInError`."""
    batch: BotBatch = pickle.loads(sent)
    games = batch.matchup, batch.seed, batch.first, batch.count, batch.keep_plays
    try:
        with traceless_copy(batch.bot) as bot:
            started = time.perf_counter()
            played = BotPlayed(
                *play_custom(batch.rules, bot, *games), time.perf_counter() - started
            )
    except NoStandInError as error:
        return pickle.dumps(error)
    except (Exception, SystemExit) as error:
        return pickle.dumps(NoStandInError(f"a copy of it failed ({error.__cause__ or error!r})"))
    return pickle.dumps(played)


class Processes:
    """This machine's cores. loky's processes never import the user's script, and outlast a run."""

    def __init__(self, jobs: int) -> None:
        from loky import get_reusable_executor

        self.cores, self._sent = jobs, list[Future[bytes]]()
        with _or_no_stand_in():
            # They are started afresh if any of these arguments has changed.
            surroundings = Path.cwd(), tuple(sys.path), dict(os.environ)
            self._pool = get_reusable_executor(
                jobs, timeout=IDLE_SECONDS, initializer=_ignore_ctrl_c, initargs=(surroundings,)
            )

    def send(self, task: Callable[[bytes], bytes], batch: bytes) -> Future[bytes]:
        with _or_no_stand_in():
            playing: Future[bytes] = self._pool.submit(task, batch)
        self._sent = [*(each for each in self._sent if not each.done()), playing]
        return playing

    def receive(self, playing: Future[bytes]) -> bytes:
        while not wait([playing], WAIT_SECONDS).done:
            pass
        with _or_no_stand_in():
            return playing.result()

    def rest(self) -> None:
        if not all(each.done() for each in self._sent):
            self._pool.shutdown(kill_workers=True)


@contextmanager
def _or_no_stand_in() -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:
        raise NoStandInError(f"the process for a copy failed ({type(error).__name__})") from None


def _ignore_ctrl_c(_surroundings: object) -> None:
    """The parent hears it too, and ends this process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class _Copies:
    """Copies of a bot, wherever they play."""

    def __init__(self, place: "Processes | Cluster", batch_seconds: float) -> None:
        self._place, self.batch_seconds, self.rest = place, batch_seconds, place.rest

    @property
    def cores(self) -> int:
        return self._place.cores

    def start(self, batch: BotBatch) -> Future[bytes]:
        return self._place.send(play, pickle.dumps(batch))

    def finish(self, playing: Future[bytes]) -> BotPlayed:
        played: BotPlayed | NoStandInError = pickle.loads(self._place.receive(playing))
        if isinstance(played, NoStandInError):
            raise played
        return played


class BotRun:
    """Games of a user's bot. `jobs` is how many processes the last of them were shared among."""

    def __init__(
        self, rules: Rules, bot: CustomBot, matchup: Matchup, seed: int, keep_plays: bool
    ) -> None:
        self._bot, self._setup, self._keep_plays = bot, (rules, matchup, seed), keep_plays
        self._play = partial(play_custom, rules, bot, matchup, seed)
        self._done = 0
        self.jobs = 1

    def parts(self, games: int, jobs: int, cluster: "Cluster | None") -> Parts:
        jobs, hindrance = min(jobs, all_cores()), None
        # In a process of the user's own pool, the cores are already shared out.
        if games > FIRST_GAMES and (cluster or (jobs > 1 and not multiprocessing.parent_process())):
            try:
                yield from self._shared(games, jobs, cluster)
            except NoStandInError as error:
                self.jobs, hindrance = 1, error
        for part in play_here(self._play, games, self._keep_plays, self._done):
            # By now, a fault of the bot's own has been raised.
            if hindrance:
                _say_once(f"{name_of(self._bot)} plays on one core, here, since {hindrance}.")
            yield part

    def _next_game(self) -> tuple[Counts, Records, int]:
        played = self._play(self._done, 1, self._keep_plays)
        self._done += 1
        return *played, self._done

    def _shared(self, games: int, jobs: int, cluster: "Cluster | None") -> Parts:
        yield self._next_game()
        before = Snapshot(self._bot)
        started = time.perf_counter()
        trial = self._next_game()
        seconds_left = (time.perf_counter() - started) * (games - self._done)
        yield trial
        least_seconds = SNAPSHOTS_PER_BATCH * before.seconds
        if not cluster and seconds_left < max(WORTH_SHARING_SECONDS, least_seconds):
            return
        before.check_unchanged()
        copies = _Copies(cluster or Processes(jobs), max(BATCH_SECONDS, least_seconds))

        def start(first: int, count: int) -> Future[bytes]:
            batch = BotBatch(before.pickled, *self._setup, first, count, self._keep_plays)
            return copies.start(batch)

        parts = share_out(range(self._done - 1, games), 1, copies, start)
        with closing(parts), _progress(name_of(self._bot), games) as show:
            # The first batch is the trial game again, to catch what no snapshot holds.
            if next(parts)[0].groups.tobytes() != trial[0].groups.tobytes():
                raise NoStandInError("a copy of it played differently")
            for counts, rows, self._done in parts:
                self.jobs = copies.cores
                show(self._done)
                yield counts, rows, self._done


@cache
def _say_once(message: str) -> None:
    logging.getLogger("gridiron").warning(message)


@contextmanager
def _progress(name: str, games: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal. Copies never print, so nothing of the bot's is drawn over."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(name), total=games)
        yield lambda done: bar.update(task, completed=done)
