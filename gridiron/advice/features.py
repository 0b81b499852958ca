"""What the win probability's model reads in a `Spot`: a row of numbers for each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gridiron.advice.shape import (
    COARSE_FIELD_KNOTS,
    FADING_PLAYS,
    FIELD_KNOTS,
    GAME_KNOTS,
    HALF_KNOTS,
    KEY_LEAD,
    KICKOFF,
    MOST_SPREADS,
    NEED_KNOTS,
    NORMAL_SLOPE,
    GamePace,
)
from gridiron.engine.clock import period_seconds
from gridiron.engine.rules import Rules
from gridiron.engine.state import QUARTERS, Stage
from gridiron.tools.compile.records import Records

Numbers = NDArray[np.floating]
Indexes = NDArray[np.int64]


def hats(values: Numbers | Indexes, knots: Sequence[float]) -> Numbers:
    """A row for each knot, of how near each value is to it. Each column adds up to 1."""
    place = np.interp(values, knots, range(len(knots))).astype(np.float32)
    return np.maximum(0, 1 - abs(place - np.arange(len(knots), dtype=np.float32)[:, None]))


def crossed(first: Numbers, second: Numbers) -> Numbers:
    return (first[:, None] * second[None]).reshape(len(first) * len(second), -1)


def seconds_left(spots: Records, rules: Rules) -> tuple[Indexes, Indexes]:
    """The time that the next snap will leave in regulation, and in the half."""
    period, quarter = spots["period"], period_seconds(rules, 1)
    clock = np.maximum(0, spots["clock"] - spots["runoff"]) * (period <= QUARTERS)
    quarters = np.maximum(0, QUARTERS - period)
    return clock + quarters * quarter, clock + quarters % 2 * quarter


def situation_shape(rules: Rules) -> tuple[int, int, int, int]:
    """A situation is a side, a down, the yards to go and the yards to goal."""
    return 2, rules.downs + 2, rules.field_length + 1, rules.field_length + 1


def situation_of(spots: Records, rules: Rules) -> Indexes:
    """Each spot's index in a flat table of situations."""
    down = np.where(spots["stage"] >= Stage.TOUCHDOWN.value, rules.downs + 1, spots["down"])
    parts = spots["has_ball"], down, spots["distance"], spots["yards_to_goal"]
    return np.asarray(np.ravel_multi_index(parts, situation_shape(rules), mode="clip"))


def situation_features(situations: Indexes, rules: Rules) -> Numbers:
    """For what a situation is worth in points, with time to spare."""
    has_ball, down, distance, yards = np.unravel_index(situations, situation_shape(rules))
    to_goal, the_try = yards * FIELD_KNOTS[-1] / rules.field_length, rules.downs + 1
    kinds = hats(down, range(the_try + 1))
    downs = kinds[1:the_try]
    need = distance / (distance + rules.first_down)
    field = hats(to_goal, COARSE_FIELD_KNOTS)
    one_side = [
        kinds[[KICKOFF, the_try]],
        hats(to_goal, FIELD_KNOTS) * downs.sum(0),
        crossed(downs, hats(need, NEED_KNOTS)),
        crossed(downs, field),
        crossed(downs, field) * need.astype(np.float32),
    ]
    return crossed(hats(has_ball, (0, 1)), np.concatenate(one_side)).T


def game_features(spots: Records, worth: Numbers, rules: Rules, pace: GamePace) -> Numbers:
    """For the log odds of a win. The first alone is a fair guess at them."""
    game, half = (left / pace.seconds for left in seconds_left(spots, rules))
    spread = np.sqrt(pace.variance * (game + 1))
    first_half, ball = spots["period"] <= 2, spots["has_ball"] * 2 - 1
    expected = spots["lead"] + pace.drift * game + worth
    standing = np.clip(expected / spread, -MOST_SPREADS, MOST_SPREADS)
    # A drive under way at the end of a half is worth less, and in the end only if near the goal.
    progress = (spots["down"] > 0) * (1 - spots["yards_to_goal"] / rules.field_length)
    drive = [worth, ball, np.ones(len(spots)), progress * (ball > 0), progress * (ball < 0)]
    closing, ending = np.exp(-half / FADING_PLAYS), np.exp(-game / FADING_PLAYS)
    habits = [_read(spots[lean], rules) for lean in ("call_lean", "guess_lean")]
    assets = [
        first_half * (spots["received_first"] * 2 - 1),
        spots["big_plays"] * (1 - closing),
        np.sqrt(spots["big_plays"]) * (1 - closing),
        spots["timeouts"] * ending,
        spots["cpu_timeouts"] * ending,
        *habits,
        *(habit * ball for habit in habits),
    ]
    whole = QUARTERS * period_seconds(rules, 1) / pace.seconds
    by_time = [standing, np.tanh(standing), np.ones(len(spots)), worth / spread, ball / spread]
    leads = hats(spots["lead"], range(-KEY_LEAD, KEY_LEAD + 1))
    rows = [
        _rows([standing * NORMAL_SLOPE]),
        crossed(hats(np.sqrt(game / whole), GAME_KNOTS), _rows(by_time)),
        crossed(hats(half, HALF_KNOTS)[:-1], _rows(drive) * _rows([first_half / spread])),
        _rows(assets) / _rows([spread]),
        leads * _rows([ending]),
    ]
    return np.asarray(np.concatenate(rows).T)


def _rows(rows: Sequence[NDArray[np.generic]]) -> Numbers:
    return np.array(rows, np.float32)


def _read(lean: Indexes, rules: Rules) -> Numbers:
    """How far the CPU has read a habit, from 0 to 1."""
    coach = rules.coach
    beyond: Indexes = np.maximum(0, lean - coach.slight_lean)
    return np.asarray(beyond / max(1, coach.memory - coach.slight_lean))
