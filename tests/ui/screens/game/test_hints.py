import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.state import Phase
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.ui.screens.game.coach.verdict import advice_for


def matching(match):
    return match.view.phase == Phase.CARDS and match.legal_actions()[0].verb == Verb.MATCH


def stuck(match):
    return match.view.phase == Phase.CARDS and not matching(match)


def test_a_hint_points_at_a_match_until_the_next_move(sit_down, game_where):
    person = sit_down(game_where(matching))
    person.press("h")
    hinted = Action(Verb.MATCH, person.screen.session.hint)
    assert person.match.allows(hinted)
    person.do(hinted, person.click)
    assert not person.screen.session.hint
    assert person.match.marks.bot_actions == 0


def test_between_plays_a_hint_names_a_call_and_a_reason(sit_down, game_where):
    def should_punt(match):
        return match.view.down == 4 and match.bot_action().verb == Verb.PUNT

    person = sit_down(game_where(should_punt))
    assert "YOUR LAST TRY" in person.look()
    person.click("hint")
    assert "A first down is unlikely" in person.look()
    person.click("hint")
    assert "A first down is unlikely" not in person.look()


def test_a_hint_moves_on_to_the_call_once_hurry_up_is_on(sit_down, game_where):
    def should_hurry(match):
        return match.allows(Action(Verb.HURRY)) and match.bot_action().verb == Verb.HURRY

    person = sit_down(game_where(should_hurry))
    known = len(person.match.events)
    person.press("h")
    assert "TURN HURRY-UP ON" in person.look()
    person.press("y")
    plain = person.look()
    person.press("h")
    assert person.look() != plain
    assert "TURN HURRY-UP ON" not in person.look()
    assert len(person.match.events) == known


@pytest.mark.parametrize("verb", [verb for verb in Verb if verb not in (Verb.MATCH, Verb.CALL)])
def test_every_action_has_advice(verb):
    match = Match.new(load_rules(), 1)
    while match.view.phase != Phase.CALL:
        match.act(match.legal_actions()[-1])
    title, reason = advice_for(Action(verb), match.view, match.rules.engine)
    assert title[0].isupper()
    assert reason.endswith(".")


def test_hints_can_be_turned_off(sit_down, game_where):
    person = sit_down(game_where(matching))
    person.app.settings.hints = False
    person.press("h")
    assert not person.screen.session.hint
    assert "HINT" not in person.look()


def test_the_screen_says_when_no_match_is_left_unless_told_not_to(sit_down, game_where):
    assert "No match left" not in sit_down(game_where(matching)).look()
    person = sit_down()
    person.app.play(game_where(stuck))
    assert "No match left" in person.look()
    person.app.settings.no_match_signal = False
    assert "No match left" not in person.look()


def test_ending_a_play_with_a_match_showing_takes_a_second_press(sit_down, game_where):
    person = sit_down(game_where(matching))
    person.click("END_PLAY")
    person.click_at(person.widget("END_PLAY").box.centre, after=0.1)
    assert "You still have a match" in person.look()
    person.press("e")
    assert person.match.view.phase != Phase.CARDS


@pytest.mark.parametrize(("moment", "check"), [(stuck, True), (matching, False)])
def test_otherwise_one_press_ends_it(sit_down, game_where, moment, check):
    person = sit_down(game_where(moment))
    person.app.settings.end_play_check = check
    person.press("e")
    assert person.match.view.phase != Phase.CARDS
