"""`gridiron tune`: find the settings that meet a file of goals."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil, log10
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gridiron.cli import INTERRUPTED
from gridiron.cli.options import (
    JobsOption,
    JsonOption,
    NoCompileOption,
    SchedulerOption,
    SeedOption,
    named_file,
)
from gridiron.cli.progress import compile_engine, progress_bar

if TYPE_CHECKING:
    from gridiron.tools.tuning import Outcome, Tuning

GOAL_MISSED = 1
# A result is shown finely enough to tell this many values apart within its interval.
STEPS_SHOWN = 5
DECIMALS = range(2, 7)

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
    no_compile: NoCompileOption = False,
    scheduler: SchedulerOption = None,
) -> None:
    """Find the settings that meet your goals, and write them as a rule file."""
    from gridiron.tools import simulation, tuning

    simulation.check_run(1, seed, jobs)
    task = tuning.load_task(goals)
    tuning.check_destination(task, out)
    if not no_compile and scheduler is None:
        compile_engine()
    with _progress() as show:
        result = tuning.tune(
            task, seed, jobs=jobs, compiled=not no_compile, scheduler=scheduler, on_progress=show
        )
    tuning.write_rules(result, out)
    if as_json:
        print(json.dumps(result.to_json() | {"out": str(out)}, indent=2))
    else:
        typer.echo("\n".join(_result_lines(result)))
    typer.echo(_conclusion(result, out), err=as_json or result.interrupted)
    if not result.met:
        raise typer.Exit(INTERRUPTED if result.interrupted else GOAL_MISSED)


@contextmanager
def _progress() -> Iterator[Callable[[str, int], None]]:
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
    rules = result.task.rules
    title = typer.style(f"{rules.name} at {rules.difficulty}", bold=True)
    effort = f"{result.games:,} games in {result.seconds:.1f} s"
    yield f"{title}, played by {result.task.player}: {effort}"
    yield ""
    settings = [
        [key, f"{rules.value(key):g}", "unchanged" if after == rules.value(key) else f"{after:g}"]
        for key, after in result.settings.items()
    ]
    yield from _table(["Setting", "Before", "After"], settings)
    yield ""
    if not result.interrupted:
        rows = [_goal_row(outcome) for outcome in result.outcomes]
        yield from _table(["Goal", "Target", "Result", "95% interval", "Verdict"], rows)
        yield ""
        yield (
            f"The results are from {result.check_games:,} games of seed {result.check_seed}, "
            "which the search never used."
        )


def _goal_row(outcome: "Outcome") -> list[str]:
    goal, found = outcome.goal, outcome.result
    verdict = "met" if outcome.met else "MISSED"
    if found is None:
        return [goal.name, goal.target, "undefined", "", verdict]
    if found.low is None or found.high is None or found.low == found.high:
        return [goal.name, goal.target, f"{found.value:g}", "", verdict]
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
    return (
        f"Missed: {missed}. The best settings found are in {out}.\n"
        "Try wider bounds, more settings to vary, or looser goals."
    )
