"""Teams files: the built-in one, the user's own, and any other.

The checks bring pydantic with them, so they are imported only where a file is not our own.
"""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from gridiron.data import DATA, read_yaml
from gridiron.errors import InputError
from gridiron.storage.drafts import replacing
from gridiron.storage.paths import cause, explaining, home
from gridiron.teams.limits import FORMAT
from gridiron.teams.team import Team, Teams, built

BUILTIN = DATA / "teams.yaml"
HEADING = "# Teams for Gridiron. `gridiron teams check FILE` checks this file after an edit.\n"


def builtin_teams() -> Teams:
    return tuple(built(values) for values in read_yaml(BUILTIN.name)["teams"])


def own_file() -> Path:
    """Where the user's edited teams are kept. It may not exist."""
    return home() / "teams.yaml"


def exchange_folder() -> Path:
    """Where the window exports teams files and looks for them. It may not exist."""
    return home() / "teams"


def current_teams() -> Teams:
    """The user's edited teams, or else the built-in ones. A bad file raises InputError."""
    with suppress(OSError):
        if own_file().exists():
            return read_teams(own_file())
    return builtin_teams()


def keep_teams(teams: Iterable[Team], back_up: bool = False) -> Path | None:
    """Make these the current teams, and return where the earlier file is kept, if it is.

    It is kept if `back_up` says so, and always if it was written by hand or could not be read.
    """
    teams, path, aside = tuple(teams), own_file(), None
    teams_from_values(teams_to_values(teams))
    try:
        earlier = current_teams()
        by_hand = path.exists() and not _holds(path, teams_text(earlier))
        back_up = by_hand or (back_up and earlier != teams)
    except (InputError, OSError):
        back_up = True
    with explaining(f"{path} cannot be written"):
        path.parent.mkdir(parents=True, exist_ok=True)
        if back_up and path.exists():
            exchange_folder().mkdir(exist_ok=True)
            names = (exchange_folder() / f"earlier-{number}.yaml" for number in count(1))
            aside = next(name for name in names if not name.exists())
            shutil.copyfile(path, aside)
        if teams == builtin_teams():
            path.unlink(missing_ok=True)
            return aside
    write_teams(path, teams)
    return aside


def read_teams(path: str | Path) -> Teams:
    """Read and check a teams file. Errors name the file, the line and the cause."""
    from gridiron.storage.yaml.reading import read_written
    from gridiron.teams.schema import TeamsSchema, checked_teams

    return tuple(built(values) for values in checked_teams(read_written(path, TeamsSchema)))


def write_teams(path: str | Path, teams: Iterable[Team], overwrite: bool = True) -> None:
    """An earlier export may be the only copy of someone's teams, so it too needs `overwrite`."""
    text = teams_text(teams)
    with suppress(OSError):
        if not overwrite and Path(path).is_file() and not _holds(Path(path), text, ""):
            raise InputError(f"{path} already exists. Choose another name, or add --force.")
    try:
        with replacing(Path(path)) as stream:
            stream.write(text)
    except OSError as error:
        raise InputError(f"{Path(path)} cannot be written: {cause(error)}.") from None
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file.") from None


def teams_text(teams: Iterable[Team]) -> str:
    """The contents of a teams file."""
    blocks = (
        yaml.safe_dump(
            [team.to_values()],
            sort_keys=False,
            default_flow_style=None,
            allow_unicode=True,
            width=200,
        )
        for team in teams
    )
    return f"{HEADING}format: {FORMAT}\nteams:\n" + "\n".join(blocks)


def teams_to_values(teams: Iterable[Team]) -> dict[str, Any]:
    """A whole teams file as plain data."""
    return {"format": FORMAT, "teams": [team.to_values() for team in teams]}


def teams_from_values(values: object, source: str = "the teams") -> Teams:
    """The teams that `teams_to_values` gave. Anything else raises InputError, naming `source`."""
    from gridiron.teams.schema import checked_teams, document_of

    return tuple(built(team) for team in checked_teams(document_of(values, source)))


def _holds(path: Path, *texts: str) -> bool:
    """Whether the file is one of these texts, to the byte."""
    size, contents = path.stat().st_size, [text.encode() for text in texts]
    return size in map(len, contents) and path.read_bytes() in contents
