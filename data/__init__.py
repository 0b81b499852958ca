"""The files that ship with the game: rule sets, tuning goals, text, art and fonts."""

import marshal
from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).resolve().parent


@cache
def read_yaml(name: str) -> Any:
    """One of these files, read on first use. Callers share the result, and must not change it."""
    # The web edition has them parsed already, since its parser is slow.
    if (parsed := DATA / f"{name}.marshal").exists():
        return marshal.loads(parsed.read_bytes())
    import yaml

    # The C loader, where there is one, is quick enough not to hold up a frame.
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((DATA / name).read_text(encoding="utf-8"), loader)
