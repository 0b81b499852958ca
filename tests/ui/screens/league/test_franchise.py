"""A league, as a person meets it in the window."""

from unittest.mock import patch

import pygame
import pytest

from gridiron.league.folder import list_leagues, new_path
from gridiron.league.league import League
from gridiron.league.model import WEEKS, SeasonPhase
from gridiron.rules import load_rules
from gridiron.ui.kit.dialog import Dialog
from gridiron.ui.screens.league.hub import HubScreen
from gridiron.ui.screens.league.running import RunningScreen
from tests.league.leagues import change_rules, league_after, tamper
from tests.ui.conftest import sensible

ENTER, ESCAPE = pygame.K_RETURN, pygame.K_ESCAPE


def shelve(weeks, name="test"):
    with league_after(weeks, new_path(name)) as league:
        return league.path


@pytest.fixture
def at_the_hub(sit_down):
    """Open the window, and continue the most recent league."""

    def open_league():
        person = sit_down(size=(800, 500))
        person.press("f")
        person.press(ENTER)
        assert isinstance(person.screen, HubScreen)
        return person, person.screen.franchise.league

    return open_league


def wait(person):
    while isinstance(person.screen, RunningScreen):
        person.window.draw()


def agree(person):
    """Say yes, if there is a question."""
    if isinstance(person.screen, Dialog):
        person.press("y")
    wait(person)


def play_on(person, actions=10_000):
    match = person.match
    for _ in range(actions):
        if not match.over:
            person.do(sensible(match), person.click)
    return match


def test_a_league_goes_from_its_creation_into_its_second_season(sit_down):
    person = sit_down(size=(800, 500))
    person.click("franchise")
    assert "START YOUR FIRST LEAGUE" in person.look()
    person.press(ENTER)
    person.post(pygame.TEXTINPUT, text="Sunday Clubs")
    person.press(pygame.K_BACKSPACE)
    person.click("owls")
    for name in ("difficulty", "length"):
        person.click_at(person.widget(name).control.centre)
    assert "5 MINUTES" in person.look()
    with patch("secrets.randbelow", lambda _: 3):
        person.click("start")
    league = person.screen.franchise.league
    assert (league.name, league.player, league.rules.difficulty) == (
        "Sunday Club",
        "owls",
        "champion",
    )
    assert league.rules.engine.clock.quarter_minutes == 5
    change_rules(league, load_rules(overrides=["clock.quarter_minutes=1"]))

    person.click("main")
    person.click("onward")
    match = play_on(person)
    for name in ("box score", "onward"):
        person.look()
        person.click(name)
    [game] = league.games(week=1, team="owls")
    assert game.score_for("owls") == tuple(team.score for team in match.view.teams)
    assert "FINISH THE WEEK" in person.look()
    person.click("box score")
    assert "Total yards" in person.look()
    person.click("main")
    assert type(person.screen).__name__ == "ReplayScreen"
    person.press(ESCAPE)
    person.press(ESCAPE)

    person.click("simulate season")
    assert "14 of your games" in person.look()
    agree(person)
    assert league.status() == (1, WEEKS + 1, SeasonPhase.PLAYOFFS)
    for page, words in (("2", "YOUR SEASON"), ("3", "HEAD-TO-HEAD"), ("4", "To be decided")):
        person.press(page)
        assert words in person.look()
    person.click("simulate playoffs")
    agree(person)
    champion = league.team(league.seasons()[0].champion)
    assert champion.full_name.upper() in person.look() and "1st title" in person.look()
    person.press(ENTER)

    person.click("main")
    assert f"finishing {league.offseason().place}" in person.look()
    person.click("pass_defense")
    card = league.offseason().offers("pass_defense")[0]
    person.press("1")
    assert f"{card.bust_odds:.0%} of the time, the card goes bust" in person.look()
    person.press(ENTER)
    [bought] = league.offseason().purchases
    assert bought.id == card.id
    assert ("A BUST" if bought.bust else "IT PAYS OFF!") in person.look()
    person.press(ENTER)
    ratings = league.offseason().ratings
    person.click("main")
    assert "does not carry over" in person.look()
    person.press("y")
    assert "AROUND THE LEAGUE" in person.look()
    person.press(ENTER)
    assert "SEASON 2, WEEK 1" in person.look()
    assert league.team("owls").ratings == ratings


def test_a_game_that_was_quit_in_the_middle_resumes_where_it_stood(at_the_hub):
    shelve(1)
    person, _ = at_the_hub()
    person.press(ENTER)
    person.click("onward")
    before = play_on(person, 12)
    assert not before.over
    person.post(pygame.QUIT)

    person, league = at_the_hub()
    assert person.app.games.saved is None
    assert "RESUME" in person.look()
    person.press(ENTER)
    assert person.match.view == before.view
    play_on(person, 1)
    person.click("menu")
    person.click("title")
    person.press("g")
    assert "A bot will finish the game in progress" in person.look()
    agree(person)
    assert league.in_progress() is None
    assert league.games(week=2, team="herons")[0].over


def test_a_damaged_game_in_progress_is_told_and_can_be_played_again(at_the_hub, sit_down):
    path = shelve(1)
    with League(path) as league:
        league.start_game()
    tamper(path, "UPDATE saves SET save = x'00'")
    person = sit_down()
    person.press("f")
    person.press(ENTER)
    assert "will start again" in person.look()
    person.press(ENTER)
    assert person.widget("main").label == "Play"


def test_a_long_run_shows_its_progress_and_stops_when_asked(at_the_hub):
    shelve(0)
    person, league = at_the_hub()
    person.press("s")
    person.press("y")
    person.look()
    assert "2 of 120" in person.look()
    person.press(ESCAPE)
    assert isinstance(person.screen, HubScreen)
    assert sum(game.over for game in league.games()) == 3
    assert league.player_game() is not None


def test_any_game_can_be_simulated_from_the_schedule(at_the_hub):
    shelve(0)
    person, league = at_the_hub()
    person.press("2")
    at, game = next(it for it in enumerate(league.pending()) if "herons" not in it[1].teams)
    row = person.widget("games").places()[at].centre
    person.click_at(row)
    person.click("simulate")
    wait(person)
    assert [each.id for each in league.games() if each.over] == [game.id]
    person.click_at(row)
    assert "This game was simulated" in person.look()
    person.press(ESCAPE)
    person.press("]")
    person.click_at(row)
    person.click("reach")
    wait(person)
    assert league.status().week == 2


def test_standings_name_the_tiebreaker_that_settled_each_tie(at_the_hub):
    shelve(3)
    person, league = at_the_hub()
    person.press("3")
    for name in league.conferences:
        shown = [line.cells[-1].words.lower() for line in person.widget(f"standings {name}").lines]
        assert any(shown)
        assert shown == [row.tiebreaker or "" for row in league.standings(name)]


def test_a_team_that_missed_the_playoffs_looks_on(at_the_hub):
    with league_after(WEEKS, new_path("test")) as league:
        league.take_over(league.standings(league.conferences[0])[-1].team)
    person, league = at_the_hub()
    assert "missed the playoffs" in person.look()
    person.press(ENTER)
    wait(person)
    assert league.status().week == WEEKS + 2


def test_a_league_with_no_team_offers_one(at_the_hub):
    with league_after(0, new_path("test")) as league:
        league.take_over(None)
    person, league = at_the_hub()
    for page in "4321":
        person.press(page)
        assert "NO TEAM" in person.look()
    person.press(ENTER)
    person.click("team foxes")
    assert league.player == "foxes"
    assert person.widget("main").label == "Play"


@pytest.mark.parametrize("name", ["team", "newspaper", "museum"])
def test_a_link_leads_away_from_the_hub_and_back(at_the_hub, name):
    shelve(1)
    person, _ = at_the_hub()
    person.click(name)
    assert type(person.screen).__name__ == f"{name.title()}Screen"
    person.press(ESCAPE)
    assert isinstance(person.screen, HubScreen)


@pytest.mark.parametrize(
    ("sql", "message"), [("PRAGMA user_version = 99", "newer"), ("DROP TABLE teams", "damaged")]
)
def test_a_league_that_cannot_be_opened_says_why_and_is_kept(sit_down, sql, message):
    path = shelve(0)
    tamper(path, sql)
    before = path.read_bytes()
    person = sit_down()
    person.press("f")
    person.press(ENTER)
    assert "IT CANNOT BE OPENED" in person.look() and message in person.look()
    assert path.read_bytes() == before


def test_deleting_a_league_asks_first_and_leaves_the_others(sit_down):
    shelve(0, "one"), shelve(1, "two")
    first, second = (league.path for league in list_leagues())
    person = sit_down()
    person.press("f")
    person.press(pygame.K_DOWN)
    person.press("d")
    person.press(ESCAPE)
    assert second.exists()
    person.press("d")
    person.press("y")
    assert [league.path for league in list_leagues()] == [first]
