"""`gridiron benchmark`: the engine's speed, beside OpenSpiel's."""

from dataclasses import asdict

from gridiron.cli.options import JsonOption
from gridiron.cli.printing import print_json, print_lines, table
from gridiron.cli.progress import compile_engine, progress_bar

METHOD = """\
Gridiron plays classic with the skilled bot and every metric on, and counts only the
player's choices. OpenSpiel plays solitaire at random in its own C++ loop, evaluate_bots.
The ratio is to all of its actions, which include each card that it turns up."""


def benchmark(as_json: JsonOption = False) -> None:
    """Time the engine against OpenSpiel's solitaire."""
    from gridiron.tools.run.batches import all_cores
    from gridiron.tools.run.speed import ROUNDS, measure_speeds, open_spiel

    open_spiel()
    compile_seconds = compile_engine()
    with progress_bar("Timing", ROUNDS) as show:
        speeds = measure_speeds(show)
    if as_json:
        report = {
            "actions_per_second": asdict(speeds),
            "ratio": speeds.ratio,
            "two_core_ratio": speeds.two_core_ratio,
            "cores": all_cores(),
            "compile_seconds": compile_seconds,
        }
        print_json(report)
        return
    rates = {
        "Gridiron, one core": speeds.one_core,
        f"Gridiron, all cores ({all_cores()})": speeds.all_cores,
        "Gridiron, interpreted": speeds.interpreted,
        "OpenSpiel, one core": speeds.baseline,
        "OpenSpiel, its player's choices alone": speeds.baseline_choices,
    }
    rows = [[label, f"{rate:,.0f}"] for label, rate in rates.items()]
    print_lines(table([[f"Best of {ROUNDS}", "Actions a second"], *rows]))
    print(f"\nOn one core, Gridiron is {speeds.ratio:.1f} times as fast as OpenSpiel.")
    if speeds.two_core_ratio:
        print(f"Two cores are {speeds.two_core_ratio:.2f} times as fast as one.")
    if compile_seconds:
        print(f"The engine had to compile first, which took {compile_seconds:.0f} s.")
    else:
        print("The engine did not have to compile.")
    print(f"\n{METHOD}")
