"""All that is counted in some games, as records that can be added together."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridiron.tools.compile.records import Records, packed, record_type
from gridiron.tools.metrics.histograms import Histograms
from gridiron.tools.metrics.tally import Tally

# Game k is counted in group k % GROUPS. Intervals come from how much the groups differ.
GROUPS = 512


@dataclass
class Counts:
    """The `Tally` of each group, and the `Histograms`, as records."""

    groups: Records
    histograms: Records

    @classmethod
    def empty(cls) -> "Counts":
        return cls(np.zeros(GROUPS, record_type(Tally)), np.zeros(1, record_type(Histograms)))

    @classmethod
    def of(cls, groups: Iterable[tuple[int, Tally]], histograms: Histograms) -> "Counts":
        """From the interpreted engine's counts: some groups, each after its number."""
        counts = cls(cls.empty().groups, packed(histograms))
        for index, group in groups:
            if group.games:
                counts.groups[index] = packed(group)[0]
        return counts

    @property
    def snaps(self) -> NDArray[Any]:
        return snaps_in(self.histograms)

    def add(self, other: "Counts") -> None:
        integers(self.groups)[:] += integers(other.groups)
        integers(self.histograms)[:] += integers(other.histograms)


def integers(records: Records) -> NDArray[np.int64]:
    """Records that hold only counts, seen as a table with a row for each."""
    return records.view(np.int64).reshape(len(records), -1)


def snaps_in(histograms: Records) -> NDArray[Any]:
    """The snaps by offense, down (from 0) and distance."""
    return np.asarray(histograms[0]["sides"]["downs"]["snaps"])
