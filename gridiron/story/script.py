"""The commentary's lines, read from data/commentary and checked."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from gridiron.data import DATA
from gridiron.errors import InputError
from gridiron.story.vocabulary import BLANKS, CONDITIONS, ID_CONDITIONS, weight_of

ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class Line:
    """It fits when every condition in `when` holds, and each of its `blanks` can be filled."""

    text: str
    when: frozenset[str]
    blanks: frozenset[str]
    weight: float


Script = dict[str, list[Line]]


class _Page(BaseModel):
    """One file: for each moment, blocks of lines under their conditions."""

    model_config = ConfigDict(extra="forbid", strict=True)

    format: Literal[1]
    moments: dict[str, dict[str, str]]

    @field_validator("moments")
    @classmethod
    def _known(cls, moments: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
        for moment, blocks in moments.items():
            if moment not in BLANKS:
                raise ValueError(f"{moment} is not a moment")
            for when, block in blocks.items():
                for word in _conditions(when):
                    if word not in CONDITIONS and not word.startswith(ID_CONDITIONS):
                        raise ValueError(f"{moment}: {word} is not a condition")
                if unknown := _blanks(block) - BLANKS[moment]:
                    raise ValueError(f"{moment}: {when}: {{{min(unknown)}}} is not a blank here")
        return moments


@cache
def load_script(folder: Path = DATA / "commentary") -> Script:
    """Every line, by moment. The files are read once, when a game first needs them."""
    script: Script = {moment: [] for moment in BLANKS}
    for path in sorted(folder.glob("*.yaml")):
        for moment, blocks in _read(path).moments.items():
            for heading, block in blocks.items():
                when = _conditions(heading)
                weight = math.prod(map(weight_of, sorted(when)))
                texts = filter(None, block.splitlines())
                script[moment] += [Line(text, when, _blanks(text), weight) for text in texts]
    return script


def _read(path: Path) -> _Page:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        return _Page.model_validate(yaml.load(path.read_text(encoding="utf-8"), loader))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise InputError(
            f"{path}: {place}: {first['msg'].removeprefix('Value error, ')}."
        ) from error
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise InputError(f"{path} cannot be read: {error}") from error


def _conditions(heading: str) -> frozenset[str]:
    return frozenset(heading.split()) - {ALWAYS}


def _blanks(text: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(text) if name is not None)
