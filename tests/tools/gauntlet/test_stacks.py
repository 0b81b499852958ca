from functools import partial

from gridiron.tools.compile.interpreter import interpret
from tests.engine.invariants import check_games
from tests.tools.gauntlet.stacks import check_stacks


def test_no_stack_of_rewards_makes_a_game_endless_or_breaks_a_rule():
    assert check_stacks(range(1, 13), partial(interpret, check_games), games_each=1)["plays"] > 12
