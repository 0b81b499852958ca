"""The coach's benchmark: the time from each action to its advice, and the frames meanwhile."""

import json
import statistics
import time
from functools import partial
from typing import Any

from gridiron.engine.game import Action
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.pacing import PacedBench
from gridiron.ui.screens.game.coach.advice_feed import AdviceFeed
from gridiron.ui.screens.game.screen import GameScreen

RULES = ("classic", "pro")
# The end of a half is the slowest to weigh, and a short game is full of them.
SHORT = ["clock.quarter_minutes=3"]
SEED = 1
# The player takes this long to act on the advice.
PAUSE_FRAMES = 6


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
        while (advice := game.advice_feed.advice) and advice.best:
            for _ in range(PAUSE_FRAMES):
                self.frame()
            began = time.perf_counter()
            self.act(game, advice.best.action)
            self.waits.append(self.wait_for(game.advice_feed, began))


def measure() -> dict[str, Any]:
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


if __name__ == "__main__":
    print(json.dumps(measure()))
