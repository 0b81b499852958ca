"""How long the lab takes over whole runs of the Gauntlet."""

import time

from gridiron.cli.progress import compile_engine, works_shown
from gridiron.gauntlet.files import built_in_content
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.gauntlet.simulation import simulate_runs
from gridiron.tools.gauntlet.study import study_rules

RUNS = 10_000
CORES = 2
METHOD = f"""\
It is `gridiron gauntlet simulate --jobs {CORES}`, with the trials of the rewards and without the
wait for a compile. If other work shares the cores, go by the seconds of CPU."""


def measure_gauntlet(runs: int | None, as_json: bool) -> None:
    content = built_in_content()
    compile_engine(also=[study_rules])
    before = time.process_time()
    with works_shown() as show:
        result = simulate_runs(content, runs or RUNS, jobs=CORES, on_progress=show)
    figures = {
        "runs": result.counts.runs,
        "games": result.counts.stages.tries.total() + result.trial_games,
        "seconds": result.seconds,
        "cpu_seconds": time.process_time() - before,
    }
    labels = "Runs", "Games, with the trials", "Seconds", "Seconds of CPU"
    rows = [[label, f"{it:,.0f}"] for label, it in zip(labels, figures.values(), strict=True)]
    print_figures(figures, [["", f"On {CORES} cores"], *rows], METHOD, as_json)
