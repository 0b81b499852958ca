"""Measure play-by-play files."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from gridiron.errors import InputError
from gridiron.storage.yaml.document import printable
from gridiron.tools.reference.figures import Reference


def read_reference(
    paths: Sequence[Path],
    where: Sequence[tuple[str, str]] = (),
    on_progress: Callable[[int], None] = lambda rows: None,
    *,
    columns: Mapping[str, str] | None = None,
) -> Reference:
    """Measure the rows in which each column of `where` has one of the values given for it.

    `columns` gives the files' own names for any of our columns.
    """
    # These load pyarrow, which a caller that reads no file can do without.
    from gridiron.tools.reference.following import Findings, follow_file
    from gridiron.tools.reference.layouts import KNOWN_COLUMNS, checked_names
    from gridiron.tools.reference.summary import summary_of
    from gridiron.tools.reference.tables import open_table

    if not paths:
        raise InputError("Name at least one play-by-play file.")
    named, found = checked_names(columns or {}), Findings(several=len(paths) > 1)
    for path in paths:
        with open_table(path, KNOWN_COLUMNS | set(named.values())) as table:
            follow_file(table, named, where, found, on_progress)
    title = ", ".join(map(str, paths))
    if not found.count.snaps:
        filters = " ".join(f"{printable(column)}={printable(value)}" for column, value in where)
        raise InputError(f"{title}: no snaps are left by the filter {filters}.")
    return summary_of(found, title)
