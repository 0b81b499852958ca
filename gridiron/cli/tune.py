"""`gridiron tune`: find the settings that meet a file of goals."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from gridiron.cli.groups import RunGroup, grouped
from gridiron.cli.options import named_file
from gridiron.cli.outputs import Outputs
from gridiron.cli.printing import print_json, print_lines
from gridiron.cli.progress import progress_bar, stages_shown
from gridiron.cli.reporting import claim_report, save_report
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
    is missed, or could be met only by a hollow game.
    """
    from gridiron.cli.curves import curve_lines
    from gridiron.cli.tunings import conclusion, tuning_lines
    from gridiron.tools.report.tuning import tuning_report
    from gridiron.tools.tuning import tuner
    from gridiron.tools.tuning.explaining import explain
    from gridiron.tools.tuning.output import inputs_of, point_path, write_rules
    from gridiron.tools.tuning.task import load_task

    run.check()
    task = load_task(goals)
    outputs = Outputs(inputs_of(task), run.as_json, run.force)
    outputs.claim("--out", out, is_yaml=True)
    point_files = [point_path(out, number + 1) for number in range(task.trade_off_points)]
    for number, path in enumerate(point_files, 1):
        outputs.claim(f"Point {number} of the trade-off,", path, is_yaml=True)
    claim_report(outputs, run.report)
    how: dict[str, Any] = {key: value for key, value in run.ready().items() if key != "warm"}
    with stages_shown() as show:
        result = tuner.tune(task, run.seed, on_progress=show, **how)
    written = outputs.write(out, partial(write_rules, result, force=run.force))
    points = [
        outputs.write(path, partial(write_rules, result.at_point(number), force=run.force))
        for number, path in enumerate(point_files[: len(result.curve)], 1)
    ]
    if run.as_json:
        found: dict[str, Any] = result.to_json() | {"out": written and str(written)}
        for point, file in zip(found["trade_off"], points, strict=True):
            point["out"] = file and str(file)
        print_json(found)
    else:
        print_lines([*tuning_lines(result), *curve_lines(result, points)])
    typer.echo(conclusion(result, written), err=run.as_json or result.interrupted)
    if result.interrupted:
        raise typer.Exit(INTERRUPTED)
    if run.report is not None:
        with progress_bar("Playing the report's games") as count:
            explained = explain(result, on_progress=count, **how)
        save_report(outputs, run.report, partial(tuning_report, explained))
    outputs.finish()
    if not result.met:
        raise typer.Exit(GOAL_MISSED)
