"""`gridiron benchmark --lab`: how soon the rule lab answers an edit, and what its frames cost."""

import json

import typer

from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.cli.window_benchmark import frame_rows, run_probe

METHOD = """\
On classic and on pro, a bar is dragged, tables and settings are stepped by key, and the rules
are tuned. Each edit comes while the worker is still busy with the last, and is timed from the
key to the frame that shows its figures. A frame is dropped if it ends over 1/60 s after it was
due. The frames that open a page or a dialog are left out."""


def measure_lab(as_json: bool) -> None:
    from gridiron.cli.results import table

    compile_engine()
    with progress_bar("Timing", 1):
        figures = run_probe("gridiron.ui.benchmark.lab")
    if as_json:
        print(json.dumps(figures, indent=2))
        return
    median, longest = (figures[f"first_figures_seconds_{each}"] for each in ("median", "longest"))
    rows = [
        [f"Rule lab ({figures['video_driver']} driver)", "Measured", "Goal"],
        [f"First figures, median of {figures['edits']} edits", f"{median:.2f} s", ""],
        ["First figures, longest", f"{longest:.2f} s", "1 s"],
        *frame_rows(figures),
    ]
    typer.echo("\n".join([*table(rows), "", METHOD]))
