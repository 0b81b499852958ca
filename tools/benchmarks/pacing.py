"""A window for benchmarks: real input, a real worker, and sixty frames a second by the clock."""

import gc
import statistics
import time
from collections.abc import Callable
from typing import Any

import pygame

from gridiron.tools.benchmarks.game_probe import SIZE
from gridiron.ui.app import App
from gridiron.ui.backend.display import FRAME_SECONDS
from gridiron.ui.kit.window import Window
from gridiron.worker.messages import JobStatus


class PacedBench:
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
