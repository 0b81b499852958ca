"""Draft and play many runs with a bot, and measure them."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from math import ceil

from gridiron.bots.bot import Bot, bot_named
from gridiron.engine.chance import MAX_SEED
from gridiron.errors import InputError
from gridiron.gauntlet.content import Content
from gridiron.gauntlet.run import Run
from gridiron.storage.spelling import spelt
from gridiron.storage.yaml.document import printable, suggestion
from gridiron.tools.gauntlet.counts import RunCounts
from gridiron.tools.gauntlet.drafting import BestDrafter, Drafter, RandomDrafter, stored_worths
from gridiron.tools.gauntlet.fitting import Fit
from gridiron.tools.gauntlet.playing import TRIAL_GAMES, Batch, Trial
from gridiron.tools.gauntlet.results import GauntletSimulation
from gridiron.tools.gauntlet.sharing import Sharer
from gridiron.tools.gauntlet.study import study_rules
from gridiron.tools.run.batches import all_cores
from gridiron.tools.run.loading import GAMES, warm_up
from gridiron.tools.run.simulation import MAX_JOBS, check_range

MOST_RUNS = 100_000_000
# For each run: the teams that are drafted for trials, and the runs of each build's drafter.
TRIAL_SHARE = 0.16
BUILD_SHARE = 0.1
# Trials are kept until they are fitted. So many give each effect to about half a point.
MOST_TRIALS = 50_000
Progress = Callable[[str, int, int], None]


def check_runs(runs: int, seed: int, jobs: int | None) -> None:
    check_range("runs", runs, 1, MOST_RUNS)
    check_range("seed", seed, 0, MAX_SEED)
    check_range("jobs", 1 if jobs is None else jobs, 1, MAX_JOBS)


def draft_named(content: Content, name: str) -> str:
    drafts = ["best", "random", *content.builds]
    if (draft := spelt(name, drafts)) not in drafts:
        raise InputError(f'There is no draft named "{printable(name)}". {suggestion(name, drafts)}')
    return draft


def simulate_runs(
    content: Content,
    runs: int,
    player: str | Bot = "skilled",
    draft: str = "best",
    seed: int = 1,
    *,
    team: str | None = None,
    rank: str | None = None,
    builds: bool = False,
    jobs: int | None = None,
    compiled: bool = True,
    scheduler: str | None = None,
    on_progress: Progress = lambda work, done, total: None,
) -> GauntletSimulation:
    """Play runs 0 to `runs - 1` of a seed. With no `team`, the starting teams take turns.

    `draft` is best, random or a build's id. With `builds`, each build's drafter plays as well.
    `on_progress` hears what work is under way, and how much of it is done.
    """
    check_runs(runs, seed, jobs)
    draft, first = draft_named(content, draft), Run.new(content, seed, team, rank)
    bot = bot_named(player) if isinstance(player, str) else player
    if compiled and scheduler is None:
        warm_up(entries=(*GAMES, study_rules))
    started = time.perf_counter()
    sharer = Sharer(content, bot, jobs or all_cores(), compiled, scheduler)
    teams = tuple(content.teams) if team is None else (first.team,)
    tried = Batch(seed, teams, first.rank, None, range(min(ceil(runs * TRIAL_SHARE), MOST_TRIALS)))
    trials = play_trials(sharer, tried, on_progress)
    singles, pairs = Fit(content, trials, pairs=False), Fit(content, trials, pairs=True)
    # A reward of the user's own has only these trials to go by.
    worths = stored_worths()
    worths = replace(worths, rewards={**singles.worths().rewards, **worths.rewards})

    def play(name: str, count: int, work: str) -> RunCounts:
        drafter: Drafter = BestDrafter(worths, "" if name == "best" else name)
        drafter = RandomDrafter() if name == "random" else drafter
        counts = RunCounts()
        with closing(sharer.play(replace(tried, drafter=drafter, numbers=range(count)))) as parts:
            for finished, done in parts:
                counts.add(finished)
                on_progress(work, done, count)
        return counts

    counts = play(draft, runs, "Playing runs")
    by_build = {
        id: play(id, ceil(runs * BUILD_SHARE), f"Drafting for {build.name}")
        for id, build in content.builds.items()
        if builds
    }
    heading = content, bot.name, draft, first.rank, seed
    found = counts, singles, pairs, len(trials) * TRIAL_GAMES, by_build
    return GauntletSimulation(*heading, *found, time.perf_counter() - started, sharer.jobs)


def play_trials(sharer: Sharer, batch: Batch, on_progress: Progress) -> list[Trial]:
    trials: list[Trial] = []
    with closing(sharer.play(batch)) as parts:
        for found, done in parts:
            trials += found
            on_progress("Trying the rewards", done, len(batch.numbers))
    return trials
