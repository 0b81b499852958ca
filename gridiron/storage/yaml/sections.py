"""What the schema of a YAML file is built from: sections, and settings with their descriptions."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

# A name that the writer of a file gives to something.
NAME_PATTERN = r"^[a-z][a-z0-9_]{0,39}$"
# Marks a number of seconds, which may be written as a clock shows it.
SECONDS: Any = {"seconds": True}


class Section(BaseModel):
    """A mapping that refuses unknown keys, and never takes `true` or "7" for a number."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, allow_inf_nan=False, defer_build=True
    )


def within(least: int, most: int, description: str, **options: Any) -> Any:
    return Field(ge=least, le=most, description=description, **options)


def seconds(least: int, most: int, description: str) -> Any:
    return within(least, most, description, json_schema_extra=SECONDS)


def about(description: str, **options: Any) -> Any:
    return Field(description=description, **options)
