"""The window's leagues, which sit side by side in one folder."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from gridiron.errors import InputError
from gridiron.league.model import Status
from gridiron.league.reader import LeagueReader
from gridiron.storage.paths import explaining, home
from gridiron.teams.team import Team

SUFFIX = ".league"
LONGEST_STEM = 40


@dataclass(frozen=True, slots=True)
class LeagueListing:
    """A league as a list shows it. If it has a `problem`, it cannot be opened."""

    path: Path
    name: str
    status: Status | None = None
    team: Team | None = None
    rules: str = ""
    difficulty: str = ""
    problem: str | None = None


def leagues_folder() -> Path:
    return home() / "leagues"


def list_leagues() -> list[LeagueListing]:
    """Every league in the folder, the most recently played first."""
    paths = sorted(leagues_folder().glob(f"*{SUFFIX}"), key=_changed, reverse=True)
    return [_listing(path) for path in paths]


def new_path(name: str) -> Path:
    """A free place in the folder for a league of this name."""
    folder = leagues_folder()
    with explaining(f"Leagues cannot be kept in {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
    stem = "-".join(re.findall("[a-z0-9]+", name.lower()))[:LONGEST_STEM] or "league"
    return _free(folder, stem)


def delete_league(path: Path) -> Path:
    """Move a league to the `deleted` folder beside it, and return where it now is."""
    # Opening it undoes any write that was cut short, which the file alone could not do later.
    with suppress(InputError):
        LeagueReader(path).close()
    folder = path.parent / "deleted"
    with explaining(f"{path} cannot be deleted"):
        folder.mkdir(exist_ok=True)
        return path.rename(_free(folder, path.stem))


def _free(folder: Path, stem: str) -> Path:
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(p for p in paths if not (os.path.lexists(p) or os.path.lexists(f"{p}-journal")))


def _changed(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _listing(path: Path) -> LeagueListing:
    try:
        with LeagueReader(path) as league:
            team = league.team(league.player) if league.player else None
            rules = league.rules
            return LeagueListing(
                path, league.name, league.status(), team, rules.name, rules.difficulty
            )
    except InputError as error:
        return LeagueListing(path, path.stem, problem=str(error))
