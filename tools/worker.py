"""What a cluster's worker does. Its names stay the same, so that any version can ask any other."""

import hashlib
import pickle
from functools import cache
from pathlib import Path

from gridiron import __version__, bots, cards, engine
from gridiron.tools.batches import Batch, play_batch
from gridiron.tools.warming import warm_up

# The lab's files that decide what a batch counts, and how it travels.
LAB_FILES = (
    "batches",
    "census",
    "compiler",
    "loop",
    "lowering",
    "records",
    "rollout",
    "tally",
    "worker",
)
DIGEST_LENGTH = 12


@cache
def edition() -> str:
    """The version, and a digest of the source that plays games, whatever its line endings."""
    folders = [Path(package.__path__[0]) for package in (cards, engine, bots)]
    files = [file for folder in folders for file in sorted(folder.glob("*.py"))]
    files += [Path(__file__).with_name(f"{name}.py") for name in LAB_FILES]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    return f"{__version__} (source {hashlib.sha256(source.encode()).hexdigest()[:DIGEST_LENGTH]})"


def play(parcel: bytes) -> bytes:
    """Play a pickled `Batch`, and pickle what its `Played` adds to it."""
    batch: Batch = pickle.loads(parcel)
    if batch.setup.compiled:
        warm_up()
    played = play_batch(batch)
    return pickle.dumps((played.counts, played.rows, played.seconds))
