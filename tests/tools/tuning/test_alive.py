"""The tuner keeps the game alive, and pushes and trades goals. The games are short."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from gridiron.cli import main
from gridiron.errors import InputError
from gridiron.rules import load_rules
from gridiron.tools.metrics.warnings import find_warnings
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning.tuner import tune

# Only a right guess that is no better than a wrong one lets the CPU gain so much.
HOLLOW = """\
vary: {defense.right_guess.*.start: [20, 35]}
goals: {cpu_yards_per_pass: {at_least: 17}}
"""
STARTS = "vary: {defense.right_guess.*.start: [18, 28], defense.wrong_guess.*.start: [28, 42]}\n"


@pytest.fixture(autouse=True)
def short_games(task_of):
    Path("base.yaml").write_text(
        "extends: frozen.yaml\nclock: {quarter_minutes: 6}\novertime: {periods: 0}\n"
        "defense: {right_guess: {run: {per_match: -4}, pass: {per_match: -4}}}\n"
    )


def warnings_of(rules):
    return {warning.id for warning in find_warnings(simulate(rules, 20_000))}


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["tune", "goals.yaml", "--out", "out.yaml", *arguments])
    return stop.value.code, capsys.readouterr().out


def test_goals_that_only_a_hollow_game_meets_are_missed_with_the_reason(task_of, capsys):
    task_of(HOLLOW)
    status, out = run(capsys)
    assert status == 1
    assert "met only by a hollow game, with" in out
    assert "a guess that hardly matters" in out
    assert "guesses_matter_little" in out.partition("allow: [")[2]
    assert load_rules("out.yaml").value("defense.right_guess.pass.start") < 33


def test_an_allowed_warning_lets_the_goals_be_met(task_of):
    task = task_of(HOLLOW + "allow: all")
    assert tune(task).met


def test_reshaped_tables_bring_no_warning(task_of):
    task = task_of("vary: {defense.*.*: [-10, 70]}\ngoals: {win_rate: {value: 0.45, within: 0.03}}")
    tuning = tune(task)
    assert tuning.met
    assert warnings_of(tuning.rules) <= warnings_of(load_rules("base.yaml"))


def test_a_goal_is_pushed_as_far_as_the_others_allow(task_of):
    goals = "goals: {cpu_points: maximize, win_rate: {at_least: 0.65}}\nallow: [all]"
    tuning = tune(task_of(STARTS + goals))
    points, wins = (outcome.result.value for outcome in tuning.outcomes)
    assert tuning.met
    assert points > simulate(load_rules("base.yaml"), 4000).metrics["cpu_points"].high + 1
    assert wins < 0.7


def test_what_a_choice_is_worth_can_be_a_goal(task_of):
    tuning = tune(task_of(STARTS + "goals: {choices.guesses: {at_least: 0.14}}\nallow: [all]"))
    skilled, careless = (
        simulate(tuning.rules, 20_000, bot, 5).metrics["win_rate"].value
        for bot in ("skilled", "random-guesses")
    )
    assert tuning.met
    assert skilled - careless > 0.13


def test_gains_are_brought_near_a_shape(task_of):
    shares = [0.02, 0.03, 0.05, 0.05, 0.1, 0.15, 0.2, 0.2, 0.1, 0.1, 0]
    goal = f"{{offense: cpu, call: run, shares: {shares}, within: 0.2}}"
    tuning = tune(
        task_of(f"vary: {{defense.*.run: [-8, 50]}}\ngoals: {{gains: {goal}}}\nallow: all")
    )
    assert tuning.met
    assert not tuning.unchanged


def test_the_nfl_s_gains_and_drives_are_those_of_its_tables(task_of):
    goals = "{gains: {like: nfl, call: pass, within: 0.1}, drives: {like: nfl, within: 0.1}}"
    gains, drives = task_of(f"{STARTS}goals: {goals}").difficulties[0].goals
    assert gains.shape.wanted(40)[2] == pytest.approx(0.37, abs=0.005)
    assert drives.shape.wanted(40)[3] == pytest.approx(19_546 / 47_860)


def test_two_goals_that_pull_apart_give_a_curve_and_a_file_for_each_point(task_of, capsys):
    goals = "goals: {cpu_points: maximize, win_rate: maximize}\ntrade_off_points: 3\nallow: [all]"
    task_of(STARTS + goals)
    status, out = run(capsys, "--json", "--report", "r.html")
    curve = json.loads(out)["trade_off"]
    assert (status, len(curve)) == (0, 3)
    for first, second in pairwise(point["goals"] for point in curve):
        assert first["cpu_points"]["value"] > second["cpu_points"]["value"]
        assert first["win_rate"]["value"] < second["win_rate"]["value"]
    for point in curve:
        rules = load_rules(point["out"])
        assert {key: rules.value(key) for key in point["settings"]} == point["settings"]
    assert "The trade-off" in Path("r.html").read_text(encoding="utf-8")


def test_a_bot_s_file_can_be_the_player(task_of):
    Path("timid.yaml").write_text("pressing: never")
    goals = "goals: {win_rate: {value: 0.55, within: 0.04}}\nplayer: timid.yaml\nallow: all"
    tuning = tune(task_of(STARTS + goals))
    assert (tuning.met, tuning.task.player) == (True, "timid")
    wins = simulate(tuning.rules, 4000, "never-press").metrics["win_rate"].value
    assert wins == pytest.approx(0.55, abs=0.06)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("goals: {points: most}", r"goals.yaml:3: .*Write maximize, minimize"),
        ("goals: {choices.gueses: {at_least: 0.1}}", "Did you mean choices.guesses"),
        ("goals: {points: maximize}\nallow: [no_punt]", r"yaml:4: .*Did you mean no_punts"),
        ("goals: {points: maximize, minutes: minimize, win_rate: maximize}", "two different goals"),
        ("goals: {points: maximize}\ntrade_off: [points, wins]", "must be one of the goals"),
        ("ladder: {a: {points: maximize, minutes: minimize}}", "one difficulty at a time"),
        ("goals: {gains: {shares: [0.5, 0.5], within: 0.1}}", "one for each band"),
        ("goals: {drives: {shares: {punts: 1}, within: 0.1}}", "Did you mean punt"),
        ("goals: {points: {at_least: 1, player: gone.yaml}}", r"yaml:3: .*no such file"),
    ],
)
def test_a_mistake_in_the_new_goals_is_refused_with_its_place(task_of, text, message):
    with pytest.raises(InputError, match=message):
        task_of(STARTS + text)
