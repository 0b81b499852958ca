"""Merging the rule and drill files that a player wrote, their drills' stars, and their settings."""

import re
from contextlib import suppress
from dataclasses import asdict
from pathlib import PurePosixPath

from gridiron.backup.archive import File
from gridiron.backup.merge import Merge
from gridiron.drills import stars
from gridiron.errors import InputError
from gridiron.rules.fields import one_line
from gridiron.rules.loading import MAX_EXTENDS
from gridiron.storage import settings_file
from gridiron.storage.json_values import DamageError
from gridiron.storage.settings import Settings
from gridiron.storage.text import encoding_of
from gridiron.storage.yaml.reading import MAX_BYTES

# A line such as `extends: ../rules/mine.yaml`, in three parts, of which `mine` is the second.
EXTENDS = re.compile(
    r"""(\bextends["']? {0,9}: {0,9}["']?(?:[^\s"']{0,99}[/\\])?)"""
    r"""([^"'#,}/\\\r\n]{1,99}?)((?:\.ya?ml|\.json)?["']? {0,99}(?:[#,}\r]|$))""",
    re.IGNORECASE | re.MULTILINE,
)
# It suits a screen, and not a player.
NOT_IMPORTED = ("fullscreen",)


def _stem(name: str) -> str:
    return PurePosixPath(name).stem


class WrittenFiles:
    """Brings in the rule and drill files. `placed` gives the name that each has here.

    A file follows the rule set that it extends to its new name. Otherwise it would extend our rule
    set of the old name, and silently become another game.
    """

    def __init__(self, merge: Merge) -> None:
        self._merge = merge
        names = [name for name in merge.theirs if name.startswith(("rules/", "drills/"))]
        self._rules = {_stem(it).casefold(): it for it in names if it.startswith("rules/")}
        self.placed: dict[str, str] = {}
        for name in names:
            self._place(name)

    def _place(self, name: str, depth: int = 0) -> str:
        if name in self.placed or depth > MAX_EXTENDS:
            return self.placed.get(name, name)
        merge, self.placed[name] = self._merge, name
        merge.waiting.pop(name, None)
        file = self._following(merge.theirs[name], depth)
        if name not in merge.ours or merge.ours[name].content != file.content:
            self.placed[name] = merge.keep(name, file)
        return self.placed[name]

    def _following(self, file: File, depth: int) -> File:
        def follow(line: re.Match[str]) -> str:
            parent = self._rules.get(line[2].casefold())
            if parent is None or (place := self._place(parent, depth + 1)) == parent:
                return line[0]
            return line[1] + _stem(place) + line[3]

        with suppress(InputError, UnicodeError):
            if len(file.content) <= MAX_BYTES:
                text = file.content.decode(encoding_of(file.content, "", ""))
                if (followed := EXTENDS.sub(follow, text)) != text:
                    return file._replace(content=followed.encode())
        return file


def merge_stars(merge: Merge, placed: dict[str, str]) -> None:
    """Each drill keeps its best. The stars of a drill file follow it to its new name."""
    files = {
        one_line(_stem(old)): one_line(_stem(new))
        for old, new in placed.items()
        if old.startswith("drills/")
    }
    merge.clear_damage("stars.json", stars.FORMAT)
    for name, file, stored in merge.take("stars.json", stars.FORMAT):
        try:
            ours = stars.stars_in(merge.read(name, stars.FORMAT)) if name in merge.ours else {}
            theirs = stars.stars_in(stored)
        except DamageError:
            merge.keep(name, file)
            continue
        best = dict(ours)
        for key, earned in theirs.items():
            stem, slash, drill = key.rpartition("/")
            key = files.get(stem, stem) + slash + drill
            best[key] = max(earned, best.get(key, 0))
        if best != ours:
            merge.put(name, file._replace(content=stars.FORMAT.text({"stars": best}).encode()))


def merge_settings(merge: Merge) -> None:
    """A setting is imported unless the player has changed it here."""
    usual, layout = asdict(Settings()), settings_file.FORMAT
    merge.clear_damage("settings.json", layout)
    for name, file, theirs in merge.take("settings.json", layout):
        ours = merge.read(name, layout) if name in merge.ours else {}
        if ours is None:
            merge.keep(name, file)
            continue
        wanted = {
            key: value
            for key, value in theirs.items()
            if key not in NOT_IMPORTED and value not in (usual.get(key), ours.get(key))
        }
        ours_stand = [key for key in wanted if ours.get(key, usual.get(key)) != usual.get(key)]
        if taken := {key: value for key, value in wanted.items() if key not in ours_stand}:
            merge.put(name, file._replace(content=layout.text(ours | taken).encode()))
        if any(not key.startswith("last_") for key in ours_stand):
            merge.notes.append("A setting that you had changed in both places stays as it is here.")
