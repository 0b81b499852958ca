"""How fast bots that are written in Python play, on one core and on all."""

import time

import gridiron
from gridiron.api import Action, Phase, View
from gridiron.tools.benchmarks.figures import print_figures
from gridiron.tools.run.python_bots import CustomBot

GAMES = 200
ROUNDS = 2


def first_choice(view: View, actions: list[Action]) -> Action:
    return actions[0]


def asks_skilled(view: View, actions: list[Action]) -> Action:
    return view.ask("skilled")


def searches(view: View, actions: list[Action]) -> Action:
    """The search bot of docs/api.md."""
    if view.phase != Phase.CALL or view.down < view.downs:
        return view.ask("skilled")
    values = view.rollouts(games=500)
    return max(values, key=lambda action: values[action].win_rate)


def games_a_second(bot: CustomBot, games: int, jobs: int | None) -> float:
    started = time.perf_counter()
    gridiron.simulate(player=bot, games=games, jobs=jobs)
    return games / (time.perf_counter() - started)


def measure_bots(games: int | None, as_json: bool) -> None:
    games, speeds = games or GAMES, {}
    for bot in (first_choice, asks_skilled, searches):
        rounds = [[games_a_second(bot, games, jobs) for jobs in (1, None)] for _ in range(ROUNDS)]
        one, every = map(max, zip(*rounds, strict=True))
        speeds[bot.__name__] = {"one_core": one, "all_cores": every}
    rows = [[name, *(f"{it:.1f}" for it in row.values())] for name, row in speeds.items()]
    method = (
        f"Games of classic a second, by the clock, in the better of {ROUNDS} runs of {games:,} "
        "games. The second run finds its processes started."
    )
    print_figures(speeds, [["Bot", "One core", "All cores"], *rows], method, as_json)
