"""Sharing a run's games out in batches, and taking their results back in order."""

import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Protocol, TypeVar

from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import Counts
from gridiron.tools.run.batches import Batch, Played, all_cores, play_batch

# Games to a batch: the fewest worth a batch of their own, unless they are slow, and the most.
COMPILED_BATCH = 256
INTERPRETED_BATCH = 8
MOST_GAMES = 16_384
# About the most plays that a batch keeps.
MOST_LOGGED = 10_000
# Batches in hand for each core, so that none waits while a result is read.
IN_HAND = 2

# Each batch's counts and plays, in order, and how many games are done with it.
Parts = Generator[tuple[Counts, Records, int], None, None]
Reply = TypeVar("Reply")


class Finished(Protocol):
    """What playing a batch gave, and how long it took."""

    @property
    def counts(self) -> Counts: ...

    @property
    def rows(self) -> Records: ...

    @property
    def seconds(self) -> float: ...


class Players(Protocol[Reply]):
    """Whatever plays batches: this machine's cores, or a cluster's."""

    # How long a batch should take.
    batch_seconds: float

    @property
    def cores(self) -> int: ...

    def finish(self, playing: Future[Reply]) -> Finished: ...

    def rest(self) -> None:
        """The run is over, or has been stopped."""


class BatchPlayers(Players[Played], Protocol):
    """Players of a built-in bot's batches."""

    def start(self, batch: Batch) -> Future[Played]: ...

    def finish(self, playing: Future[Played]) -> Played: ...


class Threads:
    """This machine's cores. Compiled code lets go of the interpreter's lock, so threads serve."""

    # Long enough that adding up its counts costs little, and short enough to stop at once.
    batch_seconds = 0.15

    def __init__(self, jobs: int) -> None:
        # More threads than cores would play no faster, and would take longer to stop.
        self.cores = min(jobs, all_cores())
        self._pool = ThreadPoolExecutor(self.cores)

    def start(self, batch: Batch) -> Future[Played]:
        return self._pool.submit(play_batch, batch)

    def finish(self, playing: Future[Played]) -> Played:
        return playing.result()

    def rest(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def play_shared(run: Batch, players: BatchPlayers) -> Parts:
    return share_out(
        range(run.first, run.first + run.count),
        COMPILED_BATCH if run.setup.compiled else INTERPRETED_BATCH,
        players,
        lambda first, count: players.start(replace(run, first=first, count=count)),
    )


def share_out(
    games: range, least: int, players: Players[Reply], start: Callable[[int, int], Future[Reply]]
) -> Parts:
    """Results in order. Few batches are ever in hand, so memory is the same for any number."""
    # A game can take microseconds or a minute, so the first batches have one, to show which.
    first, end, size = games.start, games.stop, 1
    waiting: deque[tuple[Future[Reply], int, int]] = deque()
    try:
        while waiting or first < end:
            room = IN_HAND * players.cores
            while first < end and len(waiting) <= room:
                # The last batches shrink, so that every core finishes at about the same time.
                share = max(least, (end - first) // max(1, room))
                count = min(size, share, end - first)
                waiting.append((start(first, count), count, first + count))
                first += count
            playing, count, done = waiting[0]
            played = players.finish(playing)
            waiting.popleft()
            size = _next_size(played, count, players.batch_seconds)
            yield played.counts, played.rows, done
    finally:
        players.rest()
        for playing, _, _ in waiting:
            playing.cancel()


def play_here(
    play: Callable[[int, int, bool], tuple[Counts, Records]],
    games: int,
    keep_plays: bool,
    done: int = 0,
) -> Parts:
    """Interpreted games gain nothing from threads, and on this one Ctrl-C stops them at once."""
    for first in range(done, games, INTERPRETED_BATCH):
        count = min(INTERPRETED_BATCH, games - first)
        yield *play(first, count, keep_plays), first + count


def _next_size(played: Finished, count: int, seconds: float) -> int:
    """How many games like these would take so long, and keep no more plays than they should."""
    taken = max(played.seconds, time.get_clock_info("perf_counter").resolution)
    growth = min(seconds / taken, MOST_LOGGED / max(1, len(played.rows)))
    return max(1, min(int(count * growth), MOST_GAMES))
