"""A screen needs only a navigator and its own services, and no `App`."""

from unittest.mock import create_autospec

from gridiron.match.match import Match
from gridiron.rules import load_rules
from gridiron.storage.settings import Settings
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.screen import Stack
from gridiron.ui.saved_games import Competition, SavedGames
from gridiron.ui.screens.game.report import FinalScreen
from gridiron.ui.screens.menu.title import TitleScreen
from gridiron.ui.screens.navigator import Navigator
from tests.ui.conftest import sensible

STAGE = Box(0, 0, 1280, 800)


def fake_navigator():
    nav = create_autospec(Navigator, instance=True)
    nav.stack = Stack()
    return nav


def buttons(screen):
    return {widget.name: widget for widget in screen.widgets(STAGE)}


def test_the_title_asks_its_navigator_for_the_leagues():
    nav = fake_navigator()
    title = TitleScreen(nav, Settings(), SavedGames(nav.tell))
    assert "resume" not in buttons(title)
    buttons(title)["franchise"].press()
    nav.show_leagues.assert_called_once_with()


def test_a_league_games_final_screen_leads_back_and_offers_no_rematch():
    nav, match = fake_navigator(), Match.new(load_rules(), 1)
    while not match.over:
        match.act(sensible(match))
    games = SavedGames(nav.tell)
    games.begin(match, Competition(keep=print, leave=print, name="Cup"))
    offered = buttons(FinalScreen(nav, Settings(), games, match))
    assert (offered["onward"].label, "again" in offered) == ("Cup", False)
    offered["onward"].press()
    nav.leave_game.assert_called_once_with()
