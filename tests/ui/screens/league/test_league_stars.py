"""A league's stars, as a person meets them in the window."""

import pygame
import pytest

from gridiron.league.folder import new_path
from gridiron.ui.screens.league.hub import HubScreen
from tests.league.leagues import league_after

ENTER, ESCAPE = pygame.K_RETURN, pygame.K_ESCAPE


@pytest.fixture
def at_the_hub(sit_down):
    def open_league(weeks):
        league_after(weeks, new_path("test"), stars=True).close()
        person = sit_down(size=(800, 500))
        person.press("f")
        person.press(ENTER)
        return person, person.screen.franchise.league

    return open_league


def test_stars_can_be_switched_on_for_a_new_league(sit_down):
    person = sit_down(size=(800, 500))
    person.click("franchise")
    person.press(ENTER)
    assert not person.widget("stars").on
    person.click("stars")
    person.click("start")
    assert isinstance(person.screen, HubScreen)
    assert person.screen.franchise.league.team("herons").stars[0].name in person.look()


def test_both_teams_stars_are_shown_before_a_game_and_can_be_opened(at_the_hub):
    person, league = at_the_hub(0)
    ours, theirs = (league.contracts(1, team)[0].star for team in league.player_game().teams)
    assert ours.name in person.look() and theirs.name in person.look()
    person.click(f"star {theirs.id}")
    assert theirs.name.upper() in person.look() and "+1 yard" in person.look()
    person.press(ESCAPE)
    person.press("t")
    assert league.team("herons").stars[0].name in person.look()


def test_a_star_is_signed_in_the_offseason_and_enters_the_museum(at_the_hub):
    person, league = at_the_hub(18)
    person.press(ENTER)
    assert "STARS ON OFFER" in person.look()
    person.click("pick")
    offer = person.screen.offer
    person.click("main")
    assert league.offseason().signings == [offer] and "SIGNED FOR" in person.look()
    person.click("main")
    person.press("y")
    assert offer.star.name.split()[-1] in person.look()
    person.press(ENTER)
    person.press("m")
    person.click("tab stars")
    assert offer.star.name in person.look() and "With the Herons" in person.look()
