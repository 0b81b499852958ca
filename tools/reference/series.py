"""What a series is in some play-by-play: its yards and its downs, which no column gives."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from gridiron.engine.rules import LONGEST_FIELD
from gridiron.tools.metrics.distributions import USUAL_SERIES
from gridiron.tools.metrics.formulas import USUAL_DOWNS
from gridiron.tools.reference.arrays import counted
from gridiron.tools.reference.plays import Plays

# With fewer first downs than this, real teams are taken to play real football.
FIRST_DOWNS_NEEDED = 20
# Real teams punt on an earlier down now and then, but never on this share of its snaps.
LAST_DOWN_PUNTS = 0.25


@dataclass
class Series:
    """Follows every row, whatever the filters keep."""

    snaps: Counter[int] = field(default_factory=Counter)
    ours: bool = True
    _first_downs: Counter[int] = field(default_factory=Counter)
    _punts: Counter[int] = field(default_factory=Counter)

    def see(self, plays: Plays) -> None:
        snaps = (plays.down > 0) & (plays.ydstogo > 0) & plays.are_snaps()
        for (down, punt), count in counted(snaps, plays.down, plays.are("punt")).items():
            self.snaps[down] += count
            self._punts[down] += count * punt
        self.ours &= not (snaps & ~plays.are_ours()).any()
        to_goal = np.where(plays.yardline_100 > 0, plays.yardline_100, LONGEST_FIELD)
        opening = snaps & (plays.down == 1) & (plays.ydstogo < to_goal)
        for (distance,), count in counted(opening, plays.ydstogo).items():
            self._first_downs[distance] += count

    @property
    def yards(self) -> int:
        """The usual distance on a first down that is not goal to go."""
        for distance, snaps in self._first_downs.most_common(1):
            if self.ours or snaps >= max(FIRST_DOWNS_NEEDED, self._first_downs.total() / 2):
                return distance
        return USUAL_SERIES

    @property
    def downs(self) -> int:
        """The last down with a snap. If that is before the fourth, teams must also punt on it."""
        last = max(self.snaps, default=USUAL_DOWNS)
        punts = self._punts[last] > (0 if self.ours else LAST_DOWN_PUNTS * self.snaps[last])
        evident = self.ours or self.snaps[1] >= FIRST_DOWNS_NEEDED
        return last if last > USUAL_DOWNS or (punts and evident) else USUAL_DOWNS
