"""A whole tuning: the search of each difficulty, and then the check on games that it never saw."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from gridiron.errors import InputError
from gridiron.rules.fields import in_words
from gridiron.tools.metrics.thresholds import thresholds
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.simulation import check_run, other_seed
from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.pursuit import Pursuit
from gridiron.tools.tuning.results import GoalResult, TunedDifficulty, Tuning
from gridiron.tools.tuning.space import Neighbour, Point, Space
from gridiron.tools.tuning.task import TuningTask
from gridiron.tools.tuning.trade_off import trace_curve
from gridiron.tools.tuning.trials import FIRST_GAMES, SLOW_GAMES, GameRunner, Trials, games_needed
from gridiron.tools.tuning.trimming import trimmed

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
    runner = GameRunner(jobs, compiled, scheduler, players=task.players)
    run = _Run(task, seed, runner, on_progress, without)
    # Outwards from the anchor, so that each of the others has a tuned neighbour to stay beside.
    order = sorted(range(len(task.difficulties)), key=lambda at: abs(at - task.anchor))
    try:
        for at in order:
            run.search(at)
        curve = run.trade_off()
        run.trim()
        difficulties, interrupted = [run.checked(at) for at in sorted(order)], False
    except KeyboardInterrupt:
        curve = []
        for at in order:
            run.begin(at)
        difficulties, interrupted = [run.unchecked(at) for at in sorted(order)], True
    effort = runner.games, seed, run.check_seed, time.perf_counter() - started, runner.jobs
    return Tuning(task, difficulties, interrupted, *effort, curve)


def check(fresh: Trials, point: Point, goal: Goal, games: int, player: str) -> GoalResult:
    """Bots other than `player` may be slow, and play no more games than settle their goals."""
    few = FIRST_GAMES if goal.needs_others(player) and not goal.aim else games
    reading = fresh.settle(point, goal, *(SLOW_GAMES if goal.is_slow(player) else (few, games)))
    return GoalResult(goal, reading.estimate(goal), reading.games)


@dataclass
class _Run:
    task: TuningTask
    seed: int
    runner: GameRunner
    on_progress: Callable[[str, int], None] | None
    without: Collection[str]
    searches: dict[int, Pursuit] = field(default_factory=dict)
    fresh: dict[int, Trials] = field(default_factory=dict)

    @property
    def check_seed(self) -> int:
        return other_seed(self.seed)

    def begin(self, at: int) -> Pursuit:
        """A difficulty's search, which has a `best` before it plays any game."""
        if at not in self.searches:
            task, neighbour = self.task, None
            if at != task.anchor:
                tuned = self.searches[at - 1 if at > task.anchor else at + 1]
                neighbour = Neighbour(tuned.space, tuned.best, is_easier=at > task.anchor)
            space = Space(task.difficulties[at], neighbour)
            trials = Trials(space, self.seed, self.runner)
            try:
                self.searches[at] = Pursuit(trials, task.player, task.allowed, self.without)
            except InputError as error:
                raise InputError(f"{task.path}: {error}") from None
        return self.searches[at]

    def search(self, at: int) -> None:
        search = self.begin(at)

        def doing() -> str:
            faults = in_words([thresholds().faults[id] for id in search.guarded] or [""], "or")
            again = f" again, for rules without {faults}," * bool(faults)
            return f"Searching{again} with {search.games:,} games a candidate"

        self._announce(at, doing)
        search.run()

    def trade_off(self) -> list[TunedDifficulty]:
        """The curve's points. Where both goals are to be pushed, the middle one is the answer."""
        pair, search = self.task.trade_off, self.searches[self.task.anchor]
        aims = sum(bool(goal.aim) for goal in pair)
        if not pair or (not aims and search.meets(search.best, pair)):
            return []
        self._announce(0, lambda: f"Trading {pair[0].name} for {pair[1].name}")
        points = trace_curve(search, pair, self.task.trade_off_points)
        if aims == len(pair):
            search.best = points[len(points) // 2]
        points = [self._trimmed([(search, point)])[0] for point in points]
        return [self.checked(0, point) for point in points]

    def trim(self) -> None:
        searches = list(self.searches.values())
        points = self._trimmed([(search, search.best) for search in searches])
        for search, point in zip(searches, points, strict=True):
            search.best = point

    def _trimmed(self, answers: Sequence[tuple[Pursuit, Point]]) -> list[Point]:
        if "unreached_entries" in self.task.allowed:
            return [point for _, point in answers]
        return trimmed([(search.trials, point) for search, point in answers])

    def checked(self, at: int, point: Point | None = None) -> TunedDifficulty:
        search, goals = self.searches[at], self.task.difficulties[at].goals
        point, player = point or search.best, self.task.player
        quick = [goal for goal in goals if not goal.is_slow(player)]
        readings = [search.trials.read(point, goal, FIRST_GAMES) for goal in quick]
        needed = games_needed(quick, readings, CHECK_ERRORS, MOST_CHECK_GAMES)
        games = max(FEWEST_CHECK_GAMES, needed)
        self._announce(at, lambda: f"Checking on {games:,} fresh games")
        fresh = self.fresh.setdefault(at, Trials(search.space, self.check_seed, self.runner))
        outcomes = [check(fresh, point, goal, games, player) for goal in goals]
        return _tuned(search, point, outcomes, games)

    def unchecked(self, at: int) -> TunedDifficulty:
        outcomes = [GoalResult(goal, None) for goal in self.task.difficulties[at].goals]
        return _tuned(self.searches[at], self.searches[at].best, outcomes, 0)

    def _announce(self, at: int, doing: Callable[[], str]) -> None:
        heading = f"{self.task.difficulties[at].name}: " if self.task.is_ladder else ""
        if show := self.on_progress:
            self.runner.on_games = lambda games: show(heading + doing(), games)


def _tuned(
    search: Pursuit, point: Point, outcomes: list[GoalResult], games: int
) -> TunedDifficulty:
    before, settings = search.space.difficulty.rules, search.space.settings_at(point)
    return TunedDifficulty(
        *(before.difficulty, before, before.changed(settings), settings, outcomes, games),
        held_back=search.space.held_back(point),
        guarded=search.guarded,
        hollow=search.hollow,
        brought=search.brought,
    )
