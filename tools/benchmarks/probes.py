"""Running a probe: the part of a benchmark that drives a real window, in a process of its own.

A benchmark's module is its own probe under `python -m`, and then prints its figures as JSON.
"""

import gc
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

import pygame

from gridiron.errors import InputError
from gridiron.ui.app import App
from gridiron.ui.backend.display import FRAME_SECONDS
from gridiron.ui.kit.window import Window
from gridiron.worker.messages import JobStatus

SIZE = (1920, 1080)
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


def run_probe(module: str) -> dict[str, Any]:
    """What a module prints as JSON, run with a window and a home of its own."""
    with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
        return dict(json.loads(run_python(environment(Path(scratch)), "-m", module)[1]))


def frame_rows(figures: dict[str, Any]) -> list[list[str]]:
    """A table's rows for the frames that a probe drew by the clock."""
    size = "×".join(map(str, figures["size"]))
    return [
        [f"Dropped of {figures['frames']:,} frames at {size}", str(figures["frames_dropped"]), "0"],
        ["99% of frames", f"{figures['frame_ms_99th']:.1f} ms", ""],
        ["Longest frame", f"{figures['frame_ms_longest']:.1f} ms", "16.7 ms"],
    ]


def environment(scratch: Path) -> dict[str, str]:
    env = {**os.environ, "GRIDIRON_HOME": str(scratch / "home"), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    # An installed game has its bytecode, so this one must too.
    if env.pop("PYTHONDONTWRITEBYTECODE", None):
        env["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
    return env | dict.fromkeys(json.loads(run_python(env, "-c", DEVICES)[1]), "dummy")


def run_python(env: dict[str, str], *arguments: str) -> tuple[float, str]:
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


class PacedBench:
    """A window with real input, a real worker, and sixty frames a second by the clock."""

    def __init__(self) -> None:
        self.window = Window("Gridiron benchmark", SIZE)
        self.app = App(self.window.stack)
        gc.freeze()  # As a launch does.
        self.frames: list[float] = []
        self.waits: list[float] = []
        self._due = time.perf_counter()

    def frame(self) -> None:
        """A frame's time runs from when it was due, so waiting for a core counts."""
        time.sleep(max(0, self._due - time.perf_counter()))
        self.window.handle(self.window.display.poll())
        self.window.draw()
        now = time.perf_counter()
        self.frames.append(now - self._due)
        self._due = max(now, self._due + FRAME_SECONDS)
        if self.app.worker.status == JobStatus.DEAD:
            raise SystemExit(self.app.worker.notice)

    def until(self, happened: Callable[[], object]) -> None:
        self.frame()
        while not happened():
            self.frame()

    def press(self, key: int) -> None:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, scancode=0))

    def close(self) -> dict[str, Any]:
        """Return the figures of the frames."""
        figures = {
            "video_driver": pygame.display.get_driver(),
            "size": self.window.canvas.size,
            "frames": len(self.frames),
            "frames_dropped": sum(each > FRAME_SECONDS for each in self.frames),
            "frame_ms_99th": 1000 * statistics.quantiles(self.frames, n=100)[-1],
            "frame_ms_longest": 1000 * max(self.frames),
        }
        self.window.close()
        return figures
