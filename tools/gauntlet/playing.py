"""Whole runs and trials, a batch at a time. What they give does not depend on where they ran."""

import json
import pickle
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from gridiron.bots.bot import Bot
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.draws import SEEDS, draw
from gridiron.gauntlet.files import stored_content
from gridiron.gauntlet.lineup import Lineup
from gridiron.gauntlet.run import Pick, Result, Run, Status
from gridiron.tools.gauntlet.drafting import Drafter, RandomDrafter
from gridiron.tools.gauntlet.packing import Pieces
from gridiron.tools.gauntlet.staging import Stager

# To take a reward and to drop another.
PICK_CLICKS = 2
TRIAL_GAMES = 12
# Without rests every team at a stage would hold as many rewards, and no worth would have a zero.
TRIAL_DRAFTER = RandomDrafter(rest_percent=20)


class Finished(NamedTuple):
    """A run that is over. `bosses` has the id, or nothing, for each stage."""

    seed: int
    team: str
    results: tuple[Result, ...]
    picks: tuple[Pick, ...]
    held: tuple[str, ...]
    bosses: tuple[str, ...]
    completed: bool
    clicks: int


class Trial(NamedTuple):
    """A team that was drafted at random, and how many of TRIAL_GAMES it won at a stage."""

    seed: int
    stage: int
    boss: str
    team: str
    held: tuple[str, ...]
    rests: int
    wins: int


@dataclass(frozen=True)
class Batch:
    """Some of a seed's runs, by number. With no drafter, they are only tried."""

    seed: int
    teams: tuple[str, ...]
    rank: str
    drafter: Drafter | None
    numbers: range

    def runs(self, content: Content) -> list[Run]:
        purpose = "run" if self.drafter else "trial"
        return [
            Run(
                content,
                draw(SEEDS, self.seed, purpose, number),
                self.teams[number % len(self.teams)],
                self.rank,
            )
            for number in self.numbers
        ]


class Field:
    """Where one bot plays one content's runs. Each thread gets records of its own."""

    def __init__(self, content: Content, bot: Bot, compiled: bool = True) -> None:
        self._content, self._pieces, self._compiled = content, Pieces(content, bot), compiled
        self._own = threading.local()
        # Once it is set, any batch that is under way gives up.
        self.stopping = threading.Event()

    def play(self, batch: Batch) -> list[Any]:
        if not hasattr(self._own, "stager"):
            self._own.stager = Stager(self._pieces, self._compiled)
        runs = batch.runs(self._content)
        return self._play_runs(runs, batch.drafter) if batch.drafter else self._try_runs(runs)

    def _staged(self, runs: Sequence[Run], places: Sequence[int]) -> Iterator[int]:
        """Each of some places, while the stage of its run is set up. Like stages share a study."""
        alike: dict[Lineup, list[int]] = defaultdict(list)
        for at in places:
            alike[runs[at].lineup()].append(at)
        # Python is much quicker in a loop of its own than between games, which empty its caches.
        settings = list(map(self._pieces.setting, alike))
        for setting, sharing in zip(settings, alike.values(), strict=True):
            if self.stopping.is_set():
                raise CancelledError
            self._own.stager.set_up(setting)
            yield from sharing

    def _play_runs(self, runs: list[Run], drafter: Drafter) -> list[Finished]:
        clicks, stager = [0] * len(runs), self._own.stager
        while going := [at for at, run in enumerate(runs) if run.status == Status.PLAYING]:
            for at in self._staged(runs, going):
                while runs[at].status == Status.PLAYING:
                    played = stager.play(runs[at].game_seed)
                    runs[at] = runs[at].scored(played.ours, played.theirs)
                    clicks[at] += played.clicks
            for at in going:
                if runs[at].status == Status.CHOOSING:
                    runs[at] = drafter.pick(runs[at])
                    clicks[at] += PICK_CLICKS
        return list(map(_finished, runs, clicks))

    def _try_runs(self, runs: list[Run]) -> list[Trial]:
        """Draft as if every stage were won. The first third nearly always are, and tell little."""
        teams, stages = [], len(self._content.stages)
        for run in runs:
            while run.status == Status.PLAYING:
                teams += [run] * (run.stage >= stages // 3)
                run = run.scored(1, 0)
                run = TRIAL_DRAFTER.pick(run) if run.status == Status.CHOOSING else run
        staged, stager = self._staged(teams, range(len(teams))), self._own.stager
        wins = {at: stager.play(teams[at].game_seed, TRIAL_GAMES).wins for at in staged}
        return [_trial(run, wins[at]) for at, run in enumerate(teams)]


def _finished(run: Run, clicks: int) -> Finished:
    bosses = tuple(
        boss.id if boss else "" for boss in map(run.boss_at, range(len(run.content.stages)))
    )
    completed = run.status == Status.WON
    return Finished(run.seed, run.team, run.results, run.picks, run.held, bosses, completed, clicks)


def _trial(run: Run, wins: int) -> Trial:
    lineup = run.lineup()
    rests = lineup.head_start // max(1, run.content.rest_points)
    boss = lineup.boss.id if lineup.boss else ""
    return Trial(run.seed, run.stage, boss, run.team, run.held, rests, wins)


def pickled_field(content: Content, bot: Bot, compiled: bool) -> bytes:
    return pickle.dumps((json.dumps(content.to_values()), bot, compiled))


def play_pickled(pickled: bytes) -> bytes:
    """What a cluster's worker does with a `pickled_field` and a batch."""
    field, batch = pickle.loads(pickled)
    return pickle.dumps(_unpickled_field(field).play(batch))


@lru_cache(1)
def _unpickled_field(pickled: bytes) -> Field:
    values, bot, compiled = pickle.loads(pickled)
    return Field(stored_content(json.loads(values)), bot, compiled)
