"""Play many games with a bot, and measure them."""

import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from gridiron.bots.roster import Bot, bot_named
from gridiron.engine.chance import MAX_GAME, MAX_SEED
from gridiron.engine.rules import Rules
from gridiron.engine.state import FIELD_LENGTH, LAST_DOWN
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.tools.batches import Batch, Counts, Setup, all_cores, play_batches
from gridiron.tools.metrics import SIDES, Estimate, measure
from gridiron.tools.records import Records

MAX_JOBS = 1024
# Games to a batch: enough to be worth a thread's while, and few enough to stop at once.
COMPILED_BATCH = 1024
LOGGED_BATCH = 64
INTERPRETED_BATCH = 8


@dataclass(frozen=True)
class Run:
    """How a simulation went. Nothing else in a result depends on the machine."""

    seconds: float
    compile_seconds: float
    jobs: int
    actions: int


@dataclass(frozen=True)
class Simulation:
    rules: RuleSet
    player: str
    games: int
    seed: int
    run: Run
    counts: Counts = field(repr=False)

    @cached_property
    def metrics(self) -> dict[str, Estimate | None]:
        return measure(self.counts.groups)

    @cached_property
    def down_distance(self) -> list[dict[str, Any]]:
        """The snaps at each offense, down and distance that had any."""
        snaps = self.counts.census[0]["sides"]["downs"]["snaps"].tolist()
        return [
            {"offense": name, "down": down, "distance": distance, "snaps": count}
            for side, name in enumerate(SIDES)
            for down in range(1, LAST_DOWN + 1)
            for distance in range(1, FIELD_LENGTH)
            if (count := snaps[side][down - 1][distance])
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            "rules": self.rules.name,
            "difficulty": self.rules.difficulty,
            "player": self.player,
            "games": self.games,
            "seed": self.seed,
            "metrics": {name: found and asdict(found) for name, found in self.metrics.items()},
            "down_distance": self.down_distance,
            "run": asdict(self.run),
        }


def simulate(
    rules: RuleSet,
    games: int = 10_000,
    player: str | Bot = "skilled",
    seed: int = 1,
    *,
    jobs: int | None = None,
    compiled: bool = True,
    on_progress: Callable[[int], None] | None = None,
    on_plays: Callable[[Records], None] | None = None,
) -> Simulation:
    """Play games 0 to `games - 1` of a seed.

    `on_progress` hears how many games are done, and `on_plays` gets each batch's plays in order.
    """
    jobs = all_cores() if jobs is None else jobs
    check_run(games, seed, jobs)
    bot = bot_named(player) if isinstance(player, str) else player
    setup = Setup(rules.engine, bot.mind_for(rules.engine), compiled)
    compile_seconds = warm_up() if compiled else 0.0
    counts = Counts.empty()
    started = time.perf_counter()
    for played in play_batches(_batches(setup, seed, games, on_plays is not None), jobs):
        counts.add(played.counts)
        if on_plays:
            on_plays(played.rows)
        if on_progress:
            on_progress(played.batch.first + played.batch.count)
    seconds = time.perf_counter() - started
    run = Run(seconds, compile_seconds, jobs, int(counts.census[0]["actions"]))
    return Simulation(rules, bot.name, games, seed, run, counts)


def check_run(games: int, seed: int, jobs: int | None) -> None:
    check_range("games", games, 1, MAX_GAME)
    check_range("seed", seed, 0, MAX_SEED)
    if jobs is not None:
        check_range("jobs", jobs, 1, MAX_JOBS)


def check_range(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(f"{name} must be from {least} to {most:,}, not {value}.")


def warm_up(on_compile: Callable[[], None] | None = None) -> float:
    """Have the compiled loop ready. Return the seconds spent compiling: none, if it was cached.

    `on_compile` is called once, just before any compiling starts.
    """
    from numba.core import event

    from gridiron.tools.compiler import compiled_loop

    starts: list[float] = []

    class Watcher(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            if on_compile and not starts:
                on_compile()
            starts.append(time.perf_counter())

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Watcher()):
        compiled_loop()
    return time.perf_counter() - starts[0] if starts else 0.0


def _batches(setup: Setup, seed: int, games: int, keep_plays: bool) -> Iterator[Batch]:
    size = LOGGED_BATCH if keep_plays else COMPILED_BATCH
    if not setup.compiled:
        size = INTERPRETED_BATCH
    size = max(1, size // _slowness(setup.rules))
    for first in range(0, games, size):
        yield Batch(setup, seed, first, min(size, games - first), keep_plays)


def _slowness(rules: Rules) -> int:
    """About how many times a usual game's plays a game can have."""
    clock = rules.clock
    quickest = min(clock.run_seconds, clock.complete_seconds, clock.incomplete_seconds)
    return max(1, clock.quarter_minutes // quickest)
