"""What `pro` promises, on few games. docs/figures.md has it on many."""

from itertools import pairwise

import pytest

from gridiron.rules import load_rules
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning.shapes import distance
from gridiron.tools.tuning.tables import disorder, out_of_step, table_paths
from gridiron.tools.tuning.task import BUILT_IN_GOALS, load_task

DIFFICULTIES = {"rookie": 0.75, "veteran": 0.55, "champion": 0.35}
GAMES = 3000


def wins(difficulty, player, games=GAMES):
    return simulate(load_rules("pro", difficulty), games, player).metrics["win_rate"].value


def test_its_tables_are_in_order_and_none_is_kinder_on_a_harder_difficulty():
    ladder = [load_rules("pro", name) for name in DIFFICULTIES]
    paths = table_paths(ladder[0])
    assert [disorder(rules, set(paths)) for rules in ladder] == [None] * 3
    assert [out_of_step(*pair, paths) for pair in pairwise(ladder)] == [None] * 2


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_skilled_wins_as_often_as_each_difficulty_says(difficulty):
    assert wins(difficulty, "skilled") == pytest.approx(DIFFICULTIES[difficulty], abs=0.03)


def test_skill_decides_veteran_and_a_casual_player_can_win_on_rookie():
    assert wins("veteran", "expert", 200) > 0.75
    assert wins("veteran", "casual", 500) < 0.45
    assert wins("rookie", "casual") > 0.49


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
