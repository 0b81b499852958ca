"""Finished runs, a small file each. A run's id names its file, so it cannot be counted twice."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import Annotated

from gridiron.engine.chance import MAX_SEED
from gridiron.gauntlet.keeping.codes import code_of
from gridiron.gauntlet.keeping.formats import DAY_PATTERN, ID_PATTERN, RECORD_FORMAT, folder
from gridiron.gauntlet.keeping.highlights import Count, Highlights
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.run import Status
from gridiron.match.ranges import decode
from gridiron.match.results import is_time_with_zone
from gridiron.storage.drafts import replacing
from gridiron.storage.json_files import NEWER, NewerFormatError, set_aside
from gridiron.storage.json_values import DamageError, Range, encode, require
from gridiron.storage.paths import MOVE_HOME, cause, explaining


class Ending(Enum):
    WON = auto()
    LOST = auto()
    ABANDONED = auto()


@dataclass(frozen=True, slots=True)
class RunRecord:
    """Parts go by their ids, and the names are for when a file has since lost one."""

    id: Annotated[str, ID_PATTERN]
    time: str
    daily: Annotated[str, DAY_PATTERN]
    code: str
    seed: Annotated[int, Range(0, MAX_SEED)]
    team: str
    team_name: str
    rank: str
    rank_name: str
    ending: Ending
    stages: Count
    stages_won: Count
    scores: tuple[tuple[Count, Count], ...]
    held: tuple[str, ...]
    offered: tuple[str, ...]
    bosses_met: tuple[str, ...]
    bosses_beaten: tuple[str, ...]
    highlights: Highlights

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.time)


def record_of(saved: SavedRun) -> RunRecord:
    """A run that has not ended is recorded as abandoned."""
    run, notes, content = saved.run, saved.notes, saved.run.content
    endings = {Status.WON: Ending.WON, Status.LOST: Ending.LOST}
    return RunRecord(
        id=notes.id,
        time=datetime.now().astimezone().isoformat(timespec="microseconds"),
        daily=notes.daily,
        code=code_of(run),
        seed=run.seed,
        team=run.team,
        team_name=content.teams[run.team].name,
        rank=run.rank,
        rank_name=content.ranks[run.rank].name,
        ending=endings.get(run.status, Ending.ABANDONED),
        stages=len(content.stages),
        stages_won=run.stage,
        scores=tuple((result.ours, result.theirs) for result in run.results),
        held=run.held,
        offered=notes.offered,
        bosses_met=saved.bosses_met,
        bosses_beaten=tuple(boss.id for boss in map(run.boss_at, range(run.stage)) if boss),
        highlights=notes.highlights,
    )


class Records:
    def __init__(self) -> None:
        self.folder = folder() / "finished"
        self._known: dict[str, RunRecord] = {}

    @property
    def all(self) -> list[RunRecord]:
        """Oldest first."""
        return sorted(self._known.values(), key=lambda record: record.when)

    @property
    def first_attempts(self) -> list[RunRecord]:
        """Only these open anything or set a best, since a later one knows what is coming."""
        firsts: dict[int, RunRecord] = {}
        for record in self.all:
            firsts.setdefault(record.seed, record)
        return list(firsts.values())

    def has(self, id: str) -> bool:
        return id in self._known

    def first_at(self, seed: int) -> RunRecord | None:
        return next((record for record in self.all if record.seed == seed), None)

    def load(self) -> list[str]:
        """Take in the files that are new, and return what is wrong with any."""
        problems = []
        for path in sorted(self.folder.glob("?" * 16 + ".json")):
            try:
                if not self.has(path.stem):
                    record = _read(path)
                    self._known[record.id] = record
            except OSError as error:
                problems.append(f"{path} cannot be read: {cause(error)}. The file is kept.")
            except NewerFormatError:
                problems.append(f"{path} {NEWER}. The file is kept.")
            except DamageError as error:
                aside = set_aside(path).name
                problems.append(f"{path} is damaged: {error}. The file is kept as {aside}.")
        return problems

    def note(self, saved: SavedRun) -> None:
        """The first ending that is recorded stands. If it cannot be written, it lasts till quit."""
        record = self._known.setdefault(saved.notes.id, record_of(saved))
        path = self.folder / f"{record.id}.json"
        with explaining(f"The run cannot be recorded in {self.folder}", MOVE_HOME):
            self.folder.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                with replacing(path) as stream:
                    stream.write(RECORD_FORMAT.text(encode(record)))


def _read(path: Path) -> RunRecord:
    record = decode(RunRecord, RECORD_FORMAT.read(path), "the record")
    require(is_time_with_zone(record.time), "its time is not a time with a zone")
    return record
