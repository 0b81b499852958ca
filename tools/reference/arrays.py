"""The few things that the reader does with whole columns, whatever they hold."""

from collections import Counter
from functools import lru_cache
from hashlib import blake2b
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from gridiron.tools.run.fingerprints import fingerprints

Array = NDArray[Any]

# An empty cell in a column of numbers, where 0 means something.
EMPTY = -(2**62)


@lru_cache(8192)
def code(name: str) -> int:
    """The number that stands for a name in a column. An empty cell is 0."""
    digest = blake2b(name.encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True) if name else 0


def among(column: Array, *names: str) -> Array:
    found: Array = column == code(names[0])
    for name in names[1:]:
        found |= column == code(name)
    return found


def distinct(column: Array) -> tuple[Array, Array]:
    """The different values in the order in which they first come, and each row's place in them."""
    coded = pa.array(column, pa.int64()).dictionary_encode()
    return coded.dictionary.to_numpy(), coded.indices.to_numpy().astype(np.intp)


def counted(rows: Array, *columns: Array) -> Counter[tuple[int, ...]]:
    """How many of the marked rows have each combination of values."""
    chosen = np.flatnonzero(rows)
    values, places = distinct(fingerprints(*(column[chosen] for column in columns)))
    examples = np.empty(len(values), np.intp)
    examples[places] = chosen
    keys = zip(*(column[examples].tolist() for column in columns), strict=True)
    return Counter(dict(zip(keys, np.bincount(places).tolist(), strict=True)))


def shifted(column: Array, first: int) -> Array:
    """The value in the row before each."""
    return np.append(first, column)[:-1]
