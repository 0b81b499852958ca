"""Sharing batches of runs out to this machine's cores or a cluster's, and back in order."""

import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from math import ceil
from typing import Any

from gridiron.bots.bot import Bot
from gridiron.gauntlet.content import Content
from gridiron.tools.gauntlet.playing import Batch, Field, pickled_field, play_pickled
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.dispatch import IN_HAND
from gridiron.tools.run.loading import WAIT_SECONDS, interpreting

# The more runs in a batch, the more of their first stages are alike, and are studied only once.
MOST_RUNS = 200
BATCHES_A_JOB = 16


class Sharer:
    def __init__(
        self, content: Content, bot: Bot, jobs: int, compiled: bool, scheduler: str | None
    ) -> None:
        self._cluster, self.jobs = None, jobs
        if scheduler is None:
            self._compiled = compiled and not interpreting()
            self._field = Field(content, bot, self._compiled)
        else:
            from gridiron.tools.run.cluster import connect

            self._cluster, self._compiled = connect(scheduler), compiled
            self._cluster.check_workers()
            self._pickled, self.jobs = pickled_field(content, bot, compiled), self._cluster.cores

    def play(self, whole: Batch) -> Generator[tuple[list[Any], int], None, None]:
        """What each part of a batch gave, and how many of its runs are done with it."""
        numbers = whole.numbers
        size = min(
            ceil(len(numbers) / (BATCHES_A_JOB * self.jobs)), MOST_RUNS if self._compiled else 1
        )
        parts = (
            replace(whole, numbers=numbers[at : at + size]) for at in range(0, len(numbers), size)
        )
        if cluster := self._cluster:
            sent = (cluster.send(play_pickled, pickle.dumps((self._pickled, it))) for it in parts)
            played = _in_order(sent, self.jobs, lambda reply: pickle.loads(cluster.receive(reply)))
        elif self._compiled:
            played = self._on_threads(parts)
        else:
            # Interpreted games gain nothing from threads, and here Ctrl-C stops them at once.
            played = (self._field.play(part) for part in parts)
        try:
            for count, found in enumerate(played, 1):
                yield found, min(count * size, len(numbers))
        finally:
            played.close()

    def _on_threads(self, parts: Iterable[Batch]) -> Generator[list[Any], None, None]:
        cores = min(self.jobs, all_cores())
        self._field.stopping.clear()
        with ThreadPoolExecutor(cores) as pool:
            try:
                started = (pool.submit(self._field.play, part) for part in parts)
                yield from _in_order(started, cores, _result)
            finally:
                self._field.stopping.set()


def _in_order(
    started: Iterator[Future[Any]], cores: int, finish: Callable[[Future[Any]], list[Any]]
) -> Generator[list[Any], None, None]:
    """Few batches are ever in hand, so memory is the same for any number of runs."""
    waiting: deque[Future[Any]] = deque()
    try:
        for future in started:
            waiting.append(future)
            if len(waiting) > IN_HAND * cores:
                yield finish(waiting.popleft())
        while waiting:
            yield finish(waiting.popleft())
    finally:
        for future in waiting:
            future.cancel()


def _result(future: Future[list[Any]]) -> list[Any]:
    # Windows delivers Ctrl-C only between waits.
    while not wait([future], WAIT_SECONDS).done:
        pass
    return future.result()
