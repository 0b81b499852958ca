"""Exporting everything, and importing it beside what is there."""

import re
from collections.abc import Iterable
from datetime import date
from fnmatch import filter as matching
from pathlib import Path
from typing import NamedTuple

from gridiron.backup import archive, folder
from gridiron.backup.games import REPLAYS, RESULTS, SAVES, merge_games
from gridiron.backup.merge import Merge, newer
from gridiron.backup.own_files import WrittenFiles, merge_settings, merge_stars
from gridiron.backup.runs import RECORDS, RUNS, merge_runs
from gridiron.errors import InputError
from gridiron.league.storage import current_format
from gridiron.storage.paths import LEAGUE_START
from gridiron.storage.text import opened
from gridiron.story.terms import counted, listed

NAME = "gridiron-backup-{}.zip"
LEAGUES = "leagues/*.league"
# What the player is told of, by the names of its files.
COUNTED = {
    RESULTS: "result",
    REPLAYS: "replay",
    SAVES: "saved game",
    LEAGUES: "league",
    RECORDS: "finished run",
    RUNS: "saved run",
    "rules/*": "rule file",
    "drills/*": "drill file",
    "teams/*": "teams file",
    "gauntlet/*.y*ml": "Gauntlet file",
}
NAMED = {"teams.yaml": "your teams", "stars.json": "your stars", "settings.json": "your settings"}
# Where an SQLite file keeps its `user_version`.
LEAGUE_FORMAT = slice(60, 64)


class Export(NamedTuple):
    name: str
    content: bytes
    summary: str


def export_all() -> Export:
    """A backup of all that is stored, a name for it, and a sentence on what it holds."""
    files = folder.stored_files()
    summary = f"It holds {_contents(files) or 'nothing yet'}."
    return Export(NAME.format(date.today()), archive.packed(files), summary)


def read_backup(path: Path) -> bytes:
    """No more of a file than it takes to tell that it is too large."""
    with opened(path, str(path)) as stream:
        return stream.read(archive.MOST_BYTES + 1)


def import_all(content: bytes, name: str) -> list[str]:
    """Merge a backup into the home folder, and return what to tell the player, the gist first.

    Raises InputError, with nothing changed.
    """
    try:
        theirs = archive.unpacked(content)
        ours = folder.stored_files()
        merge = _planned(ours, theirs)
        folder.change(merge.changes, ours)
    except archive.RefusalError as refusal:
        raise InputError(f"{name} {refusal}. Nothing was changed.") from None
    except InputError as error:
        raise InputError(f"{error} Nothing was changed.") from error
    if gained := _contents(merge.gained):
        return [f"Imported {gained}.", *merge.notes]
    if merge.changes:
        return ["The backup was imported.", *merge.notes]
    return ["The backup holds nothing that is not here already.", *merge.notes]


def _planned(ours: archive.Files, theirs: archive.Files) -> Merge:
    merge = Merge(ours, theirs)
    merge_games(merge)
    merge_runs(merge)
    merge_stars(merge, WrittenFiles(merge).placed)
    merge_settings(merge)
    _keep_the_rest(merge)
    return merge


def _keep_the_rest(merge: Merge) -> None:
    for name, file in merge.waiting.items():
        is_league = file.content.startswith(LEAGUE_START)
        if is_league and int.from_bytes(file.content[LEAGUE_FORMAT]) > current_format():
            raise newer(name)
        merge.keep(name, file, _if_taken(name))


def _if_taken(name: str) -> str:
    if name == "teams.yaml":
        # The teams editor offers to import the files in that folder.
        return "teams/imported.yaml"
    # Side by side, two versions of a Gauntlet file would define the same parts twice.
    return re.sub(r"^gauntlet/(?=[^/]*\.ya?ml$)", "gauntlet/imported/", name)


def _contents(names: Iterable[str]) -> str:
    names = set(names)
    counts = ((len(matching(names, pattern)), word) for pattern, word in COUNTED.items())
    parts = [counted(count, word) for count, word in counts if count]
    return listed(parts + [words for name, words in NAMED.items() if name in names], "and")
