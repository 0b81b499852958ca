"""The numbers in warnings.yaml, checked."""

from functools import cache

from gridiron.data import DATA
from gridiron.rules import Section, read_document, validated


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
