"""What `pro` and the rule sets built on it promise, on few games."""

from itertools import pairwise

import pytest

from gridiron.rules import load_rules
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning.shapes import distance
from gridiron.tools.tuning.tables import disorder, out_of_step, table_paths
from gridiron.tools.tuning.task import BUILT_IN_GOALS, load_task

RULE_SETS = ("pro", "pro-short", "college", "canadian")
# The bot that each difficulty is made for, and how often it wins.
DIFFICULTIES = {
    "rookie": ("casual", 0.6),
    "veteran": ("skilled", 0.55),
    "champion": ("skilled", 0.35),
}
GAMES = 2000


def wins(name, difficulty, player, games=GAMES):
    return simulate(load_rules(name, difficulty), games, player).metrics["win_rate"].value


@pytest.mark.parametrize("name", RULE_SETS)
def test_its_tables_are_in_order_and_none_is_kinder_on_a_harder_difficulty(name):
    ladder = [load_rules(name, difficulty) for difficulty in DIFFICULTIES]
    paths = table_paths(ladder[0])
    assert [disorder(rules, set(paths)) for rules in ladder] == [None] * 3
    assert [out_of_step(*pair, paths) for pair in pairwise(ladder)] == [None] * 2


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("name", RULE_SETS)
def test_each_difficulty_is_won_as_often_as_it_says(name, difficulty):
    player, wanted = DIFFICULTIES[difficulty]
    assert wins(name, difficulty, player) == pytest.approx(wanted, abs=0.04)


def test_skill_decides_veteran():
    assert wins("pro", "veteran", "casual", 500) < 0.2


def test_veteran_is_real_football():
    result, task = simulate(load_rules("pro"), GAMES), load_task(BUILT_IN_GOALS / "pro.yaml")
    snaps = result.counts.histograms[0]["sides"]["downs"]["snaps"]
    goals = [goal for goal in task.difficulties[task.anchor].goals if goal.metric != "win_rate"]
    for goal in goals:
        if shape := goal.shape:
            assert distance(shape.shares(snaps, 10) - shape.wanted(10)) <= goal.most, goal.name
        else:
            assert goal.least <= result.metrics[goal.metric].value <= goal.most, goal.name
    assert len(goals) > 10
