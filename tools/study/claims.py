"""What has been said of the 1.3 change, and the test that each claim must pass."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from math import inf

from gridiron.tools.metrics.formulas import Estimate, Numbers, estimate
from gridiron.tools.study import figures
from gridiron.tools.study.figures import RIGHT, WRONG, Figure, metric
from gridiron.tools.study.samples import RuleSetCounts, Versions

# The ranges that stand for the designer's "about 30" and "10 to 15", and for the gap between them.
LONG, SHORT, GAP = (25, 35), (10, 15), (16, 20)
A_LITTLE = 0.1

Measure = Callable[[Versions], Estimate | None]


class ClaimResult(Enum):
    HOLDS = "Holds"
    FAILS = "Does not hold"
    OPEN = "Too close to call"


@dataclass(frozen=True)
class NumberFormat:
    """How to write a figure."""

    scale: float = 1
    places: int = 2
    suffix: str = ""
    signed: bool = False

    def number(self, value: float) -> str:
        return f"{value * self.scale:{'+' * self.signed}z.{self.places}f}"


NUMBER = NumberFormat()
YARDS = NumberFormat(places=0, suffix=" yards")
SHARE, POINTS = NumberFormat(100, 1, "%"), NumberFormat(100, 1, " points", signed=True)
GROWTH = NumberFormat(100, 1, "%", signed=True)


@dataclass(frozen=True)
class Claim:
    statement: str
    # What is measured, and the range in which the claim puts it.
    test: str
    measure: Measure
    unit: NumberFormat
    least: float = -inf
    most: float = inf
    # Levelling the win rates would decide such a claim by itself.
    published_only: bool = False

    def outcome(self, found: Estimate | None) -> ClaimResult:
        """A claim holds if its whole interval is in the range, and fails if none of it is."""
        if found is None or found.low is None or found.high is None:
            return ClaimResult.OPEN
        if self.least <= found.low and found.high <= self.most:
            return ClaimResult.HOLDS
        return (
            ClaimResult.FAILS
            if found.high < self.least or found.low > self.most
            else ClaimResult.OPEN
        )


def gap_share(sample: RuleSetCounts) -> Numbers:
    return figures.share_between(sample, *GAP)


def usual_share(sample: RuleSetCounts) -> Numbers:
    return figures.share_between(sample, *LONG) + figures.share_between(sample, *SHORT)


def change(figure: Figure) -> Measure:
    return lambda versions: estimate(figure(versions.after) - figure(versions.before))


def _growth(figure: Figure) -> Measure:
    return lambda versions: estimate(figure(versions.after) / figure(versions.before) - 1)


def _median(guess: int, versions: Versions) -> Estimate | None:
    return figures.median_distance(versions.before, guess)


def _guess_to_cards(versions: Versions) -> Estimate | None:
    return estimate(metric("guess_share")(versions.before) / figures.card_share(versions.before))


def _credit_alone(versions: Versions) -> Estimate | None:
    overlap = metric("guess_overlap")
    before = overlap(versions.before)
    return estimate((overlap(versions.credited) - before) / (overlap(versions.after) - before))


def span(ends: tuple[int, int]) -> str:
    return f"{ends[0]} to {ends[1]}"


DESIGNER = (
    Claim(
        "Under `legacy`, the guess far outweighs the cards",
        "the ratio of the gain explained by the guess to that explained by the matches",
        _guess_to_cards,
        NUMBER,
        least=2,
    ),
    Claim(
        "Under `legacy`, a right guess leaves the CPU about 30 yards to go",
        "the median second-down distance after a right guess",
        partial(_median, RIGHT),
        YARDS,
        *LONG,
    ),
    Claim(
        f"Under `legacy`, a wrong guess leaves it {span(SHORT)}",
        "the median second-down distance after a wrong guess",
        partial(_median, WRONG),
        YARDS,
        *SHORT,
    ),
    Claim(
        "Under `legacy`, other second downs are rare",
        f"the share of second downs with {span(SHORT)} or {span(LONG)} yards to go",
        lambda versions: estimate(usual_share(versions.before)),
        SHARE,
        least=0.8,
    ),
    Claim(
        "1.3 brings more kinds of down and distance",
        "the growth in the variety of the CPU's later downs",
        _growth(figures.situations),
        GROWTH,
        least=0,
    ),
    Claim(
        "1.3 spreads the scores out",
        "the growth in the standard deviation of the CPU's points",
        _growth(metric("cpu_points_sd")),
        GROWTH,
        least=0,
    ),
    Claim(
        "The larger credit for a match after a wrong guess is what mixes the second downs",
        "the part of the rise in overlap that comes from that credit alone",
        _credit_alone,
        SHARE,
        least=0.5,
    ),
)
PROTOTYPE = (
    Claim(
        "The guess decides less of the CPU's gain",
        "the change in `guess_share`",
        change(metric("guess_share")),
        POINTS,
        most=0,
    ),
    Claim(
        "The guess says far less about second down",
        "the change in `guess_overlap`",
        change(metric("guess_overlap")),
        POINTS,
        least=0.2,
    ),
    Claim(
        f"Second and {span(GAP)} becomes more common",
        "the change in its share of second downs",
        change(gap_share),
        POINTS,
        least=0,
    ),
    Claim(
        "Second-down distances spread out, but only a little",
        "the growth in their standard deviation",
        _growth(figures.second_down_spread),
        GROWTH,
        least=0,
        most=A_LITTLE,
    ),
    Claim(
        "Scores spread out, but only a little",
        "the growth in the standard deviation of the CPU's points",
        _growth(metric("cpu_points_sd")),
        GROWTH,
        least=0,
        most=A_LITTLE,
    ),
    Claim(
        "1.3 is easier to win",
        "the change in `win_rate`",
        change(metric("win_rate")),
        POINTS,
        least=0,
        published_only=True,
    ),
)
