"""A yardage table, by its dotted key."""

from typing import Any

from gridiron.rules.ruleset import RuleSet


def yards_in(rules: RuleSet, key: str) -> list[int]:
    """A table's entry at every number of matches, as the engine plays it."""
    held: Any = rules.engine
    for word in key.split("."):
        held = getattr(held, "pass_" if word == "pass" else word)
    return list(held.yards)
