"""The worker of a browser, whose second Python takes one call at a time and cannot be stopped.

So a job there is a generator of ever better results, and each call takes one step of it. A job that
is cancelled gets no further step.
"""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from pkgutil import resolve_name
from typing import Any

from gridiron.worker.messages import Cancel, JobStatus, Reply, Request, WorkerState

# In the second Python: the job under way, by its number.
_current: dict[int, Iterator[Any]] = {}


def take_step(number: int, request: bytes) -> Any:
    """The job's next result, or None after its last. A job that another has displaced restarts."""
    if number not in _current:
        asked: Request = pickle.loads(request)
        _current.clear()
        _current[number] = resolve_name(asked.job.function)(*asked.arguments)
    return next(_current[number], None)


class SteppingChannel:
    """`submit` makes a call in the second Python."""

    def __init__(
        self, submit: Callable[..., Future[Any]], hear: Callable[[WorkerState | Reply], None]
    ) -> None:
        self._submit, self._hear = submit, hear
        self._open: dict[int, Future[Any]] = {}
        hear(WorkerState(JobStatus.READY))

    def send(self, data: bytes) -> None:
        message: Request | Cancel = pickle.loads(data)
        if isinstance(message, Request):
            self._step(message.number, data)
        elif step := self._open.pop(message.number, None):
            step.cancel()

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].cancel()

    def _step(self, number: int, request: bytes) -> None:
        step = self._open[number] = self._submit(take_step, number, request)
        step.add_done_callback(partial(self._stepped, number, request))

    def _stepped(self, number: int, request: bytes, step: Future[Any]) -> None:
        if self._open.pop(number, None) is None:
            return
        if error := step.exception():
            self._hear(Reply(number, done=True, error=str(error)))
        elif step.result() is None:
            self._hear(Reply(number, done=True))
        else:
            self._hear(Reply(number, step.result()))
            self._step(number, request)
