"""`gridiron benchmark --coach`: how soon the coach answers in the window, and the frames' cost."""

import json

import typer

from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.cli.window_benchmark import frame_rows, run_probe

METHOD = """\
A game of classic and one of pro, with 3-minute quarters, are played as the coach advises. Each wait
runs from an action to the frame that shows the worker's answer. A frame is dropped if it ends over
1/60 s after it was due. The frames that take an action, and so save the game, are counted apart.
A game's first advice waits for the worker to start and to fit its model."""


def measure_coach(as_json: bool) -> None:
    from gridiron.cli.results import table

    compile_engine()
    with progress_bar("Timing", 1):
        figures = run_probe("gridiron.ui.benchmark.coach")
    if as_json:
        print(json.dumps(figures, indent=2))
        return
    median, most, longest = (
        f"{figures[f'advice_seconds_{each}']:.2f} s" for each in ("median", "95th", "longest")
    )
    rows = [
        [f"Coach ({figures['video_driver']} driver)", "Measured", "Goal"],
        [f"Advice, median of {figures['actions']} actions", median, ""],
        ["Advice, 95% of actions", most, ""],
        ["Advice, longest", longest, "0.3 s"],
        ["A game's first advice", f"{figures['first_advice_seconds']:.1f} s", ""],
        *frame_rows(figures),
        ["A frame with an action, median", f"{figures['acting_frame_ms_median']:.1f} ms", ""],
        ["A frame with an action, longest", f"{figures['acting_frame_ms_longest']:.1f} ms", ""],
    ]
    typer.echo("\n".join([*table(rows), "", METHOD]))
