"""The newspaper and the museum, as a person uses them."""

from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from gridiron.league.museum.records import CATEGORIES
from gridiron.ui.screens.league.box_score import BoxScoreScreen
from gridiron.ui.screens.league.history import honours, record_room
from gridiron.ui.screens.league.history.museum import MuseumScreen
from gridiron.ui.screens.league.history.newspaper import NewspaperScreen
from gridiron.ui.screens.review.replay import ReplayScreen
from tests.league.leagues import league_after, play, tamper
from tests.league.saga import saga


@pytest.fixture
def visit(sit_down, tmp_path, monkeypatch):
    monkeypatch.setattr(record_room, "READING_SECONDS", 60)
    leagues = []

    def open_screen(screen, *where, weeks=None):
        path = tmp_path / "a.league"
        leagues.append(saga(path) if weeks is None else league_after(weeks, path))
        person = sit_down()
        person.app.stack.push(screen(person.app, leagues[0], *where))
        return person

    yield open_screen
    leagues[0].close()


def open_row(person, at, table="table"):
    person.click_at(person.widget(table).places()[at].centre)


def test_back_issues_are_turned_with_keys_and_buttons(visit):
    person = visit(NewspaperScreen)
    words = person.look()
    assert "SEASON 12  ·  CHAMPIONSHIP" in words and "EARLIER CHAMPIONS" in words
    assert person.screen.issue.lead.headline.upper() in words
    assert not person.widget("later").enabled
    person.press(pygame.K_LEFT)
    assert "SEASON 12  ·  CONFERENCE FINALS" in person.look()
    person.click("year back")
    person.press(pygame.K_RIGHT)
    person.press(pygame.K_RIGHT)
    assert "SEASON 12  ·  SEASON PREVIEW" in person.look()
    person.press(pygame.K_HOME)
    person.press(pygame.K_LEFT)
    assert "VOL. 1, NO. 1" in person.look()


def test_a_story_or_a_result_opens_its_box_score(visit):
    person = visit(NewspaperScreen, 3, 9)
    issue = person.screen.issue
    assert "…" not in person.look()
    person.click("result 2")
    assert person.screen.game == issue.games[2]
    for key in (pygame.K_ESCAPE, pygame.K_TAB, pygame.K_RETURN):
        person.press(key)
    assert person.screen.game == issue.lead.game


def test_a_new_league_has_a_paper_and_an_empty_museum(visit):
    person = visit(MuseumScreen, weeks=0)
    expected = ("RAFTERS ARE BARE", "Still playing", "Owls", "Nothing is in the book yet")
    expected += ("LEAGUE: MOST POINTS", "No title has been won yet", "its replay is kept here")
    for key, words in zip("1234567", expected, strict=True):
        person.press(key)
        assert words in person.look()
    person.press("2")
    open_row(person, 0)
    assert "No games have been played yet" in person.look()
    person.press("n")
    assert "SEASON PREVIEW" in person.look()


def test_banners_lead_to_their_seasons_and_games(visit, monkeypatch):
    monkeypatch.setattr(honours, "BANNERS_SHOWN", 3)
    person = visit(MuseumScreen, "wolves")
    assert person.look().count("LEAGUE CHAMPIONS") == 3
    person.click("more")
    person.click("banner 2")
    assert "FROSTHOLM WOLVES, SEASON 2" in person.look()
    for key in (pygame.K_TAB, pygame.K_END, pygame.K_RETURN):
        person.press(key)
    assert isinstance(person.screen, BoxScoreScreen)
    assert (person.screen.game.week, person.screen.game.winner) == (18, "wolves")


def test_rivals_records_and_other_teams_open_from_their_tables(visit):
    person = visit(MuseumScreen)
    person.click("tab rivals")
    rival = person.screen.room.rivals[3].opponent
    open_row(person, 3)
    open_row(person, 0)
    assert set(person.screen.game.teams) == {"herons", rival}
    person.press(pygame.K_ESCAPE)
    person.press(pygame.K_ESCAPE)
    person.press("5")
    open_row(person, 1)
    assert "LEAGUE: BIGGEST WIN" in person.look()
    open_row(person, 0, "marks")
    [[widest]] = person.screen.league.query("SELECT max(points - allowed) FROM sides")
    assert max(person.screen.game.score) - min(person.screen.game.score) == widest
    person.press(pygame.K_ESCAPE)
    person.press("6")
    open_row(person, 0)
    assert "FROSTHOLM WOLVES MUSEUM" in person.look()


def test_a_slow_record_book_fills_in_frame_by_frame(visit, monkeypatch):
    person = visit(MuseumScreen)
    clock = SimpleNamespace(perf_counter=count(step=40).__next__)
    monkeypatch.setattr(record_room, "time", clock)
    person.press("5")
    assert len(person.screen.room.marks) == 1
    for _ in CATEGORIES:
        person.window.draw()
    assert list(person.screen.room.marks) == list(CATEGORIES)


def test_a_played_game_is_watched_again(visit):
    person = visit(MuseumScreen, weeks=1)
    play(person.screen.league)
    person.press("7")
    open_row(person, 0)
    assert isinstance(person.screen, ReplayScreen)


def test_a_damaged_file_is_reported_and_the_paper_stays_open(visit):
    person = visit(NewspaperScreen, weeks=3)
    tamper(person.screen.league.path, "UPDATE sides SET line = 'x'")
    person.press(pygame.K_LEFT)
    assert "is damaged" in person.look()
    person.press(pygame.K_ESCAPE)
    assert person.screen.issue.week == 3
