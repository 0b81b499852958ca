"""What a designer wants of the games."""

from dataclasses import dataclass, replace
from math import inf, isfinite

from gridiron.tools.metrics.formulas import METRICS
from gridiron.tools.tuning.outcome_shapes import OutcomeShape
from gridiron.tools.tuning.shapes import Shape

# Sums such as 0.55 + 0.02 are rounded to this many decimals, to shed binary noise.
DECIMALS = 12
AIMS = {"maximize": 1, "minimize": -1}


@dataclass(frozen=True)
class Goal:
    """A range for a metric of `player`'s games, less the same metric of `minus`'s if it is set.

    With a `shape`, the metric is the distance of the games' distribution from it.
    """

    name: str
    metric: str
    player: str
    minus: str | None
    least: float
    most: float
    shape: Shape | OutcomeShape | None = None
    # Those of its bots that search before each move.
    searching: frozenset[str] = frozenset()
    # One of AIMS, for a goal with no range that is to be as high or as low as it can.
    aim: str | None = None
    # How far inside its one end the search aims, if that is not to be judged from the noise.
    room: float | None = None
    # The id of the warning that it keeps away, if the tuner set it and not the designer.
    guards: str | None = None

    @property
    def has_middle(self) -> bool:
        return isfinite(self.least) and isfinite(self.most)

    @property
    def middle(self) -> float:
        return (self.least + self.most) / 2

    @property
    def within(self) -> float:
        return (self.most - self.least) / 2

    @property
    def limit(self) -> float:
        """The one end of a goal that has no middle."""
        return self.least if isfinite(self.least) else self.most

    @property
    def possible(self) -> tuple[float, float]:
        """The least and the most that could ever be measured."""
        if self.shape:
            return 0, 1
        least, most = METRICS[self.metric].least, METRICS[self.metric].most
        return (least - most, most - least) if self.minus else (least, most)

    @property
    def target(self) -> str:
        if self.aim:
            return f"as {'high' if AIMS[self.aim] > 0 else 'low'} as possible"
        if self.shape:
            return f"within {self.most:g} of {self.shape.like or 'the shape drawn'}"
        if self.has_middle:
            return f"{round(self.middle, DECIMALS):g} ± {self.within:g}"
        return f"at {'least' if isfinite(self.least) else 'most'} {self.limit:g}"

    def needs_others(self, player: str) -> bool:
        """Whether a bot other than this one has to play."""
        return bool({self.player, self.minus} - {player, None})

    def is_slow(self, player: str) -> bool:
        """Whether this is only a limit on another bot, and one that searches before each move."""
        return not self.shape and not self.has_middle and bool(self.searching - {player})

    def is_met_by(self, value: float) -> bool:
        return self.least <= round(value, DECIMALS) <= self.most

    def score(self, value: float) -> float:
        """A value, turned so that more is better."""
        if self.has_middle:
            return -abs(value - self.middle)
        return value * (AIMS[self.aim] if self.aim else 1 if isfinite(self.least) else -1)

    def scoring(self, score: float, room: float | None = None) -> "Goal":
        """The goal of reaching a `score`."""
        if self.has_middle or self.shape:
            # Nothing can be exactly on its middle or its shape.
            reach = max(-score, (self.most if self.shape else self.within) / 10)
            least, most = (
                (-inf, reach) if self.shape else (self.middle - reach, self.middle + reach)
            )
            return replace(self, least=least, most=most)
        least, most = (score, inf) if self.score(1) > 0 else (-inf, -score)
        return replace(self, least=least, most=most, aim=None, room=room)
