import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.clock import snap_clock
from gridiron.engine.events import Hurried
from gridiron.engine.game import Action
from gridiron.engine.state import CERTAIN, Phase, on_offense
from gridiron.story.terms import down_and_distance
from gridiron.ui.screens.game.big_play import outcomes
from gridiron.ui.screens.game.outlook import rungs
from gridiron.ui.screens.wording import percent


def calling(match):
    return match.view.phase == Phase.CALL


def matching(match):
    return match.view.phase == Phase.CARDS and match.legal_actions()[0].verb == Verb.MATCH


def test_a_double_click_does_not_reach_the_card_that_replaces_the_button(sit_down, game_where):
    person = sit_down(game_where(calling))
    point = person.widget("RUN").box.centre
    person.click_at(point)
    card = next(widget for widget in person.window.widgets() if widget.box.holds(point))
    person.click_at(point, after=0.2)
    assert not person.widget(card.name).picked
    person.click_at(point, after=0.5)
    assert person.widget(card.name).picked


def test_a_double_click_on_big_play_gambles_once(sit_down, game_where):
    person = sit_down(game_where(matching, "big_play.card_odds=[1]"))
    person.click("BIG_PLAY")
    person.click_at(person.widget("BIG_PLAY").box.centre, after=0.15)
    assert person.match.view.play.big_plays == 1


def test_quick_clicks_on_two_cards_match_them(sit_down, game_where):
    person = sit_down(game_where(matching))
    action = person.match.legal_actions()[0]
    person.do(action, lambda name: person.click_at(person.widget(name).box.centre, after=0.05))
    assert person.match.events[-1].matches == 1


def test_a_resize_between_two_picks_loses_neither(sit_down, game_where):
    person = sit_down(game_where(matching))
    first, second = (
        person.match.view.hand.slot_of[c] for c in person.match.legal_actions()[0].cards
    )
    person.click(f"slot {first}")
    person.window.draw()
    person.resize((1300, 620))
    person.click(f"slot {second}")
    assert person.match.events[-1].matches == 1


def test_a_wrong_pair_is_explained_and_escape_puts_the_card_down(sit_down, game_where):
    def wrong_pair(match):
        pair = Action(Verb.MATCH, tuple(match.view.hand.slots[:2]))
        return match.view.phase == Phase.CARDS and not match.allows(pair)

    person = sit_down(game_where(wrong_pair))
    person.press("1")
    person.press("2")
    assert "No match" in person.look()
    assert person.widget("slot 1").picked
    person.press(pygame.K_ESCAPE)
    assert not person.widget("slot 1").picked


def test_the_ladder_of_a_right_guess_runs_to_the_largest_loss(game_where):
    def guessed_right(match):
        view = match.view
        fair = view.play.guess == view.play.call and 30 < view.yards_to_goal < 90
        return view.phase == Phase.CARDS and not on_offense(view) and fair

    match = game_where(guessed_right)
    yards = [rung.yards for rung in rungs(match.view, match.rules.engine)]
    assert yards == [20, 17, 14, 11, 8, 5, 2, 0, -4, -7, -8]


@pytest.mark.parametrize("attacking", [True, False])
def test_the_odds_shown_for_big_play_add_up(game_where, attacking):
    match = game_where(lambda match: matching(match) and on_offense(match.view) == attacking)
    shown = outcomes(match.view, match.rules.engine)
    assert sum(outcome.odds for outcome in shown) == pytest.approx(CERTAIN, abs=len(shown))


def test_a_small_risk_is_never_shown_as_none():
    assert [percent(odds) for odds in (0, 20, 9990, CERTAIN)] == ["0%", "<1%", ">99%", "100%"]


def test_hurry_up_stays_on_from_snap_to_snap_and_can_be_taken_back(sit_down, game_where):
    def may_hurry(match):
        view = match.view
        return match.allows(Action(Verb.HURRY)) and view.down == 1 and view.clock > 200

    person = sit_down(game_where(may_hurry, "penalties.before_snap_odds=0"))
    known = len(person.match.events)
    for key in "yyy":
        person.press(key)
    assert len(person.match.events) == known
    person.app.settings.end_play_check = False
    for key in "rere":
        person.press(key)
    assert sum(isinstance(event, Hurried) for event in person.match.events[known:]) == 2


def test_the_player_is_warned_when_the_half_will_end_before_the_snap(sit_down, game_where):
    def too_late(match):
        view = match.view
        return calling(match) and view.clock > 0 and snap_clock(view, match.rules.engine) == 0

    assert "will run out before the next play" in sit_down(game_where(too_late)).look()


@pytest.mark.parametrize("answer", ["ACCEPT", "DECLINE"])
def test_a_flag_shows_what_each_answer_then_brings(sit_down, game_where, answer):
    def flagged(match):
        view = match.view
        return view.phase == Phase.FLAG and view.clock > 200 and view.yards_to_goal > 50

    person = sit_down(game_where(flagged))
    promised = person.widget(answer).note
    person.click(answer)
    view = person.match.view
    assert down_and_distance(view.down, view.distance, view.yards_to_goal) in promised
    assert ("Your ball" in promised) == on_offense(view)


def test_the_log_scrolls_back_to_the_toss(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.period == 2))
    assert "Coin toss" not in person.look()
    for _ in range(30):
        person.press(pygame.K_PAGEDOWN)
    assert "Coin toss" in person.look()
    person.window.controls.pointer = person.widget("log").box.centre
    person.post(pygame.MOUSEWHEEL, y=60)
    assert "Coin toss" not in person.look()


def test_a_two_point_try_says_how_many_matches_it_needs(sit_down, game_where):
    person = sit_down(game_where(lambda match: match.view.phase == Phase.TRY))
    person.press("g")
    assert "GOING FOR 2" in person.look()
    person.press("p")
    screen = person.look()
    assert f"{person.match.view.play.target} matches to score" in screen
    assert "TWO POINTS" in screen
