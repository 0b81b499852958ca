"""What the schema of a YAML file is built from: sections, and settings with their descriptions."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Section(BaseModel):
    """A mapping that refuses unknown keys, and never takes `true` or "7" for a number."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, allow_inf_nan=False, defer_build=True
    )


def within(least: int, most: int, description: str, **options: Any) -> Any:
    return Field(ge=least, le=most, description=description, **options)


def about(description: str, **options: Any) -> Any:
    return Field(description=description, **options)
