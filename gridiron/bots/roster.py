"""data/bots.yaml, as it is written."""

from functools import cache
from typing import Any

from gridiron.data import DATA
from gridiron.storage.yaml.reading import read_document


@cache
def roster() -> dict[str, Any]:
    return read_document(DATA / "bots.yaml").data
