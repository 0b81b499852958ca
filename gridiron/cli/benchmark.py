"""`gridiron benchmark`: the engine's speed, beside OpenSpiel's, and other measurements."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from gridiron.cli import (
    advice_benchmark,
    coach_benchmark,
    lab_benchmark,
    league_benchmark,
    run_benchmark,
    tuning_benchmark,
)
from gridiron.cli.options import JsonOption, SchedulerOption
from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.errors import InputError

METHOD = """\
Gridiron plays classic with the skilled bot and every metric on, and counts only the
player's choices. OpenSpiel plays solitaire at random in its own C++ loop, evaluate_bots.
The ratio is to all of its actions, which include each card that it turns up."""


WindowOption = Annotated[
    bool, typer.Option("--window", help="Measure the window's launch, frames and idle load.")
]

CoverageOption = Annotated[
    bool, typer.Option("--coverage", help="Measure how often the 95% intervals hold the truth.")
]
MemoryOption = Annotated[
    bool, typer.Option("--memory", help="Measure the peak memory of a short run and a long one.")
]
LongRunOption = Annotated[
    int | None,
    typer.Option(
        "--games",
        metavar="N",
        min=1,
        help="The games of --memory's long run or of --advice, or --tuning evolution's limit.",
    ),
]
ReadingOption = Annotated[
    bool, typer.Option("--reading", help="Measure the cost of reading a million plays.")
]
InterruptOption = Annotated[
    bool, typer.Option("--interrupt", help="Measure how soon Ctrl-C stops a run.")
]
LeagueOption = Annotated[
    bool, typer.Option("--league", help="Measure a league's speed, and its long-run balance.")
]
LabOption = Annotated[
    bool, typer.Option("--lab", help="Measure how soon the window's rule lab answers an edit.")
]
CoachOption = Annotated[
    bool, typer.Option("--coach", help="Measure how soon the window's coach answers an action.")
]
AdviceOption = Annotated[
    advice_benchmark.Case | None,
    typer.Option("--advice", help="Measure the win probability, the coach or the review."),
]
AdviceRulesOption = Annotated[
    str | None,
    typer.Option("--rules", metavar="NAME_OR_FILE", help="The rules that --advice measures."),
]
TuningOption = Annotated[
    tuning_benchmark.Case | None,
    typer.Option("--tuning", help="Measure the tuner on one of its set tasks."),
]


def benchmark(
    window: WindowOption = False,
    coverage: CoverageOption = False,
    memory: MemoryOption = False,
    games: LongRunOption = None,
    reading: ReadingOption = False,
    interrupt: InterruptOption = False,
    league: LeagueOption = False,
    lab: LabOption = False,
    coach: CoachOption = False,
    tuning: TuningOption = None,
    advice: AdviceOption = None,
    rules: AdviceRulesOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure the engine's speed against OpenSpiel's solitaire, or what an option names."""
    named = (tuning is not None) + (advice is not None)
    if window + coverage + memory + reading + interrupt + league + lab + coach + named > 1:
        raise InputError(
            "Choose one of --window, --coverage, --memory, --reading, --interrupt, --league, "
            "--lab, --coach, --tuning and --advice."
        )
    if scheduler is not None and not interrupt:
        raise InputError("--scheduler goes only with --interrupt.")
    if rules is not None and advice is None:
        raise InputError("--rules goes only with --advice.")
    if games is not None and not (memory or advice) and tuning != tuning_benchmark.Case.EVOLUTION:
        raise InputError("--games goes only with --memory, --advice or --tuning evolution.")
    if tuning is not None:
        tuning_benchmark.measure_tuning(tuning, games, as_json)
    elif advice is not None:
        advice_benchmark.measure_advice(advice, rules, games, as_json)
    elif coach:
        coach_benchmark.measure_coach(as_json)
    elif lab:
        lab_benchmark.measure_lab(as_json)
    elif league:
        league_benchmark.measure_league(as_json)
    elif memory:
        with progress_bar("Measuring", run_benchmark.MEMORY_STEPS) as show:
            peaks = run_benchmark.measure_memory(games or run_benchmark.MANY_GAMES, show)
        _print_runs(peaks, "megabytes", run_benchmark.MEMORY_METHOD, as_json)
    elif reading:
        _reading(as_json)
    elif interrupt:
        with progress_bar("Timing", len(run_benchmark.situations(scheduler))) as show:
            stops = run_benchmark.measure_interrupts(scheduler, show)
        _print_runs(stops, "seconds", run_benchmark.INTERRUPT_METHOD, as_json)
    else:
        (_coverage if coverage else _window if window else _engine)(as_json)


def _print_runs(figures: dict[str, float], unit: str, method: str, as_json: bool) -> None:
    from gridiron.cli.results import table

    if as_json:
        print(json.dumps({unit: figures}, indent=2))
        return
    rows = [[name.capitalize(), f"{figure:,.2f}"] for name, figure in figures.items()]
    typer.echo("\n".join([*table([["Run", unit.capitalize()], *rows]), "", method]))


def _reading(as_json: bool) -> None:
    from gridiron.cli.results import table

    with progress_bar("Measuring", len(run_benchmark.PLAY_FILES)) as show:
        costs = run_benchmark.measure_reading(show)
    if as_json:
        units = ("megabytes", "cpu_seconds")
        named = {kind: dict(zip(units, cost, strict=True)) for kind, cost in costs.items()}
        print(json.dumps(named, indent=2))
        return
    rows = [[kind, *(f"{figure:,.0f}" for figure in cost)] for kind, cost in costs.items()]
    typer.echo("\n".join(table([["File", "Megabytes", "CPU seconds"], *rows])))
    typer.echo(f"\n{run_benchmark.READING_METHOD}")


def _coverage(as_json: bool) -> None:
    from gridiron.cli.coverage import check_coverage

    check_coverage(as_json)


def _window(as_json: bool) -> None:
    from gridiron.cli import window_benchmark
    from gridiron.cli.results import table

    with progress_bar("Timing", window_benchmark.STEPS) as show:
        figures = window_benchmark.measure_window(show)
    if as_json:
        print(json.dumps(figures, indent=2))
    else:
        typer.echo("\n".join(table(window_benchmark.rows(figures))))
        typer.echo(f"\n{window_benchmark.METHOD}")


def _engine(as_json: bool) -> None:
    from gridiron.cli.results import table
    from gridiron.tools.batches import all_cores
    from gridiron.tools.benchmark import ROUNDS, measure_speeds, open_spiel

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
        print(json.dumps(report, indent=2))
        return
    rates = {
        "Gridiron, one core": speeds.one_core,
        f"Gridiron, all cores ({all_cores()})": speeds.all_cores,
        "Gridiron, interpreted": speeds.interpreted,
        "OpenSpiel, one core": speeds.baseline,
        "OpenSpiel, its player's choices alone": speeds.baseline_choices,
    }
    rows = [[label, f"{rate:,.0f}"] for label, rate in rates.items()]
    typer.echo("\n".join(table([[f"Best of {ROUNDS}", "Actions a second"], *rows])))
    typer.echo(f"\nOn one core, Gridiron is {speeds.ratio:.1f} times as fast as OpenSpiel.")
    if speeds.two_core_ratio:
        typer.echo(f"Two cores are {speeds.two_core_ratio:.2f} times as fast as one.")
    if compile_seconds:
        typer.echo(f"The engine had to compile first, which took {compile_seconds:.0f} s.")
    else:
        typer.echo("The engine did not have to compile.")
    typer.echo(f"\n{METHOD}")
