"""A whole tuning: the search of each difficulty, and then the check on games that it never saw."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from gridiron.engine.chance import MAX_SEED
from gridiron.errors import InputError
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.simulation import check_run
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.results import GoalResult, TunedDifficulty, Tuning
from gridiron.tools.tuning.search import Search
from gridiron.tools.tuning.space import Neighbour, Point, Space
from gridiron.tools.tuning.task import TuningTask
from gridiron.tools.tuning.trials import FIRST_GAMES, SLOW_GAMES, GameRunner, Trials

# The check's seed is this far from the search's, and so from any seed that a person would type.
CHECK_SEED_OFFSET = 10**9
# The check plays until each tolerance is this many standard errors wide.
CHECK_ERRORS = 6
FEWEST_CHECK_GAMES = 8192
MOST_CHECK_GAMES = 524_288


def tune(
    task: TuningTask,
    seed: int = 1,
    *,
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
    on_progress: Callable[[str, int], None] | None = None,
    without: Collection[str] = (),
) -> Tuning:
    """Search, then check. Ctrl-C gives the best so far, unchecked and marked `interrupted`.

    `on_progress` hears what is being done, and how many games have been played in all.
    `without` names stages of the search to leave out.
    """
    jobs = all_cores() if jobs is None else jobs
    check_run(1, seed, jobs)
    started = time.perf_counter()
    run = _Run(task, seed, GameRunner(jobs, compiled, scheduler), on_progress, without)
    # Outwards from the anchor, so that each of the others has a tuned neighbour to stay beside.
    order = sorted(range(len(task.difficulties)), key=lambda at: abs(at - task.anchor))
    try:
        for at in order:
            run.search(at)
        difficulties, interrupted = [run.checked(at) for at in sorted(order)], False
    except KeyboardInterrupt:
        for at in order:
            run.begin(at)
        difficulties, interrupted = [run.unchecked(at) for at in sorted(order)], True
    seconds, runner = time.perf_counter() - started, run.runner
    return Tuning(
        task, difficulties, interrupted, runner.games, seed, run.check_seed, seconds, runner.jobs
    )


def check(fresh: Trials, point: Point, goal: Goal, games: int, player: str) -> GoalResult:
    """Bots other than `player` may be slow, and play no more games than settle their goals."""
    few = FIRST_GAMES if goal.needs_others(player) else games
    reading = fresh.settle(point, goal, *(SLOW_GAMES if goal.is_slow(player) else (few, games)))
    return GoalResult(goal, reading.estimate(goal), reading.games)


@dataclass
class _Run:
    task: TuningTask
    seed: int
    runner: GameRunner
    on_progress: Callable[[str, int], None] | None
    without: Collection[str]
    searches: dict[int, Search] = field(default_factory=dict)

    @property
    def check_seed(self) -> int:
        return (self.seed + CHECK_SEED_OFFSET) % (MAX_SEED + 1)

    def begin(self, at: int) -> Search:
        """A difficulty's search, which has a `best` before it plays any game."""
        if at not in self.searches:
            task, neighbour = self.task, None
            if at != task.anchor:
                tuned = self.searches[at - 1 if at > task.anchor else at + 1]
                neighbour = Neighbour(tuned.space, tuned.best, is_easier=at > task.anchor)
            space = Space(task.difficulties[at], neighbour)
            trials = Trials(space, self.seed, self.runner)
            try:
                self.searches[at] = Search(space, trials, task.player, self.without)
            except InputError as error:
                raise InputError(f"{task.path}: {error}") from None
        return self.searches[at]

    def search(self, at: int) -> None:
        search = self.begin(at)
        self._announce(at, lambda: f"Searching with {search.games:,} games a candidate")
        search.run()

    def checked(self, at: int) -> TunedDifficulty:
        search, goals = self.searches[at], self.task.difficulties[at].goals
        games = max(FEWEST_CHECK_GAMES, search.games_needed(CHECK_ERRORS, MOST_CHECK_GAMES))
        self._announce(at, lambda: f"Checking on {games:,} fresh games")
        fresh = Trials(search.space, self.check_seed, self.runner)
        outcomes = [check(fresh, search.best, goal, games, self.task.player) for goal in goals]
        return _tuned(search, outcomes, games)

    def unchecked(self, at: int) -> TunedDifficulty:
        outcomes = [GoalResult(goal, None) for goal in self.task.difficulties[at].goals]
        return _tuned(self.searches[at], outcomes, 0)

    def _announce(self, at: int, doing: Callable[[], str]) -> None:
        heading = f"{self.task.difficulties[at].name}: " if self.task.is_ladder else ""
        if show := self.on_progress:
            self.runner.on_games = lambda games: show(heading + doing(), games)


def _tuned(search: Search, outcomes: list[GoalResult], games: int) -> TunedDifficulty:
    before, settings = search.space.difficulty.rules, search.space.settings_at(search.best)
    after, held_back = before.changed(settings), search.space.held_back(search.best)
    return TunedDifficulty(before.difficulty, before, after, settings, outcomes, games, held_back)
