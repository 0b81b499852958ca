"""The rule lab's jobs for the worker, and what they answer."""

from dataclasses import dataclass
from typing import Any

from gridiron.worker.messages import Job

# A tuned win rate is met if it is this near the one asked for.
TOLERANCE = 0.02


@dataclass(frozen=True)
class Figure:
    """A value and its 95% interval."""

    value: float
    low: float
    high: float

    def overlaps(self, other: "Figure") -> bool:
        return self.low <= other.high and other.low <= self.high


@dataclass(frozen=True)
class Distances:
    """For each down, the share of its snaps in each band of yards to go."""

    # The last yard of each band but the open one.
    ends: tuple[int, ...]
    played: tuple[tuple[float, ...], ...]
    # Real football's, with its ten yards stretched to these rules' series. It has no fifth down.
    real: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Fault:
    headline: str
    detail: str
    advice: str


@dataclass(frozen=True)
class Measurement:
    """A metric that the games never measured is left out. `faults` is None until they are known."""

    games: int
    metrics: dict[str, Figure]
    distances: Distances
    faults: tuple[Fault, ...] | None = None


@dataclass(frozen=True)
class Worths:
    """The win rate that is lost by making each kind of choice without thought."""

    choices: dict[str, Figure]
    # The warnings that only these games can give.
    faults: tuple[Fault, ...]


@dataclass(frozen=True)
class Tuned:
    """`settings` are for `RuleSet.changed`. `win_rate` is from `games` fresh games."""

    settings: dict[str, Any]
    win_rate: Figure
    games: int
    met: bool
    # Why not, if the win rate could be had only in a hollow game.
    why_hollow: str = ""


# Takes a rule set's `values`, which are quick to send in each frame of a drag, and a bot's name.
# It reports rough figures at once, and then better ones.
MEASURE = Job[Measurement]("gridiron.editor.measuring:measure")
# Takes the same, and answers once.
WEIGH = Job[Worths]("gridiron.editor.weighing:weigh_choices")
# Takes a `RuleSet`, a bot's name and a win rate. It reports a stage and a rough share done.
TUNE = Job[Tuned]("gridiron.editor.tuning:tune_win_rate")
