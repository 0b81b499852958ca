"""A game to watch. It comes from the stored events: no rule is applied and no action is retaken."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gridiron.engine.events import Event
from gridiron.errors import InputError
from gridiron.match.fixture import Fixture
from gridiron.match.match import Marks, Match
from gridiron.match.save_file import FORMAT, read_history, read_names, read_rules
from gridiron.rules import RuleSet, load_rules
from gridiron.storage.json_files import NEWER, NewerFormatError, part
from gridiron.storage.json_values import DamageError
from gridiron.storage.paths import cause


@dataclass(frozen=True, slots=True)
class Replay:
    """The `rules` are only for the screen, which shows their name and the number of timeouts."""

    rules: RuleSet
    seed: int
    marks: Marks
    events: Sequence[Event]
    fixture: Fixture

    @classmethod
    def of(cls, match: Match) -> "Replay":
        return cls(match.rules, match.seed, match.marks, tuple(match.events), match.fixture)


def load_replay(path: Path) -> Replay:
    """Read a replay or a saved game, and leave the file as it is. Raises InputError."""
    return read_replay(lambda: FORMAT.read(path), str(path))


def read_replay(read: Callable[[], dict[str, Any]], source: str) -> Replay:
    """The game that `read` gets from `FORMAT`. Anything else raises InputError, naming `source`."""
    try:
        stored = read()
        return Replay(_rules_to_show(part(stored, "rules")), *read_history(stored))
    except OSError as error:
        problem = f"cannot be read: {cause(error)}"
    except NewerFormatError:
        problem = f"{NEWER}. Upgrade to watch it"
    except DamageError as error:
        problem = f"is not a replay or a saved game, or is damaged: {error}"
    raise InputError(f"{source} {problem}.")


def _rules_to_show(stored: object) -> RuleSet:
    """Rules that this version cannot play are no reason not to watch."""
    name, difficulty = read_names(stored)
    try:
        return read_rules(stored)
    except DamageError:
        return replace(load_rules(), name=name, difficulty=difficulty)
