"""The game screen's benchmark: the time of a frame, and the cost of an idle window."""

import gc
import json
import statistics
import sys
import threading
import time
from collections.abc import Callable

import pygame

from gridiron.engine.actions import Verb
from gridiron.engine.state import LAST_DOWN, Phase
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.app import App
from gridiron.ui.backend.display import FRAME_SECONDS
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.game.screen import GameScreen

SIZE = (1920, 1080)
SEED = 1
# The longest that the player watches after picking a card, after a match, and after anything else.
PICK_SECONDS, MATCH_SECONDS, PLAY_SECONDS = 0.15, 0.5, 3.0
SETTLE_SECONDS = 4
IDLE_SECONDS = 5

Figures = dict[str, object]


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
    match = Match.new(load_rules(), SEED)
    view = match.view
    while not match.over:
        if view.period > 2 and view.down >= LAST_DOWN - 1 and view.phase == Phase.CARDS:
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


if __name__ == "__main__":
    print(json.dumps({"frames": frames, "idle": idle}[sys.argv[1]]()))
    pygame.quit()
