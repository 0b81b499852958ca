"""What the study measures. A figure is a row of jackknife replicates, as in `metrics`."""

from collections.abc import Callable

import numpy as np

from gridiron.tools.metrics.formulas import METRICS, SIDES, Estimate, Numbers, estimate, replicates
from gridiron.tools.study.samples import RuleSetCounts

CPU = SIDES.index("cpu")
WRONG, RIGHT = 0, 1
BAND_YARDS = 5
# The ranges that stand for the designer's "about 30" and "10 to 15", and for the gap between them.
LONG, SHORT, GAP = (25, 35), (10, 15), (16, 20)
MEDIANS = {"median_after_right_guess": RIGHT, "median_after_wrong_guess": WRONG}


def figure(name: str, sample: RuleSetCounts) -> Numbers:
    """One of `FIGURES`, or else a metric."""
    return FIGURES[name](sample) if name in FIGURES else replicates(METRICS[name], sample.tally)


def measured(name: str, sample: RuleSetCounts) -> Estimate | None:
    if name in MEDIANS:
        return median_distance(sample, MEDIANS[name])
    return estimate(figure(name, sample))


def second_downs(sample: RuleSetCounts, guess: int | None = None) -> Numbers:
    """The CPU's second downs after a full-length first down, by yards to go."""
    counts: Numbers = sample.histograms["sides"]["guesses"]["second_downs"][:, CPU].astype(float)
    return counts.sum(axis=1) if guess is None else counts[:, guess]


def share_between(sample: RuleSetCounts, least: int, most: int) -> Numbers:
    counts = second_downs(sample)
    share: Numbers = counts[:, least : most + 1].sum(axis=1) / counts.sum(axis=1)
    return share


def median_distance(sample: RuleSetCounts, guess: int) -> Estimate | None:
    """A median moves in whole yards, which defeats the jackknife.

    Its interval is every distance at which the running share could be crossing a half.
    """
    counts = second_downs(sample, guess)
    running = counts.cumsum(axis=1) / counts.sum(axis=1, keepdims=True)
    shares = [share for column in running.T if (share := estimate(column))]
    value, low, high = (
        next(yards for yards, share in enumerate(shares) if getattr(share, end) >= 1 / 2)
        for end in ("value", "high", "low")
    )
    return Estimate(value, low, high)


def in_bands(counts: Numbers) -> Numbers:
    """Counts by yards to go, as counts of 1 to 5 yards, 6 to 10 and so on."""
    return np.add.reduceat(counts, range(1, counts.shape[-1], BAND_YARDS), axis=-1)


def situations(sample: RuleSetCounts) -> Numbers:
    """How many equally common situations would be as varied as the CPU's later downs."""
    from scipy.special import entr

    snaps = sample.histograms["sides"]["downs"]["snaps"][:, CPU, 1:].astype(float)
    cells = in_bands(snaps).reshape(len(snaps), -1)
    variety: Numbers = np.exp(entr(cells / cells.sum(axis=1, keepdims=True)).sum(axis=1))
    return variety


def card_share(sample: RuleSetCounts) -> Numbers:
    """The share of the variance in the CPU's gain that matches explain, given call and guess."""
    guesses = sample.histograms["sides"]["guesses"][:, CPU]
    plays, squares = np.zeros((2, len(guesses)))
    matches = sample.histograms["sides"]["calls"]["tables"]["matches"][:, CPU]
    for number, call in enumerate(sample.rules.engine.playbook.calls):
        for guess, table in ((WRONG, call.wrong_guess), (RIGHT, call.right_guess)):
            counts = matches[:, number, guess].astype(float)
            yards = np.take(table.yards, range(counts.shape[1]), mode="clip").astype(float)
            plays += counts.sum(axis=1)
            squares += counts.sum(axis=1) * _variance(counts, yards)
    share: Numbers = squares / plays / _variance(guesses["gains"].sum(axis=1).astype(float))
    return share


def _variance(counts: Numbers, values: Numbers | None = None) -> Numbers:
    """Of each row of a histogram, whose columns stand for `values`, or else for 0, 1, 2..."""
    values = np.arange(counts.shape[1], dtype=float) if values is None else values
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    variance: Numbers = shares @ values**2 - (shares @ values) ** 2
    return variance


FIGURES: dict[str, Callable[[RuleSetCounts], Numbers]] = {
    "card_share": card_share,
    "guess_to_cards": lambda sample: figure("guess_share", sample) / card_share(sample),
    "usual_share": lambda sample: share_between(sample, *LONG) + share_between(sample, *SHORT),
    "gap_share": lambda sample: share_between(sample, *GAP),
    "situations": situations,
    "second_down_spread": lambda sample: np.sqrt(_variance(second_downs(sample))),
    "margin_spread": lambda sample: np.sqrt(_variance(sample.histograms["margins"].astype(float))),
}
