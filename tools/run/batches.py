"""A batch of games. Its counts do not depend on where it ran."""

import os
import time
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from gridiron.bots.strategy import Strategy
from gridiron.engine.clock import period_seconds
from gridiron.engine.matchup import Matchup
from gridiron.engine.rules import OvertimeFormat, Rules
from gridiron.engine.state import QUARTERS, State, View
from gridiron.tools.compile.records import Records, packed, record_type
from gridiron.tools.metrics.counts import Counts
from gridiron.tools.run.loading import call
from gridiron.tools.run.loop import Games, PlayRecord, play_games

# A first guess at the room that a game's plays need; a batch that needs more is played again.
ROWS_PER_GAME = 250


@dataclass(frozen=True)
class BatchSetup:
    """Who plays, under what rules, and whether compiled."""

    rules: Rules
    strategy: Strategy
    compiled: bool
    matchup: Matchup = field(default_factory=Matchup)

    @cached_property
    def records(self) -> tuple[Records, Records, Records]:
        return packed(State(View(matchup=self.matchup))), packed(self.rules), packed(self.strategy)


@dataclass(frozen=True)
class Batch:
    setup: BatchSetup
    seed: int
    first: int
    count: int
    keep_plays: bool = False


@dataclass(frozen=True)
class Played:
    batch: Batch
    counts: Counts
    rows: Records
    seconds: float = 0.0


def most_games(rules: Rules) -> int:
    """How many games are sure not to overflow the largest count, the sum of squared scores."""
    clock, points = rules.clock, rules.points
    quickest = min(
        clock.run_seconds,
        clock.complete_seconds,
        clock.kick_seconds,
        clock.kneel_seconds,
        clock.incomplete_seconds,
        clock.live_seconds,
        clock.quick_seconds,
    )
    # A period can have two plays more than its time allows: one cut short, and an untimed down.
    plays = QUARTERS * (period_seconds(rules, 1) // quickest + 2)
    # Where overtime owes each team a turn, it can score in every round, and once more to win.
    answers = rules.overtime.format != OvertimeFormat.SUDDEN_DEATH
    plays += 1 + answers * 2 * rules.overtime.periods
    touchdown = points.touchdown + max(points.extra_point, points.two_point)
    score = plays * max(touchdown, points.field_goal, points.safety, points.rouge)
    score += max(rules.start.score)
    return int(np.iinfo(np.int64).max) // score**2


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_batch(batch: Batch) -> Played:
    started = time.perf_counter()
    counts, rows, plays = _play(batch, batch.count * ROWS_PER_GAME if batch.keep_plays else 0)
    if batch.keep_plays and plays > len(rows):
        counts, rows, plays = _play(batch, plays)
    return Played(batch, counts, rows[:plays], time.perf_counter() - started)


def _play(batch: Batch, room: int) -> tuple[Counts, Records, int]:
    state, rules, strategy = batch.setup.records
    setup = state.copy(), rules, strategy.copy()
    games = packed(Games(batch.seed, batch.first, batch.count))
    counts, rows = Counts.empty(), np.zeros(room, record_type(PlayRecord))
    results = counts.groups, counts.histograms, rows
    return counts, rows, call(play_games, *setup, games, *results, compiled=batch.setup.compiled)
