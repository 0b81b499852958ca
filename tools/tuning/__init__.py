"""Find the settings that meet a designer's goals.

docs/tuning.md describes the method, and docs/architecture.md has a map of these modules.
"""

from gridiron.tools.tuning.explaining import explain
from gridiron.tools.tuning.output import inputs_of, write_rules
from gridiron.tools.tuning.results import GoalResult, SettingEffect, TunedDifficulty, Tuning
from gridiron.tools.tuning.task import TuningTask, load_task
from gridiron.tools.tuning.tuner import tune

__all__ = [
    "GoalResult",
    "SettingEffect",
    "TunedDifficulty",
    "Tuning",
    "TuningTask",
    "explain",
    "inputs_of",
    "load_task",
    "tune",
    "write_rules",
]
