"""Telling rows apart by one number, which is far quicker than by many columns."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

MIXER = 0x2545F4914F6CDD1D


def fingerprints(*columns: NDArray[Any]) -> NDArray[np.int64]:
    """A 64-bit hash of each row of these columns of whole numbers."""
    found = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        found *= MIXER
        found += column
    return found
