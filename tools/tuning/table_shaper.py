"""Ways to move whole tables, and the penalty for making them less smooth or less familiar."""

from collections.abc import Mapping

import numpy as np

from gridiron.engine.playbook import TABLE_LENGTH
from gridiron.engine.state import Call
from gridiron.tools.metrics.formulas import SIDES, Numbers
from gridiron.tools.metrics.histograms import MATCHES
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.table_plays import table_plays
from gridiron.tools.tuning.tables import Worth, call_of, sign_of
from gridiron.tools.tuning.trials import BotSample

# Entries that fewer plays than this reach are not tuned one by one, but carry on from the rest.
RARE = 0.004
FEWEST_ENTRIES = 4
# Even an entry that is seldom reached counts as this share of plays, since the player sees it.
SEEN = 0.01
# In a table that no play used, each match is taken to be this much rarer than the one before.
FALLING_OFF = 0.7
# Against a squared miss: moving a table by a first down, a match that moves nothing, and a kink.
CHANGE_WEIGHT = 0.3
FLAT_WEIGHT = 1.0
KINK_WEIGHT = 1.0
# A third of real passes fall incomplete, so this many matches may leave a pass at no yards.
INCOMPLETE_MATCHES = 3
# The first guess puts a right guess lower in the real gains, and a wrong one higher, by this power.
GUESS_LEAN = {"right_guess": 1.2, "wrong_guess": 0.85}
RANKS_AVERAGED = 64


class TableShaper:
    """A table's `head` is its entries up to `length`. The search moves only those."""

    def __init__(self, space: Space, start: Point, sample: BotSample) -> None:
        self._space, self._tables = space, space.difficulty.tables
        # How many times more than usual kinks count.
        self.stiffness = 1.0
        self.series = space.difficulty.rules.engine.first_down
        self._made = made = table_plays(space.difficulty.rules.engine, sample)
        unused = FALLING_OFF ** np.arange(MATCHES)
        plays = [sum(made[path].plays for path in table.paths) for table in self._tables]
        odds = np.array([each if np.any(each) else unused for each in plays])
        self._passes = [
            all(call_of(space.difficulty.rules, path).kind == Call.PASS for path in table.paths)
            for table in self._tables
        ]
        odds /= odds.sum(axis=1, keepdims=True)
        reached = (1 - odds.cumsum(axis=1) + odds > RARE).sum(axis=1)
        self.length = max(FEWEST_ENTRIES, int(reached.max()))
        self._odds = self.lumped(odds)
        self._ranks = np.clip(self._odds.cumsum(axis=1) - self._odds / 2, 0, 1)
        self._weights = self._odds + SEEN
        self._start = start.worth
        self._allowance = [self._unevenness(at, head) for at, head in enumerate(self.heads(start))]

    def lumped(self, plays: Numbers) -> Numbers:
        """Plays by matches, with all that pass the head counted in its last entry."""
        lumps: Numbers = np.add.reduceat(plays, np.arange(self.length), axis=-1)
        return lumps

    def heads(self, point: Point) -> Worth:
        return point.worth[:, : self.length]

    def with_heads(self, point: Point, heads: Worth) -> Point:
        """A changed table carries on past its head by its last step, as far as it may."""
        steps = np.maximum(heads[:, -1:] - heads[:, -2:-1], 1)
        tails = heads[:, -1:] + steps * np.arange(1, TABLE_LENGTH - self.length + 1)
        worth = np.concatenate([heads, tails], axis=1)
        unchanged = (heads == self._start[:, : self.length]).all(axis=1, keepdims=True)
        return self._space.mended(point.with_worth(np.where(unchanged, self._start, worth)))

    def cost(self, at: int, heads: Worth) -> Numbers:
        """Of one table's head, or of a row for each of many. It may stay as uneven as it began."""
        moved = np.abs(heads - self._start[at, : self.length]) / self.series
        change = CHANGE_WEIGHT * (self._weights[at] * (moved + np.minimum(moved, 1) * moved))
        cost: Numbers = change.sum(axis=-1)
        more_uneven = np.maximum(self._unevenness(at, heads) - self._allowance[at], 0)
        total: Numbers = cost + more_uneven @ np.array([1, self.stiffness])
        return total

    def distance(self, at: int, heads: Worth, other: Worth) -> Numbers:
        """How far the average play moves, in first downs."""
        moved: Numbers = (self._weights[at] * np.abs(heads - other)).sum(axis=-1) / self.series
        return moved

    def coordinates(self, at: int) -> Numbers:
        """Two rows of weights, which sum up a head by its poorer plays and by its better ones."""
        ends = np.array([1 - self._ranks[at], self._ranks[at]])
        coordinates: Numbers = ends * self._odds[at] / self.series
        return coordinates

    def tilted(self, point: Point, at: int, coordinate: int, yards: int) -> Point:
        """One table raised at its start or at its end, and less and less away from there."""
        heads, ranks = self.heads(point), self._ranks[at]
        heads[at] += np.round(yards * (ranks if coordinate else 1 - ranks)).astype(int)
        return self.with_heads(point, heads)

    def like(self, point: Point, gains: Mapping[str, Mapping[int, int]], series: int) -> Point:
        """Tables that give each rank of play the same rank of some real gains.

        Real gains are known only by kind, so calls that share a kind are left to differ.
        """
        heads = self.heads(point)
        for at, table in enumerate(self._tables):
            path = table.paths[0]
            made, kind = self._made[path], call_of(self._space.difficulty.rules, path).kind
            pooled = [each for each in self._made.values() if each.pool == made.pool]
            shared = any(each is not made and each.plays.any() for each in pooled)
            if shared or not (real := gains.get(kind.name.lower())):
                continue
            yards, plays = np.array(sorted(real.items())).T
            sign, edges = sign_of(path), np.append(0, self._odds[at].cumsum()).clip(0, 1)
            edges = (edges if sign > 0 else 1 - edges) ** GUESS_LEAN.get(str(path[1]), 1)
            usual = _means_between(yards, plays, edges) * self.series / series
            bonus = np.mean(made.shifts) + made.perk_yards.sum() / (made.plays.sum() or 1)
            heads[at] = self._moving(at, np.round(sign * (usual - bonus)))
        return self.with_heads(point, heads)

    def as_played(
        self, point: Point, usual: Mapping[tuple[str, str, bool], Mapping[int, int]]
    ) -> Point:
        """Tables that give each number of matches what it usually gained in some of our games."""
        heads = self.heads(point)
        for at, table in enumerate(self._tables):
            path = table.paths[0]
            sign = sign_of(path)
            gains = usual.get((SIDES[sign < 0], str(path[-1]), path[1] == "right_guess"), {})
            seen = sorted(each for each in gains.items() if each[0] < TABLE_LENGTH)
            if seen:
                matches, yards = np.array(seen).T
                moved = sign * yards - point.worth[at, matches]
                heads[at] += np.interp(np.arange(self.length), matches, moved).round().astype(int)
        return self.with_heads(point, heads)

    def _moving(self, at: int, head: Numbers) -> Numbers:
        """A head with its flat stretches spread out from the middle play."""
        middle, rests = int(np.searchsorted(self._ranks[at], 0.5)), 0
        outwards = [(m, m - 1, 1) for m in range(middle + 1, self.length)]
        for entry, inner, way in outwards + [(m, m + 1, -1) for m in range(middle - 1, -1, -1)]:
            resting = head[entry] == head[inner] == 0 and self._passes[at]
            rests += resting
            if not resting or rests > INCOMPLETE_MATCHES:
                head[entry] = head[inner] + way * max(1, way * (head[entry] - head[inner]))
        return head

    def _unevenness(self, at: int, heads: Worth) -> Numbers:
        """The cost of flat steps, and that of kinks."""
        steps, top = np.diff(heads, axis=-1), heads[..., 1:] >= self._tables[at].most
        # A table has to stop at its bound, which is a fault only as often as plays get there.
        flats = (steps == 0) * np.where(top, 1 - self._ranks[at, 1:], 1)
        smooth = ~top
        if self._passes[at]:
            resting = (steps == 0) & (heads[..., 1:] == 0)
            flats = flats * ~(resting & (resting.cumsum(axis=-1) <= INCOMPLETE_MATCHES))
            smooth &= ~resting
        kinks = np.diff(steps, axis=-1) / (steps[..., 1:] + steps[..., :-1] + 2)
        kinks = kinks**2 * (smooth[..., 1:] & smooth[..., :-1])
        return np.stack(
            [FLAT_WEIGHT * flats.sum(axis=-1), KINK_WEIGHT * kinks.sum(axis=-1)], axis=-1
        )


def _means_between(yards: Numbers, plays: Numbers, edges: Numbers) -> Numbers:
    """The mean gain of the plays between each rank and the next. The middle one would be less."""
    lows, highs = np.sort([edges[:-1], edges[1:]], axis=0)
    ranks = np.linspace(lows, highs, RANKS_AVERAGED).clip(RARE, 1 - RARE)
    means: Numbers = yards[np.searchsorted(plays.cumsum() / plays.sum(), ranks)].mean(axis=0)
    return means
