"""The plan of a search: a descent on few games, ways out of a dead end, and then more games."""

import numpy as np

from gridiron.tools.tuning.descent import GROWTH, Descent
from gridiron.tools.tuning.goal_reader import GoalReader
from gridiron.tools.tuning.scoring import COMFORTABLE
from gridiron.tools.tuning.slopes import Slopes
from gridiron.tools.tuning.space import Space
from gridiron.tools.tuning.trials import FIRST_GAMES, Trials, games_needed

TOLERANCE_ERRORS = 5
MOST_GAMES = 131_072
MOST_SWEEPS = 3
SWEPT_ENTRIES = 14
SAMPLES = 32
STIFFNESSES = 100, 10
ROUGH_STEPS = 4
# While a miss is above SAFE, the tables' looks count for less and less, if that relieves it.
SAFE = 0.85
RELAXING = 4
LEAST_SHAPER = 0.02
LEAST_RELIEF = 0.1
# A smaller miss than this is never given up.
HOPELESS = 1.6


class Search(Descent):
    def __init__(self, space: Space, trials: Trials, player: str) -> None:
        super().__init__(space)
        self._trials, self._player, self._first = trials, player, self.best

    def run(self) -> None:
        self._set_out(stiffly=None)
        if self.best.tables and self._is_clearly_missed():
            self._start_again()
        if self._is_clearly_missed():
            self._explore()
        self._relax()
        while self.games < (needed := self.games_needed(TOLERANCE_ERRORS, MOST_GAMES)):
            # A last stage barely larger than the one before would tell nothing new.
            last = needed <= 2 * GROWTH * self.games
            self._begin_stage(needed if last else GROWTH * self.games)
            self._descend()
            self._make_room()
            if last or self._is_clearly_missed():
                break
        while self._concede():
            self._descend()
        self._polish()
        self._undo()
        for _ in self._space.difficulty.goals:
            if not self._begin_stage(self.games):
                break
            self._descend()

    def games_needed(self, errors: float, most: int) -> int:
        readings = self._reader.read(self.best, self.games)
        return games_needed(self._space.difficulty.goals, readings, errors, most)

    def _set_out(self, stiffly: bool | None) -> None:
        """Go as far as few games lead. Unless told, go stiffly if there is no first guess."""
        self._reader = GoalReader(self._space, self._trials, self._player, self._first)
        self._slopes = Slopes(self._reader, self._first)
        self.best, self._tried, self._probed = self._first, set(), None
        self._guess()
        self._reader.measure_all(self.best, FIRST_GAMES, slow_too=False)
        self._went_stiffly = self.best == self._first if stiffly is None else stiffly
        if self._went_stiffly:
            self._rough_out()
        self._fit_shapes()
        self._descend()

    def _fit_shapes(self) -> None:
        """Shapes come first. A yard sways a win rate so much that it would veto every such move."""
        if self.best.tables and self._misshapen():
            with self._reader.easing_win_rates(self.best, self.games):
                self._descend()
                for _ in range(MOST_SWEEPS):
                    if not self._sweep():
                        break
                    self._descend()

    def _sweep(self) -> bool:
        """Play out small moves one by one. No forecast sees how a bot's calls will answer them."""
        shaper, before, signs = self._reader.measures.shaper, self.best, self._misshapen()
        assert shaper
        for place in shaper.common_entries(signs)[:SWEPT_ENTRIES]:
            for point in [shaper.nudged(self.best, *place, way) for way in (1, -1)]:
                if self._space.allows(point) and self._cost(point) < self._cost(self.best):
                    self.best = point
                    break
        return self.best != before

    def _misshapen(self) -> set[int]:
        """The signs of the tables behind the shape that is most missed, if it is at risk."""
        misses = self._reader.misses(self.best, self.games) * self._reader.measures.scoring.is_shape
        shape = self._space.difficulty.goals[misses.argmax()].shape
        if not shape or misses.max() <= SAFE:
            return set()
        return {"player": {1}, "cpu": {-1}, None: {1, -1}}[shape.offense]

    def _start_again(self) -> None:
        """Take the other way from the start, and keep the better end."""
        cost, kept = self._cost(self.best), (self.best, self._reader, self._slopes, self._probed)
        try:
            self._set_out(stiffly=not self._went_stiffly)
            if self._cost(self.best) < cost:
                kept = self.best, self._reader, self._slopes, self._probed
        finally:
            self.best, self._reader, self._slopes, self._probed = kept

    def _begin_stage(self, games: int) -> bool:
        """Returns whether a goal that was set aside needs work again."""
        self.games, self._tried = games, {self.best}
        if woken := self._reader.measure_all(self.best, games):
            self._probed = None
        return woken

    def _guess(self) -> None:
        """Start from the gains in a goal's play-by-play, if they bring the shapes nearer."""
        shaper, goals = self._reader.measures.shaper, self._space.difficulty.goals
        real = [goal.shape.reference for goal in goals if goal.shape and goal.shape.reference]
        if not shaper or not real or self._is_comfortable():
            return
        if real[0].usual_gains:
            guess = shaper.as_played(self.best, real[0].usual_gains)
        else:
            guess = shaper.like(self.best, real[0].gains, real[0].first_down)
        shapes = self._reader.measures.scoring.is_shape
        if self._space.allows(guess):
            old, new = (self._reader.misses(p, self.games)[shapes] for p in (self.best, guess))
            if old.max() > 1 and new.sum() < old.sum():
                self.best = guess

    def _rough_out(self) -> None:
        """Move tables stiffly at first. From afar, detail fits only the model's errors."""
        shaper = self._reader.measures.shaper
        if not shaper or self._reader.misses(self.best, self.games).max() <= 1:
            return
        for stiffness in STIFFNESSES:
            shaper.stiffness = stiffness
            self._descend(ROUGH_STEPS)
        shaper.stiffness = 1

    def _explore(self) -> None:
        """Look all over the dials' bounds, for when the slopes are flat or lead nowhere."""
        stalled = self.best
        samples = [point for point in self._space.samples(stalled, SAMPLES) if point != stalled]
        costs = {point: self._cost(point) for point in samples if self._space.allows(point)}
        if costs and min(costs.values()) < self._cost(stalled):
            self.best = min(costs, key=costs.__getitem__)
            self._probe()
            self._descend()

    def _make_room(self) -> None:
        self._relax()
        while self._concede():
            self._descend()

    def _relax(self) -> None:
        """Goals come before the tables' looks, but only a goal that gains by it may spoil them."""
        shaper = self._reader.measures.shaper
        while shaper and shaper.weight > LEAST_SHAPER and (short := self._shortfall()) > 0:
            kept = self.best, shaper.weight
            shaper.weight, self._tried = shaper.weight / RELAXING, {self.best}
            self._descend()
            if self._shortfall() > short - min(short / 2, LEAST_RELIEF):
                self.best, shaper.weight = kept
                return

    def _shortfall(self) -> float:
        """How far the goals are from being safely met, in tolerances."""
        return float(np.maximum(self._reader.misses(self.best, self.games) - SAFE, 0).sum())

    def _concede(self) -> bool:
        """Give up the worst of the goals that are out of reach, if it is spoiling others."""
        misses = self._reader.misses(self.best, self.games)
        if misses.max() < HOPELESS or (misses > SAFE).sum() < 2 or not self._is_clearly_missed():
            return False
        self._reader.concede(int(misses.argmax()), self.best, self.games)
        self._tried = {self.best}
        return True

    def _undo(self) -> None:
        """Put back the tables that the goals turn out not to need, which noise may have moved."""
        first, everything = self._first, range(len(self._first.tables))
        for tables in [everything, *([at] for at in everything)]:
            worth = self.best.worth
            worth[tables] = first.worth[tables]
            point = self.best.with_worth(worth)
            if point == self.best or not self._space.allows(point):
                continue
            reader, model = self._reader, self._slopes.model(self.best, self.games)
            enough = np.maximum(reader.misses(self.best, self.games), COMFORTABLE)
            hope = reader.measures.scoring.misses(model.values + model.change(point))
            if (hope <= 2 * enough).all() and (reader.misses(point, self.games) <= enough).all():
                self.best = point
