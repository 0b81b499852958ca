"""The claims of data/study/claims.yaml, and how each is measured and judged."""

from dataclasses import dataclass, replace
from enum import Enum
from math import inf

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document
from gridiron.tools.metrics.formulas import Estimate, estimate
from gridiron.tools.study.figures import figure, measured
from gridiron.tools.study.samples import Versions

STUDY = DATA / "study"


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

    def bound(self, value: float) -> str:
        return replace(self, places=0, signed=False).number(value)


@dataclass(frozen=True)
class Claim:
    source: str
    statement: str
    test: str
    figure: str
    measure: str
    unit: NumberFormat
    least: float = -inf
    most: float = inf
    # Levelling the win rates would decide such a claim by itself.
    published_only: bool = False

    def measured(self, versions: Versions) -> Estimate | None:
        return MEASURES[self.measure](self.figure, versions)

    def result(self, versions: Versions) -> ClaimResult:
        return self.outcome(self.measured(versions))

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


def _before(name: str, versions: Versions) -> Estimate | None:
    return measured(name, versions.before)


def change(name: str, versions: Versions) -> Estimate | None:
    return estimate(figure(name, versions.after) - figure(name, versions.before))


def _growth(name: str, versions: Versions) -> Estimate | None:
    return estimate(figure(name, versions.after) / figure(name, versions.before) - 1)


def _credit_alone(name: str, versions: Versions) -> Estimate | None:
    before, after = figure(name, versions.before), figure(name, versions.after)
    return estimate((figure(name, versions.credited) - before) / (after - before))


MEASURES = {"before": _before, "change": change, "growth": _growth, "credit_alone": _credit_alone}
_WRITTEN = read_document(STUDY / "claims.yaml").data
UNITS = {name: NumberFormat(**unit) for name, unit in _WRITTEN["units"].items()}
CLAIMS = [
    Claim(source, **claim | {"unit": UNITS[claim["unit"]]})
    for source, claims in _WRITTEN["claims"].items()
    for claim in claims
]
