"""Runs are played by clicks in a window whose process is killed at random moments.

After each kill, what is stored must be just what the same moves give with no kill: the last move
that the window had finished, or the one after it. The tests try a few kills. For the full check:

    python -m tests.gauntlet.keeping.kills --kills 100
"""

import argparse
import os
import random
import shutil
import signal
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from unittest.mock import patch

from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.keeping.store import RunStore
from gridiron.gauntlet.run import Run, Status
from gridiron.storage.json_values import encode
from gridiron.ui.screens.gauntlet import router  # noqa: F401 (loaded once, for every child)
from tests.gauntlet.keeping.runs import first_pick, plain_action, with_giants
from tests.ui.conftest import Person

LONGEST_LIFE = 0.4
# The share of kills that do not wait for the window to open.
EARLY = 0.1


def run_number(content, number):
    """Every other run is the giants', so that some are won and some are lost."""
    return Run.new(content, number, None if number % 2 else "giants")


def standing(finished, saved):
    if saved is None or saved.ended:
        return finished, None
    run, match = saved.run, saved.match
    offer = [reward.id for reward in run.offer()] if run.status == Status.CHOOSING else None
    game = match and (encode(match._game.state), len(match.events))
    return finished, run.to_values(), offer, game, saved.notes.highlights, saved.notes.offered


def unkilled(content):
    """The standing before the first move and after each, with no window and no file."""
    yield standing(0, None)
    for number in count():
        saved = SavedRun(run_number(content, number))
        while not saved.ended:
            yield standing(number, saved)
            if saved.run.status == Status.CHOOSING:
                saved.run = saved.run.take(*first_pick(saved.run))
            elif saved.match is None:
                saved.kick_off()
            else:
                saved.match.act(plain_action(saved.match))
                saved.settle()
        yield standing(number + 1, None)


def move(person, content):
    """Make one move, by clicks."""
    store = person.app.gauntlet.store
    saved, screen = store.saved, type(person.screen).__name__
    if saved is None or saved.ended:
        person.app.start_run(run_number(content, len(store.records.all)))
    elif saved.run.status == Status.CHOOSING:
        if screen == "StageScreen":
            person.click("onward")
        reward, drop = first_pick(saved.run)
        person.click(f"offer {[it.id for it in saved.run.offer()].index(reward) + 1}")
        person.click("onward")
        if drop:
            person.click("drop 1")
            person.click("onward")
    elif saved.match is None:
        for _ in range(1 + (screen == "StageScreen")):
            person.click("onward")
    else:
        if screen == "MapScreen":
            person.click("onward")
        person.do(plain_action(saved.match), person.click)


def play_until_killed(content, pipe):
    try:
        person = Person((1024, 640), None)
        os.write(pipe, b"!")
        assert not person.app.gauntlet.store.load()
        if person.app.gauntlet.store.saved:
            person.click("gauntlet")
        while True:
            move(person, content)
            os.write(pipe, b".")
    finally:
        traceback.print_exc()
        os._exit(1)


def moves_before_a_kill(content, dice):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        play_until_killed(content, writing)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        if dice.random() > EARLY:
            pipe.read(1)
        time.sleep(dice.uniform(0, LONGEST_LIFE))
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return pipe.read().count(b".")


def stored_standing(home):
    """Read from a copy, so that any mending is left for the next window to do."""
    with tempfile.TemporaryDirectory() as copy, patch.dict(os.environ, GRIDIRON_HOME=copy):
        shutil.copytree(home, copy, dirs_exist_ok=True)
        store = RunStore()
        assert store.load() == []
        store.slot.close()
        seeds = [record.seed for record in store.records.all]
        assert seeds == list(range(len(seeds))), "a run was counted twice, or not at all"
        return standing(len(seeds), store.saved)


def check(kills, seed, home):
    content, dice, seen = with_giants(), random.Random(seed), Counter()
    expected = unkilled(content)
    now, following = next(expected), next(expected)
    for _ in range(kills):
        for _ in range(moves_before_a_kill(content, dice)):
            now, following = following, next(expected)
            seen["moves"] += 1
        seen["kills in the middle of a write"] += any(home.glob("gauntlet/**/.*.part"))
        found = stored_standing(home)
        if found != now:
            assert found == following, "a move was lost, or something was drawn afresh"
            now, following = following, next(expected)
            seen["moves"] += 1
        seen["kills"] += 1
    return {**seen, "runs finished": now[0]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GRIDIRON_HOME"] = folder
        for name, figure in check(options.kills, options.seed, Path(folder)).items():
            print(f"{name}: {figure}")
