"""The kinds of value that settings have."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from gridiron.engine.rules import CERTAIN

Odds = Annotated[float, Field(ge=0, le=1)]
# Ids end up in CSV columns, where anything fancier could be taken for a formula.
Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,39}$")]


class Section(BaseModel):
    """A mapping that refuses unknown keys, and never takes `true` or "7" for a number."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, allow_inf_nan=False, defer_build=True
    )


def parts(odds: float) -> int:
    """Odds or a share as the engine holds them, in parts per 10,000."""
    return round(odds * CERTAIN)


def within(least: int, most: int, description: str, **options: Any) -> Any:
    return Field(ge=least, le=most, description=description, **options)


def about(description: str, **options: Any) -> Any:
    return Field(description=description, **options)
