"""What moves, and that nothing waits for it."""

import weakref
from dataclasses import replace

import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.events import PlayEnded, Situation
from gridiron.engine.game import Action
from gridiron.engine.state import AWAY, HOME, Call, Phase, Play, Result, Score, Turnover, on_offense
from gridiron.match.fixture import FixtureOptions
from gridiron.ui.art.markings import Markings
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, Glide
from gridiron.ui.screens.game.field import Field
from gridiron.ui.screens.game.layout import lay_out
from gridiron.ui.screens.game.shots import Moment, Pose, keeps_suspense, retell

RUN = Play(Call.RUN, down=2, distance=10, yards_to_goal=60, result=Result.RUSH)


def shots_of(play, has_ball=HOME, **changes):
    after = Situation(1, 0, (0, 0), (3, 3), 0, has_ball, 1, 10, 50)
    return retell(Markings(100, 10, 10), PlayEnded(after, replace(play, **changes), "", 0, None))


def a_match(match):
    return next((action for action in match.legal_actions() if action.verb == Verb.MATCH), None)


def seconds_to_rest(person):
    began = person.now
    person.window.draw()
    while person.window.canvas.moving and person.now < began + 30:
        person.now += 0.1
        person.window.draw()
    return person.now - began


@pytest.mark.parametrize(
    ("changes", "moment"),
    [
        ({"yards": 4}, Moment.NONE),
        ({"yards": 9}, Moment.MEASUREMENT),
        ({"yards": 10, "first_down": True}, Moment.MEASUREMENT),
        ({"yards": 9, "yards_to_goal": 10}, Moment.NONE),
        ({"yards": 16, "first_down": True}, Moment.FIRST_DOWN),
        ({"yards": 60, "first_down": True, "score": Score.TOUCHDOWN, "scorer": HOME}, Moment.SCORE),
        ({"yards": 10, "turnover": Turnover.FUMBLE}, Moment.TURNOVER),
        ({"yards": 2, "turnover": Turnover.DOWNS}, Moment.TURNOVER),
    ],
)
def test_a_play_gets_its_moment(changes, moment):
    assert shots_of(RUN, **changes)[-1].moment == moment


def test_a_play_that_a_penalty_wipes_out_is_not_celebrated():
    assert shots_of(RUN, yards=16, first_down=True, wiped_out=True) == []


@pytest.mark.parametrize(("kicker", "yards"), [(HOME, [80, 68]), (AWAY, [20, 32])])
def test_a_punt_flies_and_is_run_back(kicker, yards):
    punt = replace(RUN, call=Call.PUNT, result=Result.RETURNED, flight=40, runback=12, spot=32)
    kick, back, _ = shots_of(punt, 1 - kicker, offense=kicker)
    assert (kick.pose, back.pose, [kick.ball, back.ball]) == (Pose.KICK, Pose.RETURN, yards)
    assert kick.arc > 0 == back.arc


@pytest.mark.parametrize("attacking", [True, False])
def test_a_match_moves_the_ball_the_players_way(sit_down, game_where, attacking):
    def ready(match):
        midfield = 40 < match.view.yards_to_goal < 70
        return a_match(match) and midfield and on_offense(match.view) == attacking

    person = sit_down(game_where(ready))
    field = next(part for part in person.screen.parts if isinstance(part, Field))
    before = field.ball_yard
    person.do(a_match(person.match), person.click)
    person.window.draw()
    person.now += 0.1
    person.window.draw()
    on_the_way = field.ball_yard
    seconds_to_rest(person)
    assert before < on_the_way < field.ball_yard


def test_cards_are_matched_while_they_are_dealt_and_through_a_resize(sit_down, game_where):
    def just_dealt(match):
        return a_match(match) and match.view.play.matches == 0 and match.view.yards_to_goal > 60

    pictures = []
    for disturbed in (True, False):
        person = sit_down(game_where(just_dealt))
        person.app.games.store.slot.clear()
        while action := a_match(person.match):
            for slot in [person.match.view.hand.slot_of[card] for card in action.cards]:
                person.post(pygame.KEYDOWN, 0.02, key=ord(str(slot + 1)), mod=0, scancode=0)
                if disturbed:
                    person.native.size = (900 + 20 * slot, 600)
                    person.window.draw()
        assert person.match.view.play.matches > 0
        person.resize((1024, 640))
        seconds_to_rest(person)
        # The right-hand column says that the second attempt is practice.
        screen = person.surface.subsurface((0, 0, 780, 640))
        pictures.append(pygame.image.tobytes(screen, "RGB"))
        person.app.games.store.slot.clear()
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("sky", ["rain", "snow", "wind"])
def test_a_kickoff_in_bad_weather_comes_to_rest_at_the_chosen_pace(sit_down, game_where, sky):
    taken = {}
    for animation in ("none", "fast", "slow"):
        fixture = FixtureOptions(weather=sky).fixture()
        person = sit_down(game_where(lambda m: m.view.phase == Phase.KICKOFF, fixture=fixture))
        person.app.settings.animation = animation
        person.click("KICKOFF")
        taken[animation] = seconds_to_rest(person)
        person.app.games.store.slot.clear()
    assert 0 == taken["none"] < taken["fast"] < taken["slow"] < 10


def about_to_kick_a_field_goal(match):
    return match.allows(Action(Verb.FIELD_GOAL)) and match.view.yards_to_goal < 12


@pytest.mark.parametrize("ending", ["landing", "next action", "no animation"])
def test_a_field_goal_is_not_given_away_in_the_air(sit_down, game_where, ending):
    def screen():
        person.window.draw()
        return [words for words, _ in person.window.canvas.words]

    person = sit_down(game_where(about_to_kick_a_field_goal))
    person.app.settings.animation = "none" if ending == "no animation" else "slow"
    person.press("f")
    if ending != "no animation":
        assert "THE KICK IS UP" in screen()
        assert "KICKOFF" not in screen()
        assert not any("is good" in words.lower() for words in screen())
    if ending == "next action":
        person.click("KICKOFF")
        assert person.match.view.phase != Phase.KICKOFF
    elif ending == "landing":
        seconds_to_rest(person)
    assert "THE KICK IS UP" not in screen()
    assert "KICKOFF" in screen()


def test_the_crowd_waits_for_a_field_goal_to_land(sit_down, game_where, monkeypatch):
    person, heard = sit_down(game_where(about_to_kick_a_field_goal)), []
    monkeypatch.setattr(person.app.preferences.speaker, "play", heard.append)
    person.press("f")
    person.window.draw()
    assert heard == ["kick"]
    seconds_to_rest(person)
    assert sorted(heard) == ["cheer", "kick", "whistle"]


def test_a_measurement_is_open_until_the_chain_is_tight():
    run, chain = shots_of(RUN, yards=9)
    stages = ([run, chain], 0.9), ([chain], 0.5), ([chain], 0.7), ([], 1)
    assert [keeps_suspense(RUN, *stage) for stage in stages] == [True, True, False, False]


def test_hinted_cards_are_marked(sit_down, game_where):
    person = sit_down(game_where(a_match))
    person.screen.session.hint = a_match(person.match).cards
    person.look()
    table = lay_out(person.window.canvas.stage).table.inset(0, -10)
    tags = [box for words, box in person.window.canvas.words if words == "HINT"]
    slots = sorted(person.match.view.hand.slot_of[card] for card in person.screen.session.hint)
    assert [box.cx for box in tags if table.holds(box.centre)] == pytest.approx(
        [person.widget(f"slot {slot}").box.cx for slot in slots]
    )


def test_what_has_finished_does_not_start_again_at_a_slower_pace():
    canvas, glide, cue = Canvas((100, 100)), Glide(1, 0), Cue()
    cue.start(1)
    for now, canvas.pace, expected in ((0, 1, 0), (1, 1, 1), (1.1, 5, 1)):
        canvas.begin(now)
        assert glide.towards(1, canvas) == cue.share(canvas) == expected


def test_a_resize_frees_the_last_size_at_once(sit_down, game_where):
    person = sit_down(game_where(a_match))
    old = weakref.ref(person.window.canvas)
    person.resize((900, 600))
    assert old() is None
