"""Rule sets that are as unlike `classic` as they can be, for the advice and its screens."""

from functools import cache
from pathlib import Path

from gridiron.rules import load_rules

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
FILES = {
    "five-perks": EXAMPLES / "five-perks.yaml",
    "drill": EXAMPLES / "two-minute-drill.yaml",
    "ten-calls": Path(__file__).with_name("ten-calls.yaml"),
}


@cache
def other_rules(name, *overrides):
    """One of these files, or a built-in rule set."""
    return load_rules(str(FILES.get(name, name)), overrides=overrides)
