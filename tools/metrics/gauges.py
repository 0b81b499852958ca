"""The figures behind warnings that are not metrics of their own. The tuner watches them too."""

from collections.abc import Callable
from functools import partial
from math import log10
from statistics import NormalDist

import numpy as np

from gridiron.rules import RuleSet
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.dominance import dominance_edges
from gridiron.tools.metrics.formulas import METRICS, Metric, Numbers, replicates, resample
from gridiron.tools.metrics.measured import MeasuredGames
from gridiron.tools.metrics.reach import tables_reached
from gridiron.tools.metrics.thresholds import thresholds

# What one standard deviation of the final margin is worth in win rate, in an even game.
EVEN_SLOPE = NormalDist().pdf(0)


def _standing(tally: Records) -> Numbers:
    """The mean margin, on the scale of an even game's win rate.

    A bot that nearly always loses has little win rate left to lose, but its margin still shows
    what a choice is worth.
    """
    points = tally["sides"]["points"].astype(float)
    margin = (points[..., 0] - points[..., 1]) / tally["games"]
    deviation = np.sqrt(np.maximum(tally["margin_squared"] / tally["games"] - margin**2, 1))
    standing: Numbers = EVEN_SLOPE * margin / deviation
    return standing


def _cpu_punt_share(tally: Records) -> Numbers:
    share: Numbers = tally["sides"]["punts"][..., 1] / tally["sides"]["drives"][..., 1]
    return share


def _decided_early(rules: RuleSet, histograms: Records) -> float:
    periods = histograms[0]["decided_in"]
    return float(periods[1] / periods.sum())


def _dead_hands(rules: RuleSet, histograms: Records) -> float:
    sides = histograms[0]["sides"]
    return float((sides["dead_deals"] / np.maximum(sides["deals"], 1)).max())


def _rarest_turn(rules: RuleSet, histograms: Records) -> float:
    """The fewest plays in a million that reach a first gain or a stop, as a power of ten."""
    shares = [
        (table.plays(turn) + 1) / (table.plays() + 1)
        for table in tables_reached(rules, histograms)
        for turn in table.turns
    ]
    return 6 + log10(min(shares, default=1))


def _edge(id: str, rules: RuleSet, histograms: Records) -> float:
    return dominance_edges(rules.engine, thresholds().dominance)[id]


# These have intervals, as metrics do.
COUNTED = {
    "standing": Metric("Margin, as win rate", _standing, least=-np.inf),
    "cpu_punt_share": Metric("The CPU's drives that end in a punt", _cpu_punt_share, most=1),
}
UNCOUNTED: dict[str, Callable[[RuleSet, Records], float]] = {
    "rarest_turn": _rarest_turn,
    "decided_early": _decided_early,
    "dead_hands": _dead_hands,
    **{id: partial(_edge, id) for id in ("dominant_call", "dominant_cpu_call", "dominant_guess")},
}


def gauge(name: str, played: MeasuredGames, samples: Records | None = None) -> Numbers:
    """A metric or a counted gauge, and then its replicates. `samples` are the games, resampled."""
    samples = resample(played.counts.groups) if samples is None else samples
    return replicates(METRICS.get(name) or COUNTED[name], samples)
