"""How soon the coach and the rule lab answer in the window, and what their frames cost."""

from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.benchmarks.window import frame_rows, run_probe

COACH_METHOD = """\
A game of classic and one of pro, with 3-minute quarters, are played as the coach advises. Each wait
runs from an action to the frame that shows the worker's answer. A frame is dropped if it ends over
1/60 s after it was due. The frames that take an action, and so save the game, are counted apart.
A game's first advice waits for the worker to start and to fit its model."""
LAB_METHOD = """\
On classic and on pro, a bar is dragged, tables and settings are stepped by key, and the rules
are tuned. Each edit comes while the worker is still busy with the last, and is timed from the
key to the frame that shows its figures. A frame is dropped if it ends over 1/60 s after it was
due. The frames that open a page or a dialog are left out."""


def measure_coach(as_json: bool) -> None:
    compile_engine()
    with progress_bar("Timing", 1):
        figures = run_probe("gridiron.tools.benchmarks.coach_probe")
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
    print_figures(figures, rows, COACH_METHOD, as_json)


def measure_lab(as_json: bool) -> None:
    compile_engine()
    with progress_bar("Timing", 1):
        figures = run_probe("gridiron.tools.benchmarks.editor_probe")
    median, longest = (figures[f"first_figures_seconds_{each}"] for each in ("median", "longest"))
    rows = [
        [f"Rule lab ({figures['video_driver']} driver)", "Measured", "Goal"],
        [f"First figures, median of {figures['edits']} edits", f"{median:.2f} s", ""],
        ["First figures, longest", f"{longest:.2f} s", "1 s"],
        *frame_rows(figures),
    ]
    print_figures(figures, rows, LAB_METHOD, as_json)
