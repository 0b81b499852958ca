"""How much of a compile is done, counted from the steps that the compiler has finished."""

from collections.abc import Callable, Collection, Sequence

# What optimising an entry point costs, and emitting its code, where numba's own work on it is 1.
OPTIMISING = 0.45
EMITTING = 0.2


class ShareDone:
    """`functions` names those of each entry point. One that several share is translated once."""

    def __init__(self, functions: Sequence[Collection[str]], tell: Callable[[float], None]) -> None:
        self._tell = tell
        self._waiting = {name for names in functions for name in names}
        self._whole = len(self._waiting) + (OPTIMISING + EMITTING) * sum(map(len, functions))
        self._done = 0.0

    def translated(self, name: str) -> None:
        if name in self._waiting:
            self._waiting.remove(name)
            self._add(1)

    def optimised(self, names: Collection[str]) -> None:
        for name in names:
            self.translated(name)
        self._add(OPTIMISING * len(names))

    def emitted(self, names: Collection[str]) -> None:
        self._add(EMITTING * len(names))

    def _add(self, work: float) -> None:
        self._done += work
        self._tell(min(self._done / self._whole, 1))
