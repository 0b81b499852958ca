"""Tuning rules that have a playbook, perks or a structure of their own."""

from pathlib import Path

import numpy as np
import pytest

from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning.forecast import TableForecast, gain_index
from gridiron.tools.tuning.output import write_rules
from gridiron.tools.tuning.tables import disorder, table_paths, yards_of
from gridiron.tools.tuning.trials import BotSample
from gridiron.tools.tuning.tuner import tune

RULES = """\
extends: frozen.yaml
downs: 3
field_length: 110
clock: {quarter_minutes: 3}
overtime: {periods: 0}
calls: {screen: {kind: pass}}
guesses: {blitz: {covers: [run, screen]}}
offense: {screen: {start: -2, per_match: 5}}
defense:
  right_guess: {screen: {start: 12, per_match: -3}}
  wrong_guess: {screen: {start: 30, per_match: -4}}
shifts: {wrong_guess: {screen: {least: 0, most: 8}}}
perks:
  stout: {when: {at: whistle, side: defense, call: run}, then: {yards: 3}}
"""
SCREEN = ("defense", "wrong_guess", "screen")


@pytest.fixture
def task_of(task_of):
    """With every warning allowed. Keeping the game alive has tests of its own."""
    return lambda text: task_of(f"{text}\nallow: all")


@pytest.fixture(autouse=True)
def open_rules(task_of):
    Path("base.yaml").write_text(RULES)


def test_a_new_calls_tables_meet_a_goal_and_stay_in_order(task_of):
    goals = "goals: {cpu_yards_per_pass: {value: 9, within: 0.4}}"
    tuning = tune(task_of(f"player: random\nvary: {{defense.*.screen: [-30, 70]}}\n{goals}"))
    [tuned] = tuning.difficulties
    assert tuning.met
    assert yards_of(tuned.after, SCREEN) != yards_of(tuned.before, SCREEN)
    assert disorder(tuned.after, set(table_paths(tuned.after))) is None


def test_a_perks_yards_are_tuned(task_of):
    wanted = load_rules("base.yaml", overrides={"perks.stout.then.yards": 9})
    value = simulate(wanted, 4000, "random").metrics["cpu_yards_per_run"].value
    goals = f"goals: {{cpu_yards_per_run: {{value: {value:.2f}, within: 0.4}}}}"
    tuning = tune(task_of(f"player: random\nvary: {{perks.stout.then.yards: [0, 20]}}\n{goals}"))
    assert tuning.settings == {"perks.stout.then.yards": 9}


def test_a_weight_that_the_file_left_out_is_tuned_from_its_default(task_of):
    wanted = load_rules("base.yaml", overrides={"calls.screen.weight": 90})
    value = simulate(wanted, 4000, "random").metrics["cpu_yards_per_pass"].value
    goals = f"goals: {{cpu_yards_per_pass: {{value: {value:.2f}, within: 0.3}}}}"
    tuning = tune(task_of(f"player: random\nvary: {{calls.screen.weight: [1, 100]}}\n{goals}"))
    write_rules(tuning, Path("out.yaml"))
    assert tuning.met
    assert tuning.to_json()["settings"]["calls.screen.weight"]["before"] == 10
    assert load_rules("out.yaml").value("calls.screen.weight") > 25


def test_a_setting_that_stands_in_for_another_starts_from_that_one(task_of):
    vary = "vary: {calls.screen.open_slots: [3, 9], calls.screen.weights.long: [0, 50]}"
    [task] = task_of(f"{vary}\ngoals: {{win_rate: {{at_least: 0.5}}}}").difficulties
    assert [number.start for number in task.numbers] == [task.rules.engine.cards.open_slots, 10]
    assert task.rules.engine == load_rules("base.yaml").engine


def test_the_forecast_of_a_shifted_table_agrees_with_games(task_of):
    goals = "goals: {cpu_yards_per_pass: {value: 9, within: 0.4}}"
    [task] = task_of(f"vary: {{defense.*.screen: [-30, 70]}}\n{goals}").difficulties
    rules, [goal] = task.rules, task.goals
    raised = rules.changed({"defense.wrong_guess.screen.start": 34})
    before, after = (BotSample.of(simulate(r, 8000, "random"), [goal]) for r in (rules, raised))
    [effects] = TableForecast(rules, before).effects(goal, [[SCREEN]], lambda plays: plays)
    entries = np.arange(len(effects))
    old, new = (
        effects[entries, gain_index(yards_of(each, SCREEN)[: len(effects)])].sum()
        for each in (rules, raised)
    )
    assert new - old == pytest.approx(after.read(goal).value - before.read(goal).value, rel=0.25)


def test_three_downs_are_held_to_the_first_three_of_the_nfl(task_of):
    goals = "goals: {down_distance: {like: nfl, within: 0.1}}"
    [task] = task_of(f"vary: {{offense.run: [0, 50]}}\n{goals}").difficulties
    shape = task.goals[0].shape
    assert shape.downs == [1, 2, 3]
    assert shape.wanted(40).sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("shape", "said"),
    [
        ("like: nfl, down: 4", "down is 4, but these rules have only 3 downs"),
        (f"bands: [5], shares: {[0.125] * 8}", "8 entries for 2 bands, and these rules have 3"),
    ],
)
def test_a_shape_for_a_down_that_the_rules_lack_is_refused(task_of, shape, said):
    with pytest.raises(InputError, match=f"^goals.yaml:3: .*{said}"):
        task_of(f"vary: {{offense.run: [0, 50]}}\ngoals: {{down_distance: {{{shape}, within: 1}}}}")
