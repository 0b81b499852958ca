"""The memory of real commands, and how soon Ctrl-C stops them. Each is a new process."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from gridiron.cli.progress import progress_bar
from gridiron.cli.status import INTERRUPTED
from gridiron.errors import InputError
from gridiron.tools.benchmarks.figures import print_figures

GRIDIRON = (sys.executable, "-m", "gridiron")
SIMULATE = (*GRIDIRON, "simulate")
FEW_GAMES = 100_000
MANY_GAMES = 10_000_000
# Writing plays is far slower than playing them, so those runs have this many times fewer games.
PLAYS_SHARE = 100
MEMORY_METHOD = """\
Each is the peak resident memory of `gridiron simulate`, as the system reports it. The first
run has an empty cache, and its peak is that of the child process that compiles."""

ROWS = 1_000_000
PLAY_FILES = {"CSV": "plays.csv", "Gzipped CSV": "plays.csv.gz", "Parquet": "plays.parquet"}
READING_METHOD = f"""\
Each is `gridiron reference` on made-up plays, {ROWS:,} rows by 370 columns. The Parquet file
is one row group, which is the hardest kind to read in little memory."""

# The longest quarters and the shortest plays that a rule file allows, played by the slowest bot.
SLOW_RULES = (
    *("--player=random", "--set=clock.quarter_minutes=60", "--set=clock.run_seconds=1"),
    *("--set=clock.complete_seconds=1", "--set=clock.incomplete_seconds=1"),
)
SITUATIONS = {
    "compiling": (),
    "playing": (),
    "writing plays": ("--plays=plays.csv",),
    "slow rules": SLOW_RULES,
    "slow rules, writing plays": (*SLOW_RULES, "--plays=plays.csv"),
    "interpreted": ("--no-compile",),
}
SETTLE_SECONDS = 2.0
GIVE_UP_SECONDS = 30.0
INTERRUPT_METHOD = f"""\
Each is the time from Ctrl-C until `gridiron simulate` has exited. The signal comes about
{SETTLE_SECONDS:.0f} s into the work."""


def measure_memory(games: int | None, as_json: bool) -> None:
    need_posix()
    games = games or MANY_GAMES
    runs = {"first run, compiling": ["--games=1"]}
    for count in (FEW_GAMES, games):
        runs[f"{count:,} games"] = [f"--games={count}"]
    for count in (FEW_GAMES // PLAYS_SHARE, max(1, games // PLAYS_SHARE)):
        runs[f"{count:,} games with --plays"] = [f"--games={count}", f"--plays={os.devnull}"]
    peaks = {}
    with (
        tempfile.TemporaryDirectory(prefix="gridiron-") as scratch,
        progress_bar("Measuring", len(runs)) as show,
    ):
        for done, (name, options) in enumerate(runs.items(), 1):
            peaks[name] = peak_megabytes(options, os.environ | {"NUMBA_CACHE_DIR": scratch})
            show(done)
    _print_runs(peaks, "megabytes", MEMORY_METHOD, as_json)


def _print_runs(figures: dict[str, float], unit: str, method: str, as_json: bool) -> None:
    rows = [[name.capitalize(), f"{figure:,.2f}"] for name, figure in figures.items()]
    print_figures({unit: figures}, [["Run", unit.capitalize()], *rows], method, as_json)


def peak_megabytes(options: list[str], env: dict[str, str] | None = None) -> float:
    return usage([*SIMULATE, *options], env)[0]


def usage(command: list[str], env: dict[str, str] | None = None) -> tuple[float, float]:
    """A command's peak megabytes and CPU seconds."""
    with subprocess.Popen(
        command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        complaint = process.stderr.read() if process.stderr else ""
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise InputError(f"{' '.join(command)} failed. {complaint}".strip())
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return peak, used.ru_utime + used.ru_stime


def measure_reading(as_json: bool) -> None:
    from gridiron.tools.benchmarks.wide_plays import write_plays

    need_posix()
    costs, rows = {}, [["File", "Megabytes", "CPU seconds"]]
    with progress_bar("Measuring", len(PLAY_FILES)) as show:
        for done, (kind, name) in enumerate(PLAY_FILES.items(), 1):
            with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
                # A child's peak starts from its parent's, so this process must stay small.
                with ProcessPoolExecutor(1) as writer:
                    writer.submit(write_plays, path := Path(scratch, name), ROWS).result()
                megabytes, seconds = usage([*GRIDIRON, "reference", str(path)])
            costs[kind] = {"megabytes": megabytes, "cpu_seconds": seconds}
            rows.append([kind, f"{megabytes:,.0f}", f"{seconds:,.1f}"])
            show(done)
    print_figures(costs, rows, READING_METHOD, as_json)


def measure_interrupts(scheduler: str | None, as_json: bool) -> None:
    need_posix()
    situations = SITUATIONS | ({"on a cluster": (f"--scheduler={scheduler}",)} if scheduler else {})
    stops = {}
    with progress_bar("Timing", len(situations)) as show:
        # Any compiling is done now, and not mistaken for the time that starting takes.
        peak_megabytes(["--games=1"])
        for done, (name, options) in enumerate(situations.items(), 1):
            with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
                stops[name] = seconds_to_stop(options, Path(scratch), cached=name != "compiling")
            show(done)
    _print_runs(stops, "seconds", INTERRUPT_METHOD, as_json)


def seconds_to_stop(options: tuple[str, ...], scratch: Path, *, cached: bool) -> float:
    env = os.environ | ({} if cached else {"NUMBA_CACHE_DIR": str(scratch / "cache")})
    (folder := scratch / "work").mkdir()
    # A run of one game shows how long starting takes.
    started = time.perf_counter()
    peak_megabytes([*options, "--games=1", f"--plays={os.devnull}"])
    starting = time.perf_counter() - started
    with subprocess.Popen(
        [*SIMULATE, *options, f"--games={MANY_GAMES}"],
        cwd=folder,
        env=env,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # A shell's background jobs ignore Ctrl-C, and so would their children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            time.sleep(starting + SETTLE_SECONDS)
            started = time.perf_counter()
            process.send_signal(signal.SIGINT)
            while process.poll() is None and time.perf_counter() - started < GIVE_UP_SECONDS:
                time.sleep(0.005)
            seconds = time.perf_counter() - started
        finally:
            process.kill()
    if process.returncode != INTERRUPTED or any(folder.iterdir()):
        raise InputError(f"simulate {' '.join(options)} did not stop cleanly.")
    return seconds


def need_posix() -> None:
    if os.name != "posix":
        raise InputError("This benchmark needs Linux or macOS.")
