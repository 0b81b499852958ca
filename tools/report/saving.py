"""Write a page and its folder of tables: all of them, or none."""

import os
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from gridiron.errors import InputError
from gridiron.files import cause, check_output, is_device, write_together
from gridiron.tools.report.sheets import TUNING_SHEETS

# This file marks a folder as a report's own, whose tables the next report may replace.
MARK = "about-these-tables.txt"
MARK_TEXT = """Gridiron report tables, format 1.
Writing the report again replaces these tables. Files with other names are left alone.
"""


def folder_for(page: Path) -> Path | None:
    """Where a page's tables go. A device or a pipe has nothing beside it."""
    return None if is_device(page) else page.with_name(f"{page.stem}-tables")


def check_folder(page: Path, inputs: Sequence[Path] = ()) -> None:
    """Refuse a folder for the tables that is not a report's, or where they may not be written."""
    folder = folder_for(page)
    if folder is None or not os.path.lexists(folder):
        return
    if not folder.is_dir() or (any(folder.iterdir()) and not (folder / MARK).is_file()):
        raise InputError(
            f"The tables of {page} would go in {folder}, which no report made. "
            "Move that, or name another file."
        )
    for table in (folder / MARK, *folder.glob("*.csv")):
        check_output(table, inputs, "The report's table")


def save(page: Path, html: str, sheets: Mapping[str, str]) -> None:
    check_folder(page)
    folder = folder_for(page)
    try:
        if folder is None:
            write_together({page: html})
            return
        tables = {folder / name: text for name, text in {**sheets, MARK: MARK_TEXT}.items()}
        with _interrupt_held():
            write_together({page: html} | tables, folder)
            for stale in set(TUNING_SHEETS) - set(sheets):
                (folder / stale).unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{page} cannot be written: {cause(error)}.") from None


@contextmanager
def _interrupt_held() -> Iterator[None]:
    """Put Ctrl-C off for the moment that writing takes, so that old and new files never mix."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if heard:
            signal.raise_signal(signal.SIGINT)
