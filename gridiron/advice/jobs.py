"""The worker's jobs about the player's own games, and what they answer."""

from dataclasses import dataclass
from typing import Any

from gridiron.advice.answers import Review
from gridiron.editor.jobs import Figure
from gridiron.worker.messages import Job

# An estimate is made from the latest games, and from no fewer than this.
FEWEST_GAMES, MOST_GAMES = 3, 20


@dataclass(frozen=True)
class Strength:
    """How well someone plays, on a scale where `casual` is 0 and `skilled` is 1."""

    level: Figure
    games: int
    decisions: int
    # For each kind of decision, the points gained in 100 plays on `casual` and on `skilled`.
    parts: dict[str, tuple[float, float]]
    # How often they should win under the rules that were asked about.
    win_rate: Figure


@dataclass(frozen=True)
class CustomDifficulty:
    """`settings` are for `RuleSet.changed`, and `win_rate` is the player's under them."""

    settings: dict[str, Any]
    win_rate: Figure
    met: bool


# Takes a `Replay`, or the path of one.
REVIEW = Job[Review]("gridiron.advice.review:review_replay")
# Takes a `RuleSet`, and the paths of the player's replays, the latest first.
ESTIMATE = Job[Strength]("gridiron.advice.custom_difficulty:estimate")
# Takes a `RuleSet`, a `Strength.level` and a win rate.
MAKE_DIFFICULTY = Job[CustomDifficulty]("gridiron.advice.custom_difficulty:make_difficulty")
