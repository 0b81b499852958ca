"""data/warnings.yaml: when the lab warns, and in what words."""

from functools import cache

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document, validated
from gridiron.storage.yaml.sections import Section


class Dominance(Section):
    hands: int
    first_hands: int
    doubt: float
    expected: float
    yards: float
    turnover_yards: float


class Limit(Section):
    """A figure of one bot's games, less the same of the bot `minus`, and where it must stay."""

    figure: str
    minus: str | None = None
    at_least: float | None = None
    at_most: float | None = None
    room: float


class Thresholds(Section):
    format: int
    standard_errors: float
    fewest_games: int
    dominance: Dominance
    same_gain: float
    reached: float
    trick: float
    limits: dict[str, list[Limit]]
    # By a warning's id, its fault in a few words.
    faults: dict[str, str]
    # By a warning's id, its headline, detail and advice.
    sentences: dict[str, dict[str, str]]

    def limit(self, id: str) -> float:
        first = self.limits[id][0]
        return (first.at_most if first.at_least is None else first.at_least) or 0


@cache
def thresholds() -> Thresholds:
    return validated(Thresholds, read_document(DATA / "warnings.yaml"))
