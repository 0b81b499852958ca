"""Where the Gauntlet's files are, and their formats. The title screen loads no more than this."""

from pathlib import Path

from gridiron.storage.json_files import Format, NewerFormatError
from gridiron.storage.json_values import LONGEST_TEXT, DamageError
from gridiron.storage.paths import home

RUN_FORMAT = Format(most_bytes=64 * 2**20, migrations=[])
RECORD_FORMAT = Format(migrations=[])
ID_PATTERN = "[0-9a-f]{16}"
DAY_PATTERN = "|[0-9]{4}-[0-9]{2}-[0-9]{2}"


def folder() -> Path:
    return home() / "gauntlet"


def saved_standing() -> str:
    """How the latest saved run stands, in a few words. It is empty if none has begun."""
    try:
        runs = sorted(folder().glob("run-*.json"), key=lambda path: path.stat().st_mtime_ns)
        words = RUN_FORMAT.read(runs[-1]).get("standing") if runs else ""
    except (OSError, DamageError, NewerFormatError):
        # Opening the run says what is wrong.
        return ""
    return words[:LONGEST_TEXT] if isinstance(words, str) else ""
