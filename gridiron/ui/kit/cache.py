"""Caches of fonts and pictures, which are all emptied when the window changes size."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_emptiers: list[Callable[[], None]] = []


def cached(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep a function's `most` recent results. Callers share them, and must not change them."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        remembering = lru_cache(most)(function)
        _emptiers.append(remembering.cache_clear)
        return cast(Callable[P, T], remembering)

    return decorate


def forget() -> None:
    for empty in _emptiers:
        empty()
