"""The window's launch, frame time and idle load, each in a fresh process."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gridiron.cli.progress import progress_bar
from gridiron.errors import InputError
from gridiron.tools.benchmarks.figures import print_figures

LAUNCHES = 5
STEPS = 4
METHOD = f"""\
A launch runs from starting Python until the title screen is drawn and takes input: the median
of {LAUNCHES}, after one to warm the caches. Frames cover one whole game by the skilled bot, with
normal animation. The window idles in the snow on a big down, with the crowd playing."""
# The real command, except that it reports and leaves where it would wait for input.
LAUNCH = """
from gridiron.cli import main
from gridiron.ui.kit.window import Window
Window.run = lambda window: print("ready", flush=True)
main([])
"""
# Without a screen or a sound card, SDL's stand-ins do the same work and throw it away.
DEVICES = """
import json, pygame
from gridiron.errors import InputError
from gridiron.ui.kit.window import Window
missing = []
try:
    Window("Gridiron benchmark")
except InputError:
    missing.append("SDL_VIDEODRIVER")
try:
    pygame.mixer.init()
except pygame.error:
    missing.append("SDL_AUDIODRIVER")
print(json.dumps(missing))
"""
PROBES = ("-m", "gridiron.tools.benchmarks.game_probe")


def measure_window(as_json: bool) -> None:
    with progress_bar("Timing", STEPS) as show:
        figures = _figures(show)
    print_figures(figures, _rows(figures), METHOD, as_json)


def _figures(show: Callable[[int], object]) -> dict[str, Any]:
    """The player's own saves and settings are neither read nor touched."""
    with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
        env = _environment(Path(scratch))
        figures: dict[str, Any] = {"launch_seconds": _launch(env)}
        show(1)
        figures |= json.loads(_run(env, *PROBES, "idle")[1])
        show(2)
        # The idle window has left its game saved.
        figures["launch_seconds_with_save"] = _launch(env)
        show(3)
        env["GRIDIRON_HOME"] = str(Path(scratch, "another home"))
        figures |= json.loads(_run(env, *PROBES, "frames")[1])
        show(STEPS)
    return figures


def run_probe(module: str) -> dict[str, Any]:
    """What a module prints as JSON, run with a window and a home of its own."""
    with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
        return dict(json.loads(_run(_environment(Path(scratch)), "-m", module)[1]))


def frame_rows(figures: dict[str, Any]) -> list[list[str]]:
    """A table's rows for the frames that a probe drew by the clock."""
    size = "×".join(map(str, figures["size"]))
    return [
        [f"Dropped of {figures['frames']:,} frames at {size}", str(figures["frames_dropped"]), "0"],
        ["99% of frames", f"{figures['frame_ms_99th']:.1f} ms", ""],
        ["Longest frame", f"{figures['frame_ms_longest']:.1f} ms", "16.7 ms"],
    ]


def _rows(figures: dict[str, Any]) -> list[list[str]]:
    size = "×".join(map(str, figures["size"]))
    sound = "on" if figures["sound"] else "off"
    return [
        [f"Window ({figures['video_driver']} driver)", "Measured", "Goal"],
        ["Launch to title screen", f"{figures['launch_seconds']:.2f} s", "1 s"],
        ["The same, with a saved game", f"{figures['launch_seconds_with_save']:.2f} s", "1 s"],
        [f"Median of {figures['frames']:,} frames", f"{figures['frame_ms_median']:.1f} ms", ""],
        [f"99% of frames at {size}", f"{figures['frame_ms_99th']:.1f} ms", "8 ms"],
        ["Longest frame", f"{figures['frame_ms_longest']:.0f} ms", ""],
        ["99% of moves, played and saved", f"{figures['move_ms_99th']:.1f} ms", ""],
        [f"Idle, sound {sound}: share of a core", f"{figures['idle_percent']:.1f}%", "5%"],
    ]


def _environment(scratch: Path) -> dict[str, str]:
    env = {**os.environ, "GRIDIRON_HOME": str(scratch / "home"), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    # An installed game has its bytecode, so this one must too.
    if env.pop("PYTHONDONTWRITEBYTECODE", None):
        env["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
    return env | dict.fromkeys(json.loads(_run(env, "-c", DEVICES)[1]), "dummy")


def _launch(env: dict[str, str]) -> float:
    _warming, *timed = (_run(env, "-c", LAUNCH)[0] for _ in range(LAUNCHES + 1))
    return statistics.median(timed)


def _run(env: dict[str, str], *arguments: str) -> tuple[float, str]:
    """How long a new Python takes to print its first line, and the line."""
    began = time.perf_counter()
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(
            [sys.executable, *arguments], env=env, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as child,
    ):
        line = child.stdout.readline() if child.stdout else ""
        seconds = time.perf_counter() - began
        child.communicate()
        if child.returncode or line.strip() in ("", "{}"):
            errors.seek(0)
            raise InputError(f"The benchmark's window closed early.\n{errors.read()}".strip())
    return seconds, line
