"""settings.json: reading it without trusting it, and writing only what this copy has changed."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from gridiron.errors import InputError
from gridiron.storage.drafts import replacing
from gridiron.storage.json_files import NEWER, Format, NewerFormatError, set_aside
from gridiron.storage.json_values import LONGEST_TEXT, DamageError
from gridiron.storage.paths import MOVE_HOME, cause, explaining, home
from gridiron.storage.settings import FULL_VOLUME, PACES, Settings


def _name_the_length(stored: dict[str, Any]) -> None:
    """Format 1 kept the length apart from the rules, and its `pro` was short unless made long."""
    if stored.pop("last_minutes", 0) != 15 and stored.get("last_rules") == "pro":
        stored["last_rules"] = "pro-short"


# A new setting needs no migration: one that is missing takes its default, and any other is kept.
FORMAT = Format(migrations=[_name_the_length])
LOCK_SECONDS = 1
# No font can draw a null, or half of a surrogate pair.
DRAWABLE = re.compile(f"[^\0\ud800-\udfff]{{0,{LONGEST_TEXT}}}")
UNCHANGED = "Changes to the settings last until you quit."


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
        except DamageError as error:
            raise InputError(
                f"{self.path} is damaged: {error}. The file is kept as {self._set_aside()}, "
                "and the usual settings are in use."
            ) from error
        except OSError as error:
            raise InputError(f"{self.path} cannot be read: {cause(error)}. {UNCHANGED}") from error
        for name, usual in asdict(Settings()).items():
            value = stored.get(name)
            if type(value) is type(usual) and self._is_allowed(name, value):
                setattr(self.settings, name, value)
        self._known = asdict(self.settings)

    def last_difficulty(self) -> str:
        """Empty if there is none. A fault in the file is left for `load` to report."""
        with suppress(DamageError, InputError, OSError):
            return str(self._read().get("last_difficulty", ""))
        return ""

    def save(self) -> None:
        """Store what has changed, over whatever another copy has stored meanwhile."""
        # filelock brings asyncio with it, which the title screen should not wait for.
        from filelock import FileLock

        now = asdict(self.settings)
        changes = {name: value for name, value in now.items() if value != self._known[name]}
        if not changes:
            return
        with explaining(f"{self.path} cannot be written", f"{UNCHANGED} {MOVE_HOME}"):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                try:
                    stored = self._read()
                except DamageError:
                    self._set_aside()
                    stored = {}
                with replacing(self.path) as stream:
                    stream.write(FORMAT.text({**now, **stored, **changes}))
        self._known = now

    def _is_allowed(self, name: str, value: object) -> bool:
        if name in self._allowed:
            return value in self._allowed[name]
        return not isinstance(value, str) or bool(DRAWABLE.fullmatch(value))

    def _read(self) -> dict[str, Any]:
        try:
            return FORMAT.read(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except NewerFormatError:
            raise InputError(f"{self.path} {NEWER}. The file is kept. {UNCHANGED}") from None

    def _set_aside(self) -> str:
        return set_aside(self.path, "settings-damaged").name
