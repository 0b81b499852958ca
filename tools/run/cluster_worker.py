"""What a cluster's worker does. Its names stay the same, so that any version can ask any other."""

import pickle

from gridiron.tools.run.batches import Batch, play_batch
from gridiron.tools.run.loading import warm_up
from gridiron.tools.run.source_digest import source_digest
from gridiron.version import __version__

DIGEST_LENGTH = 12


def source_version() -> str:
    return f"{__version__} (source {source_digest()[:DIGEST_LENGTH]})"


def play(pickled: bytes) -> bytes:
    """Play a pickled `Batch`, and pickle what its `Played` adds to it."""
    batch: Batch = pickle.loads(pickled)
    if batch.setup.compiled:
        warm_up()
    played = play_batch(batch)
    return pickle.dumps((played.counts, played.rows, played.seconds))
