"""Each example of the manual loads, does what it says, and can be played to the end."""

import pytest

from gridiron.bots.bot import bot_named
from gridiron.cards.names import card_named
from gridiron.engine.game import Game
from gridiron.rules import check_rules, load_rules
from gridiron.rules.difficulties import cautions
from tests.rules.examples import EXAMPLES


def engine(name):
    return load_rules(EXAMPLES / f"{name}.yaml").engine


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_example_is_valid_with_no_warning_and_is_played_to_the_end(path):
    rules = check_rules(path)
    assert rules.description and cautions(path) == []
    game, bot = Game(rules.engine, 1), bot_named("random")
    while not game.over:
        game.act(bot.choose(game))
    assert game.view.period >= 4


def test_three_downs_on_110_yards():
    assert (engine("three-downs").downs, engine("three-downs").field_length) == (3, 110)


def test_five_calls_and_three_guesses():
    playbook = engine("five-calls").playbook
    assert (playbook.call_menu.player, playbook.guess_menu.player) == (0b11111, 0b111)


def test_an_ace_matches_a_king_of_the_other_colour():
    partners = engine("ace-matches-king").cards.matchings[0].partners[card_named("AS")]
    assert [partners >> card_named(king) & 1 for king in ("KH", "KC")] == [1, 0]


def test_a_bonus_for_clubs_on_runs():
    [perk] = engine("clubs-on-runs").perks.each
    assert [perk.when.cards >> card_named(card) & 1 for card in ("5C", "5S")] == [1, 0]
    assert (perk.when.calls, perk.then.yards) == (0b01, 2)


def test_a_two_minute_drill():
    view = Game(engine("two-minute-drill"), 1).view
    assert (view.period, view.clock, view.yards_to_goal) == (4, 120, 75)
    assert [team.score for team in view.teams] == [17, 21]
