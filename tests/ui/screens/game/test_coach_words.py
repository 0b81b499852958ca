"""The coach's reasons are true under any playbook, deck and perks."""

from copy import deepcopy

import pytest

from gridiron.cards.names import card_named
from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.state import CERTAIN
from gridiron.ui.screens.game.coach.tendency import tendency_of
from gridiron.ui.screens.game.coach.verdict import advice_for, match_advice
from tests.advice.other_rules import other_rules
from tests.engine.situations import CPU, PLAYER, lay, pair, play_cards, situation, snap


def huddle(name, ball=PLAYER, odds=(), **where):
    game = situation(ball, rules=other_rules(name, "penalties.before_snap_odds=0").engine, **where)
    game.view.cpu_odds[: len(odds)] = odds
    return game


def said(game, name):
    return advice_for(Action(Verb.CALL, name=name), game.view, game.rules)


def test_a_guess_is_as_likely_as_all_the_calls_that_it_covers():
    game = huddle("five-perks", CPU, odds=(3000, 1000, 1000, 2000, 3000))
    assert said(game, "blitz") == (
        "Guess blitz",
        "It covers run and deep shot, which they call 60% of the time in this spot.",
    )
    assert said(game, "pass")[1].endswith(
        "30% of the time in this spot. Missing it would cost you more."
    )


def test_a_call_fools_every_guess_that_does_not_cover_it():
    game = huddle("five-perks", odds=(5000, 3000, 2000))
    assert said(game, "screen")[1] == "They are 70% likely to guess run or blitz, so fool them."
    assert said(game, "run")[1].startswith("They may expect it")


def test_an_expected_call_is_praised_only_for_what_its_table_does():
    game = huddle("five-perks", odds=(0, 0, CERTAIN))
    assert said(game, "deep_shot")[1].endswith("the deep shot gains more from many matches.")
    game = huddle("five-perks", odds=(0, CERTAIN, 0))
    assert said(game, "pass")[1].endswith("a pass still does best from here.")


def test_going_for_it_is_on_third_down_in_canada():
    assert said(huddle("canadian", down=3), "run")[0] == "Go for it: run"
    assert said(huddle("ten-calls", down=4), "quarterback_sneak")[0] == "Quarterback sneak"


def test_an_extra_point_that_can_miss_is_not_called_certain():
    game = huddle("canadian")
    assert "93%" in advice_for(Action(Verb.EXTRA_POINT), game.view, game.rules)[1]


@pytest.mark.parametrize(("ball", "count"), [(PLAYER, 8), (CPU, 7)])
def test_the_cpus_odds_cover_its_whole_menu(ball, count):
    game = huddle("ten-calls", ball)
    odds = [each for _, each in tendency_of(game.view, game.rules).odds]
    assert len(odds) == count and sum(odds) == CERTAIN and odds == sorted(odds, reverse=True)


def test_the_panel_says_when_a_habit_has_been_read():
    game = huddle("five-perks")
    assert tendency_of(game.view, game.rules).cause == "On first down"
    for _ in range(8):
        play_cards(game, 0, "screen", "pass")
        habit = deepcopy(game.view.teams[PLAYER].calls)
        game = huddle("five-perks")
        game.view.teams[PLAYER].calls = habit
    play_cards(game, 0, "screen", "pass")
    tendency = tendency_of(game.view, game.rules)
    assert (tendency.odds[0][0], tendency.cause) == ("Pass", "They read your habits")


def test_a_match_that_sets_off_a_perk_says_what_it_is_worth():
    game = huddle("five-perks")
    snap(game, "sweep", "pass")
    lay(game, "3C 4H 9S 10D")
    reasons = [
        match_advice(pair(cards).cards, game.view, game.rules)[1] for cards in ("3C 4H", "9S 10D")
    ]
    assert reasons == [
        "It sets off ground game, worth 2 yards.",
        "It leaves another match on the table.",
    ]


def test_a_second_copy_of_a_card_is_named_by_its_face():
    game = huddle("five-perks")
    snap(game, "pass", "pass")
    faces, hand, eight = game.rules.cards.pack.faces, game.view.hand, card_named("8S")
    copy = max(card for card, face in enumerate(faces) if face == card_named("7H"))
    hand.size, hand.held, hand.slots[:2] = 2, 1 << copy | 1 << eight, [copy, eight]
    hand.slot_of[copy], hand.slot_of[eight] = 0, 1
    assert match_advice((copy, eight), game.view, game.rules)[0] == "Match 7 and 8"
