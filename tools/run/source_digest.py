"""A digest of the source that plays games, which tells whether compiled code or a worker fits."""

import hashlib
from functools import cache
from pathlib import Path

from gridiron import bots, cards, engine

TOOLS = Path(__file__).parents[1]
# The lab's files that are compiled, that do the compiling, or that say how a batch travels.
LAB_FILES = (
    *(
        "compile/compiler",
        "compile/inlining",
        "compile/linking",
        "compile/lowering",
        "compile/passes",
    ),
    *("compile/records", "metrics/histograms", "metrics/tally", "metrics/turns"),
    *("run/batches", "run/cluster_worker", "run/loop", "run/rollout"),
)
# These work out a bot's strategy, which reaches compiled code and a cluster as data.
BOTS_NEVER_COMPILED = (
    *("analysis", "autoplay", "bot", "bot_schema", "building"),
    *("practice", "roster", "series", "snaps"),
)


def source_files() -> list[Path]:
    folders = [Path(package.__path__[0]) for package in (cards, engine, bots)]
    files = [file for folder in folders for file in sorted(folder.glob("*.py"))]
    files = [f for f in files if f.parent.name != "bots" or f.stem not in BOTS_NEVER_COMPILED]
    return files + [TOOLS / f"{name}.py" for name in LAB_FILES]


@cache
def source_digest() -> str:
    """The same in a checkout and an installed copy, whatever their line endings."""
    source = "".join(file.read_text(encoding="utf-8") for file in source_files())
    return hashlib.sha256(source.encode()).hexdigest()
