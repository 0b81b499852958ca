"""The difficulty that suits the player, from their own results under a rule set."""

from collections.abc import Iterable

from gridiron.match.results import GameResult, Outcome
from gridiron.match.trend import is_own_work

LEVELS = ("rookie", "veteran", "champion")
# So many wins in a row move the player up, and as many losses move them down.
STREAK = 2


def level_for(rules: str, results: Iterable[GameResult]) -> str:
    """`results` are oldest first. An easier win or a harder loss says nothing about a level."""
    level = streak = 0
    for game in results:
        as_tuned = game.even and not (game.marks.changed or game.midway)
        if not (game.rules == rules and game.difficulty in LEVELS and as_tuned):
            continue
        harder = LEVELS.index(game.difficulty) - level
        if is_own_work(game) and game.outcome == Outcome.WIN and harder >= 0:
            streak = max(streak, 0) + 1
        elif is_own_work(game) and game.outcome == Outcome.LOSS and harder <= 0:
            streak = min(streak, 0) - 1
        if abs(streak) == STREAK:
            level, streak = max(0, min(level + streak // STREAK, len(LEVELS) - 1)), 0
    return LEVELS[level]
