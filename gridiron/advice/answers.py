"""What the coach and the review answer. The window may import this: it needs no compiled code.

A chance is the player's, from 0 to 1, with a tie as half a win. A margin is half a 95% interval.
"""

from dataclasses import dataclass

from gridiron.engine.game import Action


@dataclass(frozen=True, slots=True)
class WeighedAction:
    """One choice, and the chance of winning after it if the player goes on as `skilled` would."""

    action: Action
    chance: float
    margin: float
    # The margin of its difference from the coach's choice, which met the same imagined luck.
    gap_margin: float
    # While cards are on the table: the play's expected matches in all, the yards that the table
    # gives for them (the CPU's on defense, a kick's on a kick), and the odds that they are enough.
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
class ChanceAt:
    """The chance of winning once the first `at` events have happened, as in `Playback.go_to`."""

    at: int
    chance: float


@dataclass(frozen=True, slots=True)
class Mistake:
    """A decision, made when `at` events had happened, for which another was clearly better."""

    at: int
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
    # What the player's choices added to the chance, against those of `skilled`.
    skill: float
    luck: float
    # Points gained on `skilled` in every 100 plays. Unlike `skill`, it does not depend on how
    # close the game was or how long, so games under the same rules can be compared by it.
    rating: float
    # A point at kickoff and after each play. The last is the result.
    series: tuple[ChanceAt, ...]
    # The costliest first, out of so many `decisions` that had more than one choice.
    mistakes: tuple[Mistake, ...]
    decisions: int
