"""Goals for how plays and drives turn out: the spread of gains, and how drives end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from gridiron.storage.yaml.document import KeyPath, suggestion
from gridiron.storage.yaml.messages import conflict
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.distributions import ENDINGS
from gridiron.tools.metrics.formulas import SIDES, Numbers
from gridiron.tools.metrics.histograms import GAINS, MOST_LOSS
from gridiron.tools.reference.figures import Reference
from gridiron.tools.tuning.shapes import ROUNDING, LikeSchema, ShapeReader, shares_of

GAIN_SHAPE, DRIVE_SHAPE = "gains", "drives"
# The last yard of each band of gains but the open one.
GAIN_BANDS = (-3, -1, 0, 2, 4, 6, 9, 14, 19, 39)
KINDS = ("run", "pass")

Share = Annotated[float, Field(ge=0, le=1)]


class GainsSchema(LikeSchema):
    call: Literal["run", "pass"] | None = None
    shares: list[Share] | None = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        self.check_source(self.shares)
        if self.shares is not None and len(self.shares) != len(GAIN_BANDS) + 1:
            ends = ", ".join(map(str, GAIN_BANDS))
            problem = f"shares has {len(self.shares)} entries. Give one for each band that ends at"
            raise conflict(f"{problem} {ends} yards, and one for all beyond.", "shares")
        _check_sum(self.shares)
        return self


class DrivesSchema(LikeSchema):
    shares: dict[str, Share] | None = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        self.check_source(self.shares)
        for name in (self.shares or {}).keys() - set(ENDINGS):
            raise conflict(f"no drive ends in {name[:40]}. {suggestion(name, ENDINGS)}", "shares")
        _check_sum(None if self.shares is None else list(self.shares.values()))
        return self


def _check_sum(shares: Sequence[float] | None) -> None:
    if shares is not None and abs(sum(shares) - 1) > ROUNDING:
        raise conflict(f"shares add up to {sum(shares):g}, not to 1.", "shares")


@dataclass(frozen=True, eq=False)
class OutcomeShape:
    """The share of plays wanted in each band of gains, or of drives with each result."""

    metric: str
    offense: str | None
    call: str | None
    wanted_counts: tuple[float, ...]
    like: str | None = None
    reference: Reference | None = field(default=None, repr=False)
    files: tuple[Path, ...] = ()

    @property
    def sides(self) -> list[int]:
        return [SIDES.index(self.offense)] if self.offense else [0, 1]

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.call,) if self.call else KINDS

    def wanted(self, first_down: int) -> Numbers:
        return shares_of(np.array(self.wanted_counts, dtype=float))

    def counted(self, histograms: Records, first_down: int) -> Numbers:
        sides = histograms[0]["sides"][self.sides]
        if self.metric == DRIVE_SHAPE:
            drives: Numbers = sides["drives"].sum(axis=0).astype(float)
            return drives
        return banded(np.sum([sides[f"{kind}_yards"].sum(axis=0) for kind in self.kinds], axis=0))


def banded(plays: Numbers) -> Numbers:
    """Plays by their gain, from a loss of MOST_LOSS, added up in each band."""
    starts = [0, *(end + MOST_LOSS + 1 for end in GAIN_BANDS)]
    room = [(0, 0)] * (plays.ndim - 1) + [(0, GAINS - plays.shape[-1])]
    bands: Numbers = np.add.reduceat(np.pad(plays.astype(float), room), starts, axis=-1)
    return bands


def read_outcomes(
    reader: ShapeReader, path: KeyPath, written: GainsSchema | DrivesSchema
) -> OutcomeShape:
    reference, like, files = reader.source(path, written)
    if isinstance(written, DrivesSchema):
        metric, call = DRIVE_SHAPE, None
        results: Mapping[str, float] = reference.drives if reference else written.shares or {}
        wanted = [results.get(ending, 0) for ending in ENDINGS]
    else:
        metric, call = GAIN_SHAPE, written.call
        wanted = _gains(reference, call) if reference else written.shares or []
    if not any(wanted):
        raise reader.document.error((*path, "like"), f"does not have the columns to tell {metric}.")
    return OutcomeShape(metric, written.offense, call, tuple(wanted), like, reference, files)


def _gains(reference: Reference, call: str | None) -> list[float]:
    plays = np.zeros(GAINS)
    for kind in [call] if call else KINDS:
        for yards, count in reference.gains.get(kind, {}).items():
            plays[np.clip(yards + MOST_LOSS, 0, GAINS - 1)] += count
    return list(banded(plays))
