"""A run keeps: through a quit, a kill, a second window, damage and edits to its files."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gridiron.errors import InputError
from gridiron.gauntlet.files import built_in_content, user_folder
from gridiron.gauntlet.keeping.formats import saved_standing
from gridiron.gauntlet.keeping.records import Ending
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.keeping.store import RunStore
from gridiron.gauntlet.run import Run
from tests.gauntlet.keeping.runs import after_wins, ended, plain_action, under_way, with_giants


def new_run(seed=1):
    return Run.new(built_in_content(), seed)


def keep_and_quit(saved):
    store = RunStore()
    store.load()
    store.begin(saved)
    store.release()
    return saved


def reopened():
    store = RunStore()
    assert store.load() == []
    store.slot.close()
    return store


def test_an_offer_is_the_same_when_the_run_is_reopened():
    run = keep_and_quit(SavedRun(after_wins(new_run(), 3))).run
    again = reopened().saved.run
    assert again == run
    assert [it.id for it in again.offer()] == [it.id for it in run.offer()]


def test_a_stage_plays_on_as_if_it_had_never_been_left():
    saved = keep_and_quit(under_way(after_wins(new_run(), 2)))
    again = reopened().saved
    assert again.match.fixture.teams[0].stars == saved.match.fixture.teams[0].stars != ()
    for match in (saved.match, again.match):
        while not match.over:
            match.act(plain_action(match))
    assert again.match.events == saved.match.events


def test_the_last_action_of_a_stage_stores_its_result_and_not_the_game():
    store = RunStore()
    store.begin(saved := under_way(new_run()))
    match = saved.match
    while not match.over:
        match.act(plain_action(match))
    store.keep()
    store.release()
    again = reopened().saved
    assert again.match is None
    assert again.run.results[0][1:] == match.events[-1].after.score
    assert again.notes.highlights.longest_chain > 2


@pytest.mark.parametrize("fate", [Path.unlink, lambda path: path.write_text("teams: [")])
def test_a_run_keeps_its_content_when_the_users_file_is_edited_or_deleted(fate):
    run = keep_and_quit(SavedRun(Run.new(with_giants(), 1, "giants"))).run
    fate(user_folder() / "giants.yaml")
    assert reopened().saved.run.rules().engine == run.rules().engine


def test_two_windows_each_keep_their_own_run():
    keep_and_quit(under_way(new_run(1)))
    first, second = RunStore(), RunStore()
    assert first.load() == second.load() == []
    assert (first.saved.run.seed, second.saved) == (1, None)
    second.begin(under_way(new_run(2)))
    first.keep()
    second.begin(ended(3))
    first.release()
    later = reopened()
    assert later.saved.run.seed == 1
    assert [record.seed for record in later.records.all] == [2, 3]


@pytest.mark.parametrize("step", ["note", "clear"])
@pytest.mark.parametrize("ending", [Ending.WON, Ending.ABANDONED])
def test_a_run_that_is_cut_off_as_it_finishes_is_counted_once(monkeypatch, step, ending):
    def die(*_):
        raise KeyboardInterrupt

    store = RunStore()
    store.begin(saved := under_way(new_run()))
    monkeypatch.setattr(store.records if step == "note" else store.slot, step, die)
    with pytest.raises(KeyboardInterrupt):
        if ending == Ending.WON:
            saved.run, saved.match = ended(1).run, None
            store.keep()
        else:
            store.begin(SavedRun(new_run(2)))
    store.slot.close()
    reopened()
    later = reopened()
    kept = (ending, step) == (Ending.ABANDONED, "note")
    assert [record.ending for record in later.records.all] == [ending] * (not kept)
    assert (later.saved is not None) == kept


def test_a_run_in_which_nothing_was_played_leaves_no_record():
    keep_and_quit(SavedRun(new_run(1)))
    assert saved_standing() == ""
    keep_and_quit(under_way(new_run(2)))
    assert (reopened().records.all, reopened().saved.run.seed) == ([], 2)
    assert saved_standing().endswith("stage 1 of 9")


DAMAGE = {
    "it is not JSON": lambda stored: json.dumps(stored)[:5000],
    "content is missing": lambda stored: json.dumps({"format": 1}),
    "no team named": lambda stored: stored["run"].update(team="nobody"),
    "id is not text of the right form": lambda stored: stored.update(id="../../elsewhere"),
    "content must be a mapping": lambda stored: stored.update(content=7),
    "state is missing": lambda stored: stored["game"].__delitem__("state"),
    "a game where none is due": lambda stored: stored["run"].update(scores=[[9, 0]]),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_run_is_named_with_its_cause_and_kept(cause):
    keep_and_quit(under_way(new_run()))
    path = user_folder() / "run-1.json"
    stored = json.loads(path.read_text())
    path.write_text(text := DAMAGE[cause](stored) or json.dumps(stored))
    (problem,) = RunStore().load()
    assert str(path) in problem
    assert cause in problem
    assert (user_folder() / "damaged-1.json").read_text() == text
    assert reopened().saved is None


def test_a_run_from_a_newer_version_is_never_written_over():
    user_folder().mkdir(parents=True)
    (path := user_folder() / "run-1.json").write_text('{"format": 99}')
    store = RunStore()
    assert "newer version" in store.load()[0]
    store.begin(under_way(new_run()))
    store.release()
    assert path.read_text() == '{"format": 99}'


def test_a_damaged_record_is_set_aside_and_the_others_count():
    spoiled = keep_and_quit(ended(1))
    keep_and_quit(ended(2))
    (user_folder() / "finished" / f"{spoiled.notes.id}.json").write_text("{")
    assert "kept as damaged-1.json" in RunStore().load()[0]
    assert [record.seed for record in reopened().records.all] == [2]


def test_a_run_that_cannot_be_saved_lasts_until_the_window_closes(home):
    home.mkdir()
    user_folder().write_text("in the way")
    store = RunStore()
    with pytest.raises(InputError, match="The run cannot be saved in"):
        store.begin(saved := under_way(new_run()))
    store.release()
    assert (store.load(), store.saved) == ([], saved)
    user_folder().unlink()
    store.keep()
    store.release()
    assert reopened().saved.match.events == saved.match.events


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each window is a fork")
def test_a_window_that_is_killed_at_random_moments_loses_and_redraws_nothing():
    command = [sys.executable, "-m", "tests.gauntlet.keeping.kills", "--kills", "8"]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "kills: 8" in done.stdout
