import pygame
import pytest

from gridiron.engine.events import PlayEnded
from gridiron.engine.state import Score
from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.story.report import describe
from gridiron.ui.art.venue import venue_for
from gridiron.ui.screens.game.commentary import commentary_for
from gridiron.ui.screens.game.pregame import PregameScreen
from gridiron.ui.screens.game.report import FinalScreen, HalftimeScreen
from gridiron.ui.screens.game.screen import GameScreen
from tests.match.fixtures import LONG_NAMES
from tests.ui.test_drawing import assert_tidy


def new_match(minutes=15, fixture=None):
    return Match.new(load_rules(overrides=[f"clock.quarter_minutes={minutes}"]), 3, fixture)


def play_until(person, reached):
    session = person.screen.session
    while not reached(session):
        session.act(session.match.bot_action())
    return session


def just_scored(session):
    plays = [event.play for event in session.latest if isinstance(event, PlayEnded)]
    return any(play.score == Score.TOUCHDOWN for play in plays)


@pytest.mark.parametrize("leave", ["click", pygame.K_RETURN, pygame.K_ESCAPE])
def test_a_new_game_opens_on_the_pregame_and_one_press_passes_it(sit_down, leave):
    person = sit_down()
    person.app.start(new_match())
    assert isinstance(person.screen, PregameScreen)
    screen = person.look()
    fixture = person.app.games.saved.fixture
    assert venue_for(3, person.app.settings, fixture).name.upper() in screen
    assert fixture.teams[1].roster.quarterback in screen
    assert "4 tries to gain 40 yards" in screen
    person.click_at((300, 300)) if leave == "click" else person.press(leave)
    assert isinstance(person.screen, GameScreen)
    assert len(person.match.events) == 1


def test_a_game_from_the_command_line_goes_straight_to_kickoff(sit_down):
    assert isinstance(sit_down(new_match()).screen, GameScreen)


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_pregame_halftime_and_postgame_are_tidy_with_long_names(sit_down, size):
    person = sit_down(size=size)
    person.app.start(new_match(5, LONG_NAMES))
    assert_tidy(person)
    person.click("onward")
    session = play_until(person, lambda session: session.view.period == 3)
    assert isinstance(person.screen, HalftimeScreen)
    assert "DRIVE CHART" in person.look()
    assert_tidy(person)
    person.press(pygame.K_RETURN)
    assert person.screen.session is session
    session.finish_by_bot("game")
    person.click("box score")
    assert isinstance(person.screen, FinalScreen)
    assert_tidy(person)


def test_a_bot_plays_through_halftime_without_stopping(sit_down):
    person = sit_down(new_match(3))
    person.screen.session.finish_by_bot("game")
    assert [type(screen) for screen in person.window.stack.screens] == [GameScreen]


def test_a_touchdown_has_its_banner_its_call_and_its_facts_and_then_the_banner_goes(sit_down):
    person = sit_down(new_match())
    session = play_until(person, just_scored)
    event = next(it for it in session.latest if isinstance(it, PlayEnded))
    banner = f"TOUCHDOWN  {session.names[event.play.scorer].upper()}"
    remarks = commentary_for(session.match, session.settings).on(session.match.events)
    screen = person.look()
    assert banner in screen
    assert next(it.words for it in remarks if it.event is event) in screen
    assert describe(event, session.names) in screen
    person.now += 10
    assert banner not in person.look()


def test_a_resumed_game_reads_the_same(sit_down):
    def calls(session):
        commentary = commentary_for(session.match, session.settings)
        commentary.on([])
        return [remark.words for remark in commentary.on(session.match.events)]

    before = calls(play_until(sit_down(new_match()), just_scored))
    person = sit_down()
    person.click("resume")
    assert calls(person.screen.session) == before
