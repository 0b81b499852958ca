"""Write a page and its folder of tables: all of them, or none."""

import os
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gridiron.errors import InputError
from gridiron.files import replacing
from gridiron.tools.report.sheets import TUNING_SHEETS

# This file marks a folder as a report's own, whose tables the next report may replace.
MARK = "about-these-tables.txt"
MARK_TEXT = """Gridiron report tables, format 1.
Writing the report again replaces these tables. Files with other names are left alone.
"""


def folder_for(page: Path) -> Path | None:
    """Where a page's tables go. A device or a pipe has nothing beside it."""
    if page.exists() and not page.is_file():
        return None
    return page.with_name(f"{page.stem}-tables")


def check_folder(page: Path) -> None:
    folder = folder_for(page)
    if folder is None or not os.path.lexists(folder):
        return
    if not folder.is_dir() or (any(folder.iterdir()) and not (folder / MARK).is_file()):
        raise InputError(
            f"--report {page}: its tables would go in {folder}, which no report made. "
            "Move that, or name another file."
        )
    if not os.access(folder, os.W_OK):
        raise InputError(f"--report {page}: you may not write to {folder}.")


def save(page: Path, html: str, sheets: Mapping[str, str]) -> None:
    check_folder(page)
    folder = folder_for(page)
    try:
        if folder is None:
            _write_all({page: html})
            return
        tables = {folder / name: text for name, text in {**sheets, MARK: MARK_TEXT}.items()}
        with _interrupt_held(), _made(folder):
            _write_all({page: html} | tables)
            for stale in set(TUNING_SHEETS) - set(sheets):
                (folder / stale).unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        # The error itself would name a draft, which the user has never heard of.
        raise InputError(f"--report {page}: {error.strerror or error}.") from None


def _write_all(files: Mapping[Path, str]) -> None:
    """No file takes its place until every one is on the disk."""
    with ExitStack() as drafts:
        for path, text in files.items():
            stream = drafts.enter_context(replacing(path))
            # A file's name need not be valid Unicode.
            stream.write(text.encode(errors="backslashreplace").decode())
            stream.flush()


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """Have the folder, and take a new one away again if nothing came to be in it."""
    is_new = not folder.exists()
    folder.mkdir(exist_ok=True)
    try:
        yield
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()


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
