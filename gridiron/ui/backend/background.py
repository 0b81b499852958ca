"""Calling a slow function while the window goes on."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

_THREAD = ThreadPoolExecutor(1)


def submit(function: Callable[..., Result], *arguments: object) -> Future[Result]:
    """Calls are made one after another. For a browser's sake, all that passes must pickle."""
    return _THREAD.submit(function, *arguments)
