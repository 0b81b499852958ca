"""A game to watch. It comes from the stored events: no rule is applied and no action is retaken."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gridiron.engine.events import Event
from gridiron.errors import InputError
from gridiron.match.codec import DamageError, decode
from gridiron.match.fixture import Fixture
from gridiron.match.match import Marks, Match
from gridiron.match.savefile import (
    FORMAT,
    read_events,
    read_fixture,
    read_marks,
    read_names,
    read_rules,
)
from gridiron.match.soundness import check_log, check_seed
from gridiron.match.stored import NewerFormatError, cause, parse, part
from gridiron.rules import RuleSet, load_rules

MOST_BYTES = 64 * 2**20


@dataclass(frozen=True, slots=True)
class Replay:
    """The `rules` only dress the screen, with its name and the number of timeout lamps."""

    rules: RuleSet
    seed: int
    marks: Marks
    events: Sequence[Event]
    fixture: Fixture

    @classmethod
    def of(cls, match: Match) -> "Replay":
        return cls(match.rules, match.seed, match.marks, tuple(match.events), match.fixture)


def load_replay(path: Path) -> Replay:
    """Read a replay or a saved game, and leave the file as it is."""
    try:
        with path.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {cause(error)}.") from None
    return _replay_from(content, str(path))


def replay_from_text(text: str, source: str) -> Replay:
    """The game that a `SaveWriter` wrote. Anything else raises InputError, naming `source`."""
    return _replay_from(text.encode(errors="replace"), source)


def _replay_from(content: bytes, source: str) -> Replay:
    try:
        if len(content) > MOST_BYTES:
            raise DamageError("it is far too large")
        return _read(content)
    except NewerFormatError:
        problem = "is from a newer version of Gridiron. Upgrade to watch it"
    except DamageError as error:
        problem = f"is not a replay or a saved game, or is damaged: {error}"
    raise InputError(f"{source} {problem}.")


def _read(content: bytes) -> Replay:
    stored = parse(content, FORMAT)
    log = read_events(part(stored, "events"))
    check_log(None, log)
    seed = decode(int, part(stored, "seed"), "seed")
    check_seed(seed)
    name, difficulty = read_names(part(stored, "rules"))
    try:
        rules = read_rules(stored["rules"])
    except DamageError:
        # Rules that this version cannot play are no reason not to watch.
        rules = replace(load_rules(), name=name, difficulty=difficulty)
    marks = read_marks(part(stored, "marks"))
    return Replay(rules, seed, marks, log, read_fixture(part(stored, "fixture")))
