"""The longest game that may be started, which is one whose save can be opened again."""

from gridiron.engine.clock import period_seconds
from gridiron.engine.rules import Rules
from gridiron.engine.state import QUARTERS
from gridiron.errors import InputError

# The plays that a game's clock may have room for. A save's limits follow from this.
MOST_PLAYS = 7_200
TIMED_PLAYS = ("live", "run", "complete", "incomplete", "kick", "flag")


def check_length(name: str, rules: Rules) -> None:
    """Refuse rules whose clock has room for more plays than a save can hold."""
    seconds = QUARTERS * period_seconds(rules, 1)
    seconds += rules.overtime.periods * period_seconds(rules, QUARTERS + 1)
    quickest, play = min((getattr(rules.clock, f"{it}_seconds"), it) for it in TIMED_PLAYS)
    if (plays := seconds // quickest) > MOST_PLAYS:
        raise InputError(
            f"A game of {name} could have {plays:,} plays, and a saved game holds {MOST_PLAYS:,}. "
            f"Shorten clock.quarter_minutes or overtime, or raise clock.{play}_seconds. "
            "The lab can simulate these rules as they are."
        )
