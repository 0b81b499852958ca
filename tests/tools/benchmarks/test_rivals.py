"""The rules of thumb are short, and are measured on the games that `skilled` plays."""

import inspect

import pytest

from gridiron.bots.bot import bot_named
from gridiron.rules import load_rules
from gridiron.tools.benchmarks import rivals, rules_of_thumb
from gridiron.tools.run.simulation import simulate

MOST_LINES = 30


@pytest.fixture(scope="module")
def short_pro():
    return load_rules("pro", overrides=["clock.quarter_minutes=1"])


def test_no_rule_is_longer_than_thirty_lines():
    functions = inspect.getmembers(rules_of_thumb, inspect.isfunction)
    own = [each for _, each in functions if each.__module__ == rules_of_thumb.__name__]
    assert 0 < max(len(inspect.getsourcelines(each)[0]) for each in own) <= MOST_LINES


def test_with_no_rule_the_games_are_those_of_a_simulation(short_pro):
    strategy = bot_named("skilled").strategy_for(short_pro.engine)
    wins = rivals.wins_of(None, short_pro.engine, strategy, rivals.Rival(rivals.Rule.NONE), 12)
    assert wins.mean() == simulate(short_pro, 12, seed=rivals.SEED).metrics["win_rate"].value


def test_every_rival_plays_legal_games_to_the_end(short_pro):
    found = rivals.play_rivals(None, short_pro, 2)
    assert found.gains.keys() == rivals.RIVALS.keys()
    assert all(-1 <= gain.value <= 1 for gain in found.gains.values())
