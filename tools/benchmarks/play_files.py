"""Writing two million plays and reading them back, beside another installed Gridiron."""

import tempfile
import time
from pathlib import Path

from gridiron.cli.progress import progress_bar
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.benchmarks.runs import GRIDIRON, need_posix, usage

PLAYS = 2_000_000
TRIAL_GAMES = 500
ROUNDS = 2
METHOD = f"""\
Each is a whole command, start-up included: `simulate --plays`, and then `reference` on the file
that it wrote. The commands take turns, and each figure is the best of {ROUNDS} rounds, except that
memory is the worst. A ratio is the other Gridiron's time for a play in CSV over this one's."""


def measure_plays(other: Path | None, rules: str, as_json: bool) -> None:
    need_posix()
    cases: dict[str, tuple[tuple[str, ...], str]] = {
        "CSV": (GRIDIRON, "plays.csv"),
        "Parquet": (GRIDIRON, "plays.parquet"),
    }
    if other:
        cases["CSV, other"] = (str(other),), "other.csv"
    rounds: dict[str, list[tuple[float, float, float]]] = {}
    written: dict[str, int] = {}
    with (
        tempfile.TemporaryDirectory(prefix="gridiron-") as scratch,
        progress_bar("Measuring", ROUNDS * len(cases)) as show,
    ):
        games = {each: _games_for(each, rules, Path(scratch)) for each, _ in cases.values()}
        for done, (case, (program, name)) in enumerate([*cases.items()] * ROUNDS, 1):
            file = Path(scratch, name)
            for job, command in {
                "write": _simulate(program, rules, games[program], file),
                "read": [*program, "reference", str(file)],
            }.items():
                started = time.perf_counter()
                megabytes, cpu = usage(command)
                taken = time.perf_counter() - started, cpu, megabytes
                rounds.setdefault(f"{job} {case}", []).append(taken)
                # Parquet has the plays that the same games gave in CSV.
                written[f"{job} {case}"] = (
                    written["write CSV"] if case == "Parquet" else _rows(file)
                )
            file.unlink()
            show(done)
    _report(rounds, written, as_json)


def _simulate(program: tuple[str, ...], rules: str, games: int, file: Path) -> list[str]:
    return [*program, "simulate", f"--rules={rules}", f"--games={games}", f"--plays={file}"]


def _games_for(program: tuple[str, ...], rules: str, scratch: Path) -> int:
    """This also has the engine compiled before anything is timed."""
    usage(_simulate(program, rules, TRIAL_GAMES, trial := scratch / "trial.csv"))
    rows = _rows(trial)
    trial.unlink()
    return -(-PLAYS * TRIAL_GAMES // rows)


def _rows(file: Path) -> int:
    with file.open("rb") as stream:
        return sum(1 for _ in stream) - 1


def _report(
    rounds: dict[str, list[tuple[float, float, float]]], written: dict[str, int], as_json: bool
) -> None:
    found: dict[str, dict[str, float]] = {}
    for name, taken in rounds.items():
        wall, cpu, megabytes = zip(*taken, strict=True)
        found[name] = {"plays": written[name], "seconds": min(wall), "cpu_seconds": min(cpu)}
        found[name]["megabytes"] = max(megabytes)
    rows = [["Job", "Plays", "Seconds", "CPU seconds", "Megabytes", "Ratio", "CPU ratio"]]
    for name, own in found.items():
        other = found.get(f"{name.split()[0]} CSV, other", own)
        for ratio, unit in (("ratio", "seconds"), ("cpu_ratio", "cpu_seconds")):
            if other is not own:
                own[ratio] = other[unit] / other["plays"] / (own[unit] / own["plays"])
        cells = [f"{figure:,.1f}" for figure in list(own.values())[1:]]
        rows.append([name, f"{own['plays']:,}", *cells, *[""] * (5 - len(cells))])
    print_figures(found, rows, METHOD, as_json)
