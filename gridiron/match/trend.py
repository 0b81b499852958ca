"""Whether a player is improving, from the ratings of their games."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, linear_regression

from gridiron.match.results import GameResult, Outcome

FEWEST_GAMES, MOST_GAMES = 8, 50
FINISHED = (Outcome.WIN, Outcome.LOSS, Outcome.TIE)


@dataclass(frozen=True)
class Trend:
    """The best straight line from the first game to the last, and its rise's 95% margin."""

    start: float
    end: float
    margin: float

    @property
    def rise(self) -> float:
        return self.end - self.start

    @property
    def is_clear(self) -> bool:
        return abs(self.rise) > self.margin


def is_own_work(game: GameResult) -> bool:
    """Whether a game shows how the player plays: finished, unaided, and with deals new to them."""
    aided = game.marks.bot_actions or game.marks.advised
    return game.counts and game.outcome in FINISHED and not aided


def comparable(games: Sequence[GameResult]) -> list[GameResult]:
    """The latest of the player's own games that share the very latest one's rules."""
    own = [game for game in games if is_own_work(game)]
    return [game for game in own if _setup(game) == _setup(own[-1])][-MOST_GAMES:]


def trend_of(ratings: Sequence[float]) -> Trend | None:
    """None if there are too few games to tell."""
    count = len(ratings)
    if count < FEWEST_GAMES:
        return None
    slope, start = linear_regression(range(count), ratings)
    scatter = fmean((rating - start - slope * at) ** 2 for at, rating in enumerate(ratings))
    error = sqrt(scatter / (count - 2) * 12 / (count**2 - 1))
    return Trend(
        start, start + slope * (count - 1), errors_in_margin(count - 2) * error * (count - 1)
    )


def errors_in_margin(freedom: int) -> float:
    """Student's t for a 95% interval, by the Cornish-Fisher series, as the window has no SciPy.

    >>> [round(errors_in_margin(freedom), 1) for freedom in (2, 6, 19)]
    [4.3, 2.4, 2.1]
    """
    z = NormalDist().inv_cdf(0.975)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))


def _setup(game: GameResult) -> tuple[str, str, bool]:
    return game.rules, game.difficulty, game.marks.changed
