"""The time from each edit in the rule lab to its figures, and the frames meanwhile."""

import json
import statistics
import time
from typing import Any

import pygame

from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.editor.draft import RulesDraft
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.benchmarks.probes import (
    PacedBench,
    frame_rows,
    run_probe,
)
from gridiron.ui.backend.display import FRAME_SECONDS
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.editor.dialogs import TuneScreen
from gridiron.ui.screens.editor.screen import EditorScreen

RULES = ("classic", "pro")
# The key that opens a tab, and a number on it.
SETTINGS = (
    ("2", "cards.open_slots"),
    ("2", "cards.wilds"),
    ("3", "first_down"),
    ("3", "clock.quarter_minutes"),
    ("4", "big_play.card_odds.0"),
)
# Each edit comes this long after the last one's first figures, while the worker refines them.
PAUSE_SECONDS = 0.5
DRAG_FRAMES = 20
# How far up the pointer moves in each frame of a drag, in pixels.
DRAG_PIXELS = 4
METHOD = """\
On classic and on pro, a bar is dragged, tables and settings are stepped by key, and the rules
are tuned. Each edit comes while the worker is still busy with the last, and is timed from the
key to the frame that shows its figures. A frame is dropped if it ends over 1/60 s after it was
due. The frames that open a page or a dialog are left out."""


class _Bench(PacedBench):
    def open(self, key: str) -> None:
        """Turning to another page is no part of an edit, so its frame is not counted."""
        self.press(ord(key))
        self.frame()
        self.frames.pop()

    def point_at(self, name: str) -> tuple[int, int]:
        widgets: dict[str, Widget] = {widget.name: widget for widget in self.window.widgets()}
        box, scale = widgets[name].box, self.window.canvas.scale
        return round((box.x + box.w / 3) * scale), round(box.cy * scale)

    def time_edit(self, lab: EditorScreen, key: int) -> None:
        before, began = lab.draft.rules, time.perf_counter()
        self.press(key)
        self.until(lambda: not lab.readings.stale)
        if lab.draft.rules is before:
            raise SystemExit(f"The benchmark's edit changed nothing. {lab.controls.refusal}")
        self.waits.append(time.perf_counter() - began)
        for _ in range(round(PAUSE_SECONDS / FRAME_SECONDS)):
            self.frame()

    def drag(self) -> None:
        x, y = self.point_at("chart")
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
        for step in range(DRAG_FRAMES):
            place, held = (x, y - step * DRAG_PIXELS), (True, False, False)
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=place, buttons=held))
            self.frame()
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, button=1))

    def visit(self, name: str) -> None:
        lab, counted = (
            EditorScreen(
                self.app, self.app.preferences, self.app.worker, RulesDraft(name, "veteran")
            ),
            len(self.frames),
        )
        self.window.stack.show(lab)
        self.until(lambda: not lab.readings.refining)
        del self.frames[counted:]
        self.drag()
        for key in (Key.UP, Key.UP, Key.DOWN):
            self.time_edit(lab, key)
        for tab, setting in SETTINGS:
            self.open(tab)
            self.window.controls.focus = setting
            self.time_edit(lab, Key.RIGHT)
        self.open("r")
        self.open("t")
        tuning = self.window.stack.top
        assert isinstance(tuning, TuneScreen)
        self.press(Key.ENTER)
        self.until(lambda: self.window.stack.top is not tuning)
        # The worker had finished before the last of them.
        self.frames.pop()


def probe() -> dict[str, Any]:
    bench = _Bench()
    for name in RULES:
        bench.visit(name)
    return {
        "edits": len(bench.waits),
        "first_figures_seconds_median": statistics.median(bench.waits),
        "first_figures_seconds_longest": max(bench.waits),
        **bench.close(),
    }


def measure_editor(as_json: bool) -> None:
    compile_engine(whole=True)
    with progress_bar("Timing", 1):
        figures = run_probe(__name__)
    median, longest = (figures[f"first_figures_seconds_{each}"] for each in ("median", "longest"))
    rows = [
        [f"Rule lab ({figures['video_driver']} driver)", "Measured", "Goal"],
        [f"First figures, median of {figures['edits']} edits", f"{median:.2f} s", ""],
        ["First figures, longest", f"{longest:.2f} s", "1 s"],
        *frame_rows(figures),
    ]
    print_figures(figures, rows, METHOD, as_json)


if __name__ == "__main__":
    print(json.dumps(probe()))
