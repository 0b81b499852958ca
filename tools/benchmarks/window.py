"""The window's launch, frame time and idle load, each in a fresh process."""

import gc
import json
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from gridiron.cli.progress import progress_bar
from gridiron.engine.actions import Verb
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.benchmarks.probes import SIZE, environment, run_python
from gridiron.ui.app import App
from gridiron.ui.backend.display import FRAME_SECONDS
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.game.screen import GameScreen

SEED = 1
# The longest that the player watches after picking a card, after a match, and after anything else.
PICK_SECONDS, MATCH_SECONDS, PLAY_SECONDS = 0.15, 0.5, 3.0
SETTLE_SECONDS = 4
IDLE_SECONDS = 5

Figures = dict[str, object]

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
PROBES = ("-m", "gridiron.tools.benchmarks.window")


class _Bench:
    """A window with sound on, at a game."""

    def __init__(self, match: Match, clock: Callable[[], float]) -> None:
        self.window = Window("Gridiron benchmark", SIZE, clock)
        self.app = App(self.window.stack)
        gc.freeze()  # As a launch does.
        if maker := self.app.preferences.speaker.open():
            maker.join()
        self.app.play(match)

    def game(self) -> GameScreen | None:
        top = self.window.stack.top
        return top if isinstance(top, GameScreen) else None

    def press_enter(self) -> None:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=Key.ENTER, mod=0, scancode=0))
        self.window.handle(self.window.display.poll())


def frames() -> Figures:
    """Play a whole game, drawing every frame that a 60 Hz screen would show, without waiting."""
    match, drawn, moves = Match.new(load_rules(), SEED), list[float](), list[float]()
    bench = _Bench(match, lambda: len(drawn) * FRAME_SECONDS)

    def watch(seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            pygame.event.pump()
            began = time.perf_counter()
            bench.window.draw()
            drawn.append(time.perf_counter() - began)
            if not bench.window.canvas.moving:
                return

    while not match.over:
        if (game := bench.game()) is None:
            bench.press_enter()
            watch(PLAY_SECONDS)
            continue
        action = match.bot_action()
        if action.verb == Verb.MATCH:
            game.soundtrack.table.pick(match.view.hand.slot_of[action.cards[0]])
            watch(PICK_SECONDS)
        began = time.perf_counter()
        game.session.act(action)
        moves.append(time.perf_counter() - began)
        watch(MATCH_SECONDS if match.view.phase == Phase.CARDS else PLAY_SECONDS)
    return {
        "video_driver": pygame.display.get_driver(),
        "size": bench.window.canvas.size,
        "frames": len(drawn),
        "frame_ms_median": 1000 * statistics.median(drawn),
        "frame_ms_99th": 1000 * statistics.quantiles(drawn, n=100)[-1],
        "frame_ms_longest": 1000 * max(drawn),
        "move_ms_99th": 1000 * statistics.quantiles(moves, n=100)[-1],
    }


def big_down() -> Match:
    """A game in its second half, with cards on the table and the crowd on its feet."""
    match = Match.new(rules := load_rules(), SEED)
    view = match.view
    while not match.over:
        if view.period > 2 and view.down >= rules.engine.downs - 1 and view.phase == Phase.CARDS:
            break
        match.act(match.bot_action())
    return match


def idle() -> Figures:
    """Leave the real loop alone, and count the processor time of all its threads."""
    bench = _Bench(big_down(), time.perf_counter)
    bench.app.settings.sky = "snow"
    while bench.game() is None:
        bench.press_enter()
    figures: Figures = {"sound": bench.app.preferences.speaker.working}

    def measure() -> None:
        time.sleep(SETTLE_SECONDS)
        used, began = time.process_time(), time.perf_counter()
        time.sleep(IDLE_SECONDS)
        figures["idle_percent"] = 100 * (time.process_time() - used) / (time.perf_counter() - began)
        pygame.event.post(pygame.Event(pygame.QUIT))

    threading.Thread(target=measure, daemon=True).start()
    bench.window.run()
    return figures


def measure_window(as_json: bool) -> None:
    with progress_bar("Timing", STEPS) as show:
        figures = _figures(show)
    print_figures(figures, _rows(figures), METHOD, as_json)


def _figures(show: Callable[[int], object]) -> dict[str, Any]:
    """The player's own saves and settings are neither read nor touched."""
    with tempfile.TemporaryDirectory(prefix="gridiron-") as scratch:
        env = environment(Path(scratch))
        figures: dict[str, Any] = {"launch_seconds": _launch(env)}
        show(1)
        figures |= json.loads(run_python(env, *PROBES, "idle")[1])
        show(2)
        # The idle window has left its game saved.
        figures["launch_seconds_with_save"] = _launch(env)
        show(3)
        env["GRIDIRON_HOME"] = str(Path(scratch, "another home"))
        figures |= json.loads(run_python(env, *PROBES, "frames")[1])
        show(STEPS)
    return figures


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


def _launch(env: dict[str, str]) -> float:
    _warming, *timed = (run_python(env, "-c", LAUNCH)[0] for _ in range(LAUNCHES + 1))
    return statistics.median(timed)


if __name__ == "__main__":
    print(json.dumps({"frames": frames, "idle": idle}[sys.argv[1]]()))
    pygame.quit()
