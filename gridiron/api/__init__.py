"""What `gridiron` itself offers. Nothing here loads numba, SciPy or matplotlib until it must."""

from gridiron.api import events
from gridiron.api.arguments import load_rules, save_rules
from gridiron.api.game import Game
from gridiron.api.lab import compare, simulate, sweep, tune, write_report
from gridiron.api.results import Comparison, Simulation, Sweep, Tuning
from gridiron.engine.actions import Verb
from gridiron.engine.game import IllegalActionError
from gridiron.engine.state import Phase
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.tools.custom import BotError
from gridiron.tools.distributions import Table
from gridiron.tools.metrics import Estimate
from gridiron.tools.sight import Action, Card, View
from gridiron.tools.warnings import Warning as RuleWarning

__all__ = [
    "Action",
    "BotError",
    "Card",
    "Comparison",
    "Estimate",
    "Game",
    "IllegalActionError",
    "InputError",
    "Phase",
    "RuleSet",
    "RuleWarning",
    "Simulation",
    "Sweep",
    "Table",
    "Tuning",
    "Verb",
    "View",
    "compare",
    "events",
    "load_rules",
    "save_rules",
    "simulate",
    "sweep",
    "tune",
    "write_report",
]
