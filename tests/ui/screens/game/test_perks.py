"""Perks on the game screen, and cards under any deck and matching."""

import pytest

from gridiron.cards.names import card_named
from gridiron.engine.actions import Verb
from gridiron.engine.events import Matched
from gridiron.engine.game import Action
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.match.replay import Replay
from gridiron.rules import load_rules
from gridiron.ui.screens.game.outlook import rungs
from gridiron.ui.screens.game.perk_rail import FIRED, IDLE, LIVE
from gridiron.ui.screens.learn.help import HelpScreen
from tests.engine.situations import last_play
from tests.ui.screens.game.rule_files import dealt, example, extreme, first_game_where, started

FOUR_A_MATCH = {"offense.run": {"start": 0, "per_match": 4}}


def with_perk(when, then, **changes):
    perk = {"perks.star_back": {"when": when, "then": then}}
    return started(load_rules().changed(FOUR_A_MATCH | perk | changes))


def press(person, keys):
    for key in keys:
        person.press(key)


def figures(match, chain=()):
    return [rung.yards for rung in rungs(match.view, match.rules.engine, chain)[:4]]


def test_a_perk_is_lit_when_it_may_fire_and_named_when_it_does(sit_down):
    person = sit_down(dealt(started(example("five-perks")), "3C 4H 9S"))
    person.click("details")
    badges = ("perk ground_game", "perk goal_line_stand")
    assert [person.widget(name).colours for name in badges] == [LIVE, IDLE]
    press(person, "12")
    assert person.widget("perk ground_game").colours == FIRED
    assert "GROUND GAME  ·  On your runs, for each club matched: +2 yards." in person.look()


def test_of_thirty_perks_the_rail_shows_those_that_have_fired(sit_down):
    def fired_a_late_one(match):
        return any("perk_18" in getattr(event, "perks", ()) for event in match.events[-1:])

    person = sit_down(first_game_where(extreme(150), fired_a_late_one))
    assert person.widget("perk perk_18").colours == FIRED
    assert "30 PERKS" in person.look()


def test_a_key_lists_the_perks_with_what_each_does(sit_down):
    person = sit_down(Match.new(load_rules(example("five-perks")), 1))
    person.press("v")
    assert isinstance(person.screen, HelpScreen)
    assert "within 20 yards of your goal line" in person.look()


def test_rules_without_perks_have_no_rail(sit_down):
    assert "PERKS" not in sit_down(Match.new(load_rules(), 1)).look()


def test_ending_the_play_promises_the_yards_that_the_whistle_adds(sit_down):
    match = dealt(with_perk({"at": "whistle"}, {"yards": 3}), "2H 9S")
    person = sit_down(match)
    assert (figures(match), "+3 YD" in person.look()) == ([3, 7, 11, 15], True)
    assert person.widget("END_PLAY").note == "You gain 3 yards"
    person.press("e")
    assert last_play(match).play.yards == 3


@pytest.mark.parametrize(
    ("when", "then", "yards"),
    [
        ({"at": "match"}, {"yards": 1}, [0, 5, 10, 15]),
        ({"at": "match"}, {"matches": 1}, [0, 8, 16, 24]),
        ({"at": "whistle", "matches": {"least": 2}}, {"times": 2}, [0, 4, 16, 24]),
        ({"at": "match", "suit": "clubs"}, {"yards": 1}, [0, 4, 8, 12]),
    ],
)
def test_the_ladder_counts_each_perk_that_is_sure_to_fire(when, then, yards):
    assert figures(dealt(with_perk(when, then), "2H 9S")) == yards


def test_a_chain_in_the_hand_is_worth_what_its_own_cards_set_off(sit_down):
    rules = with_perk({"at": "match", "suit": "clubs"}, {"yards": 5}, **{"cards.longest_chain": 9})
    person = sit_down(match := dealt(rules, "3C 4H 5C 6H"))
    press(person, "123")
    assert figures(match, person.screen.session.chain) == [0, 9, 18, 22]
    assert person.widget("play chain").note == "2 matches: you gain 18 yards"
    person.press("\r")
    assert person.widget("END_PLAY").note == "You gain 18 yards"


def test_a_free_wild_arrives_with_a_tag_and_a_perk_turns_the_preview_on(sit_down):
    person = sit_down(dealt(with_perk({"at": "chain"}, {"wilds": 1, "preview": 2}), "3C 4H 9S"))
    assert "NEXT CARDS" not in person.look()
    press(person, "12")
    person.look()
    assert {"FREE", "NEXT"} <= set(person.look().split())
    assert [person.widget(f"slot {slot}").free for slot in range(4)] == [False] * 3 + [True]


def test_a_preview_that_a_perk_hides_is_not_an_empty_deck(sit_down):
    rules = with_perk({"at": "deal"}, {"preview": -3}, **{"cards.preview": 3})
    person = sit_down(Match.new(rules, 1))
    person.click("RUN")
    assert not {"EMPTY", "NEXT"} & set(person.look().split())


def test_an_ace_matches_a_king_and_the_screen_says_so(sit_down):
    person = sit_down(dealt(started(example("ace-matches-king")), "AH KS 5S"))
    assert "one rank apart, with the ace next to the king" in person.look()
    press(person, "13")
    assert "10 J Q K A." in person.look()
    press(person, "\x1b12")
    assert person.match.view.play.matches == 1


def test_a_perk_that_changes_what_matches_changes_the_reminder_and_the_clicks(sit_down):
    person = sit_down(dealt(with_perk({"at": "deal"}, {"match": {"colours": "same"}}), "3H 4S 5C"))
    assert "Match cards of the same colour, one rank apart." in person.look()
    press(person, "12")
    assert "pair a red with a red" in person.look()
    person.press("3")
    assert person.match.view.play.matches == 1


def test_two_copies_of_a_card_look_alike_and_are_picked_apart_and_replayed(sit_down):
    def faces():
        return [person.widget(f"slot {slot}").face for slot in slots]

    def twins(match):
        hand, pack = match.view.hand, match.rules.engine.cards.pack
        return [slot for slot in range(hand.size) if pack.faces[hand.slots[slot]] == seven]

    seven = card_named("7H")
    rules = load_rules().changed({"cards.deck.add": ["7H"] * 4, "cards.match.ranks": [0]})
    rules = rules.changed({"cards.match.colours": "any"})
    match = first_game_where(rules, lambda m: m.view.phase == Phase.CARDS and twins(m)[1:])
    person, slots = sit_down(match), twins(match)[:2]
    assert faces() == [seven, seven]
    person.do(Action(Verb.MATCH, [match.view.hand.slots[slot] for slot in slots]), person.click)
    at, event = next((at, it) for at, it in [*enumerate(match.events)][::-1] if type(it) is Matched)
    assert (event.cards, sorted(event.slots)) == ((seven, seven), slots)
    person.app.show_replay(Replay.of(match))
    person.screen.go_to(at)
    assert faces() == [seven, seven]
