"""The worker as the window sees it. No call waits, and nothing changes but in `Worker.poll`."""

import itertools
import pickle
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, Protocol

from gridiron.worker.messages import (
    Cancel,
    Job,
    JobStatus,
    Reply,
    Request,
    Result,
    WorkerState,
)

NOTICES = {
    JobStatus.STARTING: "Starting the simulator…",
    JobStatus.COMPILING: "Compiling the simulator: {share:.0%}. This happens only once.",
    JobStatus.DEAD: "The simulator has stopped: {why}.",
}


class Channel(Protocol):
    """Carries pickled messages to a worker process."""

    def send(self, data: bytes) -> None: ...

    def close(self) -> None: ...


Connect = Callable[[Callable[[WorkerState | Reply], None]], Channel]


class Ticket(Generic[Result]):
    """A submitted job. `value` is its latest result, which is final once it is `done`."""

    def __init__(self, withdraw: Callable[[], None], then: Callable[[], object] | None) -> None:
        self._withdraw, self._then = withdraw, then
        self.value: Result | None = None
        self.stage = ""
        self.share: float | None = None
        self.done = False
        # Why it is done with no final result: bad input, a fault, or the worker's death.
        self.error: str | None = None

    def cancel(self) -> None:
        """Stop the job. The ticket never changes again."""
        self._withdraw()

    def take(self, reply: Reply) -> None:
        self.value = self.value if reply.value is None else reply.value
        self.share = self.share if reply.share is None else reply.share
        self.stage = reply.stage or self.stage
        self.done, self.error = reply.done, reply.error
        if self.done and self._then:
            self._then()


def _start_process(hear: Callable[[WorkerState | Reply], None]) -> Channel:
    from gridiron.worker.connection import WorkerProcess

    return WorkerProcess(hear)


class Worker:
    """It starts with its first job. `wake` is called, on another thread, when there is news."""

    def __init__(
        self, wake: Callable[[], object] = lambda: None, connect: Connect = _start_process
    ) -> None:
        self._wake, self._connect = wake, connect
        self.status, self.why, self.share = JobStatus.IDLE, "", 0.0
        self.channel: Channel | None = None
        self._news: deque[WorkerState | Reply] = deque()
        self._open: dict[int, Ticket[Any]] = {}
        self._numbers = itertools.count()

    @property
    def notice(self) -> str:
        """What to tell a player who is waiting for an answer, if anything."""
        return NOTICES.get(self.status, "").format(why=self.why, share=self.share)

    def start(self) -> None:
        """Start ahead of the first job. A dead worker stays dead until `restart`."""
        if self.status == JobStatus.IDLE:
            self.status, self._news = JobStatus.STARTING, deque()
            self.channel = self._connect(partial(self._hear, self._news))

    def restart(self) -> None:
        """Start a dead worker again. The jobs that died with it must be submitted again."""
        if self.status == JobStatus.DEAD:
            self.close()
            self.start()

    def close(self) -> None:
        channel, self.channel = self.channel, None
        self.status, self.why, self._news, self._open = JobStatus.IDLE, "", deque(), {}
        if channel is not None:
            channel.close()

    def submit(
        self,
        job: Job[Result],
        *arguments: object,
        replacing: Ticket[Any] | None = None,
        then: Callable[[], object] | None = None,
    ) -> Ticket[Result]:
        """The arguments are copied at once. `then` is called from `poll`, when the job is done."""
        if replacing is not None:
            replacing.cancel()
        self.start()
        number = next(self._numbers)
        ticket = self._open[number] = Ticket[Result](partial(self._cancel, number), then)
        if self.channel is None or self.status == JobStatus.DEAD:
            self._hear(self._news, Reply(number, done=True, error=self.notice))
        else:
            self.channel.send(pickle.dumps(Request(number, job, arguments)))
        return ticket

    def poll(self) -> None:
        """Bring the status and the tickets up to date."""
        for _ in range(len(self._news)):
            if not self._news:
                return
            news = self._news.popleft()
            if isinstance(news, Reply):
                self._deliver(news)
            elif self.status != JobStatus.DEAD:
                self.status, self.why, self.share = news.status, news.why, news.share
                for number in list(self._open) if news.status == JobStatus.DEAD else ():
                    self._deliver(Reply(number, done=True, error=self.notice))

    def _deliver(self, reply: Reply) -> None:
        if ticket := self._open.get(reply.number):
            if reply.done:
                del self._open[reply.number]
            ticket.take(reply)

    def _cancel(self, number: int) -> None:
        if self._open.pop(number, None) and self.channel is not None:
            self.channel.send(pickle.dumps(Cancel(number)))

    def _hear(self, news: deque[WorkerState | Reply], message: WorkerState | Reply) -> None:
        # What a closed worker still says goes to a queue that nobody reads.
        news.append(message)
        if news is self._news:
            self._wake()
