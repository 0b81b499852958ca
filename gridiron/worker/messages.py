"""What the window and its worker say to each other, over the worker's own two pipes."""

from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


@dataclass(frozen=True)
class Job(Generic[Result]):
    """A function for the worker to call, as "module:name", so that the window never imports it.

    If it has a parameter named `work`, it is given a `Work`, to report through.
    Urgent jobs run one after another, and every other job waits for them at its next check.
    """

    function: str
    urgent: bool = False


class JobStatus(Enum):
    IDLE = "idle"
    STARTING = "starting"
    COMPILING = "compiling"
    READY = "ready"
    DEAD = "dead"


@dataclass(frozen=True)
class Request:
    number: int
    job: Job[Any]
    arguments: tuple[Any, ...]


@dataclass(frozen=True)
class Cancel:
    number: int


@dataclass(frozen=True)
class WorkerState:
    status: JobStatus
    why: str = ""
    # How much of the compiling is done.
    share: float = 0.0


@dataclass(frozen=True)
class Reply:
    """News of a job. A `value` of None, a `stage` of "" and a `share` of None are no news."""

    number: int
    value: Any = None
    stage: str = ""
    share: float | None = None
    done: bool = False
    error: str | None = None
