"""A week's time in the window, a long league's opening, and its balance."""

import gc
import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any

from gridiron.cli.league import runner_for
from gridiron.cli.printing import print_json, print_lines, table
from gridiron.cli.progress import progress_bar
from gridiron.league.folder import new_path
from gridiron.league.league import League
from gridiron.league.model import WEEKS
from gridiron.rules import load_rules
from gridiron.tools.benchmarks.probes import run_probe
from gridiron.ui.app import App
from gridiron.ui.kit.window import Window
from gridiron.ui.screens.league.router import FranchiseRouter

ERA = 100
LONG = 300
SEEDS = (1, 2, 3, 4, 5)
OPENINGS = 5
SIZE = (1280, 720)
# What a league's first screen reads, timed without the imports and with them.
OPEN = """
import json, pathlib, sys, time
clocks = lambda: (time.perf_counter(), time.process_time())
started = clocks()
from gridiron.league.league import League
loaded = clocks()
league = League(pathlib.Path(sys.argv[1]))
league.status(), league.teams(), league.games(), league.standings(), league.in_progress()
print(json.dumps([[now - then for now, then in zip(clocks(), at)] for at in (loaded, started)]))
"""
METHOD = f"""\
Every league plays classic at veteran with the built-in teams. A week is eight games played and
stored, and the hub drawn again: the median of a season's 15. Opening is in a new process, and reads
the current season's teams, games and standings: the median of {OPENINGS}. Balance is over each
seed's first {ERA} seasons. Ratings are the lowest and highest of the league's yearly means, and
the gap is the mean distance between the best team's overall rating and the worst's."""


def measure_league(as_json: bool) -> None:
    figures = _figures()
    if as_json:
        print_json(figures)
        return
    times = [
        [name.capitalize(), *(f"{seconds:.3f}" for seconds in pair)]
        for name, pair in figures["seconds"].items()
    ]
    eras = [
        [
            str(seed),
            str(era["champions"]),
            str(era["most_titles"]),
            "{:.1f} to {:.1f}".format(*era["mean_ratings"]),
            *(f"{gap:.1f}" for gap in era["gaps"]),
            "yes" if era["adds_up"] else "NO",
        ]
        for seed, era in figures["balance"].items()
    ]
    heading = ["Seed", "Champions", "Most titles", "Ratings", "Gap, early", "Gap, late", "Adds up"]
    lines = [*table([["Seconds", "Wall", "CPU"], *times]), "", *table([heading, *eras])]
    print_lines([*lines, "", f"The long league takes {figures['megabytes']:.1f} MB.", METHOD])


def balance(league: League) -> dict[str, Any]:
    """How titles and ratings were spread over the finished seasons. Gaps are for each half."""
    seasons = league.seasons()
    titles = Counter(season.champion for season in seasons)
    years = [[team.overall for team in league.teams(season.number)] for season in seasons]
    means, gaps = list(map(fmean, years)), [max(year) - min(year) for year in years]
    half = len(gaps) // 2
    return {
        "champions": len(titles),
        "most_titles": max(titles.values()),
        "mean_ratings": [min(means), max(means)],
        "gaps": [fmean(gaps[:half]), fmean(gaps[half:])],
        "adds_up": all(_adds_up(league, season.number) for season in seasons),
    }


def _adds_up(league: League, season: int) -> bool:
    """Whether the stored table agrees with the games, and with their box scores."""
    stored = """SELECT team, wins, losses, ties, points_for, points_against FROM team_seasons
        WHERE season = ? ORDER BY team"""
    counted = """SELECT team, sum(points > allowed), sum(points < allowed), sum(points = allowed),
        sum(points), sum(allowed) FROM games JOIN sides ON id = game
        WHERE season = ? AND round = 'regular' GROUP BY team ORDER BY team"""
    table, again = ([(*row,) for row in league.query(sql, (season,))] for sql in (stored, counted))
    wins, losses, _, scored, allowed = map(sum, zip(*(row[1:] for row in table), strict=True))
    whole = all(sum(row[1:4]) == WEEKS for row in table)
    return table == again and whole and wins == losses and scored == allowed


def _figures() -> dict[str, Any]:
    rules, eras = load_rules(), {}
    with TemporaryDirectory() as folder:
        paths = {seed: Path(folder, f"{seed}.league") for seed in SEEDS}
        seconds = {"a week in the window": _medians(run_probe(__name__)["weeks"])}
        runner, done = runner_for(LONG), 0
        with progress_bar("Seasons", LONG + ERA * (len(SEEDS) - 1)) as show:
            for seed, path in paths.items():
                with League.create(path, rules, seed=seed) as league:
                    each = []
                    for season in range(1, 1 + (LONG if seed == SEEDS[0] else ERA)):
                        each.append(_timed(league.simulate_season, runner))
                        show(done := done + 1)
                        if season == ERA:
                            eras[seed] = balance(league)
        seconds["a season, compiled"] = _medians(each)
        long = paths[SEEDS[0]]
        opened, launched = zip(*(_opening(long) for _ in range(OPENINGS)), strict=True)
        seconds[f"opening {LONG} seasons"] = _medians(list(opened))
        seconds["the same, with imports"] = _medians(list(launched))
        return {"seconds": seconds, "balance": eras, "megabytes": long.stat().st_size / 1e6}


def _timed(step: Callable[..., object], *arguments: object) -> list[float]:
    wall, cpu = time.perf_counter(), time.process_time()
    step(*arguments)
    return [time.perf_counter() - wall, time.process_time() - cpu]


def _medians(times: list[list[float]]) -> list[float]:
    return [median(column) for column in zip(*times, strict=True)]


def _opening(path: Path) -> Any:
    return json.loads(subprocess.check_output([sys.executable, "-c", OPEN, path]))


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
