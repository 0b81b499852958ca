"""A user's bot on several cores always gives what one game after another would."""

import logging
import os
import random
import re
import signal
import subprocess
import sys
import threading
from functools import cache, partial
from importlib import import_module

import numpy as np
import pytest

import gridiron
from gridiron import BotError
from gridiron.tools.run import bot_batches, bot_copies

GAMES = 12
START = {"qtr": 4, "clock": 100, "score": [17, 17], "offense": "player"}
SCRIPT = """
import gridiron
from gridiron.tools.run import bot_batches
bot_batches.all_cores, bot_batches.WORTH_SHARING_SECONDS = lambda: 2, 0
bot_batches.SNAPSHOTS_PER_BATCH = 0
print("began", flush=True)
def first(view, actions):
    return actions[0]
"""


@pytest.fixture(autouse=True)
def always_worth_sharing(monkeypatch):
    monkeypatch.setattr(bot_batches, "all_cores", lambda: 2)
    monkeypatch.setattr(bot_batches, "WORTH_SHARING_SECONDS", 0)
    monkeypatch.setattr(bot_batches, "SNAPSHOTS_PER_BATCH", 0)
    # Other surroundings would start the processes again for each test.
    monkeypatch.setenv("GRIDIRON_HOME", os.devnull)
    bot_batches._say_once.cache_clear()


def play(bot, jobs, **options):
    os.environ.pop("PYTEST_CURRENT_TEST", None)
    found = gridiron.simulate(player=bot, games=GAMES, start=START, jobs=jobs, **options).to_json()
    return found.pop("run")["jobs"], found


def reasons(caplog):
    return re.findall(r"plays on one core, here, since (.*)\.", caplog.text)


def opening_of(number):
    """A view's text that no earlier game has, so a bot can act first in that game."""
    earlier = set()
    for at in range(number + 1):
        game, texts = gridiron.Game(number=at, start=START), []
        while not game.over:
            texts.append(str(game.view))
            game.act(game.legal_actions()[0])
        fresh = [text for text in texts if text not in earlier]
        earlier.update(texts)
    return fresh[0]


def late(deed):
    """A bot that does something in game 7, by which time copies are playing."""
    cue = opening_of(7)

    def bot(view, actions):
        if str(view) == cue:
            deed()
        return actions[0]

    return bot


def takes(place, view, actions):
    return actions[place % len(actions)]


class Dicer:
    def __call__(self, view, actions):
        return view.random.choice(actions)


@pytest.mark.parametrize(
    "bot",
    [
        lambda view, actions: view.ask("casual"),
        partial(takes, 0),
        Dicer(),
        lambda view, actions: takes(view.play.down + view.play.clock, view, actions),
        lambda view, _: max((v := view.rollouts(games=2)), key=lambda it: v[it].margin),
    ],
    ids=["lambda", "partial", "object", "reads the last play", "searches"],
)
def test_a_bot_with_no_state_shares_out_the_same_games_and_plays(bot, tmp_path):
    one, two = (play(bot, jobs, plays=tmp_path / f"{jobs}.csv") for jobs in (1, 2))
    assert (one, two) == ((1, one[1]), (2, one[1]))
    assert (tmp_path / "1.csv").read_text() == (tmp_path / "2.csv").read_text()


class Learner:
    turns = 0

    def __call__(self, view, actions):
        self.turns += 1
        return takes(self.turns // 50, view, actions)


def test_a_bot_that_learns_plays_in_order_and_keeps_what_it_learnt(caplog):
    alone, shared = Learner(), Learner()
    assert play(shared, 2) == play(alone, 1)
    assert shared.turns == alone.turns
    assert caplog.messages == ["Learner plays on one core, here, since it keeps state."]


def test_a_bot_that_first_remembers_something_in_a_later_game(caplog):
    notes = []
    shared = play(late(partial(list.append, notes, "seen")), 2)
    assert notes == ["seen"] and shared == play(late(int), 1)
    assert reasons(caplog) == ["it keeps state"]


@pytest.mark.parametrize("source", [random, np.random])
def test_a_bot_that_draws_on_python_s_or_numpy_s_random_numbers(source, caplog):
    draws = []
    for jobs in (1, 2):
        # A thread that another test has left may draw numbers too.
        with bot_copies._random_to_this_thread():
            source.seed(1)
            play(late(lambda: source.random()), jobs)
            draws.append(source.random())
    assert draws[0] == draws[1] and "view.random" in reasons(caplog)[0]


def test_what_a_bot_prints_writes_or_logs_appears_once(tmp_path, capfd, caplog):
    def write():
        with (tmp_path / "log").open("a") as file:
            file.write("written")

    caplog.set_level(logging.INFO, "mine")
    for deed in (
        partial(print, "printed"),
        write,
        lambda: logging.getLogger("mine").info("logged"),
    ):
        play(late(deed), 2)
    assert capfd.readouterr().out == "printed\n"
    assert (tmp_path / "log").read_text() == "written"
    assert caplog.messages.count("logged") == 1
    assert [reason.split()[1] for reason in reasons(caplog)] == ["prints", "writes", "keeps"]


def test_a_module_s_variables_count_as_they_stand_and_stay_in_step(tmp_path, monkeypatch):
    (tmp_path / "settings_of_mine.py").write_text("PLACE, calls = 0, 0")
    (tmp_path / "bots_of_mine.py").write_text(
        "import settings_of_mine as settings\n"
        "def fixed(view, actions):\n    return actions[settings.PLACE]\n"
        "def counts(view, actions):\n    settings.calls += 1\n    return actions[0]\n"
        "def sly(view, actions):\n    import settings_of_mine\n"
        "    settings_of_mine.calls += 1\n    return actions[0]\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    mine = import_module("bots_of_mine")
    mine.settings.PLACE = -1
    assert play(mine.fixed, 2) == (2, play(mine.fixed, 1)[1])
    totals = set()
    for bot, jobs in ((mine.counts, 1), (mine.counts, 2), (mine.sly, 2)):
        mine.settings.calls = 0
        play(bot, jobs)
        totals.add(mine.settings.calls)
    assert len(totals) == 1


@cache
def notebook():
    return []


def test_a_bot_whose_state_is_behind_a_cached_function(caplog):
    play(late(lambda: notebook().append("seen")), 2)
    assert notebook() == ["seen"] and reasons(caplog) == ["it keeps a cache"]


def test_a_bot_that_cannot_be_copied_or_is_huge_plays_here(caplog, monkeypatch):
    monkeypatch.setattr(bot_copies, "MOST_BYTES", 10**6)
    for held in (threading.Lock(), np.zeros(10**6)):
        assert play(lambda view, actions, _=held: actions[0], 2)[0] == 1
    assert "cannot be copied" in caplog.messages[0] and "over 1 MB" in caplog.messages[1]


@pytest.mark.parametrize("elsewhere", [lambda actions: actions[-1], lambda _: os._exit(1)])
def test_a_copy_that_plays_differently_or_dies_is_not_used(elsewhere):
    here = os.getpid()
    bot = lambda view, actions: actions[0] if os.getpid() == here else elsewhere(actions)  # noqa: E731
    assert play(bot, 2) == play(bot, 1)


def test_a_fault_is_raised_for_the_first_game_that_has_it_with_its_cause(caplog):
    with pytest.raises(BotError, match=r"In game number 7 .* raised ZeroDivisionError") as caught:
        play(late(lambda: 1 / 0), 2)
    assert (caught.value.seed, caught.value.number) == (1, 7)
    assert isinstance(caught.value.__cause__, ZeroDivisionError) and not caplog.messages


def script(tmp_path, rest):
    (tmp_path / "script.py").write_text(SCRIPT + rest)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(
        [sys.executable, "script.py"], cwd=tmp_path, start_new_session=True, **pipes
    )


def test_a_script_needs_no_main_guard(tmp_path):
    rest = "print(gridiron.simulate(player=first, games=5, jobs=2).to_json()['run']['jobs'])"
    assert script(tmp_path, rest).communicate(timeout=120) == ("began\n2\n", "")


@pytest.mark.skipif(os.name != "posix", reason="It sends a signal.")
def test_ctrl_c_stops_the_run_and_its_processes(tmp_path):
    rest = """
import multiprocessing
from gridiron.tools.run.simulation import simulate
def tell(done):
    print(done, flush=True)
try:
    simulate(gridiron.load_rules(), 10**6, first, jobs=2, on_progress=tell)
except KeyboardInterrupt:
    print("left", len(multiprocessing.active_children()))
"""
    with script(tmp_path, rest) as process:
        try:
            next(line for line in process.stdout if line[0].isdigit() and int(line) > 20)
            os.killpg(process.pid, signal.SIGINT)
            assert process.stdout.read().endswith("left 0\n") and not process.stderr.read()
        finally:
            process.kill()
