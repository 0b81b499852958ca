"""How much each team used each call and each guess, and what came of it."""

from collections.abc import Iterator
from typing import Any

from gridiron.engine.rules import Rules
from gridiron.tools.metrics.distributions import Table, calls_against_guesses
from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.metrics.measured import MeasuredGames

COLUMNS = (
    *("team", "choice", "name", "plays"),
    *("share", "yards_per_play", "covered_rate", "turnover_rate"),
)
CHOICES = {"call": "calls", "guess": "guesses"}
# What the last four columns mean for each.
HEADINGS = {
    "call": ("Share", "Yards gained", "Guessed", "Ball lost"),
    "guess": ("Share", "Yards allowed", "Right", "Ball won"),
}


def playbook_use(simulation: MeasuredGames) -> Table:
    """A row for each call and guess that a team may use. Its yards are always the offense's."""
    met = calls_against_guesses(simulation)
    return Table(COLUMNS, [row for team in SIDES for row in _rows(simulation, met, team)])


def has_own_playbook(rules: Rules) -> bool:
    """Whether there is any call or guess besides run and pass."""
    return max(rules.playbook.call_menu.count, rules.playbook.guess_menu.count) > 2


def _rows(simulation: MeasuredGames, met: Table, team: str) -> Iterator[tuple[Any, ...]]:
    book, other = simulation.rules.engine.playbook, SIDES[team == SIDES[0]]
    for choice, options, menu, offense in (
        ("call", book.calls, book.call_menu, team),
        ("guess", book.guesses, book.guess_menu, other),
    ):
        every = met.where(offense=offense)
        total, usable = sum(every.column("plays")), getattr(menu, team)
        for number, name in enumerate(option.name for option in options):
            own = every.where(**{choice: name})
            plays, yards, lost = (sum(own.column(key)) for key in ("plays", "yards", "turnovers"))
            covered = sum(own.where(covered=True).column("plays"))
            if plays or usable >> number & 1:
                rates = (part / plays if plays else None for part in (yards, covered, lost))
                yield team, choice, name, plays, plays / total if total else None, *rates
