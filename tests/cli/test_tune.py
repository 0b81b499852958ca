import json
import shutil
from pathlib import Path

import pytest

from gridiron.cli import main
from gridiron.data import DATA
from gridiron.rules import load_rules
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning import trials

FROZEN = Path(__file__).parents[1] / "engine" / "frozen.yaml"
SHORT_GAMES = "extends: frozen.yaml\nclock: {quarter_minutes: 3}\novertime: {periods: 0}\n"
VARY = "rules: short.yaml\nvary: {defense.right_guess.*.start: [5, 35]}\n"
FAIR = VARY + "goals: {win_rate: {value: 0.75, within: 0.04}}"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(FROZEN, "frozen.yaml")
    Path("short.yaml").write_text(SHORT_GAMES)

    def run(goals, *arguments, out="out.yaml"):
        Path("goals.yaml").write_text(goals)
        with pytest.raises(SystemExit) as stop:
            main(["tune", "goals.yaml", "--out", out, *arguments])
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_written_rules_play_as_reported_on_games_that_the_search_never_saw(run, monkeypatch):
    played = []

    def spy(rules, games, player, seed, **options):
        played.append((seed, games))
        return simulate(rules, games, player, seed, **options)

    monkeypatch.setattr(trials, "simulate", spy)
    status, out, err = run(FAIR, "--json")
    result = json.loads(out)
    check, goal = result["check"], result["goals"]["win_rate"]
    assert (status, result["met"], goal["met"]) == (0, True, True)
    assert "Searching" in err
    assert [each for each in played if each[0] != 1] == [(check["seed"], check["games"])]
    assert result["games"] == sum(games for _, games in played)
    again = simulate(load_rules("out.yaml"), check["games"], seed=check["seed"]).metrics["win_rate"]
    assert (again.value, again.low, again.high) == (goal["value"], goal["low"], goal["high"])
    assert len({setting["after"] for setting in result["settings"].values()}) == 1


def test_the_answer_does_not_depend_on_the_jobs(run):
    one, three = (json.loads(run(FAIR, "--json", "--jobs", jobs)[1]) for jobs in "13")
    assert one | {"run": None} == three | {"run": None}


def test_a_missed_goal_is_named_and_the_best_is_written(run):
    status, out, _ = run(
        "rules: short.yaml\nvary: {points.touchdown: [6, 7]}\ngoals:\n"
        "  points: {at_least: 500}\n"
        "  win_rate: {player: random, minus: skilled, at_most: -0.01}"
    )
    rows = {line.split("  ")[0]: line for line in out.splitlines()}
    assert status == 1
    assert rows["points.touchdown"].split()[1:] == ["6", "7"]
    assert rows["points"].endswith("MISSED")
    assert rows["win_rate(random - skilled)"].endswith(" met")
    assert "Missed: points." in out
    assert load_rules("out.yaml").value("points.touchdown") == 7


def test_a_report_is_written_even_when_a_goal_is_missed(run):
    goals = "rules: short.yaml\nvary: {points.touchdown: [6, 7]}\ngoals: {points: {at_least: 500}}"
    status, out, _ = run(goals, "--json", "--report", "page.html")
    assert (status, json.loads(out)["met"]) == (1, False)
    assert "The goal is missed." in Path("page.html").read_text()
    effect = Path("page-tables/tuning_effects.csv").read_text().splitlines()[1].split(",")
    assert effect[1:4] == ["points.touchdown", "-1.0", "points"]
    assert float(effect[4]) < 0


def test_ctrl_c_writes_the_best_so_far(run, monkeypatch):
    def interrupt_the_check(rules, games, player, seed, **options):
        if seed != 1:
            raise KeyboardInterrupt
        return simulate(rules, games, player, seed, **options)

    monkeypatch.setattr(trials, "simulate", interrupt_the_check)
    status, out, err = run(FAIR, "--json")
    result = json.loads(out)
    assert (status, result["met"], result["interrupted"]) == (130, False, True)
    assert "Interrupted. The best settings so far are in out.yaml" in err
    for key, setting in result["settings"].items():
        assert load_rules("out.yaml").value(key) == setting["after"]


@pytest.mark.parametrize(
    ("goals", "arguments", "out", "said"),
    [
        (FAIR.replace("win_rate", "wins"), [], "out.yaml", "goals.yaml:3: goals.wins is not a"),
        (FAIR, [], "short.yaml", "one of the inputs"),
        (FAIR, ["--report", "nowhere/page.html"], "out.yaml", "there is no folder"),
        (FAIR, ["--report", "page.html"], "page.html", "would both write to"),
        (FAIR, ["--jobs", "0"], "out.yaml", "jobs"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, monkeypatch, goals, arguments, out, said):
    monkeypatch.delattr(trials, "simulate")
    status, printed, err = run(goals, *arguments, out=out)
    assert (status, printed) == (2, "")
    assert said in err
    assert Path("short.yaml").read_text() == SHORT_GAMES
    assert not Path("out.yaml").exists()


def test_rules_that_already_meet_the_goals_are_said_to(run):
    status, out, _ = run(VARY + "goals: {win_rate: {at_least: 0.01}}")
    assert status == 0 and "already meet every goal, so nothing was changed" in out
    assert "already met every goal" in Path("out.yaml").read_text()


def test_the_readmes_example_makes_champion_harder(run):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    name = readme.partition("\ngridiron tune ")[2].split()[0]
    status, out, _ = run((DATA / "goals" / f"{name}.yaml").read_text())
    assert status == 0 and "Every goal is met" in out
    before, after = (load_rules(rules, "champion") for rules in ("classic", "out.yaml"))
    wins = [simulate(rules, 2000).metrics["win_rate"].value for rules in (before, after)]
    assert wins[1] < wins[0] - 0.08
