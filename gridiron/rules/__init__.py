"""Rule files: reading, layering and checking them, and building the engine's rules.

>>> load_rules("classic", overrides=["first_down=30"]).engine.first_down
30
"""

from gridiron.rules.building import build_plan
from gridiron.rules.fields import Odds, parts
from gridiron.rules.loading import Listing, check_rules, files_behind, list_rules, load_rules
from gridiron.rules.ruleset import RuleSet
from gridiron.rules.schema_cpu import PlanSchema
from gridiron.rules.sources import locate

__all__ = [
    "Listing",
    "Odds",
    "PlanSchema",
    "RuleSet",
    "build_plan",
    "check_rules",
    "files_behind",
    "list_rules",
    "load_rules",
    "locate",
    "parts",
]
