"""`gridiron tune`: find the settings that meet a file of goals."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from gridiron.cli.groups import RunGroup, grouped
from gridiron.cli.options import named_file
from gridiron.cli.outputs import Outputs
from gridiron.cli.printing import print_json, print_lines
from gridiron.cli.progress import progress_bar
from gridiron.cli.reporting import claim_report, write_tuning_report
from gridiron.cli.status import GOAL_MISSED, INTERRUPTED

GoalsArgument = Annotated[
    str, typer.Argument(metavar="GOALS.yaml", help="A goals file, or a built-in one's name.")
]
OutOption = Annotated[
    Path,
    typer.Option("--out", metavar="FILE.yaml", callback=named_file, help="The rule file to write."),
]


@grouped
def tune(goals: GoalsArgument, out: OutOption, run: RunGroup) -> None:
    """Find the settings that meet your goals.

    They are written as a rule file. Ctrl-C keeps the best so far. The exit status is 1 if a goal
    is missed.
    """
    from gridiron.cli.tunings import conclusion, tuning_lines
    from gridiron.tools.tuning import tuner
    from gridiron.tools.tuning.explaining import explain
    from gridiron.tools.tuning.output import inputs_of, write_rules
    from gridiron.tools.tuning.task import load_task

    run.check()
    task = load_task(goals)
    outputs = Outputs(inputs_of(task), run.as_json, run.force)
    outputs.claim("--out", out, is_yaml=True)
    claim_report(outputs, run.report)
    how: dict[str, Any] = {key: value for key, value in run.ready().items() if key != "warm"}
    with tuning_progress() as show:
        result = tuner.tune(task, run.seed, on_progress=show, **how)
    written = outputs.write(out, partial(write_rules, result, force=run.force))
    if run.as_json:
        print_json(result.to_json() | {"out": written and str(written)})
    else:
        print_lines(tuning_lines(result))
    typer.echo(conclusion(result, written), err=run.as_json or result.interrupted)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)
    if run.report is not None:
        with progress_bar("Playing the report's games") as count:
            explained = explain(result, on_progress=count, **how)
        write_tuning_report(outputs, run.report, explained)
    outputs.finish()
    if not result.met:
        raise typer.Exit(GOAL_MISSED)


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
