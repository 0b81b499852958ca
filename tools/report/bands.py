"""Whole numbers gathered into a few labelled bands."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Self

from gridiron.story.terms import minus, title_of
from gridiron.tools.metrics.distributions import USUAL_BANDS, USUAL_SERIES, Table

MOST_BANDS = 13
WIDTHS = (1, 2, 5, 10, 20)
# The share of the counts at either end that goes in an open band.
TAIL = 0.01
BANDS_PER_SERIES = 8


@dataclass(frozen=True)
class Bands:
    """`ends` has the last number of each band but the final one, or else every name counted."""

    labels: Sequence[str]
    ends: Sequence[Any]

    @classmethod
    def ending_at(cls, ends: Iterable[int], least: int | None) -> Self:
        """With no `least`, the first band is open too."""
        ends = sorted({end for end in ends if least is None or end >= least})
        starts = [least, *(end + 1 for end in ends)]
        return cls([_label(*band) for band in zip(starts, [*ends, None], strict=True)], ends)

    @classmethod
    def named(cls, names: Sequence[str]) -> Self:
        return cls(list(map(title_of, names)), names)

    @classmethod
    def fitting(cls, tables: Iterable[Table], column: str, least: int | None) -> Self:
        """Even bands, as narrow as will cover all but the tails of some tables."""
        counts: Counter[int] = Counter()
        for table in tables:
            for value, row in zip(table.column(column), table.rows, strict=True):
                counts[value] += row[-1]
        values = sorted(counts) or [least or 0]
        running = list(accumulate(counts[value] for value in values))
        low, high = (values[bisect_left(running, running[-1] * at)] for at in (TAIL, 1 - TAIL))
        low = low if least is None else least
        width = next((w for w in WIDTHS if (high - low) // w < MOST_BANDS - 1), WIDTHS[-1])
        # Bands run 1 to 5 where there is no zero, and otherwise 0 to 4.
        first = low + width - 1 if low == least else low // width * width + width - 1
        return cls.ending_at(range(first, max(high, first + 1), width), least)

    @classmethod
    def to_go(cls, first_downs: Iterable[int], field_length: int) -> Self:
        """Football's bands, or eighths of the longest series with each full one on its own."""
        full = set(first_downs)
        if full == {USUAL_SERIES}:
            return cls.ending_at(USUAL_BANDS, 1)
        parts = (*range(1, BANDS_PER_SERIES), BANDS_PER_SERIES + 2)
        ends = {max(full) * part // BANDS_PER_SERIES for part in parts}
        if len(full) <= 2:
            ends |= full | {length - 1 for length in full}
        return cls.ending_at((end for end in ends | {max(full)} if end < field_length - 1), 1)

    def shares(self, table: Table, column: str) -> list[float] | None:
        """The share of a table's counts in each band, if it has any."""
        counts = [0] * len(self.labels)
        for value, row in zip(table.column(column), table.rows, strict=True):
            is_name = isinstance(value, str)
            counts[self.ends.index(value) if is_name else bisect_left(self.ends, value)] += row[-1]
        total = sum(counts)
        return [count / total for count in counts] if total else None


def _label(first: int | None, last: int | None) -> str:
    if last is None:
        text = f"{first}+"
    elif first is None:
        text = f"≤{last}"
    elif first == last:
        text = str(first)
    else:
        text = f"{first} to {last}" if first < 0 else f"{first}–{last}"
    return minus(text)
