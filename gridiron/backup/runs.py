"""Merging the Gauntlet's runs. Its bests and unlocks are worked out from the finished ones."""

import re
from typing import Any, NamedTuple

from gridiron.backup.archive import File
from gridiron.backup.merge import Merge
from gridiron.gauntlet.keeping.formats import ID_PATTERN, RECORD_FORMAT, RUN_FORMAT

RECORDS = f"gauntlet/finished/{'?' * 16}.json"
RUNS = "gauntlet/run-*.json"


class Progress(NamedTuple):
    """How far a run has got. `events` are those of the stage that is being played."""

    id: str
    moves: int
    scores: list[object]
    picks: list[object]
    events: list[object]

    def leads_to(self, later: "Progress") -> bool:
        has_moved_on = (self.scores, self.picks) != (later.scores, later.picks)
        return (
            _starts(later.scores, self.scores)
            and _starts(later.picks, self.picks)
            and (has_moved_on or _starts(later.events, self.events))
        )


def merge_runs(merge: Merge) -> None:
    _merge_records(merge)
    saves: dict[str, tuple[str, Progress]] = {}
    for name in merge.named(RUNS):
        run = _progress(merge.read(name, RUN_FORMAT))
        if run and _record_name(run) in merge.changes:
            merge.remove(name)
            _drop_ended(merge, run, merge.ours[name])
        elif run:
            saves[run.id] = name, run
    for name, file, stored in merge.take(RUNS, RUN_FORMAT):
        if (theirs := _progress(stored)) is None:
            merge.keep(name, file)
        elif _record_name(theirs) in merge.merged:
            _drop_ended(merge, theirs, file)
        elif theirs.id not in saves:
            merge.put(place := merge.free_slot(name, "gauntlet/run.json"), file)
            saves[theirs.id] = place, theirs
        else:
            _keep_further(merge, *saves[theirs.id], theirs, file)
    if len(saves) > 1 and merge.changes.keys() & merge.named(RUNS):
        merge.notes.append(
            f"You now have {len(saves)} Gauntlet runs under way. The latest is offered first."
        )


def _merge_records(merge: Merge) -> None:
    for name, file, theirs in merge.take(RECORDS, RECORD_FORMAT):
        ours = merge.read(name, RECORD_FORMAT)
        if name not in merge.ours:
            merge.put(name, file)
        elif _worth(theirs) > _worth(ours):
            merge.put(name, file)
            _set_aside(merge, name, merge.ours[name])
        else:
            _set_aside(merge, name, file)


def _worth(record: dict[str, Any] | None) -> tuple[int, bool]:
    match record:
        case {"stages_won": int(stages), "ending": ending}:
            return stages, ending != "abandoned"
    return -1, False


def _keep_further(merge: Merge, name: str, ours: Progress, theirs: Progress, file: File) -> None:
    if theirs.leads_to(ours):
        return
    if ours.leads_to(theirs):
        merge.put(name, file)
    elif (len(theirs.scores), theirs.moves) > (len(ours.scores), ours.moves):
        other = merge.merged[name]
        merge.put(name, file)
        _set_aside(merge, name, other)
    else:
        _set_aside(merge, name, file)


def _drop_ended(merge: Merge, run: Progress, file: File) -> None:
    """A run with a record cannot go on. Its save is kept if it has games that the record lacks."""
    scores = (merge.read(_record_name(run), RECORD_FORMAT) or {}).get("scores")
    if not (isinstance(scores, list) and _starts(scores, run.scores)):
        _set_aside(merge, "gauntlet/run.json", file)


def _set_aside(merge: Merge, name: str, file: File) -> None:
    """The Gauntlet reads no file of such a name."""
    aside = "/other-".join(name.rsplit("/", 1))
    if not merge.copy_of(aside, file):
        kept = merge.set_aside(aside, file)
        merge.notes.append(
            "A Gauntlet run went differently in the two places. One way counts, and the other "
            f"is kept as {kept}."
        )


def _progress(stored: dict[str, Any] | None) -> Progress | None:
    match stored:
        case {
            "id": str(id),
            "moves": int(moves),
            "run": {"scores": [*scores], "picks": [*picks]},
            "game": game,
        } if re.fullmatch(ID_PATTERN, id):
            events = game.get("events") if isinstance(game, dict) else []
            return Progress(id, moves, scores, picks, events if isinstance(events, list) else [])
    return None


def _record_name(run: Progress) -> str:
    return f"gauntlet/finished/{run.id}.json"


def _starts(whole: list[object], start: list[object]) -> bool:
    return whole[: len(start)] == start
