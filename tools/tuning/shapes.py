"""Down-and-distance distributions: the one that is wanted, and how far another is from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Discriminator, Field, Tag, model_validator

from gridiron.engine.rules import LONGEST_FIELD, MAX_DOWNS
from gridiron.errors import InputError
from gridiron.rules.sources import path_from
from gridiron.storage.yaml.document import Document, KeyPath
from gridiron.storage.yaml.messages import conflict
from gridiron.storage.yaml.sections import Section
from gridiron.story.terms import counted
from gridiron.tools.compile.records import Records
from gridiron.tools.metrics.counts import snaps_in
from gridiron.tools.metrics.distributions import USUAL_BANDS, USUAL_SERIES
from gridiron.tools.metrics.formulas import SIDES, USUAL_DOWNS, Numbers
from gridiron.tools.reference.figures import Reference, built_in
from gridiron.tools.reference.reading import read_reference

DOWN_DISTANCE = "down_distance"
# Shares such as three of 0.33 are near enough to a whole.
ROUNDING = 0.021
MAX_FILES = 200

Files = Annotated[
    Annotated[str, Tag("<one>")]
    | Annotated[list[str], Field(min_length=1, max_length=MAX_FILES), Tag("<list>")],
    Discriminator(lambda files: "<list>" if isinstance(files, list) else "<one>"),
]


class LikeSchema(Section):
    """What every goal for a distribution has."""

    within: float = Field(gt=0, le=1)
    like: Files | None = None
    where: dict[str, object] | None = None
    columns: dict[str, str] | None = None
    offense: Literal["player", "cpu"] | None = None
    player: str | None = None

    def check_source(self, shares: object) -> None:
        if (self.like is None) == (shares is None):
            raise conflict("give either like, such as `like: nfl`, or shares, but not both.")
        if self.where and self.like is None:
            raise conflict("where filters the files of like, and there are none.", "where")
        if self.columns and self.like is None:
            raise conflict("columns is for the files of like, and there are none.", "columns")


class ShapeSchema(LikeSchema):
    down: int | None = Field(default=None, ge=1, le=MAX_DOWNS)
    bands: list[Annotated[int, Field(ge=1, lt=LONGEST_FIELD - 1)]] | None = Field(
        default=None, min_length=1
    )
    shares: list[Annotated[float, Field(ge=0, le=1)]] | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        self.check_source(self.shares)
        if any(first >= second for first, second in pairwise(self.bands or ())):
            raise conflict("bands are each band's last yard, so they must rise.", "bands")
        if self.shares is None:
            return self
        bands = len(self.bands or USUAL_BANDS) + 1
        if len(self.shares) not in range(bands, bands * (1 if self.down else MAX_DOWNS) + 1, bands):
            raise conflict(
                f"shares has {len(self.shares)} entries for {bands} bands. "
                "Give one for each band, and one for all that lies beyond the last.",
                "shares",
            )
        if abs(sum(self.shares) - 1) > ROUNDING:
            raise conflict(f"shares add up to {sum(self.shares):g}, not to 1.", "shares")
        return self


@dataclass(frozen=True, eq=False)
class Shape:
    """The share of snaps wanted in each cell: a band of distances, on one down or on any.

    Snaps are counted in an array by offense, down (from 0) and distance.
    """

    offense: str | None
    down: int | None
    drawn_bands: tuple[int, ...] | None
    drawn_shares: tuple[float, ...] | None = None
    like: str | None = None
    reference: Reference | None = field(default=None, repr=False)
    files: tuple[Path, ...] = ()
    # Later downs are left out: the rules lack them, or the reference does.
    last_down: int = USUAL_DOWNS

    def ends(self, first_down: int) -> list[int]:
        """The last yard of each band but the open one."""
        return list(self.drawn_bands or (end * first_down // USUAL_SERIES for end in USUAL_BANDS))

    @property
    def downs(self) -> list[int | None]:
        """Cells run through the bands of each of these in turn. None is every down together."""
        bands = len(self.ends(USUAL_SERIES)) + 1
        if self.down or (self.drawn_shares and len(self.drawn_shares) == bands):
            return [self.down]
        return list(range(1, self.last_down + 1))

    def wanted(self, first_down: int) -> Numbers:
        if self.reference is None:
            drawn: Numbers = np.array(self.drawn_shares, dtype=float)
            return drawn / float(drawn.sum())
        theirs = self.reference.first_down
        ends = self.ends(theirs)
        if self.drawn_bands:
            ends = [end * theirs // first_down for end in ends]
        return shares_of(self._cells(_counted(self.reference.snaps), ends))

    def counts(self, snaps: Numbers, first_down: int) -> Numbers:
        return self._cells(snaps, self.ends(first_down))

    def counted(self, histograms: Records, first_down: int) -> Numbers:
        return self.counts(snaps_in(histograms), first_down)

    def shares(self, snaps: Numbers, first_down: int) -> Numbers:
        """Not a number, if no snap falls in any cell."""
        return shares_of(self.counts(snaps, first_down))

    def _cells(self, snaps: Numbers, ends: list[int]) -> Numbers:
        sides = [SIDES.index(self.offense)] if self.offense else slice(None)
        downs = snaps[..., sides, :, :].sum(axis=-3)
        edges = np.minimum([0, *ends, LONGEST_FIELD], snaps.shape[-1] - 1)
        bands = np.diff(downs.cumsum(axis=-1)[..., edges], axis=-1)
        parts = [bands[..., down - 1, :] if down else bands.sum(axis=-2) for down in self.downs]
        return np.concatenate(parts, axis=-1)


def distance(gaps: Numbers) -> Numbers:
    """The total variation distance, from the gap between two shares in each cell."""
    total: Numbers = np.abs(gaps).sum(axis=-1) / 2
    return total


def shares_of(cells: Numbers) -> Numbers:
    with np.errstate(invalid="ignore"):
        shares: Numbers = cells / cells.sum(axis=-1, keepdims=True)
    return shares


def _counted(snaps: Mapping[tuple[str | None, int, int], int]) -> Numbers:
    """Snaps that belong to neither side stand for both."""
    counts = np.zeros((len(SIDES), MAX_DOWNS, LONGEST_FIELD))
    for (offense, down, to_go), count in snaps.items():
        side = SIDES.index(offense) if offense else slice(None)
        counts[side, down - 1, min(max(to_go, 1), LONGEST_FIELD - 1)] += count
    return counts


class ShapeReader:
    """Reads the shapes of one goals file, and each set of play-by-play files only once."""

    def __init__(self, document: Document, folder: Path) -> None:
        self.document, self._folder = document, folder
        self._read: dict[object, Reference] = {}

    def shape(self, path: KeyPath, written: ShapeSchema, downs: int) -> Shape:
        """The shape for rules with so many `downs`."""
        if (written.down or 0) > downs:
            problem = f"is {written.down}, but these rules have only {counted(downs, 'down')}."
            raise self.document.error((*path, "down"), problem)
        narrowing = written.offense, written.down, tuple(written.bands or ()) or None
        reference, like, files = self.source(path, written)
        if reference is None:
            drawn = Shape(*narrowing, drawn_shares=tuple(written.shares or ()), last_down=downs)
            self._check_shares(path, drawn)
            return drawn
        shared = min(downs, reference.downs)
        shape = Shape(*narrowing, like=like, reference=reference, files=files, last_down=shared)
        if np.isnan(shape.wanted(USUAL_SERIES)).any():
            raise self.document.error((*path, "like"), "has no snaps of that offense and down.")
        return shape

    def source(
        self, path: KeyPath, written: LikeSchema
    ) -> tuple[Reference | None, str | None, tuple[Path, ...]]:
        """The football that a goal is to be like, its name, and its files."""
        if written.like is None:
            return None, None, ()
        names = [written.like] if isinstance(written.like, str) else written.like
        if reference := built_in(names[0]) if len(names) == 1 else None:
            for extra in ("where", "columns"):
                if getattr(written, extra):
                    problem = f"cannot filter {names[0]}, which holds only totals."
                    raise self.document.error((*path, extra), f"{problem} Name files in like.")
            return reference, names[0], ()
        files = tuple(path_from(self._folder, name) for name in names)
        filters, columns = self._filters(path, written.where or {}), written.columns or {}
        if (key := (files, filters, *columns.items())) not in self._read:
            try:
                self._read[key] = read_reference(files, filters, columns=columns)
            except InputError as error:
                raise InputError(f"{self.document.place(*path, 'like')}: like: {error}") from None
        return self._read[key], ", ".join(names), files

    def _check_shares(self, path: KeyPath, drawn: Shape) -> None:
        bands, shares = len(drawn.ends(USUAL_SERIES)) + 1, len(drawn.drawn_shares or ())
        if shares != bands * len(drawn.downs):
            raise self.document.error(
                (*path, "shares"),
                f"has {shares} entries for {bands} bands, and these rules have "
                f"{counted(drawn.last_down, 'down')}. Give one set of bands, or one for each down.",
            )

    def _filters(self, path: KeyPath, where: dict[str, object]) -> tuple[tuple[str, str], ...]:
        filters = []
        for column, wanted in where.items():
            values = wanted if isinstance(wanted, list) else [wanted]
            if not values or not all(isinstance(each, str | int | float) for each in values):
                raise self.document.error(
                    (*path, "where", column), "must be a value, or a list of values."
                )
            filters += [(column, str(each)) for each in values]
        return tuple(filters)
