"""settings.json: reading it without trusting it, and writing only what this copy has changed."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict
from itertools import count
from typing import Any

from gridiron.errors import InputError
from gridiron.files import home, replacing
from gridiron.match.settings import FULL_VOLUME, PACES, Settings

FORMAT = 1
LOCK_SECONDS = 1
UNCHANGED = "Changes to the settings last until you quit."


class _DamageError(ValueError):
    pass


class SettingsFile:
    """Keeps `settings`. `choices` lists the decks, stadiums and skies that the window has."""

    def __init__(self, choices: Mapping[str, Collection[str]] | None = None) -> None:
        self.path = home() / "settings.json"
        self.settings = Settings()
        self._allowed: dict[str, Collection[object]] = {
            "animation": PACES,
            "volume": range(FULL_VOLUME + 1),
            **(choices or {}),
        }
        self._known = asdict(self.settings)

    def load(self) -> None:
        """Take the stored values that make sense. A file that is no use raises InputError."""
        try:
            stored = self._read()
        except _DamageError as error:
            raise InputError(
                f"{self.path} is damaged: {error}. The file is kept as {self._set_aside()}, "
                "and the usual settings are in use."
            ) from error
        except OSError as error:
            raise InputError(f"{self.path} cannot be read: {_cause(error)}. {UNCHANGED}") from error
        for name, usual in asdict(Settings()).items():
            value = stored.get(name)
            if type(value) is type(usual) and value in self._allowed.get(name, (value,)):
                setattr(self.settings, name, value)
        self._known = asdict(self.settings)

    def save(self) -> None:
        """Store what has changed, over whatever another copy has stored meanwhile."""
        # filelock brings asyncio with it, which the title screen should not wait for.
        from filelock import FileLock

        now = asdict(self.settings)
        changes = {name: value for name, value in now.items() if value != self._known[name]}
        if not changes:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                try:
                    stored = self._read()
                except _DamageError:
                    self._set_aside()
                    stored = {}
                with replacing(self.path) as stream:
                    json.dump({"format": FORMAT, **now, **stored, **changes}, stream, indent=2)
                    stream.write("\n")
        except OSError as error:
            raise InputError(
                f"{self.path} cannot be written: {_cause(error)}. {UNCHANGED} "
                "Set GRIDIRON_HOME to a folder that you can write to."
            ) from error
        self._known = now

    def _read(self) -> dict[str, Any]:
        try:
            stored = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except json.JSONDecodeError as error:
            raise _DamageError(f"it is not JSON at line {error.lineno}") from error
        except (ValueError, RecursionError) as error:
            raise _DamageError("it is not JSON") from error
        version = stored.get("format") if isinstance(stored, dict) else None
        if type(version) is not int or version < FORMAT:
            raise _DamageError("it has no format number")
        if version > FORMAT:
            raise InputError(
                f"{self.path} is from a newer version of Gridiron. The file is kept. {UNCHANGED}"
            )
        return dict(stored)

    def _set_aside(self) -> str:
        """Rename a damaged file so that it is reported once, and return its name."""
        names = (self.path.with_name(f"settings-damaged-{number}.json") for number in count(1))
        try:
            return self.path.rename(next(name for name in names if not name.exists())).name
        except OSError:
            return self.path.name


def _cause(error: OSError) -> str:
    if isinstance(error, FileExistsError):
        return "a file is in the way"
    if isinstance(error, TimeoutError):
        return "another copy of the game is holding it"
    return (error.strerror or str(error)).lower()
