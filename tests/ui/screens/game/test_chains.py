"""Chains by click, drag and key, the preview, and the ladder of a long table."""

import pygame
import pytest

from gridiron.cards.names import card_named
from gridiron.engine.actions import Verb
from gridiron.engine.events import Matched
from gridiron.engine.state import Call
from gridiron.match.match import Match
from tests.drills.writing import arranged
from tests.engine.situations import snap
from tests.match.chained import chained

# 5 6 7 8 is a chain, and the only one. The last three are the preview.
DEAL = "5H 6S KC 7D 8C 2D AH QD JS 10S"


def cards(names):
    return tuple(map(card_named, names.split()))


@pytest.fixture
def dealt(sit_down):
    def deal(names=DEAL, call=Verb.RUN, wilds_wait=False):
        rules = chained().changed({"penalties.before_snap_odds": 0, "cards.wilds_wait": wilds_wait})
        game = arranged(rules, names, yards_to_goal=75)
        snap(game, call.name.lower(), Call.PASS if call == Verb.RUN else Call.RUN)
        return sit_down(Match(game.drill.rules, 1, game))

    return deal


def held(person):
    return person.screen.session.chain


def played(person):
    return [set(event.cards) for event in person.match.events if isinstance(event, Matched)]


def press(person, keys):
    for key in keys:
        person.press(key)


@pytest.mark.parametrize("hands", ["click", "press_hint"], ids=["mouse", "keyboard"])
@pytest.mark.parametrize("slots", [(0, 1, 3, 4), (1, 3, 0, 4)], ids=["from an end", "from within"])
def test_a_chain_plays_by_itself_once_nothing_more_fits(dealt, hands, slots):
    person = dealt()
    for slot in slots:
        assert not played(person)
        getattr(person, hands)(f"slot {slot}")
    assert played(person) == [set(cards("5H 6S 7D 8C"))]
    assert (person.match.view.play.matches, held(person)) == (3, ())


@pytest.mark.parametrize("keys", ["124\r", "1244"], ids=["enter", "last card again"])
def test_a_chain_can_stop_short(dealt, keys):
    person = dealt()
    press(person, keys)
    assert played(person) == [set(cards("5H 6S 7D"))]


def test_a_double_click_links_the_last_card_and_plays_the_chain(dealt):
    person = dealt()
    person.click("slot 0")
    for after in (1, 0.1):
        person.click_at(person.widget("slot 1").box.centre, after)
    assert played(person) == [set(cards("5H 6S"))]


def test_a_chain_is_undone_cut_back_or_put_down_and_a_slip_does_not_cost_it(dealt):
    person = dealt()
    press(person, "1243")
    assert (held(person), "No match" in person.look()) == (cards("5H 6S 7D"), True)
    press(person, "\b")
    assert held(person) == cards("5H 6S")
    press(person, "41")
    assert held(person) == cards("5H")
    press(person, "2\x1b")
    assert (held(person), played(person)) == ((), [])


def test_a_chain_in_the_hand_shows_what_fits_and_what_it_is_worth(dealt):
    person = dealt()
    press(person, "124")
    assert [slot for slot in range(7) if person.widget(f"slot {slot}").fits] == [4]
    assert person.widget("play chain").note == "2 matches: you gain nothing"


def test_a_drag_passes_over_other_cards_and_plays_when_let_go(dealt):
    person = dealt()
    person.click("slot 0")
    person.drag_over(*(f"slot {slot}" for slot in range(1, 7)))
    assert (held(person), played(person)) == (cards("5H 6S 7D 8C"), [])
    assert "Let go to play" in person.look()
    person.let_go()
    assert played(person) == [set(cards("5H 6S 7D 8C"))]


def test_a_drag_may_turn_back(dealt):
    person = dealt("7D 5H KC 6S 8C 2D AH")
    person.click("slot 1")
    person.drag_over(*(f"slot {slot}" for slot in (2, 3, 2, 1, 0, 1, 2, 3, 4)))
    person.let_go()
    assert played(person) == [set(cards("5H 6S 7D 8C"))]


def test_escape_ends_a_drag_and_a_click_that_links_nothing_only_picks_up(dealt):
    person = dealt()
    person.click("slot 0")
    person.drag_over("slot 1")
    person.press(pygame.K_ESCAPE)
    person.let_go()
    assert held(person) == ()
    person.click("slot 3")
    person.drag_over("slot 3", "slot 2")
    person.let_go()
    assert (held(person), played(person)) == (cards("7D"), [])


def test_a_wild_that_has_to_wait_is_locked_and_says_why(dealt):
    person = dealt("5H 6S wild KC 9C 2D AH KS 9S 2H", wilds_wait=True)
    assert "LOCKED" in person.look()
    person.click("slot 2")
    person.drag_over("slot 3")
    person.let_go()
    assert (held(person), "Wilds unlock when" in person.look()) == ((), True)
    press(person, "132")
    assert played(person) == [set(cards("5H 6S"))]
    assert "LOCKED" not in person.look()
    press(person, "435\r")
    assert person.match.view.play.matches == 3


def test_the_preview_is_what_fills_the_gaps_from_the_left(dealt):
    person = dealt()
    hand = person.match.view.hand
    assert "NEXT CARDS" in person.look()
    assert tuple(hand.coming[: hand.shown]) == cards("QD JS 10S")
    press(person, "421")
    person.press("\r")
    assert tuple(person.widget(f"slot {slot}").card for slot in (0, 1, 3)) == cards("QD JS 10S")


def test_a_hint_numbers_the_chain_from_the_end_that_is_picked_up(dealt):
    def numbers():
        return "".join(person.widget(f"slot {slot}").hinted[-1:] for slot in range(7))

    person = dealt()
    person.screen.session.hint = cards("8C 7D 6S 5H")
    assert numbers() == "1234"
    person.press("5")
    assert numbers() == "4321"


def test_the_risk_of_a_play_without_a_gain_is_shown_until_there_is_one(dealt):
    person = dealt(call=Verb.PASS)
    person.click("details")
    screen = person.look()
    for words in ("6% RISK", "loses the ball 6%", "4 matches to keep the ball safe"):
        assert words in screen
    press(person, "1245")
    assert person.widget("END_PLAY").note == "The pass is incomplete"
    press(person, "12\r")
    assert person.match.view.play.gain > 0
    assert "loses the ball" not in person.look()


def test_the_ladder_follows_a_play_far_up_a_long_table(dealt):
    person = dealt()
    play = person.match.view.play
    play.matches, play.gain = 24, 22
    press(person, "n124")
    words = person.look().split()
    assert {"+22", "+24", "+25"} <= set(words)
    assert "+12" not in words


def test_each_tip_comes_once_and_goes_when_acted_on_or_put_away(dealt, sit_down):
    person = dealt()
    assert person.widget("tip").label == "Chains"
    press(person, "1245")
    assert person.widget("tip").label == "Look ahead"
    press(person, "x12\r")
    assert "GOT IT" not in person.look()
    settings = sit_down().app.settings
    assert (settings.chain_tip_seen, settings.preview_tip_seen) == (True, True)
