"""How each goal moves with each setting, measured by probes and corrected by every step."""

import numpy as np

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.forecast import can_forecast
from gridiron.tools.tuning.goal_reader import GoalReader
from gridiron.tools.tuning.model import LocalModel
from gridiron.tools.tuning.scoring import COMFORTABLE
from gridiron.tools.tuning.space import Point
from gridiron.tools.tuning.trials import FIRST_GAMES

# A probe moves a number by this share of its span, and a table by this share of a first down.
PROBE = 0.15
TABLE_PROBE = 0.3
# A step much shorter than this is mostly noise, and says little about the slopes.
TELLING_STEP = 0.04
# A difference is doubted by this many standard errors.
DOUBT = 2


class Slopes:
    """A row for each coordinate, and a column for each part of each goal's reading."""

    def __init__(self, reader: GoalReader, start: Point) -> None:
        self._reader, self._space = reader, reader.measures.space
        self._goals = self._space.difficulty.goals
        parts = len(reader.values(start, FIRST_GAMES))
        self._rows = np.zeros((len(reader.measures.coordinates(start)), parts))

    def model(self, centre: Point, games: int) -> LocalModel:
        reader = self._reader
        forecast = reader.forecast(centre, games) if centre.tables else []
        slopes = self._rows * self._parts_of([reader.is_played(goal) for goal in self._goals])
        return LocalModel(reader.measures, centre, reader.values(centre, games), slopes, forecast)

    def learn(self, model: LocalModel, point: Point, change: Numbers, error: Numbers) -> None:
        """Broyden's update: bend the slopes to fit the step just measured."""
        measures = self._reader.measures
        step = measures.coordinates(point) - measures.coordinates(model.centre)
        surprise = np.nan_to_num(change - model.change(point))
        if point.tables:
            # The forecast is near enough that a surprise within the noise is more likely noise.
            surprise = np.sign(surprise) * np.maximum(np.abs(surprise) - error, 0)
        # Coordinates do not show all of a change in tables, so they take only part of the blame.
        unseen = measures.reshaping(point, model.centre) ** 2 / max(1, 2 * len(point.tables))
        length = np.sum(step**2) + TELLING_STEP**2 + unseen
        self._rows = self._rows + np.outer(step, surprise) / length

    def probe(self, centre: Point, games: int) -> bool:
        """Measure on paired games the slopes that no forecast gives. Returns if there are any."""
        for at in range(len(centre.units)):
            below, above = self._nudged(centre, at, -1), self._nudged(centre, at, 1)
            moved = (above.units[at] - below.units[at]) / self._space.span[at]
            self._rows[at] = self._clear_change(above, below, games) / moved if moved else 0
        tilted = [self._probe_table(centre, at, games) for at in range(len(centre.tables))]
        return bool(centre.units) or any(tilted)

    def _probe_table(self, centre: Point, at: int, games: int) -> bool:
        reader, shaper = self._reader, self._reader.measures.shaper
        unknown = np.array([not can_forecast(goal) for goal in self._goals])
        if not shaper or not (unknown & (reader.misses(centre, FIRST_GAMES) > COMFORTABLE)).any():
            return False
        rows = len(centre.units) + 2 * at + np.arange(2)
        yards, steps, changes = max(2, round(TABLE_PROBE * shaper.series)), [], []
        for coordinate in range(len(rows)):
            above, below = (shaper.tilted(centre, at, coordinate, way * yards) for way in (1, -1))
            above, below = (each if self._space.allows(each) else centre for each in (above, below))
            steps.append(
                (reader.measures.coordinates(above) - reader.measures.coordinates(below))[rows]
            )
            changes.append(self._clear_change(above, below, games))
        slopes = np.linalg.lstsq(np.array(steps), np.array(changes), rcond=0.1)[0]
        self._rows[rows] = np.where(self._parts_of(unknown.tolist()), slopes, self._rows[rows])
        return True

    def _clear_change(self, point: Point, other: Point, games: int) -> Numbers:
        """What may well be noise is no reason to move a number."""
        change, error = self._reader.difference(point, other, games)
        return np.where(np.abs(change) > DOUBT * error, change, 0)

    def _nudged(self, centre: Point, at: int, direction: int) -> Point:
        """A candidate with one number moved a probe's length, or as far as is allowed."""
        space = self._space
        units = max(1, round(PROBE * space.span[at]))
        while units:
            position = centre.position
            position[at] += direction * units
            point = centre.with_units(np.clip(position, space.least, space.most))
            if space.allows(point):
                return point
            units //= 2
        return centre

    def _parts_of(self, chosen: list[bool]) -> Numbers:
        sizes = [place.stop - place.start for place in self._reader.measures.scoring.places]
        return np.repeat(chosen, sizes).astype(float)
