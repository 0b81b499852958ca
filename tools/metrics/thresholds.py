"""The numbers in warnings.yaml, checked."""

from functools import cache

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section


class Dominance(Section):
    hands: int
    expected: float
    yards: float
    turnover_yards: float


class Thresholds(Section):
    format: int
    standard_errors: float
    fewest_games: int
    dominance: Dominance
    guess_share: float
    reached: float
    decided_early: float
    dead_hands: float
    skill_gap: float


@cache
def thresholds() -> Thresholds:
    return validated(Thresholds, read_document(DATA / "warnings.yaml"))
