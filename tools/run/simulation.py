"""Play many games with a bot, and measure them."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypedDict

from gridiron.bots.bot import Bot, bot_named
from gridiron.engine.chance import MAX_GAME, MAX_SEED
from gridiron.engine.matchup import Matchup, Site, Weather
from gridiron.errors import InputError
from gridiron.match.fixture import AVERAGE, FixtureOptions
from gridiron.rules import RuleSet
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import Counts
from gridiron.tools.metrics.formulas import SIDES, Estimate, Numbers, measure
from gridiron.tools.metrics.playbook import playbook_use
from gridiron.tools.metrics.warnings import find_warnings, limit_gauges
from gridiron.tools.run.batches import Batch, BatchSetup, all_cores, most_games, play_batch
from gridiron.tools.run.bot_batches import BotRun
from gridiron.tools.run.dispatch import Parts, Threads, play_here, play_shared
from gridiron.tools.run.loading import interpreting, warm_up
from gridiron.tools.run.python_bots import CustomBot, name_of

if TYPE_CHECKING:
    from gridiron.tools.run.cluster import Cluster

MAX_JOBS = 1024
UNNAMED = (AVERAGE, AVERAGE)
SITES = {Site.NEUTRAL: "on neutral ground", Site.HOME: "at home", Site.AWAY: "away"}


class RunOptions(TypedDict, total=False):
    """The arguments of `simulate` that say where and how to play. None changes a result."""

    jobs: int | None
    compiled: bool
    scheduler: str | None
    warm: Callable[[], float]


class Staging(TypedDict, total=False):
    """The arguments of `simulate` that say who plays: the matchup, and its teams' names."""

    matchup: Matchup
    teams: tuple[str, str]


class StagedRun(RunOptions, Staging):
    pass


def staging_for(choice: FixtureOptions, take_turns: bool = False) -> Staging:
    fixture = choice.fixture()
    return {"matchup": fixture.matchup(take_turns), "teams": choice.names(fixture)}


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
    matchup: Matchup = field(default_factory=Matchup, repr=False)
    teams: tuple[str, str] = UNNAMED

    @property
    def staging(self) -> Staging:
        return {"matchup": self.matchup, "teams": self.teams}

    @property
    def billing(self) -> str:
        """Who played, where and in what weather. Empty for the usual game."""
        matchup = self.matchup
        if matchup == Matchup() and self.teams == UNNAMED:
            return ""
        ours, theirs = ("an average team" if t == AVERAGE else f"the {t}" for t in self.teams)
        sky = "clear weather" if matchup.weather == Weather.CLEAR else matchup.weather.name.lower()
        turns = ", CPU against CPU" * matchup.take_turns
        return f"{ours}, {SITES[matchup.site]}, against {theirs}, in {sky}{turns}"

    @cached_property
    def metrics(self) -> dict[str, Estimate | None]:
        return measure(self.counts.groups)

    @cached_property
    def gauges(self) -> dict[str, Numbers]:
        return limit_gauges(self)

    @cached_property
    def down_distance(self) -> list[dict[str, Any]]:
        """The snaps at each offense, down and distance that had any."""
        snaps = self.counts.snaps.tolist()
        return [
            {"offense": name, "down": down, "distance": distance, "snaps": count}
            for side, name in enumerate(SIDES)
            for down, counts in enumerate(snaps[side], 1)
            for distance, count in enumerate(counts)
            if count
        ]

    def heading(self) -> dict[str, Any]:
        """What was played, as the JSON of a result begins."""
        return {
            "rules": self.rules.name,
            "difficulty": self.rules.difficulty,
            "player": self.player,
            "games": self.games,
            "seed": self.seed,
            "team": self.teams[0],
            "opponent": self.teams[1],
            "site": self.matchup.site.name.lower(),
            "weather": self.matchup.weather.name.lower(),
            "cpu_vs_cpu": self.matchup.take_turns,
        }

    def to_json(self) -> dict[str, Any]:
        return {
            **self.heading(),
            "metrics": {name: found and asdict(found) for name, found in self.metrics.items()},
            "down_distance": self.down_distance,
            "playbook": list(playbook_use(self)),
            "warnings": [asdict(warning) for warning in find_warnings(self)],
            "run": asdict(self.run),
        }


def simulate(
    rules: RuleSet,
    games: int = 10_000,
    player: str | Bot | CustomBot = "skilled",
    seed: int = 1,
    *,
    matchup: Matchup | None = None,
    teams: tuple[str, str] = UNNAMED,
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
    warm: Callable[[], float] = warm_up,
    on_progress: Callable[[int], None] | None = None,
    on_plays: Callable[[Records], None] | None = None,
) -> Simulation:
    """Play games 0 to `games - 1` of a seed.

    `on_progress` hears how many games are done, and `on_plays` gets each batch's plays in order.
    With a `scheduler`'s address, a Dask cluster plays the games and `jobs` is its threads.
    `warm` has the compiled engine ready, if it is needed here, and gives the seconds that took.
    """
    jobs = all_cores() if jobs is None else jobs
    check_run(games, seed, jobs)
    if games > (most := most_games(rules.engine)):
        raise InputError(
            f"{rules.name} allows such high scores that at most {most:,} games can be added up, "
            f"not {games:,}."
        )
    bot = bot_named(player) if isinstance(player, str) else player
    keep_plays, matchup = on_plays is not None, matchup or Matchup()
    own = None
    if isinstance(bot, Bot):
        setup = BatchSetup(rules.engine, bot.strategy_for(rules.engine), compiled, matchup)
        whole = Batch(setup, seed, 0, games, keep_plays)
        name, (parts, jobs, compile_seconds) = bot.name, _arrange(whole, jobs, scheduler, warm)
    elif not callable(bot):
        raise InputError(f"player must be a bot's name or a function, not {bot!r}.")
    else:
        own = BotRun(rules.engine, bot, matchup, seed, keep_plays)
        parts = own.parts(games, jobs, None if scheduler is None else _cluster_at(scheduler))
        name, compile_seconds = name_of(bot), 0.0
    counts = Counts.empty()
    started = time.perf_counter()
    with closing(parts):
        for part, rows, done in parts:
            counts.add(part)
            if on_plays:
                on_plays(rows)
            if on_progress:
                on_progress(done)
    seconds = time.perf_counter() - started
    jobs = own.jobs if own else jobs
    run = Run(seconds, compile_seconds, jobs, int(counts.histograms[0]["actions"]))
    return Simulation(rules, name, games, seed, run, counts, matchup, teams)


def other_seed(seed: int) -> int:
    """A seed for games that must be fresh: far from this one, and from any that a person types."""
    return (seed + 10**9) % (MAX_SEED + 1)


def check_run(games: int, seed: int, jobs: int | None) -> None:
    check_range("games", games, 1, MAX_GAME)
    check_range("seed", seed, 0, MAX_SEED)
    if jobs is not None:
        check_range("jobs", jobs, 1, MAX_JOBS)


def check_range(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(f"{name} must be from {least} to {most:,}, not {value}.")


def _arrange(
    whole: Batch, jobs: int, scheduler: str | None, warm: Callable[[], float]
) -> tuple[Parts, int, float]:
    """The batches to come, the jobs that will play them, and the seconds spent compiling."""
    if scheduler is not None:
        cluster = _cluster_at(scheduler)
        return play_shared(whole, cluster), cluster.cores, 0.0
    if whole.setup.compiled:
        compile_seconds = warm()
        if not interpreting():
            return play_shared(whole, Threads(jobs)), jobs, compile_seconds
    return play_here(partial(_interpret, whole), whole.count, whole.keep_plays), jobs, 0.0


def _cluster_at(scheduler: str) -> "Cluster":
    from gridiron.tools.run.cluster import connect

    cluster = connect(scheduler)
    cluster.check_workers()
    return cluster


def _interpret(whole: Batch, first: int, count: int, keep_plays: bool) -> tuple[Counts, Records]:
    played = play_batch(Batch(whole.setup, whole.seed, first, count, keep_plays))
    return played.counts, played.rows
