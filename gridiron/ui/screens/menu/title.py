"""The title screen."""

from functools import partial

from gridiron.storage.settings import Settings
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.menu.title_art import TitleArt
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import standing_text

MENU_WIDTH = 1220
# The room that a button's margins and key take.
MARGIN_LETTERS = 8


class TitleScreen(TitleArt):
    def __init__(self, nav: Navigator, settings: Settings, games: SavedGames) -> None:
        self.nav, self.games = nav, games
        self.newcomer = not (settings.tutorial_seen or games.store.results.folder.exists())

    def widgets(self, stage: Box) -> list[Widget]:
        games, others = self._games(), self._others()
        upper, lower = Box.around((stage.cx, stage.cy + 262), MENU_WIDTH, 164).split_y(92, 14)
        for button, box in zip(games, upper.columns(len(games), theme.GAP), strict=True):
            button.box = box
        # A longer label has a wider button, so that none is set in smaller type.
        letters = [len(button.label) + MARGIN_LETTERS for button in others]
        width = (lower.w - theme.GAP * (len(others) - 1)) / sum(letters)
        for button, count in zip(others, letters, strict=True):
            button.box, lower = lower.split_x(width * count, theme.GAP)
        return [*games, *others]

    def take_key(self, key: Key) -> bool:
        """The first button shows Enter, and answers to its letter too."""
        first = self._games()[0]
        if key == {"new": Key.N, "tutorial": Key.T}.get(first.name) and first.press:
            first.press()
            return True
        return False

    def _games(self) -> list[Button]:
        nav, saved = self.nav, self.games.saved
        button = partial(Button, box=Box(), size=34, tone=Tone.BLUE)
        entries = (
            ("new", "Exhibition game", "Choose the teams and rules", Key.N, nav.show_setup),
            ("franchise", "Franchise", "Lead a team, year after year", Key.F, nav.show_leagues),
            ("daily", "Daily game", "The same deals for everyone", Key.D, nav.show_daily),
            ("tutorial", "Tutorial", "Learn to play in a few minutes", Key.T, nav.show_tutorial),
        )
        *games, tutorial = (
            button(name=name, label=label, note=note, key=key, press=press)
            for name, label, note, key, press in entries
        )
        games.insert(0 if self.newcomer and saved is None else len(games), tutorial)
        if saved is not None:
            note = standing_text(saved, ("You", "CPU"))
            games.pop()
            games.insert(
                0, button(name="resume", label="Resume", note=note, press=partial(nav.play, saved))
            )
        games[0].tone, games[0].key = Tone.PRIMARY, Key.ENTER
        return games

    def _others(self) -> list[Button]:
        nav = self.nav
        entries = [
            ("teams", "Teams", Key.E, nav.show_teams),
            ("code", "Game code", Key.C, nav.show_code_entry),
            ("replays", "Replays", Key.R, nav.show_replays),
            ("statistics", "Statistics", Key.A, nav.show_statistics),
            ("editor", "Rule lab", Key.L, nav.show_editor),
            ("settings", "Settings", Key.S, nav.show_settings),
            ("help", "Help", Key.H, nav.show_help),
            ("quit", "Quit", Key.Q, nav.stack.clear),
        ]
        if self.games.saved is not None:
            entries.insert(0, ("tutorial", "Tutorial", Key.T, nav.show_tutorial))
        return [
            Button(name=name, box=Box(), label=label, key=key, press=press, size=22)
            for name, label, key, press in entries
        ]
