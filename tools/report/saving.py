"""Write a page and its folder of tables: all of them, or none."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from gridiron.errors import InputError
from gridiron.storage.drafts import remove_abandoned
from gridiron.storage.outputs import check_output, write_together
from gridiron.storage.paths import cause, is_device
from gridiron.storage.seals import sealed_page
from gridiron.tools.report.sheets import OWN_SHEETS, SHEETS

# This file marks a folder as a report's own, whose tables the next report may replace.
MARK = "about-these-tables.txt"
MARK_TEXT = """Gridiron report tables, format 1.
Writing the report again replaces these tables. Files with other names are left alone.
"""


def folder_for(page: Path) -> Path | None:
    """Where a page's tables go. A device or a pipe has nothing beside it."""
    return None if is_device(page) else page.with_name(f"{page.stem}-tables")


def check_folder(page: Path, inputs: Sequence[Path] = (), force: bool = False) -> None:
    """Refuse a folder for the tables that is not a report's, or where they may not be written."""
    folder = folder_for(page)
    if folder is None or not os.path.lexists(folder):
        return
    remove_abandoned(folder / MARK)
    if not folder.is_dir() or not (force or _is_a_reports(folder)):
        raise InputError(
            f"The tables of {page} would go in {folder}, which no report made. "
            "Move that, or name another file."
        )
    for name in (MARK, *SHEETS, *OWN_SHEETS):
        check_output(folder / name, inputs, "The report's table", force)


def _is_a_reports(folder: Path) -> bool:
    # A hidden file may be the draft of a run that is writing the same report.
    return (folder / MARK).is_file() or not any(folder.glob("[!.]*"))


def save(
    page: Path, html: Iterable[str], sheets: Mapping[str, Iterable[str] | None], force: bool = False
) -> None:
    check_output(page, force=force)
    check_folder(page, force=force)
    files: dict[Path, Iterable[str] | None] = {}
    if folder := folder_for(page):
        # The tables that only one kind of report has would be stale beside any other report.
        tables = {MARK: MARK_TEXT, **dict.fromkeys(OWN_SHEETS), **sheets}
        files = {folder / name: text for name, text in tables.items()}
    try:
        write_together(files | {page: sealed_page(html)}, folder, force)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{error.filename or page} cannot be written: {cause(error)}.") from None
