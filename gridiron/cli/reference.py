"""`gridiron reference`: measure real play-by-play, as `simulate` measures its own."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli.options import JsonOption
from gridiron.cli.printing import bold, print_json, print_lines, table
from gridiron.cli.progress import progress_bar
from gridiron.errors import InputError
from gridiron.story.terms import counted

if TYPE_CHECKING:
    from gridiron.tools.metrics.formulas import Numbers
    from gridiron.tools.reference.figures import Reference

YARDSTICK = "nfl"

PlaysArgument = Annotated[
    list[Path],
    typer.Argument(
        metavar="PLAYS",
        help="Files from nflverse, nflscrapR, NFLsavant, CollegeFootballData, the Big Data Bowl or "
        "`simulate --plays`: CSV, gzipped CSV or Parquet. "
        f"Or {YARDSTICK}, for the built-in figures.",
    ),
]
WhereOption = Annotated[
    list[str] | None,
    typer.Option(
        "--where",
        metavar="COLUMN=VALUE",
        help="Keep only the rows with this value. May repeat: the same column twice keeps either.",
    ),
]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="OURS=THEIRS",
        help="The files' own name for one of our columns, such as ydstogo=Distance. May repeat.",
    ),
]


def reference(
    plays: PlaysArgument,
    where: WhereOption = None,
    column: ColumnOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure real play-by-play.

    It also says how far its downs and distances are from the NFL's.
    """
    from gridiron.tools.reference.figures import built_in
    from gridiron.tools.reference.reading import read_reference
    from gridiron.tools.tuning.shapes import distance

    filters = [_filter(text) for text in where or ()]
    columns = _columns(column or ())
    result = built_in(str(plays[0])) if len(plays) == 1 else None
    if result is None:
        with progress_bar("Reading") as show:
            result = read_reference(plays, filters, show, columns=columns)
    elif filters:
        raise InputError(f"--where cannot filter {plays[0]}, which holds only totals. Name files.")
    elif columns:
        raise InputError(f"--column does not go with {plays[0]}, which has no columns. Name files.")
    nfl = built_in(YARDSTICK)
    assert nfl is not None
    downs = min(result.downs, nfl.downs)
    gap = float(distance(_shares(result, downs) - _shares(nfl, downs)))
    if as_json:
        print_json(result.to_json() | {"distance_from_nfl": gap})
    else:
        print_lines(_lines(result, where or (), nfl, gap))
    for note in result.notes:
        print(note, file=sys.stderr)


def _filter(text: str) -> tuple[str, str]:
    from gridiron.storage.yaml.document import printable

    column, equals, value = text.partition("=")
    if not equals or not column.strip() or column.endswith(("!", "<", ">")):
        raise InputError(f"--where {printable(text)}: write COLUMN=VALUE, such as season_type=REG.")
    return column.strip(), value.strip()


def _columns(texts: Sequence[str]) -> dict[str, str]:
    from gridiron.storage.yaml.document import printable

    columns: dict[str, str] = {}
    for text in texts:
        ours, _, theirs = map(str.strip, text.partition("="))
        if not ours or not theirs:
            raise InputError(f"--column {printable(text)}: write OURS=THEIRS, such as qtr=Period.")
        if columns.setdefault(ours, theirs) != theirs:
            raise InputError(f"--column {printable(text)}: {printable(ours)} is named twice.")
    return columns


def _shares(football: "Reference", downs: int) -> "Numbers":
    """By down and band of distance, as a tuning goal sees them."""
    from gridiron.tools.tuning.shapes import Shape

    return Shape(None, None, None, reference=football, last_down=downs).wanted(football.first_down)


def _lines(
    result: "Reference", where: Sequence[str], nfl: "Reference", gap: float
) -> Iterator[str]:
    from gridiron.cli.results import NO_INTERVAL, figure
    from gridiron.tools.metrics.formulas import label

    snaps, games = sum(result.snaps.values()), result.games
    heading = f"{result.title}: {counted(snaps, 'snap')}"
    heading += f" in {counted(games, 'game')}" if games else ""
    yield bold(heading)
    yield from (f"  where {text}" for text in where)
    rows = [
        [label(name, result.downs), figure(name, found), figure(name, nfl.metrics.get(name))]
        for name, found in result.metrics.items()
    ]
    if rows:
        yield ""
        yield from table([["", "These plays" + NO_INTERVAL, "NFL" + NO_INTERVAL], *rows])
    if any(found and found.low is not None for found in result.metrics.values()):
        yield "± gives the 95% interval."
    yield ""
    yield bold("Yards to go, as a share of each down")
    yield from table(_down_rows(result))
    yield ""
    yield f"Distance from {YARDSTICK} ({nfl.title}): {gap:.3f}"
    yield "That is the share of snaps that would have to move to another down or band to match it."


def _down_rows(result: "Reference") -> list[list[str]]:
    from gridiron.cli.results import down_rows
    from gridiron.tools.tuning.shapes import Shape

    ends = Shape(None, None, None).ends(result.first_down)
    return down_rows(result.down_distance, ends, result.downs)
