"""What is remembered of each game from one batch of plays to the next."""

from collections import defaultdict

import numpy as np

from gridiron.tools.reference.arrays import Array, distinct

UNKNOWN = -1
# More than any two scores or quarters differ by.
APART = 2**32


class Games:
    """Numbers the games from 0 as they come. `games[name]` is a column of them, at first all 0."""

    def __init__(self) -> None:
        self.count = self._room = 0
        # By the code of a `game_id`.
        self.numbers: dict[int, int] = {}
        self._columns: dict[str, Array] = defaultdict(lambda: np.zeros(self._room, np.int64))

    def __getitem__(self, name: str) -> Array:
        return self._columns[name][: self.count]

    def find(self, ids: Array, may_begin: Array) -> Array:
        """Each row's game, or UNKNOWN before the first of its rows that `may_begin` it."""
        different, places = distinct(ids)
        numbers = np.array([self.numbers.get(each, UNKNOWN) for each in different.tolist()], int)
        begins = np.where(numbers == UNKNOWN, len(ids), 0)
        rows = np.flatnonzero(may_begin)
        np.minimum.at(begins, places[rows], rows)
        new = np.flatnonzero((numbers == UNKNOWN) & (begins < len(ids)))
        new = new[np.argsort(begins[new])]
        numbers[new] = self.count + np.arange(len(new))
        self.numbers.update(zip(different[new].tolist(), numbers[new].tolist(), strict=True))
        self.count += len(new)
        if self.count > self._room:
            self._room = self.count * 3 // 2
            for name, column in self._columns.items():
                self._columns[name] = np.pad(column, (0, self._room - len(column)))
        return np.where(np.arange(len(ids)) < begins[places], UNKNOWN, numbers[places])


class ByGame:
    """Follows a column down each game's rows, even where games are mixed together.

    Each method starts from `carried`, a column of `Games`, and leaves it ready for the next batch.
    """

    def __init__(self, games: Array) -> None:
        mixed = (games[1:] < games[:-1]).any()
        self._order = np.argsort(games, kind="stable") if mixed else slice(None)
        self._games = games[self._order]
        self._firsts = np.flatnonzero(np.diff(self._games, prepend=UNKNOWN))
        self._lasts = np.flatnonzero(np.diff(self._games, append=UNKNOWN))
        self._each = self._games[self._firsts]

    def before(self, column: Array, carried: Array) -> Array:
        """The value in the game's row before each."""
        values = column[self._order]
        earlier = self._earlier(values, carried)
        carried[self._each] = values[self._lasts]
        return self._in_place(earlier)

    def highest_before(self, column: Array, carried: Array) -> Array:
        values, lift = column[self._order], self._games * APART
        highest = np.maximum.accumulate(self._earlier(values, carried) + lift) - lift
        carried[self._each] = np.maximum(highest[self._lasts], values[self._lasts])
        return self._in_place(highest)

    def total_so_far(self, column: Array, carried: Array) -> Array:
        values = column[self._order]
        totals = np.cumsum(values)
        start = carried[self._each] - (totals - values)[self._firsts]
        totals += np.repeat(start, self._lasts - self._firsts + 1)
        carried[self._each] = totals[self._lasts]
        return self._in_place(totals)

    def _earlier(self, values: Array, carried: Array) -> Array:
        earlier = np.roll(values, 1).astype(np.int64, copy=False)
        earlier[self._firsts] = carried[self._each]
        return earlier

    def _in_place(self, values: Array) -> Array:
        found = np.empty_like(values)
        found[self._order] = values
        return found
