"""The error that every kind of bad input becomes."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Something that a user gave us is wrong. The message names the file, place and cause."""


@contextmanager
def prefixed(place: str) -> Iterator[None]:
    """Start the message of any InputError from the block with the place that it is about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}{error}") from None
