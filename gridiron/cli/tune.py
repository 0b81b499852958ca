"""`gridiron tune`: find the settings that meet a file of goals."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil, log10
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gridiron.cli import INTERRUPTED
from gridiron.cli.options import (
    JobsOption,
    JsonOption,
    NoCompileOption,
    ReportOption,
    SchedulerOption,
    SeedOption,
    named_file,
)
from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.cli.reporting import check_report, write_report
from gridiron.errors import InputError

if TYPE_CHECKING:
    from gridiron.tools.tuning import Outcome, Task, Tuning

GOAL_MISSED = 1
# A result is shown finely enough to tell this many values apart within its interval.
STEPS_SHOWN = 5
DECIMALS = range(2, 7)
WIDTH = 100

GoalsArgument = Annotated[
    str, typer.Argument(metavar="GOALS.yaml", help="A goals file, or a built-in one's name.")
]
OutOption = Annotated[
    Path,
    typer.Option("--out", metavar="FILE.yaml", callback=named_file, help="The rule file to write."),
]


def tune(
    goals: GoalsArgument,
    out: OutOption,
    seed: SeedOption = 1,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    report: ReportOption = None,
    no_compile: NoCompileOption = False,
    scheduler: SchedulerOption = None,
) -> None:
    """Find the settings that meet your goals, and write them as a rule file."""
    from gridiron.tools import simulation, tuning

    simulation.check_run(1, seed, jobs)
    task = tuning.load_task(goals)
    tuning.check_destination(task, out)
    if report is not None:
        _check_report(report, task, out)
    if not no_compile and scheduler is None:
        compile_engine()
    with tuning_progress() as show:
        result = tuning.tune(
            task, seed, jobs=jobs, compiled=not no_compile, scheduler=scheduler, on_progress=show
        )
    tuning.write_rules(result, out)
    if as_json:
        print(json.dumps(result.to_json() | {"out": str(out)}, indent=2))
    else:
        typer.echo("\n".join(_result_lines(result)))
    typer.echo(_conclusion(result, out), err=as_json or result.interrupted)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)
    if report is not None:
        with progress_bar("Playing the report's games") as count:
            explained = tuning.explain(
                result, jobs=jobs, compiled=not no_compile, scheduler=scheduler, on_progress=count
            )
        write_report(report, explained)
    if not result.met:
        raise typer.Exit(GOAL_MISSED)


def _check_report(report: Path, task: "Task", out: Path) -> None:
    from gridiron.rules import files_behind
    from gridiron.tools.report.saving import folder_for

    check_report(report, [task.path, *files_behind(task.rules_path), *task.references])
    folder, taken = folder_for(report), out.resolve()
    if folder and (taken == report.resolve() or taken.is_relative_to(folder.resolve())):
        raise InputError(f"--out {out}: the report goes there. Name another file.")


@contextmanager
def tuning_progress() -> Iterator[Callable[[str, int], None]]:
    """A line for each stage, and on a terminal a running count of games."""
    announced: set[str] = set()
    with progress_bar("Games played") as count:

        def show(stage: str, games: int) -> None:
            if stage not in announced:
                announced.add(stage)
                print(f"{stage}...", file=sys.stderr, flush=True)
            count(games)

        yield show


def _result_lines(result: "Tuning") -> Iterator[str]:
    rules, task = result.rules, result.task
    title = typer.style(f"{rules.name} at {', '.join(r.name for r in result.rungs)}", bold=True)
    effort = f"{result.games:,} games in {result.seconds:.1f} s"
    yield f"{title}, played by {task.player}: {effort}"
    yield ""
    changes = [
        (task.named(rung.name, key), rung.before.value(key), after)
        for rung in result.rungs
        for key, after in rung.settings.items()
    ]
    numbers = [change for change in changes if isinstance(change[1], int | float)]
    if numbers:
        rows = [
            [key, f"{old:g}", "unchanged" if new == old else f"{new:g}"]
            for key, old, new in numbers
        ]
        yield from _table(["Setting", "Before", "After"], rows)
        yield ""
    yield from _table_lines([change for change in changes if change not in numbers])
    if not result.interrupted:
        yield from goal_lines(result.outcomes)
        yield ""
        counts = sorted({outcome.games for outcome in result.outcomes})
        games = " to ".join(f"{count:,}" for count in dict.fromkeys([counts[0], counts[-1]]))
        yield (
            f"The results are from {games} games of seed {result.check_seed}, "
            "which the search never used."
        )


def _table_lines(changes: list[tuple[str, Any, Any]]) -> Iterator[str]:
    """Tables that changed in the same way are shown once."""
    alike: dict[tuple[str, str], list[str]] = {}
    for key, old, new in changes:
        if new != old:
            alike.setdefault((_written(old), _written(new)), []).append(key)
    for (old, new), keys in alike.items():
        yield from (typer.style(key, bold=True) for key in keys)
        for stage, table in (("before", old), ("after", new)):
            yield from wrap(table, WIDTH, initial_indent=f"  {stage:8}", subsequent_indent=" " * 10)
        yield ""
    if unchanged := [key for key, old, new in changes if new == old]:
        yield from wrap(f"Unchanged: {', '.join(unchanged)}.", WIDTH)
        yield ""


def _written(table: dict[str, int] | list[int]) -> str:
    if isinstance(table, list):
        return ", ".join(map(str, table))
    return ", ".join(f"{key}: {value}" for key, value in table.items())


def goal_lines(outcomes: "list[Outcome]") -> Iterator[str]:
    rows = [_goal_row(outcome) for outcome in outcomes]
    return _table(["Goal", "Target", "Result", "95% interval", "Verdict"], rows)


def _goal_row(outcome: "Outcome") -> list[str]:
    goal, found = outcome.goal, outcome.result
    verdict = "met" if outcome.met else "MISSED"
    if found is None:
        return [goal.name, goal.target, "undefined", "", verdict]
    if found.low is None or found.high is None or found.low == found.high:
        return [goal.name, goal.target, f"{found.value:.4g}", "", verdict]
    wanted = ceil(log10(STEPS_SHOWN / (found.high - found.low)))
    decimals = min(max(wanted, DECIMALS[0]), DECIMALS[-1])
    value, low, high = (f"{each:.{decimals}f}" for each in (found.value, found.low, found.high))
    if goal.is_met_by(found.low) != goal.is_met_by(found.high):
        verdict += ", narrowly"
    return [goal.name, goal.target, value, f"{low} to {high}", verdict]


def _table(titles: list[str], rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(titles, *rows, strict=True)]
    for row in (titles, *rows):
        line = "   ".join(map(str.ljust, row, widths)).rstrip()
        yield typer.style(line, bold=True) if row is titles else line


def _conclusion(result: "Tuning", out: Path) -> str:
    if result.interrupted:
        return f"Interrupted. The best settings so far are in {out}, unchecked."
    if result.met:
        return f"Every goal is met. The tuned rules are in {out}."
    missed = ", ".join(outcome.goal.name for outcome in result.outcomes if not outcome.met)
    stuck = [rung for rung in result.rungs if not all(each.met for each in rung.outcomes)]
    limits = dict.fromkeys(reason for rung in stuck for reason in rung.held_back)
    return "\n".join(
        [
            f"Missed: {missed}. The best settings found are in {out}.",
            *(f"One step further, {reason}" for reason in limits),
            "Try wider bounds, more settings to vary, or looser goals.",
        ]
    )
