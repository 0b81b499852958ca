"""Every metric, as a formula of counts, and its 95% interval.

Intervals come from the jackknife: work a metric out again with each group of games left out, and
see how far it moves. That serves ratios, deviations and overlaps alike, and allows for the plays
of one game not being independent.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from math import hypot, inf, sqrt
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridiron.engine.rules import Rules
from gridiron.engine.state import CERTAIN
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import GROUPS, integers

CONFIDENCE = 0.95
# The standard errors that an interval reaches to each side, given many games.
NORMAL_REACH = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
USUAL_DOWNS = 4
DOWN_NAMES = ("First", "Second", "Third", "Fourth", "Fifth")
SIDES = ("player", "cpu")
SIDE_LABELS = ("player", "CPU")
# The player makes these happen on both sides of the ball, so their side is the team that has it.
BY_OFFENSE = ("matches_per_play", "big_plays_per_game", "read_rate")
# To point at something, and to decide on a move, in the keystroke-level model of Card, Moran and
# Newell (1980).
CLICK_SECONDS = 1.1
TURN_SECONDS = 1.35
Numbers = NDArray[np.float64]
Formula = Callable[[Records], Numbers]


@dataclass(frozen=True)
class Estimate:
    """A value and its 95% interval. One game gives no interval, so both ends are None."""

    value: float
    low: float | None
    high: float | None

    @property
    def ends(self) -> tuple[float, float]:
        """The interval, or the value twice if there is none."""
        if self.low is None or self.high is None:
            return self.value, self.value
        return self.low, self.high


@dataclass(frozen=True)
class Metric:
    meaning: str
    formula: Formula
    least: float = 0
    most: float = inf
    # Whom it describes, if it only ever describes one of `SIDES`.
    side: str | None = None
    # For a share of rare and independent tries, how many there were.
    tries: Formula | None = None

    @property
    def is_share(self) -> bool:
        return self.most == 1


def _count(tally: Records, count: str) -> Numbers:
    return tally[count].astype(float)


def _of(tally: Records, count: str, side: int | None) -> Numbers:
    counts = tally["sides"][count].astype(float)
    total: Numbers = counts.sum(axis=-1) if side is None else counts[..., side]
    return total


def _per_game(count: str, side: int | None, tally: Records) -> Numbers:
    return _of(tally, count, side) / _count(tally, "games")


def _ratio(count: str, per: str, side: int | None, tally: Records) -> Numbers:
    return _of(tally, count, side) / _of(tally, per, side)


def _points_sd(side: int | None, tally: Records) -> Numbers:
    scores = _count(tally, "games") * (2 if side is None else 1)
    squares = _of(tally, "points_squared", side) - _of(tally, "points", side) ** 2 / scores
    deviation: Numbers = np.sqrt(np.maximum(squares, 0) / (scores - 1))
    return deviation


def _close_game_rate(side: int | None, tally: Records) -> Numbers:
    ties = _count(tally, "ties") * (1 if side is None else 0.5)
    return (_of(tally, "close_wins", side) + ties) / _count(tally, "games")


def _win_rate(tally: Records) -> Numbers:
    return (_of(tally, "wins", 0) + _count(tally, "ties") / 2) / _count(tally, "games")


def _guess_share(tally: Records) -> Numbers:
    right, wrong = (
        {count: tally[guess][count].astype(float) for count in ("plays", "gain", "gain_squared")}
        for guess in ("right", "wrong")
    )
    plays = right["plays"] + wrong["plays"]
    gap = right["gain"] / right["plays"] - wrong["gain"] / wrong["plays"]
    squares = right["gain_squared"] + wrong["gain_squared"]
    spread = squares - (right["gain"] + wrong["gain"]) ** 2 / plays
    share: Numbers = gap**2 * right["plays"] * wrong["plays"] / plays / spread
    return share


def _guess_overlap(tally: Records) -> Numbers:
    right, wrong = (tally[guess]["second_downs"] for guess in ("right", "wrong"))
    shares = [bands / bands.sum(axis=-1, keepdims=True) for bands in (right, wrong)]
    overlap: Numbers = np.minimum(*shares).sum(axis=-1)
    return overlap


def _spread(side: int | None, tally: Records) -> Numbers:
    cells = tally["sides"]["later_downs"]
    return spread_of(cells.sum(axis=-2) if side is None else cells[..., side, :])


def spread_of(cells: Numbers) -> Numbers:
    """The exponential of the entropy: so many cells, used evenly, would be as varied."""
    shares = cells / cells.sum(axis=-1, keepdims=True)
    spread: Numbers = np.exp(-(shares * np.log(np.where(shares > 0, shares, 1))).sum(axis=-1))
    return spread


def _clicks(tally: Records) -> Numbers:
    clicks = _count(tally["turns"], "cards") + _count(tally["turns"], "others")
    return clicks / _count(tally, "games")


def _minutes(tally: Records) -> Numbers:
    turns = (_count(tally["turns"], "chains") + _count(tally["turns"], "others")) / tally["games"]
    minutes: Numbers = (CLICK_SECONDS * _clicks(tally) + TURN_SECONDS * turns) / 60
    return minutes


def _share_of_turns(count: str, per: str, tally: Records) -> Numbers:
    return _count(tally["turns"], count) / _count(tally["turns"], per)


def _by_side(
    name: str, meaning: str, formula: Any, least: float = 0, most: float = inf
) -> dict[str, Metric]:
    names = {name: None} | {f"{side}_{name}": index for index, side in enumerate(SIDES)}
    return {
        key: Metric(meaning, partial(formula, side), least, most) for key, side in names.items()
    }


def _mean(name: str, meaning: str, count: str) -> dict[str, Metric]:
    return _by_side(name, meaning, partial(_per_game, count))


def _rate(name: str, meaning: str, count: str, per: str, **bounds: float) -> dict[str, Metric]:
    return _by_side(name, meaning, partial(_ratio, count, per), **bounds)


def _share_of_tries(name: str, meaning: str, count: str, per: str) -> dict[str, Metric]:
    shares = _rate(name, meaning, count, per, most=1)
    return {
        key: replace(metric, tries=partial(_of, count=per, side=side))
        for (key, metric), side in zip(shares.items(), (None, 0, 1), strict=True)
    }


METRICS: dict[str, Metric] = {
    "win_rate": Metric("Games won (a tie is half)", _win_rate, most=1, side="player"),
    **_mean("points", "Points a game", "points"),
    **_by_side("points_sd", "Points, standard deviation", _points_sd),
    **_mean("snaps_per_game", "Snaps a game", "snaps"),
    **_mean("turnovers_per_game", "Turnovers a game", "turnovers"),
    **_mean("penalties_per_game", "Penalties a game", "penalties"),
    **_mean("lead_changes", "Lead changes a game", "leads_taken"),
    **_by_side("close_game_rate", "Close games (8 points or less)", _close_game_rate, most=1),
    **_rate("yards_per_run", "Yards a run", "run_yards", "runs", least=-inf),
    **_rate("yards_per_pass", "Yards a pass", "pass_yards", "passes", least=-inf),
    **_rate("third_down_rate", "Third downs converted", "third_downs_made", "third_downs", most=1),
    **_by_side("down_distance_spread", "Spread of down and distance", _spread),
    **_rate(
        "touchdown_rate", "Drives that end in a touchdown", "touchdown_drives", "drives", most=1
    ),
    **_rate("stop_rate", "Drives that end with no score", "stops", "drives", most=1),
    **_mean("punts_per_game", "Punts a game", "punts"),
    **_rate("yards_per_punt", "Net yards a punt", "punt_yards", "punts", least=-inf),
    **_mean("field_goals_per_game", "Field goals tried a game", "field_goals"),
    **_share_of_tries("field_goal_rate", "Field goals made", "field_goals_made", "field_goals"),
    **_share_of_tries("two_point_rate", "Two-point tries made", "tries_made", "tries"),
    **_share_of_tries("extra_point_rate", "Extra points made", "extra_points_made", "extra_points"),
    **_mean("rouges_per_game", "Rouges a game", "rouges"),
    **_rate("matches_per_play", "Matches a play, by offense", "matches", "deals"),
    **_mean("big_plays_per_game", "Big Plays a game, by offense", "big_plays"),
    **_rate("read_rate", "Calls guessed by the defense", "read", "deals", most=1),
    "overtime_rate": Metric("Overtime games", lambda t: t["overtimes"] / t["games"], most=1),
    "guess_share": Metric("Gain explained by the guess", _guess_share, most=1, side="cpu"),
    "guess_overlap": Metric("Right and wrong guess overlap", _guess_overlap, most=1, side="cpu"),
    "clicks_per_game": Metric("Clicks a game", _clicks),
    "minutes": Metric("Minutes to play", _minutes),
    "forced_share": Metric(
        "Card turns with only one match", partial(_share_of_turns, "forced", "chains"), most=1
    ),
    "idle_share": Metric(
        "Card turns that move nothing", partial(_share_of_turns, "idle", "for_yards"), most=1
    ),
}


def worth_showing(*rule_sets: Rules) -> list[str]:
    """The metrics, less those that these rules fix: no rouge, or no missed extra point."""
    fixed = {
        "rouges_per_game": all(rules.points.rouge == 0 for rules in rule_sets),
        "extra_point_rate": all(rules.kicks.extra_point_odds == CERTAIN for rules in rule_sets),
    }
    return [name for name in METRICS if not name.endswith(tuple(filter(fixed.get, fixed)))]


def meaning(name: str, *downs: int) -> str:
    """What a metric measures, under rule sets with these numbers of downs."""
    if not name.endswith("third_down_rate") or set(downs) <= {USUAL_DOWNS}:
        return METRICS[name].meaning
    alike = len(set(downs)) == 1 and downs[0] > 1
    return f"{DOWN_NAMES[downs[0] - 2] if alike else 'Next-to-last'} downs converted"


def label(name: str, *downs: int) -> str:
    """A metric's `meaning`, and whose it is."""
    words = meaning(name, *downs).removesuffix(", by offense")
    for side, whose in zip(SIDES, SIDE_LABELS, strict=True):
        if METRICS[name].side == side or name.startswith(f"{side}_"):
            role = " on offense" if name.endswith(BY_OFFENSE) else ""
            return f"{words} ({whose}{role})".replace(") (", "; ")
    return words


def freedom(games: int) -> int:
    """The degrees of freedom behind an interval."""
    return min(games, GROUPS) - 1


@cache
def reach(degrees: int) -> float:
    """How many standard errors an interval reaches to each side."""
    from scipy.special import stdtrit

    return float(stdtrit(degrees, (1 + CONFIDENCE) / 2))


def resample(groups: Records) -> Records:
    """The total of the groups, and after it the total without each group in turn."""
    return leaving_out(integers(groups[groups["games"] > 0]), groups.dtype)


def leaving_out(counts: NDArray[np.int64], kind: np.dtype[Any]) -> Records:
    """The total of some rows, and then the total without each, as records of a `kind`."""
    total = counts.sum(axis=0, keepdims=True)
    records: Records = np.concatenate([total, total - counts]).view(kind).ravel()
    return records


def replicates(metric: Metric, samples: Records) -> Numbers:
    """A metric for each of `resample`'s totals, and not a number where it is undefined."""
    with np.errstate(divide="ignore", invalid="ignore"):
        values = np.asarray(metric.formula(samples), dtype=float)
    return np.where(np.isfinite(values), values, np.nan)


def standard_error(values: Numbers) -> float:
    """The jackknife's, from `replicates`. It is 0 if there are too few to judge by."""
    moves = values[1:][~np.isnan(values[1:])] - np.nan_to_num(values[0])
    return sqrt((len(moves) - 1) * float(np.var(moves))) if len(moves) > 1 else 0.0


def estimate(values: Numbers, least: float = -inf, most: float = inf) -> Estimate | None:
    """The value and interval that `replicates` imply."""
    value, others = float(values[0]), int((~np.isnan(values[1:])).sum())
    if np.isnan(value):
        return None
    if others < 2:
        return Estimate(value, None, None)
    margin = reach(others - 1) * standard_error(values)
    return Estimate(value, max(float(least), value - margin), min(float(most), value + margin))


def measure(groups: Records) -> dict[str, Estimate | None]:
    samples = resample(groups)
    games = int(samples["games"][0])
    return {name: _measured(metric, samples, games) for name, metric in METRICS.items()}


def _measured(metric: Metric, samples: Records, games: int) -> Estimate | None:
    found = estimate(replicates(metric, samples), metric.least, metric.most)
    if found is None or games == 1:
        return found
    if metric.tries:
        # With a handful of tries, the jackknife's interval would be too sure.
        return Estimate(found.value, *wilson(found.value, float(metric.tries(samples)[0])))
    if found.value not in (metric.least, metric.most):
        return found
    # What never happened, or always did, shows no spread, and yet is not certain.
    doubt = 1 - ((1 - CONFIDENCE) / 2) ** (1 / games)
    low, high = max(metric.least, found.value - doubt), min(metric.most, found.value + doubt)
    return Estimate(found.value, float(low), float(high))


def wilson(share: float, tries: float, errors: float = NORMAL_REACH) -> tuple[float, float]:
    """Wilson's interval for a share, which is sound even for none or all."""
    prior = errors**2
    centre = (share * tries + prior / 2) / (tries + prior)
    margin = sqrt(prior * (share * (1 - share) * tries + prior / 4)) / (tries + prior)
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    low, high = min(share, centre - margin), max(share, centre + margin)
    return max(0.0, low), min(1.0, high)


def differences(a: Records, b: Records) -> dict[str, Estimate | None]:
    """B minus A, for two runs of the same games. Each group is left out of both at once."""
    first, second = resample(a), resample(b)
    return {name: _difference(metric, first, second) for name, metric in METRICS.items()}


def _difference(metric: Metric, first: Records, second: Records) -> Estimate | None:
    gap = estimate(replicates(metric, second) - replicates(metric, first))
    if gap is None or gap.low is None or gap.low != gap.high or gap.value == 0:
        return gap
    # From never to always shows no spread, and is as doubtful as its two ends.
    ends = (_measured(metric, side, int(side["games"][0])) for side in (first, second))
    margin = hypot(*((end.high or 0) - (end.low or 0) for end in ends if end))
    return Estimate(gap.value, gap.value - margin, gap.value + margin)
