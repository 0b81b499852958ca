"""Chosen teams, sites and weather in the window."""

from dataclasses import replace
from itertools import permutations

import pygame
import pytest

from gridiron.engine.actions import Verb
from gridiron.engine.game import Action
from gridiron.engine.matchup import Matchup, Ratings, Site, Weather
from gridiron.engine.state import Call, Phase, Stage
from gridiron.errors import InputError
from gridiron.match.fixture import Fixture, FixtureOptions
from gridiron.match.match import Match
from gridiron.match.replay import read_replay
from gridiron.match.save_file import FORMAT, SaveWriter
from gridiron.rules import load_rules
from gridiron.storage.settings import Settings
from gridiron.teams.limits import LEAST_CONTRAST, contrast
from gridiron.teams.storage import builtin_teams
from gridiron.ui.art.team_colours import CLASH, difference, uniforms_for
from gridiron.ui.art.venue import venue_for
from gridiron.ui.saved_games import Competition
from gridiron.ui.screens.game.briefing import kick_briefing, snap_briefing
from tests.match.fixtures import AWAY_IN_SNOW, LONG_NAMES, team
from tests.ui.test_drawing import assert_tidy

SHORT = "clock.quarter_minutes=2"
CERTAIN_EDGES = "ratings.slot_odds=1", "ratings.wild_odds=1"
UNEVEN = Fixture(
    (team("makos", ratings=Ratings(8, 17, 9, 11, 15)), team("wolves", ratings=Ratings())),
    Site.AWAY,
    Weather.SNOW,
)


def at(phase):
    return lambda match: (match.view.phase, match.view.stage) == (phase, Stage.SCRIMMAGE)


def pick(person, seat, name):
    person.click(seat)
    person.click(f"team {name}")
    if person.screen is not person.window.stack.screens[0]:
        person.press(pygame.K_RETURN)


def test_the_setup_starts_even_and_remembers_what_was_chosen(sit_down):
    person = sit_down()
    person.click("new")
    assert person.screen.lineup.fixture.matchup() == Matchup()
    pick(person, "team", "makos")
    pick(person, "opponent", "wolves")
    for name in ("site", "site", "weather", "weather", "start"):
        person.click(name)
    assert person.app.games.saved.fixture == AWAY_IN_SNOW
    screen = person.look()
    assert all(words in screen for words in ("SUMMIT BOWL", "FALLING SNOW", "Wolves get +1"))
    person = sit_down()
    person.click("new")
    assert person.screen.lineup.fixture == AWAY_IN_SNOW
    pick(person, "team", "wolves")
    assert person.screen.lineup.fixture.teams == AWAY_IN_SNOW.teams[::-1]
    pick(person, "opponent", "comets")
    assert "under a roof" in person.look()
    assert person.screen.lineup.fixture.weather == Weather.CLEAR


def test_a_bad_teams_file_is_reported_and_a_game_can_still_start(sit_down, home):
    person = sit_down()
    home.mkdir(exist_ok=True)
    (home / "teams.yaml").write_text("format: 1\nteams: 3\n")
    person.click("new")
    assert "YOUR TEAMS COULD NOT BE READ" in person.look().upper()
    person.press(pygame.K_RETURN)
    person.click("start")
    assert person.app.games.saved.fixture.even


def test_the_sky_is_the_weather_and_the_stadium_is_the_hosts():
    settings = Settings(stadium="dome", sky="day")
    assert venue_for(1, settings, AWAY_IN_SNOW)[:2] == ("mountain", "snow")
    assert venue_for(1, settings, FixtureOptions().fixture()).indoors
    assert not venue_for(1, settings, FixtureOptions(weather="rain").fixture()).indoors


def test_no_two_teams_clash():
    for teams in permutations(builtin_teams(), 2):
        ours, theirs = (uniform.colour for uniform in uniforms_for(teams))
        assert difference(ours, theirs) >= CLASH
        assert contrast(theirs, (255, 255, 255)) >= LEAST_CONTRAST


@pytest.mark.parametrize(
    ("phase", "shown"),
    [
        (
            Phase.CALL,
            [
                "BIG PLAY −4% −1 WILD −1 SLOT EDGE −4",
                "Ratings −2 (your 8, their 10)  ·  Home field −1  ·  Snow −1",
                "BIG PLAY +2% +1 WILD +1 SLOT EDGE +2",
                "Ratings +7 (your 17, their 10)  ·  Home field −1  ·  Snow −4",
                "−1 YARD Special teams +4  ·  Snow −5",
            ],
        ),
        (
            Phase.GUESS,
            [
                "BIG PLAY −1% −1 WILD −1 SLOT IF THEY RUN: EDGE −1",
                "BIG PLAY +4% +1 WILD +1 SLOT IF THEY PASS: EDGE +4",
                "Ratings +1 (your 11, their 10)  ·  Home field −1  ·  Snow +4",
            ],
        ),
        (Phase.WATCH, ["−4 YARDS THEIR KICK Home field +1  ·  Snow −5"]),
    ],
)
def test_each_effect_is_shown_before_the_snap(sit_down, game_where, phase, shown):
    def wanted(match):
        kick = phase != Phase.WATCH or match.view.formation == Call.PUNT
        return at(phase)(match) and kick

    person = sit_down(game_where(wanted, *CERTAIN_EDGES, fixture=UNEVEN))
    if phase == Phase.CALL:
        person.click("other calls")
    screen = person.look()
    assert [words for words in shown if words not in screen] == []
    assert_tidy(person)


def test_the_slot_that_is_shown_is_the_one_that_is_dealt(sit_down, game_where):
    slots = "cards.open_slots=7", "cards.covered_slots=7"
    person = sit_down(game_where(at(Phase.CALL), *CERTAIN_EDGES, *slots, fixture=UNEVEN))
    person.click("PASS")
    assert person.match.view.hand.size == 8
    person.click("details")
    assert "+1 SLOT" in person.look()
    assert_tidy(person)


def test_what_cannot_take_effect_is_not_promised(game_where):
    match = game_where(at(Phase.CALL), *CERTAIN_EDGES, "cards.wilds=0", fixture=UNEVEN)
    effects = snap_briefing(
        match.view, match.rules.engine, match.rules.engine.playbook.calls[0]
    ).effects
    assert [effect.words for effect in effects] == ["−1 slot", "Big Play −4%"]
    even = game_where(at(Phase.CALL))
    assert snap_briefing(even.view, even.rules.engine, even.rules.engine.playbook.calls[0]) is None
    assert kick_briefing(even.view, even.rules.engine) is None


def test_a_new_game_from_the_final_screen_keeps_the_fixture(sit_down):
    person = sit_down(Match.new(load_rules(overrides=[SHORT]), 1, UNEVEN))
    person.screen.session.finish_by_bot("game")
    person.click("box score")
    person.click("code")
    assert "edited ratings" in person.look()
    person.click("close")
    person.click("again")
    assert person.app.games.saved.fixture == UNEVEN


def test_a_competition_keeps_its_game_and_the_exhibition_is_untouched(sit_down, home):
    person, texts, left = sit_down(), [], []
    competition = Competition(
        lambda match: texts.append(SaveWriter(match).text()), lambda: left.append(1)
    )
    person.app.play(Match.new(load_rules(overrides=[SHORT]), 1, LONG_NAMES), True, competition)
    assert LONG_NAMES.occasion.upper() in person.look()
    person.click("onward")
    person.click("menu")
    assert person.widget("title").label == "League"
    assert "Only exhibition" in person.look()
    person.click("resume")
    person.screen.session.finish_by_bot("game")
    person.click("box score")
    assert [widget.name for widget in person.window.widgets()][:2] == ["onward", "review"]
    person.press(pygame.K_RETURN)
    assert (left, person.app.games.competition, person.app.games.saved) == ([1], None, None)
    assert not any((home / folder).exists() for folder in ("saves", "results", "replays"))
    person.app.show_replay(read_replay(lambda: FORMAT.parse(texts[-1].encode()), "It"))
    person.press(pygame.K_END)
    assert "FINAL SCORE THUNDERBOLTS" in person.look()


def test_a_competition_that_cannot_save_says_so_once(sit_down):
    def keep(match):
        raise InputError("The disk is full.")

    person = sit_down()
    match = Match.new(load_rules(), 1, replace(AWAY_IN_SNOW, occasion="Week 1"))
    person.app.play(match, competition=Competition(keep, person.app.show_title))
    assert "The disk is full." in person.look()
    person.press(pygame.K_RETURN)
    person.click((Verb.KICKOFF if match.allows(Action(Verb.KICKOFF)) else Verb.READY).name)
    assert "NOT BEING SAVED" in person.look()
