"""The franchise's benchmark: a week from the press to the redrawn hub."""

import gc
import json
import time

from gridiron.league import WEEKS, League, new_path
from gridiron.rules import load_rules
from gridiron.ui.app import App
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.league.router import FranchiseRouter

SIZE = (1280, 720)


def measure_weeks() -> list[tuple[float, float]]:
    """The seconds of each week of a season, by the clock and of CPU."""
    window, weeks = Window("Gridiron", SIZE), []
    with League.create(new_path("probe"), load_rules(), player="herons", seed=1) as league:
        franchise = FranchiseRouter(app := App(window.stack), app.preferences.speaker, league)
        franchise.show_hub()
        window.draw()
        # As the game does once it has started.
        gc.freeze()
        for week in range(1, WEEKS + 1):
            wall, cpu = time.perf_counter(), time.process_time()
            franchise.simulate_through(week)
            while window.stack.top is not franchise.hub:
                window.draw()
            window.draw()
            weeks.append((time.perf_counter() - wall, time.process_time() - cpu))
    window.close()
    return weeks


if __name__ == "__main__":
    print(json.dumps({"weeks": measure_weeks()}))
