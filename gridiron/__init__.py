"""American football played with solitaire cards, and the lab that balances it.

docs/api.md describes the public names. Each loads when it is first used.
"""

from importlib import import_module as _import_module
from pathlib import Path as _Path
from typing import TYPE_CHECKING

__version__ = "0.1.0"

# In a checkout, cards/, data/ and tools/ sit beside this package; installed, they sit inside it.
_here = _Path(__file__).resolve().parent
if not (_here / "cards").is_dir():
    __path__.append(str(_here.parent))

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

if TYPE_CHECKING:
    from gridiron.api import (
        Action,
        BotError,
        Card,
        Comparison,
        Estimate,
        Game,
        IllegalActionError,
        InputError,
        Phase,
        RuleSet,
        RuleWarning,
        Simulation,
        Sweep,
        Table,
        Tuning,
        Verb,
        View,
        compare,
        events,
        load_rules,
        save_rules,
        simulate,
        sweep,
        tune,
        write_report,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'gridiron' has no attribute {name!r}")
        return getattr(_import_module("gridiron.api"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
