"""The worker's jobs about the player's own games, and what they and the coach answer.

A chance is the player's, from 0 to 1, with a tie as half a win. A margin is half a 95% interval.
"""

from dataclasses import dataclass, field
from typing import Any

from gridiron.editor.jobs import Figure
from gridiron.engine.game import Action
from gridiron.engine.state import View
from gridiron.worker.messages import Job

# An estimate is made from the latest games, and from no fewer than this.
FEWEST_GAMES, MOST_GAMES = 3, 20


@dataclass(frozen=True, slots=True)
class WeighedAction:
    """One choice, and the chance of winning after it."""

    action: Action
    chance: float
    margin: float
    # The margin of its difference from the coach's choice, which met the same imagined luck.
    gap_margin: float
    # While cards are on the table: the play's expected matches in all, their yards with any bonus
    # (the CPU's on defense, a kick's on a kick), and the odds that those are enough.
    # Enough is a first down or a score, or on defense stopping one. A kick has no such odds.
    matches: float | None = None
    yards: float | None = None
    enough: float | None = None


@dataclass(frozen=True, slots=True)
class Advice:
    """The coach's choice comes first among the `options`, and then the others, best first.

    Another may be a little higher: the coach keeps to sound habits unless the gain is clear.
    While a match is on the table, the options are the best few chains. A finished game has none.
    """

    chance: float
    options: tuple[WeighedAction, ...]

    @property
    def best(self) -> WeighedAction | None:
        return self.options[0] if self.options else None

    def is_clear(self) -> bool:
        """Whether the coach's choice beats every other by more than the margin of error."""
        best = self.options[:1]
        return all(best[0].chance - other.chance > other.gap_margin for other in self.options[1:])


@dataclass(frozen=True, slots=True)
class QuickAdvice:
    """What can be said without the compiled engine: `skilled`'s choice, and perhaps the chance."""

    chance: float | None
    usual: Action | None


@dataclass(frozen=True, slots=True)
class ChanceAt:
    """The chance of winning once the first `at` events have happened, as in `Playback.go_to`."""

    at: int
    chance: float


@dataclass(frozen=True, slots=True)
class Mistake:
    """A decision, made when `at` events had happened, for which another was clearly better."""

    at: int
    # What the player saw, which the cards of both actions belong to.
    view: View = field(hash=False)
    action: Action
    better: Action
    # The chance of winning after the action taken, and how much higher the better one's was.
    chance: float
    cost: float
    margin: float


@dataclass(frozen=True, slots=True)
class Review:
    """A finished game. `kickoff + skill + luck` is its `result`: 1, 0, or a half for a tie."""

    result: float
    kickoff: float
    # What the player's choices added to the chance, against those of the `stand_in`.
    skill: float
    luck: float
    # Points gained on `skilled` in every 100 plays. Unlike `skill`, it does not depend on how
    # close the game was or how long, so games under the same rules can be compared by it.
    rating: float
    # A point at the start and after each play. The last is the result.
    series: tuple[ChanceAt, ...]
    # The costliest first, out of so many `decisions` that had more than one choice.
    mistakes: tuple[Mistake, ...]
    decisions: int
    # The bot whose chances these are.
    stand_in: str = "skilled"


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
