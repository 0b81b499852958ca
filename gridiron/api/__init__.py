"""What `gridiron` itself offers. Nothing here loads numba, SciPy or matplotlib until it must."""

from gridiron.api import events
from gridiron.api.arguments import load_rules, save_rules
from gridiron.api.auditing import Audit
from gridiron.api.commands import audit, compare, simulate, sweep, tune, write_report
from gridiron.api.game import Game
from gridiron.api.ranking import Sensitivity, sensitivity
from gridiron.api.results import Comparison, Simulation, Sweep, Tuning
from gridiron.engine.actions import Verb
from gridiron.engine.game import IllegalActionError
from gridiron.engine.state import Phase
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.tools.metrics.distributions import Table
from gridiron.tools.metrics.formulas import Estimate
from gridiron.tools.metrics.warnings import Warning as RuleWarning
from gridiron.tools.run.public_actions import Action, Card
from gridiron.tools.run.public_bots import ActionValue
from gridiron.tools.run.public_view import View
from gridiron.tools.run.python_bots import BotError

__all__ = [
    "Action",
    "ActionValue",
    "Audit",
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
    "Sensitivity",
    "Simulation",
    "Sweep",
    "Table",
    "Tuning",
    "Verb",
    "View",
    "audit",
    "compare",
    "events",
    "load_rules",
    "save_rules",
    "sensitivity",
    "simulate",
    "sweep",
    "tune",
    "write_report",
]
