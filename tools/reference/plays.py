"""A batch of plays, as columns of whole numbers under nflfastR's names."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from gridiron.engine.rules import LONGEST_FIELD, MAX_DOWNS
from gridiron.tools.metrics.formulas import SIDES
from gridiron.tools.reference.arrays import EMPTY, Array, among
from gridiron.tools.reference.cells import flag, label, whole, word

MOST = 99_999
CALLS = ("run", "pass")
KICKS = ("punt", "field_goal")
# A snap that stood, in a row that does not say what kind it was.
UNTYPED = "untyped_snap"
SNAPS = (*CALLS, *KICKS, "qb_kneel", "qb_spike")


class Field(NamedTuple):
    """How a column's cells are read. A name is then stored as its `code`."""

    read: Callable[[object], Any]
    empty: int = 0
    # Nonsense counts as an empty cell where a real file's figures do not rest on the column.
    strict: bool = True


NAME, FLAG, COUNT = Field(label), Field(flag, False), Field(whole(0, MOST))
SCORE = Field(whole(0, MOST), EMPTY)
FIELDS = {
    "game_id": NAME,
    "play_id": Field(whole(0, sys.maxsize), EMPTY, strict=False),
    "qtr": COUNT,
    "posteam": NAME,
    "down": Field(whole(0, MAX_DOWNS)),
    "ydstogo": Field(whole(0, LONGEST_FIELD)),
    "yardline_100": Field(whole(0, LONGEST_FIELD), EMPTY),
    "play_type": Field(lambda cell: word(label(cell))),
    "yards_gained": Field(whole(-LONGEST_FIELD, LONGEST_FIELD), EMPTY),
    **dict.fromkeys(("interception", "fumble_lost", "safety", "penalty"), FLAG),
    **dict.fromkeys(("two_point_conv_result", "extra_point_result"), NAME),
    **dict.fromkeys(("total_home_score", "total_away_score"), SCORE),
    "touchdown": FLAG._replace(strict=False),
    **dict.fromkeys(("field_goal_result", "penalty_team"), NAME._replace(strict=False)),
    # Our own.
    **dict.fromkeys(("guess", "call"), NAME),
    "event": NAME._replace(strict=False),
    "matches": Field(whole(0, MOST), EMPTY),
    "big_plays": COUNT,
    "bonus_yards": Field(whole(-MOST, MOST), strict=False),
    "covered": Field(whole(0, 1), EMPTY, strict=False),
    # These only settle doubts: see `outcomes` and `scores`.
    **dict.fromkeys(("home_score", "away_score"), SCORE),
    "score_differential": Field(whole(-MOST, MOST), strict=False),
    **{f"{kind}_attempt": FLAG for kind in ("pass", "rush", "punt", "field_goal", "kickoff")},
    **dict.fromkeys(("fumbled_1_team", "fumble_recovery_1_team"), NAME),
    **dict.fromkeys(("fumbled_2_team", "fumble_recovery_2_team"), NAME),
    # The older nflscrapR layout says only who recovered a fumble.
    **dict.fromkeys(("recfumbteam", "chalreplayresult"), NAME),
}
# nflfastR has no such columns, so they are read only where a layout or the user names them.
OTHER_FIELDS = {
    **dict.fromkeys(("no_play", "made"), FLAG),
    **dict.fromkeys(("minute", "second"), COUNT._replace(strict=False)),
    **dict.fromkeys(("offense_score", "defense_score"), SCORE),
    "home": NAME,
}
EVERY_FIELD = FIELDS | OTHER_FIELDS


@dataclass(frozen=True)
class Plays:
    """Each column is an attribute. One that the file lacks reads as empty.

    Besides the fields, there are each `row`'s line, whether the filters `kept` it, how many
    `headers` came again before it, and its place `in_batch`. `outcomes` adds its `turnovers`.
    """

    columns: dict[str, Array]
    # The names behind the codes.
    names: dict[int, str]
    # The whole batch's `desc`, as an Arrow array, or None.
    descriptions: Any

    def __len__(self) -> int:
        return len(self.columns["row"])

    def __getattr__(self, name: str) -> Array:
        if name in self.columns:
            return self.columns[name]
        if name not in EVERY_FIELD:
            raise AttributeError(name)
        return np.broadcast_to(EVERY_FIELD[name].empty, len(self))

    def __getitem__(self, rows: slice | Array) -> "Plays":
        """A slice, or the rows that are marked."""
        if not isinstance(rows, slice):
            rows = slice(None) if rows.all() else np.flatnonzero(rows)
        return replace(self, columns={name: each[rows] for name, each in self.columns.items()})

    def changed(self, **columns: Array) -> "Plays":
        return replace(self, columns=self.columns | columns)

    def desc(self) -> Any:
        if self.descriptions is None:
            return pa.repeat("", len(self))
        return self.descriptions.take(self.in_batch)

    def are(self, *kinds: str) -> Array:
        return among(self.play_type, *kinds)

    def are_snaps(self) -> Array:
        """A two-point try counts here too. It has no down."""
        return self.are(*SNAPS, UNTYPED)

    def are_ours(self) -> Array:
        return among(self.posteam, *SIDES)
