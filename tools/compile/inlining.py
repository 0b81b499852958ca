"""Which functions are copied into their callers.

Nearly all are, since a call costs as much as many of them do. But the time to compile grows with
the copies, so a large function that is called from several places stays a call.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

# In numba's LLVM instructions, with those of the functions that are copied into it.
LARGE = 2500


def kept_apart(sizes: Mapping[str, int], calls: Mapping[str, Sequence[str]]) -> set[str]:
    """The functions to leave as calls. `calls` has an entry for each call that a function makes."""
    places = Counter(called for each in calls.values() for called in each)

    @cache
    def size(name: str) -> int:
        return sizes[name] + sum(size(called) for called in calls[name] if not is_apart(called))

    def is_apart(name: str) -> bool:
        return places[name] > 1 and size(name) > LARGE

    return set(filter(is_apart, sizes))
