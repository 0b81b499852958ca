"""How each goal moves with each dial and table, measured by probes and corrected by every step."""

import numpy as np

from gridiron.tools.metrics.formulas import Numbers
from gridiron.tools.tuning.forecast import PLAY_TABLES, can_forecast
from gridiron.tools.tuning.model import Model
from gridiron.tools.tuning.scoring import COMFORTABLE
from gridiron.tools.tuning.space import Point
from gridiron.tools.tuning.survey import Survey
from gridiron.tools.tuning.trials import FIRST_GAMES

# A probe turns a dial by this share of its span, and tilts a table by this share of a first down.
PROBE = 0.15
TABLE_PROBE = 0.3
# A step much shorter than this is mostly noise, and says little about the slopes.
TELLING_STEP = 0.04
# A difference is doubted by this many standard errors.
DOUBT = 2


class Slopes:
    """A row for each lever, and a column for each part of each goal's reading."""

    def __init__(self, survey: Survey, start: Point) -> None:
        self._survey, self._space = survey, survey.measures.space
        self._goals = self._space.rung.goals
        parts = len(survey.values(start, FIRST_GAMES))
        self._rows = np.zeros((len(survey.measures.levers(start)), parts))

    def model(self, centre: Point, games: int) -> Model:
        survey = self._survey
        forecast = survey.forecast(centre, games) if centre.tables else []
        slopes = self._rows * self._parts_of([survey.is_played(goal) for goal in self._goals])
        return Model(survey.measures, centre, survey.values(centre, games), slopes, forecast)

    def learn(self, model: Model, point: Point, change: Numbers, error: Numbers) -> None:
        """Broyden's update: bend the slopes to fit the step just measured."""
        measures = self._survey.measures
        step = measures.levers(point) - measures.levers(model.centre)
        surprise = np.nan_to_num(change - model.change(point))
        if point.tables:
            # The forecast is near enough that a surprise within the noise is more likely noise.
            surprise = np.sign(surprise) * np.maximum(np.abs(surprise) - error, 0)
        # Levers do not show all of a change in tables, so they take only part of the blame.
        unseen = measures.reshaping(point, model.centre) ** 2 / max(1, 2 * len(point.tables))
        length = np.sum(step**2) + TELLING_STEP**2 + unseen
        self._rows = self._rows + np.outer(step, surprise) / length

    def probe(self, centre: Point, games: int) -> bool:
        """Measure on paired games the slopes that no forecast gives. Returns if there are any."""
        for at in range(len(centre.notches)):
            below, above = self._nudged(centre, at, -1), self._nudged(centre, at, 1)
            turned = (above.notches[at] - below.notches[at]) / self._space.span[at]
            self._rows[at] = self._clear_change(above, below, games) / turned if turned else 0
        tilted = [self._probe_table(centre, at, games) for at in range(len(centre.tables))]
        return bool(centre.notches) or any(tilted)

    def _probe_table(self, centre: Point, at: int, games: int) -> bool:
        survey, looks = self._survey, self._survey.measures.looks
        counted = self._space.rung.tables[at].paths[0] in PLAY_TABLES
        unknown = np.array([not (counted and can_forecast(goal)) for goal in self._goals])
        if not looks or not (unknown & (survey.misses(centre, FIRST_GAMES) > COMFORTABLE)).any():
            return False
        rows = len(centre.notches) + 2 * at + np.arange(2)
        yards, steps, changes = max(2, round(TABLE_PROBE * looks.series)), [], []
        for lever in range(len(rows)):
            above, below = (looks.tilted(centre, at, lever, way * yards) for way in (1, -1))
            above, below = (each if self._space.allows(each) else centre for each in (above, below))
            steps.append((survey.measures.levers(above) - survey.measures.levers(below))[rows])
            changes.append(self._clear_change(above, below, games))
        slopes = np.linalg.lstsq(np.array(steps), np.array(changes), rcond=0.1)[0]
        self._rows[rows] = np.where(self._parts_of(unknown.tolist()), slopes, self._rows[rows])
        return True

    def _clear_change(self, point: Point, other: Point, games: int) -> Numbers:
        """What may well be noise is no reason to turn a dial."""
        change, error = self._survey.difference(point, other, games)
        return np.where(np.abs(change) > DOUBT * error, change, 0)

    def _nudged(self, centre: Point, at: int, direction: int) -> Point:
        """A candidate with one dial turned a probe's length, or as far as is allowed."""
        space = self._space
        notches = max(1, round(PROBE * space.span[at]))
        while notches:
            turned = centre.turned
            turned[at] += direction * notches
            point = centre.with_notches(np.clip(turned, space.least, space.most))
            if space.allows(point):
                return point
            notches //= 2
        return centre

    def _parts_of(self, chosen: list[bool]) -> Numbers:
        sizes = [place.stop - place.start for place in self._survey.measures.scoring.places]
        return np.repeat(chosen, sizes).astype(float)
