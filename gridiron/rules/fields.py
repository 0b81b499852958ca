"""The kinds of value that settings have."""

from typing import Annotated

from pydantic import Field

from gridiron.engine.rules import CERTAIN

Odds = Annotated[float, Field(ge=0, le=1)]
# Ids end up in CSV columns, where anything fancier could be taken for a formula.
Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,39}$")]


def parts(odds: float) -> int:
    """Odds or a share as the engine holds them, in parts per 10,000."""
    return round(odds * CERTAIN)
