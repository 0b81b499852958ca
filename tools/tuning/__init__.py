"""Find the settings that meet a designer's goals. docs/tuning.md describes the method."""

from gridiron.tools.tuning.output import check_destination, write_rules
from gridiron.tools.tuning.task import Task, load_task
from gridiron.tools.tuning.tuner import Outcome, Tuning, tune

__all__ = ["Outcome", "Task", "Tuning", "check_destination", "load_task", "tune", "write_rules"]
