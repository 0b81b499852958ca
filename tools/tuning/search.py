"""The plan of a search: which `stages` run, in what order, and on how many games."""

from collections.abc import Callable, Collection

from gridiron.tools.tuning import stages
from gridiron.tools.tuning.descent import GROWTH, Descent
from gridiron.tools.tuning.goal_reader import GoalReader
from gridiron.tools.tuning.space import Point, Space
from gridiron.tools.tuning.trials import FIRST_GAMES, Trials, games_needed

# The search plays until each tolerance is this many standard errors wide.
TOLERANCE_ERRORS = 5
MOST_GAMES = 131_072

Stage = Callable[[Descent, Point], Point]

# The stages that can be left out, in the order in which they first run.
STAGE_NAMES = (
    "first_guess",
    "smooth_moves",
    "start_again",
    "sample_bounds",
    "give_up_goals",
    "restore_tables",
)


class Search:
    """`best` is always a candidate that the space allows, so it can be taken at any time.

    The stages named in `without` are left out, for the benchmark to measure what they are worth.
    """

    def __init__(
        self, space: Space, trials: Trials, player: str, without: Collection[str] = ()
    ) -> None:
        self.space, self._trials, self._player, self._without = space, trials, player, without
        self.best, self.games = space.first_allowed(), FIRST_GAMES

    def run(self) -> None:
        self._set_out(self.best)
        self._start_again()
        self._apply(stages.sample_bounds)
        while self.games < (needed := self.games_needed(TOLERANCE_ERRORS, MOST_GAMES)):
            # A last round barely larger than the one before would tell nothing new.
            last = needed <= 2 * GROWTH * self.games
            self.games = needed if last else GROWTH * self.games
            self._descent.begin_round(self.best, self.games)
            self._apply(Descent.descend, stages.give_up_goals)
            if last or self._descent.is_clearly_missed(self.best):
                break
        self._apply(stages.give_up_goals, stages.restore_tables)
        # Other bots' goals were set aside or forecast, and the last moves may have spoilt one.
        for _ in self.space.difficulty.goals:
            if not self._descent.begin_round(self.best, self.games):
                break
            self._apply(Descent.descend)

    def run_briefly(self) -> None:
        """Only go downhill, from rules that are already near what is wanted."""
        reader = GoalReader(self.space, self._trials, self._player, self.best)
        self._descent = Descent(reader, self.best, self._keep)
        for self.games in (FIRST_GAMES, GROWTH * FIRST_GAMES):
            self._descent.begin_round(self.best, self.games)
            self._apply(Descent.descend)

    def games_needed(self, errors: float, most: int) -> int:
        readings = self._descent.reader.read(self.best, self.games)
        return games_needed(self.space.difficulty.goals, readings, errors, most)

    def _set_out(self, start: Point, *, other_way: bool = False) -> None:
        """Go as far as few games lead. The usual way moves smoothly only if there is no guess."""
        reader = GoalReader(self.space, self._trials, self._player, start)
        self.best, self._descent = start, Descent(reader, start, self._keep)
        self._apply(stages.first_guess)
        reader.measure_all(self.best, self.games, slow_too=False)
        if (self.best == start) != other_way:
            self._apply(stages.smooth_moves)
        self._apply(Descent.descend)

    def _start_again(self) -> None:
        """If tables have stalled short of a goal, set out the other way and keep the better end."""
        best, descent = self.best, self._descent
        if "start_again" in self._without or not (best.tables and descent.is_clearly_missed(best)):
            return
        try:
            self._set_out(descent.start, other_way=True)
            if self._descent.cost(self.best) < descent.cost(best):
                best, descent = self.best, self._descent
        finally:
            self.best, self._descent = best, descent

    def _apply(self, *plan: Stage) -> None:
        for stage in plan:
            if stage.__name__ not in self._without:
                self.best = stage(self._descent, self.best)

    def _keep(self, best: Point) -> None:
        self.best = best
