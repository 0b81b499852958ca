"""`--report`: play the other bots, and write the page and its tables."""

import shlex
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from gridiron.cli import ARGUMENTS
from gridiron.cli.outputs import check_destination
from gridiron.cli.progress import progress_bar
from gridiron.errors import InputError

if TYPE_CHECKING:
    from gridiron.tools.report.cases import Result
    from gridiron.tools.simulation import RunOptions
    from gridiron.tools.tuning import Tuning


def check_report(path: Path, inputs: Iterable[Path], plays: Path | None = None) -> None:
    """Refuse, before any game is played, a report that could not be written."""
    from gridiron.tools.report.saving import check_folder, folder_for

    check_destination("--report", path, inputs)
    check_folder(path)
    if plays is not None and (folder := folder_for(path)):
        taken = plays.resolve()
        if taken == path.resolve() or taken.is_relative_to(folder.resolve()):
            raise InputError(f"--plays {plays}: the report goes there. Name another file.")


def write_report(path: Path, result: "Result | Tuning", **run: Unpack["RunOptions"]) -> None:
    """A tuning must have been through `explain`. For any other result, this plays other bots."""
    from gridiron.tools.report.cases import Result, cases_of, count_bot_runs
    from gridiron.tools.report.page import render
    from gridiron.tools.report.saving import folder_for, save
    from gridiron.tools.report.sheets import sheets

    command = shlex.join(["gridiron", *ARGUMENTS.get()])
    if isinstance(result, Result):
        with progress_bar("Playing the other bots", count_bot_runs(result)) as show:
            cases = cases_of(result, show, **run)
        save(path, render(result, cases, command, path), sheets(result, cases))
    else:
        from gridiron.tools.report.tuning import tuning_report

        save(path, *tuning_report(result, command, path))
    if folder := folder_for(path):
        print(f"The report is in {path}, and its tables in {folder}.", file=sys.stderr)
