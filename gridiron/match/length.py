"""How long a game in the window lasts: a rule set may offer shorter quarters than its own."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gridiron.rules import RuleSet

QUARTER, OFFERED = "clock.quarter_minutes", "clock.window_minutes"


def lengths(rules: "RuleSet") -> list["RuleSet"]:
    """The rules at each length that the window offers, the usual one first."""
    clock = rules.engine.clock
    if clock.window_minutes in (0, clock.quarter_minutes):
        return [rules]
    offered = rules.changed({QUARTER: clock.window_minutes})
    return [rules, offered] if _is_the_users(rules.origins[QUARTER]) else [offered, rules]


def _is_the_users(origin: str) -> bool:
    from gridiron.rules.sources import BUILT_IN, rule_files

    return origin.rpartition(":")[0] not in (path.name for path in rule_files(BUILT_IN))
