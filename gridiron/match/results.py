"""The result of every game that was begun, a small file each.

A game's id is in its file's name, so writing a result again cannot count it twice.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import Annotated, Any

from filelock import FileLock

from gridiron.engine.chance import MAX_SEED
from gridiron.engine.events import Dealt
from gridiron.match.box_score import box_score
from gridiron.match.match import Marks, Match
from gridiron.match.ranges import COUNT, SIGNED, decode
from gridiron.storage.drafts import replacing
from gridiron.storage.json_files import NEWER, Format, NewerFormatError, set_aside
from gridiron.storage.json_values import DamageError, Range, encode, require
from gridiron.storage.paths import cause, explaining, home

FORMAT = Format(migrations=[lambda result: result.update(midway=False)])
LOCK_SECONDS = 2
# Those that can be shown in any zone.
YEARS = range(1900, 9000)

Count = Annotated[int, COUNT]


class Outcome(Enum):
    PLAYING = auto()
    WIN = auto()
    LOSS = auto()
    TIE = auto()
    ABANDONED = auto()


@dataclass(frozen=True, slots=True)
class GameResult:
    """One game from the player's side. `time` is when it ended or, until then, when it began."""

    rules: str
    difficulty: str
    # Such as "Herons at Foxes, in snow", and whether that changed nothing in play.
    fixture: str
    even: bool
    seed: Annotated[int, Range(0, MAX_SEED)]
    marks: Marks
    attempt: Count
    time: str
    outcome: Outcome
    points: Count
    points_against: Count
    yards: Annotated[int, SIGNED]
    card_plays: Count
    matches: Count
    right_guesses: Count
    guesses: Count
    # Whether the game began from a situation, and so is only part of one.
    midway: bool

    @property
    def ended(self) -> bool:
        return self.outcome != Outcome.PLAYING

    @property
    def counts(self) -> bool:
        return self.ended and self.attempt == 1

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.time)


class Results:
    def __init__(self) -> None:
        self.folder = home() / "results"

    def note(self, match: Match, abandoned: bool = False) -> GameResult:
        """Record that a game has begun or ended. The first ending that is recorded stands."""
        with explaining(f"The result cannot be recorded in {self.folder}"):
            self.folder.mkdir(parents=True, exist_ok=True)
            # Two copies that begin the same deals at once must not both be the first.
            with FileLock(self.folder / "results.lock", timeout=LOCK_SECONDS):
                return self._note(match, abandoned)

    def of(self, match: Match) -> GameResult | None:
        """A game's result so far, if it has one that can be read."""
        try:
            return _read(self._path(match))
        except (OSError, DamageError, NewerFormatError):
            return None

    def attempt(self, match: Match) -> int:
        """Which attempt at its deals a game is, or will be once it begins."""
        known = self.of(match)
        return (
            known.attempt if known else len(set(self._files(match.seed)) - {self._path(match)}) + 1
        )

    def read(self, seed: int | None = None) -> tuple[list[GameResult], list[str]]:
        """Every result, or those of one seed, oldest first; and what is wrong with any others."""
        results, problems = [], []
        for path in self._files(seed):
            try:
                results.append(_read(path))
            except OSError as error:
                problems.append(f"{path} cannot be read: {cause(error)}.")
            except NewerFormatError:
                problems.append(f"{path} {NEWER}.")
            except DamageError as error:
                problems.append(f"{path} is damaged: {error}.")
        return sorted(results, key=lambda result: result.when), problems

    def _note(self, match: Match, abandoned: bool) -> GameResult:
        path, known = self._path(match), self.of(match)
        if known and (known.ended or not (match.over or abandoned)):
            return known
        result = _result(match, self.attempt(match), abandoned)
        if known is None and path.exists():
            set_aside(path)
        with replacing(path) as stream:
            stream.write(FORMAT.text(encode(result)))
        return result

    def _path(self, match: Match) -> Path:
        return self.folder / f"{match.seed}-{match.marks.id}.json"

    def _files(self, seed: int | None) -> list[Path]:
        try:
            return sorted(self.folder.glob("[0-9]*.json" if seed is None else f"{seed}-*.json"))
        except OSError:
            return []


def _result(match: Match, attempt: int, abandoned: bool) -> GameResult:
    box = box_score(match.events)
    ours, theirs = match.events[-1].after.score
    outcome = Outcome.ABANDONED if abandoned else Outcome.PLAYING
    if match.over:
        outcome = Outcome.TIE if ours == theirs else Outcome.WIN if ours > theirs else Outcome.LOSS
    return GameResult(
        rules=match.rules.name,
        difficulty=match.rules.difficulty,
        fixture=match.fixture.title,
        even=match.fixture.even,
        seed=match.seed,
        marks=replace(match.marks),
        attempt=attempt,
        time=datetime.now().astimezone().isoformat(timespec="microseconds"),
        outcome=outcome,
        points=ours,
        points_against=theirs,
        yards=box.teams[0].total_yards,
        card_plays=sum(isinstance(event, Dealt) for event in match.events),
        matches=box.matches,
        right_guesses=box.guesses.made,
        guesses=box.guesses.tried,
        midway=bool(match.rules.engine.start.period),
    )


def _read(path: Path) -> GameResult:
    return decoded(FORMAT.read(path))


def decoded(stored: dict[str, Any]) -> GameResult:
    """The result that `FORMAT` has read. Raises DamageError."""
    result = decode(GameResult, stored, "result")
    require(is_time_with_zone(result.time), "result.time is not a time with a zone")
    return result


def is_time_with_zone(text: str) -> bool:
    try:
        when = datetime.fromisoformat(text)
    except ValueError:
        return False
    return when.tzinfo is not None and when.year in YEARS
