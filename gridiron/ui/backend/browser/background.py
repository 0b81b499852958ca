"""Slow functions run in a second Python, in a Web Worker, which starts with the first of them."""

import pickle
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from gridiron_page import background, loop
from pyodide.ffi import to_js

from gridiron.errors import InputError

Result = TypeVar("Result")

# The first is under way. The others wait here, where they can still be cancelled.
_calls: deque[tuple[Future[Any], bytes]] = deque()


def submit(function: Callable[..., Result], *arguments: object) -> Future[Result]:
    future = Future[Result]()
    _calls.append((future, pickle.dumps((function, arguments))))
    if len(_calls) == 1:
        _start_next()
    return future


def _start_next() -> None:
    while _calls and not _calls[0][0].set_running_or_notify_cancel():
        _calls.popleft()
    if _calls:
        background.call(to_js(_calls[0][1])).then(_finish, _fail)


def _take() -> Future[Any]:
    future, _ = _calls.popleft()
    _start_next()
    # A screen may be waiting for the answer.
    loop.wake()
    return future


def _finish(answer: Any) -> None:
    _take().set_result(pickle.loads(answer.to_bytes()))


def _fail(error: Any) -> None:
    cause = str(error).strip().splitlines()[-1]
    _take().set_exception(InputError(f"The browser could not work that out: {cause}"))
