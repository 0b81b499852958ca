"""The win-chance model as a browser has it: fitted when the site was built, and read without NumPy.

It is `model.WinModel` for one spot at a time, and a test holds the two to the same answers. It was
fitted with even teams, so other teams, home field and weather move the expected margin instead.
"""

import hashlib
import json
import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from operator import mul
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gridiron.advice import shape
from gridiron.advice.shape import GamePace
from gridiron.data import DATA
from gridiron.engine.clock import period_seconds
from gridiron.engine.matchup import AVERAGE_RATING, Matchup, Site, Weather
from gridiron.engine.rules import Rules
from gridiron.engine.state import QUARTERS, Stage

if TYPE_CHECKING:
    from gridiron.tools.run.rollout import Spot

FOLDER = DATA / "models"


def model_path(values: Mapping[str, Any]) -> Path:
    """Where the model for a `RuleSet.values` is, if there is one. A playoff's is its season's."""
    settings = {**values, "overtime": {**values["overtime"], "periods": 0}}
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    return FOLDER / f"{digest.hexdigest()[:16]}.json"


def matchup_features(matchup: Matchup) -> list[float]:
    """All zeros for even teams on a neutral field in clear weather."""
    return [
        *(rating - AVERAGE_RATING for side in matchup.sides for rating in astuple(side.ratings)),
        *(matchup.site == site for site in Site if site != Site.NEUTRAL),
        *(matchup.weather == weather for weather in Weather if weather != Weather.CLEAR),
    ]


@dataclass(frozen=True)
class PreparedModel:
    pace: GamePace
    stand_in: str
    # A weight for each feature of a situation, of the game, and of the matchup.
    point_weights: list[float]
    weights: list[float]
    drifts: list[float]

    @classmethod
    def read(cls, path: Path) -> "PreparedModel":
        stored = json.loads(path.read_bytes())
        return cls(**stored | {"pace": GamePace(**stored["pace"])})

    def drift_for(self, matchup: Matchup) -> float:
        return self.pace.drift + _dot(self.drifts, matchup_features(matchup))

    def chance(self, spot: "Spot", rules: Rules, drift: float) -> float:
        if spot.over:
            return (1 + (spot.lead > 0) - (spot.lead < 0)) / 2
        worth = _dot(self.point_weights, _situation_features(spot, rules))
        features = _game_features(spot, worth, rules, self.pace, drift)
        return (1 + math.tanh(_dot(self.weights, features) / 2)) / 2

    def horizon(self, spot: "Spot", rules: Rules) -> int:
        """How far a rollout must play before the model can be trusted."""
        (game, half), play = _seconds_left(spot, rules), self.pace.seconds
        if min(game, 2 * period_seconds(rules, 1)) <= shape.LAST_PLAYS * play:
            return shape.THE_END
        closing = spot.period <= 2 and half <= shape.LAST_PLAYS_OF_HALF * play
        return shape.HALFTIME if closing else shape.NEXT_SNAP


def _dot(weights: Sequence[float], features: Sequence[float]) -> float:
    return float(sum(map(mul, weights, features)))


def _hats(value: float, knots: Sequence[float]) -> list[float]:
    at = min(max(bisect_right(knots, value), 1), len(knots) - 1)
    share = min(max((value - knots[at - 1]) / (knots[at] - knots[at - 1]), 0), 1)
    hats = [0.0] * len(knots)
    hats[at - 1 : at + 1] = 1 - share, share
    return hats


def _crossed(first: Sequence[float], second: Sequence[float]) -> list[float]:
    return [one * other for one in first for other in second]


def _seconds_left(spot: "Spot", rules: Rules) -> tuple[int, int]:
    clock = max(0, spot.clock - spot.runoff) * (spot.period <= QUARTERS)
    quarters, quarter = max(0, QUARTERS - spot.period), period_seconds(rules, 1)
    return clock + quarters * quarter, clock + quarters % 2 * quarter


def _situation_features(spot: "Spot", rules: Rules) -> list[float]:
    the_try, length = rules.downs + 1, rules.field_length
    distance, yards = (min(max(each, 0), length) for each in (spot.distance, spot.yards_to_goal))
    kinds = _hats(the_try if spot.stage >= Stage.TOUCHDOWN else spot.down, range(the_try + 1))
    downs, need = kinds[1:the_try], distance / (distance + rules.first_down)
    to_goal = yards * shape.FIELD_KNOTS[-1] / length
    field = _crossed(downs, _hats(to_goal, shape.COARSE_FIELD_KNOTS))
    one_side = [
        kinds[shape.KICKOFF],
        kinds[the_try],
        *_crossed(_hats(to_goal, shape.FIELD_KNOTS), [sum(downs)]),
        *_crossed(downs, _hats(need, shape.NEED_KNOTS)),
        *field,
        *_crossed(field, [need]),
    ]
    return _crossed(_hats(spot.has_ball, (0, 1)), one_side)


def _game_features(
    spot: "Spot", worth: float, rules: Rules, pace: GamePace, drift: float
) -> list[float]:
    game, half = (left / pace.seconds for left in _seconds_left(spot, rules))
    spread = math.sqrt(pace.variance * (game + 1))
    first_half, ball, coach = spot.period <= 2, spot.has_ball * 2 - 1, rules.coach
    standing = (spot.lead + drift * game + worth) / spread
    standing = min(max(standing, -shape.MOST_SPREADS), shape.MOST_SPREADS)
    progress = (spot.down > 0) * (1 - spot.yards_to_goal / rules.field_length)
    drive = [worth, ball, 1, progress * (ball > 0), progress * (ball < 0)]
    closing, ending = (math.exp(-left / shape.FADING_PLAYS) for left in (half, game))
    habits = [
        max(0, lean - coach.slight_lean) / max(1, coach.memory - coach.slight_lean)
        for lean in (spot.call_lean, spot.guess_lean)
    ]
    assets = [
        first_half * (spot.received_first * 2 - 1),
        spot.big_plays * (1 - closing),
        math.sqrt(spot.big_plays) * (1 - closing),
        spot.timeouts * ending,
        spot.cpu_timeouts * ending,
        *habits,
        *(habit * ball for habit in habits),
    ]
    whole = QUARTERS * period_seconds(rules, 1) / pace.seconds
    by_time = [standing, math.tanh(standing), 1, worth / spread, ball / spread]
    return [
        standing * shape.NORMAL_SLOPE,
        *_crossed(_hats(math.sqrt(game / whole), shape.GAME_KNOTS), by_time),
        *_crossed(_hats(half, shape.HALF_KNOTS)[:-1], _crossed(drive, [first_half / spread])),
        *_crossed(assets, [1 / spread]),
        *_crossed(_hats(spot.lead, range(-shape.KEY_LEAD, shape.KEY_LEAD + 1)), [ending]),
    ]
