"""The exit statuses, and the arguments of the command that is running."""

from collections.abc import Sequence
from contextvars import ContextVar

DONE = 0
GOAL_MISSED = 1
BAD_INPUT = 2
INTERRUPTED = 130
# The running command's own arguments, for a report to quote.
ARGUMENTS: ContextVar[Sequence[str]] = ContextVar("arguments", default=())
