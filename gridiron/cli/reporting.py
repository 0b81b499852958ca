"""`--report`: play the other bots, and write the page and its tables."""

import shlex
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from gridiron.cli.outputs import Outputs
from gridiron.cli.progress import progress_bar
from gridiron.cli.status import ARGUMENTS

if TYPE_CHECKING:
    from gridiron.tools.report.cases import Result
    from gridiron.tools.run.simulation import RunOptions

# The page and the tables of a report that is to be at this path.
Drafted = tuple[Iterable[str], Mapping[str, Iterable[str] | None]]
Drafter = Callable[[Path], Drafted]


def claim_report(outputs: Outputs, path: Path | None) -> None:
    if path is None:
        return
    from gridiron.tools.report.saving import check_folder, folder_for

    outputs.claim("--report", path)
    check_folder(path, outputs.inputs, outputs.force)
    if folder := folder_for(path):
        outputs.reserve("--report", folder)


def write_report(outputs: Outputs, path: Path | None, result: "Result", how: "RunOptions") -> None:
    if path is None:
        return
    from gridiron.tools.report.cases import cases_of, count_bot_runs
    from gridiron.tools.report.page import render
    from gridiron.tools.report.sheets import sheets

    with progress_bar("Playing the other bots", count_bot_runs(result)) as show:
        cases = cases_of(result, show, **how)
    _save(outputs, path, lambda at: (render(result, cases, _command(), at), sheets(result, cases)))


def save_report(
    outputs: Outputs, path: Path | None, report: Callable[[str, Path], Drafted]
) -> None:
    """`report` takes the command that made it, and where the page is to be."""
    if path is not None:
        _save(outputs, path, lambda at: report(_command(), at))


def _save(outputs: Outputs, path: Path, draft: Drafter) -> None:
    from gridiron.tools.report.saving import folder_for, save

    written = outputs.write(path, lambda at: save(at, *draft(at), force=outputs.force))
    if written == path and (folder := folder_for(path)):
        print(f"The report is in {path}, and its tables in {folder}.", file=sys.stderr)


def _command() -> str:
    return shlex.join(["gridiron", *ARGUMENTS.get()])
