"""A walk downhill over whole tables, on a model in which every entry has an effect of its own."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.forecast import gain_index
from gridiron.tools.tuning.scoring import Scoring, of_missing
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.table_shaper import TableShaper
from gridiron.tools.tuning.tables import Worth, sign_of

MOST_MOVES = 150
LEAST_GAIN = 0.002
STRIDES = (1, 3)
SHORT_STRETCH = 3
# When no move helps alone, this many of the most tempting are each tried with every other.
FIRST_MOVES = 16


@dataclass(frozen=True)
class TableEffects:
    """What whole tables add to the goals' values.

    For each table, `forecast` has a row for each entry and gain, and `learnt` one for each entry.
    """

    space: Space
    forecast: list[Numbers]
    learnt: Numbers

    def of(self, at: int, heads: Worth) -> Numbers:
        """A row for each of some heads of one table."""
        from scipy.sparse import csr_array

        entries, gains, parts = self.forecast[at].shape
        yards = sign_of(self.space.difficulty.tables[at].paths[0]) * heads
        rows = (gain_index(yards) + gains * np.arange(entries)).ravel()
        starts = entries * np.arange(len(heads) + 1)
        chosen = csr_array((np.ones(len(rows)), rows, starts), (len(heads), entries * gains))
        learnt = np.einsum("he,ep->hp", heads, self.learnt[at])
        effects: Numbers = chosen @ self.forecast[at].reshape(-1, parts) + learnt
        return effects

    def between(self, before: Worth, after: Worth) -> Numbers:
        """What comes of changing every table's head."""
        pairs = enumerate(np.stack([before, after], axis=1))
        change: Numbers = np.sum([np.diff(self.of(*pair), axis=0)[0] for pair in pairs], axis=0)
        return change


class Moves(NamedTuple):
    """Some new heads, which tables they are for, and the changes that they would make."""

    tables: Worth
    heads: Worth
    values: Numbers
    penalty: Numbers
    distance: Numbers


class TableWalk:
    """From `point`, whose goals have `values`, going no further than `reach` from `centre`."""

    def __init__(
        self,
        effects: TableEffects,
        shaper: TableShaper,
        scoring: Scoring,
        centre: Point,
        reach: float,
    ) -> None:
        self._effects, self._shaper, self._scoring = effects, shaper, scoring
        self._centre, self._reach = shaper.heads(centre), reach
        self._pairs = effects.space.guess_pairs()

    def downhill(self, point: Point, values: Numbers) -> Point:
        shaper = self._shaper
        self._heads, self._values = shaper.heads(point), values
        self._limits = [each[:, : shaper.length] for each in self._effects.space.limits(point)]
        by_table = [self._moves(at) for at in range(len(self._heads))]
        for _ in range(MOST_MOVES):
            moves = Moves(*map(np.concatenate, zip(*by_table, strict=True)))
            chosen = self._best_move(moves) or self._best_pair(moves)
            if not chosen:
                break
            changed = {int(moves.tables[move]) for move in chosen}
            for move in chosen:
                self._heads[moves.tables[move]] = moves.heads[move]
                self._values = self._values + moves.values[move]
            for at in changed.union(*(pair for pair in self._pairs if changed & set(pair))):
                by_table[at] = self._moves(at)
        return shaper.with_heads(point, self._heads)

    def _best_move(self, moves: Moves) -> list[int]:
        gains = self._gains(moves.values, moves.penalty, moves.distance)
        return [int(gains.argmax())] if gains.max() > LEAST_GAIN else []

    def _best_pair(self, moves: Moves) -> list[int]:
        """A move for shape or smoothness, with one in another table that mends the metrics."""
        misses = self._scoring.misses(self._values + moves.values)
        costs = of_missing(misses * self._scoring.is_shape) + moves.penalty
        tempting = np.argsort(costs, kind="stable")
        # Each table has its share, as a table's moves are much alike.
        share = -(-FIRST_MOVES // len(self._heads))
        firsts = [tempting[moves.tables[tempting] == at][:share] for at in range(len(self._heads))]
        best, pair = LEAST_GAIN, []
        for first in np.concatenate(firsts):
            gains = self._gains(*(part + part[first] for part in moves[2:]))
            gains[~self._can_follow(moves, first)] = -np.inf
            if gains.max() > best:
                best, pair = gains.max(), [int(first), int(gains.argmax())]
        return pair

    def _can_follow(self, moves: Moves, first: int) -> NDArray[np.bool_]:
        at, head = moves.tables[first], moves.heads[first]
        can: NDArray[np.bool_] = moves.tables != at
        for right, wrong in self._pairs:
            if at == right:
                can &= (moves.tables != wrong) | (moves.heads <= head).all(axis=1)
            elif at == wrong:
                can &= (moves.tables != right) | (moves.heads >= head).all(axis=1)
        return can

    def _gains(self, values: Numbers, penalty: Numbers, distance: Numbers) -> Numbers:
        now = of_missing(self._scoring.misses(self._values))
        gains = now - of_missing(self._scoring.misses(self._values + values)) - penalty
        heads = enumerate(zip(self._heads, self._centre, strict=True))
        gone = sum(self._shaper.distance(at, *pair) for at, pair in heads)
        return np.where(gone + distance <= self._reach, gains, -np.inf)

    def _moves(self, at: int) -> Moves:
        head, least, most = self._heads[at], *(limit[at] for limit in self._limits)
        for right, wrong in self._pairs:
            least = np.maximum(least, self._heads[wrong]) if at == right else least
            most = np.minimum(most, self._heads[right]) if at == wrong else most
        heads = np.clip(np.vstack([head, *_neighbours(head)]), least, most)
        parts = (
            self._effects.of(at, heads),
            self._shaper.cost(at, heads),
            self._shaper.distance(at, heads, self._centre[at]),
        )
        return Moves(np.full(len(heads), at), heads, *(part - part[0] for part in parts))


def _neighbours(head: Worth) -> list[Worth]:
    """Heads that still rise, with a stretch moved up or down, or slid along by a match."""
    shifts, places = _shifts(len(head)), np.arange(len(head))
    # Keeping each step at least 1, where it was, pushes the entries beside a stretch along.
    slope = np.append(0, np.minimum(np.diff(head), 1).cumsum())
    raised = np.maximum.accumulate(head - slope + shifts, axis=1) + slope
    lowered = np.minimum.accumulate((head - slope - shifts)[:, ::-1], axis=1)[:, ::-1] + slope
    single = np.eye(len(head), dtype=int)
    squeezed = np.maximum.accumulate(np.vstack([head + single, head - single]), axis=1)
    longer = np.concatenate([[2 * head[0] - head[1]], head, [2 * head[-1] - head[-2]]])
    later, earlier = places >= places[:, None], places <= places[:, None]
    slid = [longer[1 + places + way * part] for way in (1, -1) for part in (later, earlier)]
    evened = np.where(single, (longer[:-2] + longer[2:] + 1) // 2, head)
    return [raised, lowered, squeezed, evened, *slid]


@cache
def _shifts(length: int) -> Worth:
    """Short stretches, each start and end of a table, and ramps up to either end."""
    places = np.arange(length)
    gaps = places - places[:, None]
    stretches = [(gaps >= 0) & (gaps < size) for size in range(1, SHORT_STRETCH + 1)]
    ends = [stride * part for stride in STRIDES for part in (gaps >= 0, gaps <= 0)]
    ramps = [np.maximum(way * gaps + 1, 0) for way in (1, -1)]
    shifts: Worth = np.unique(np.vstack([*stretches, *ends, *ramps]), axis=0)
    return shifts
