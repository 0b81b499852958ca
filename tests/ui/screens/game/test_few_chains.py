"""A play with only a few chains: how many are left, and what the next would gain."""

import pytest

from gridiron.cards.names import card_named
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.ui.screens.game.chain_tags import ChainTags, Offer
from gridiron.ui.screens.game.outlook import rungs
from tests.engine.situations import last_play
from tests.ui.screens.game.few_chains import (
    LAST_CHAIN_ENDS_IT,
    attacking,
    defending,
    few_chains,
    part_of,
    press,
    seated,
    words_after,
)


def test_each_call_says_how_many_chains_it_has_and_what_so_few_can_gain(sit_down):
    person = seated(sit_down, Match.new(few_chains(), 1))
    run, throw = (person.widget(name).notes for name in ("RUN", "PASS"))
    assert (run.facts[0], throw.facts[0]) == ("1 chain", "2 chains")
    assert run.figures == (("2", "+4"), ("4", "+8"), ("6", "+12"))
    assert "2 chains" in person.look()


def test_the_chains_are_counted_down(sit_down):
    person = seated(sit_down, attacking(call="pass"))
    assert "2 CHAINS LEFT" in person.look()
    press(person, "12\r")
    assert "LAST CHAIN" in person.look()


def test_with_no_chain_left_nothing_is_locked_and_big_play_offers_another(sit_down):
    person = seated(sit_down, attacking())
    press(person, "12\r")
    screen = person.look()
    assert "NO CHAINS LEFT" in screen
    assert "18 yards short of a first down" in screen
    assert "LOCKED" not in screen
    assert "one more chain" in person.widget("BIG_PLAY").note
    press(person, "3")
    assert (person.screen.session.chain, "no card can be picked" in person.look()) == ((), True)
    press(person, "b")
    assert "LAST CHAIN" in person.look()


def test_a_match_that_cannot_be_played_does_not_hold_up_the_end_of_the_play(sit_down):
    person = seated(sit_down, attacking())
    press(person, "12\re")
    assert person.match.view.phase == Phase.CALL


@pytest.mark.parametrize(
    ("call", "yards"),
    [("run", [0, 2, 4, 6, 9, 11]), ("pass", [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50])],
)
def test_the_ladder_ends_with_the_chains_and_counts_a_long_ones_perk_only_for_the_last(call, yards):
    match = attacking(call=call)
    assert [rung.yards for rung in rungs(match.view, match.rules.engine)] == yards


def test_each_card_that_fits_shows_the_gain_that_it_then_brings(sit_down):
    person = seated(sit_down, attacking())
    press(person, "12")
    assert part_of(person, ChainTags).outlook()[0] == {card_named("7H"): Offer("+10", True, False)}
    press(person, "3")
    words = words_after(person, 1)
    assert {"This chain: +10 yards", "+10", "FLUSH", "+6 ENDS"} <= set(words)
    assert part_of(person, ChainTags).outlook()[0][card_named("8S")].spoils
    press(person, "4e")
    assert last_play(person.match).play.yards == 6


@pytest.mark.parametrize("animation", ["normal", "none"])
def test_a_chain_after_which_the_engine_ends_the_play_stays_in_view(sit_down, animation):
    person = seated(sit_down, defending("5H 6H 7H 9S KC 2D", **LAST_CHAIN_ENDS_IT))
    person.app.settings.animation = animation
    press(person, "123")
    assert person.match.view.phase == Phase.GUESS
    assert {"CHAIN OF 3", "FLUSH −6"} <= set(words_after(person, 3))
    press(person, "r")
    assert "CHAIN OF 3" not in person.look()
