"""What the rule sets with chains promise, on few games."""

from functools import cache
from itertools import pairwise

import pytest

from gridiron.rules import load_rules
from gridiron.tools.metrics.playbook import playbook_use
from gridiron.tools.metrics.warnings import find_warnings
from gridiron.tools.run.simulation import simulate
from gridiron.tools.tuning.tables import disorder, out_of_step, table_paths
from gridiron.tools.tuning.task import BUILT_IN_GOALS, load_task
from gridiron.tools.tuning.trials import BotSample

RULE_SETS = ("arena", "pro", "pro-short", "college", "canadian")
# The bot that each difficulty is made for, and how often it wins.
DIFFICULTIES = {
    "rookie": ("casual", 0.6),
    "veteran": ("skilled", 0.55),
    "champion": ("skilled", 0.35),
}
GAMES = 2000


@cache
def played(name, difficulty):
    return simulate(load_rules(name, difficulty), GAMES, DIFFICULTIES[difficulty][0])


@pytest.mark.parametrize("name", RULE_SETS)
def test_its_tables_are_in_order_and_none_is_kinder_on_a_harder_difficulty(name):
    ladder = [load_rules(name, difficulty) for difficulty in DIFFICULTIES]
    paths = table_paths(ladder[0])
    assert [disorder(rules, set(paths)) for rules in ladder] == [None] * 3
    assert [out_of_step(*pair, paths) for pair in pairwise(ladder)] == [None] * 2


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("name", RULE_SETS)
def test_each_difficulty_is_won_as_often_as_it_says(name, difficulty):
    wins = played(name, difficulty).metrics["win_rate"].value
    assert wins == pytest.approx(DIFFICULTIES[difficulty][1], abs=0.04)


def test_skill_decides_veteran():
    assert simulate(load_rules("pro"), 500, "casual").metrics["win_rate"].value < 0.2


def test_veteran_is_real_football():
    task = load_task(BUILT_IN_GOALS / "pro.yaml")
    goals = [goal for goal in task.difficulties[task.anchor].goals if goal.metric != "win_rate"]
    sample = BotSample.of(played("pro", "veteran"), goals)
    values = {goal.name: sample.read(goal).value for goal in goals}
    missed = [goal.name for goal in goals if not goal.is_met_by(values[goal.name])]
    assert missed == []
    assert len(goals) > 15


def test_arena_is_short_and_every_call_and_guess_has_its_moment():
    games = played("arena", "veteran")
    goals = load_task(BUILT_IN_GOALS / "arena.yaml").difficulties[1].goals
    for goal in (goal for goal in goals if goal.metric != "win_rate"):
        assert goal.is_met_by(games.metrics[goal.metric].value), goal.name
    assert min(playbook_use(games).where(team="player").column("share")) > 0.08


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("name", RULE_SETS)
def test_the_only_warnings_are_those_of_a_newcomer_s_short_chains(name, difficulty):
    raised = {warning.id for warning in find_warnings(played(name, difficulty))}
    # A newcomer's short chains reach less of each table, and so count for less beside the guess.
    newcomer = {"unreached_entries", "guess_drowns_cards"}
    assert raised <= (newcomer if difficulty == "rookie" else set())
