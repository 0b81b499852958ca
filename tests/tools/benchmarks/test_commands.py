import json
import os
import sysconfig

import pytest

from gridiron.tools.benchmarks import play_files, rule_speeds, runs
from gridiron.tools.benchmarks import tuning_tasks as set_tasks
from gridiron.tools.benchmarks.__main__ import main
from gridiron.tools.benchmarks.evolution import CANDIDATE_GAMES


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(list(arguments))
    return stop.value.code, *capsys.readouterr()


def test_a_misspelt_stage_is_refused_with_the_names_of_the_stages(capsys):
    status, out, err = run(capsys, "tuning", "far", "--without", "smooth")
    assert (status, out) == (2, "")
    assert "smooth is not a stage" in err and "smooth_moves" in err


def test_a_number_of_games_is_refused_for_a_task_that_sets_its_own(capsys):
    status, out, err = run(capsys, "tuning", "far", "--games", "5")
    assert (status, out) == (2, "")
    assert "--games" in err


def test_each_rule_set_s_speed_is_given_as_a_share_of_classic_s(capsys, monkeypatch):
    monkeypatch.setattr(rule_speeds, "TURNS", 1)
    speeds = json.loads(run(capsys, "speeds", "--games", "2", "--json")[1])
    perks, classic = (speeds[name]["actions_per_second"] for name in ("five-perks", "classic"))
    assert speeds["five-perks"]["share_of_classic"] == pytest.approx(perks / classic)


@pytest.fixture
def quick_goals(tmp_path, monkeypatch):
    """Stand-ins for the task's goals, on games of a few plays."""
    (tmp_path / "short.yaml").write_text("extends: classic\nclock: {quarter_minutes: 2}\n")
    (tmp_path / "real.yaml").write_text(
        "rules: short.yaml\nvary: {offense.run: [0, 60]}\n"
        "goals: {yards_per_run: {value: 25, within: 3}}\nallow: all\n"
    )
    monkeypatch.setattr(set_tasks, "BUILT_IN_GOALS", tmp_path)
    monkeypatch.delitem(set_tasks.WRITTEN, "real")


def test_evolution_is_allowed_a_multiple_of_the_tuner_s_games(capsys, quick_goals, monkeypatch):
    monkeypatch.setattr(set_tasks, "EVOLUTION_ALLOWANCE", 2)
    tuner, baseline = json.loads(run(capsys, "tuning", "evolution", "--json")[1]).values()
    assert tuner["met"]
    assert 0 <= baseline["games"] - 2 * tuner["games"] < CANDIDATE_GAMES
    assert baseline["goals"].keys() == tuner["goals"].keys()


def test_evolution_alone_takes_a_number_of_games(capsys, quick_goals):
    out = run(capsys, "tuning", "evolution", "--games", "4096")[1]
    assert out.startswith("evolution: ")
    assert "4,096 games" in out


@pytest.mark.skipif(os.name != "posix", reason="It sends a signal.")
def test_ctrl_c_stops_slow_interpreted_games_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "SETTLE_SECONDS", 0)
    options = "--no-compile", "--plays=plays.csv", "--set=clock.run_seconds=5"
    # It raises unless the status is 130 and the folder is empty.
    assert runs.seconds_to_stop(options, tmp_path, cached=True) > 0


@pytest.mark.skipif(os.name != "posix", reason="It asks the system for a child's memory.")
def test_plays_are_timed_beside_another_gridiron(capsys, monkeypatch):
    for name, value in {"PLAYS": 300, "TRIAL_GAMES": 2, "ROUNDS": 1}.items():
        monkeypatch.setattr(play_files, name, value)
    other = f"{sysconfig.get_path('scripts')}/gridiron"
    found = json.loads(run(capsys, "plays", "--against", other, "--json")[1])
    ours, theirs = found["read Parquet"], found["read CSV, other"]
    assert ours["plays"] == theirs["plays"] > 200
    assert ours["cpu_ratio"] == pytest.approx(theirs["cpu_seconds"] / ours["cpu_seconds"])
