"""The time from each action to the coach's advice in the window, and the frames meanwhile."""

import json
import statistics
import time
from functools import partial
from typing import Any

from gridiron.advice.jobs import Advice
from gridiron.cli.progress import compile_engine, progress_bar
from gridiron.engine.game import Action
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.benchmarks.probes import (
    PacedBench,
    frame_rows,
    run_probe,
)
from gridiron.ui.screens.game.coach.advice_feed import AdviceFeed
from gridiron.ui.screens.game.screen import GameScreen

RULES = ("classic", "pro")
# The end of a half is the slowest to weigh, and a short game is full of them.
SHORT = ["clock.quarter_minutes=3"]
SEED = 1
# The player takes this long to act on the advice.
PAUSE_FRAMES = 6
METHOD = """\
A game of classic and one of pro, with 3-minute quarters, are played as the coach advises. Each wait
runs from an action to the frame that shows the worker's answer. A frame is dropped if it ends over
1/60 s after it was due. The frames that take an action, and so save the game, are counted apart.
A game's first advice waits for the worker to start and to fit its model."""


class _Bench(PacedBench):
    def __init__(self) -> None:
        super().__init__()
        self.first_waits: list[float] = []
        # The frames that take an action, which also save the game and draw new pictures.
        self.acting: list[float] = []

    def wait_for(self, advice_feed: AdviceFeed, began: float) -> float:
        self.until(lambda: advice_feed.advice or advice_feed.failure)
        if advice_feed.failure:
            raise SystemExit(advice_feed.failure)
        return time.perf_counter() - began

    def act(self, game: GameScreen, action: Action) -> None:
        self.window.stack.before_frame.append(partial(game.session.act, action))
        self.frame()
        self.window.stack.before_frame.pop()
        self.acting.append(self.frames.pop())
        # Advice is held back while a kick is in the air, and halftime has a screen of its own.
        game.session.awaited = None
        self.window.stack.show(game)

    def play(self, name: str) -> None:
        match, counted = Match.new(load_rules(name, overrides=SHORT), SEED), len(self.frames)
        began = time.perf_counter()
        self.app.settings.coach = True
        self.app.play(match)
        game = self.window.stack.top
        assert isinstance(game, GameScreen)
        assert game.advice_feed is not None
        self.first_waits.append(self.wait_for(game.advice_feed, began))
        del self.frames[counted:]
        while isinstance(advice := game.advice_feed.advice, Advice) and advice.best:
            for _ in range(PAUSE_FRAMES):
                self.frame()
            began = time.perf_counter()
            self.act(game, advice.best.action)
            self.waits.append(self.wait_for(game.advice_feed, began))


def probe() -> dict[str, Any]:
    bench = _Bench()
    for name in RULES:
        bench.play(name)
    return {
        "actions": len(bench.waits),
        "advice_seconds_median": statistics.median(bench.waits),
        "advice_seconds_95th": statistics.quantiles(bench.waits, n=20)[-1],
        "advice_seconds_longest": max(bench.waits),
        "first_advice_seconds": max(bench.first_waits),
        "acting_frame_ms_median": 1000 * statistics.median(bench.acting),
        "acting_frame_ms_longest": 1000 * max(bench.acting),
        **bench.close(),
    }


def measure_coach(as_json: bool) -> None:
    compile_engine(whole=True)
    with progress_bar("Timing", 1):
        figures = run_probe(__name__)
    median, most, longest = (
        f"{figures[f'advice_seconds_{each}']:.2f} s" for each in ("median", "95th", "longest")
    )
    rows = [
        [f"Coach ({figures['video_driver']} driver)", "Measured", "Goal"],
        [f"Advice, median of {figures['actions']} actions", median, ""],
        ["Advice, 95% of actions", most, ""],
        ["Advice, longest", longest, "0.3 s"],
        ["A game's first advice", f"{figures['first_advice_seconds']:.1f} s", ""],
        *frame_rows(figures),
        ["A frame with an action, median", f"{figures['acting_frame_ms_median']:.1f} ms", ""],
        ["A frame with an action, longest", f"{figures['acting_frame_ms_longest']:.1f} ms", ""],
    ]
    print_figures(figures, rows, METHOD, as_json)


if __name__ == "__main__":
    print(json.dumps(probe()))
