"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.screens.game_wording import standing_text
from gridiron.ui.screens.menu.title_art import Marquee

if TYPE_CHECKING:
    from gridiron.ui.app import App

MENU_WIDTH = 1220
# The room that a button's margins and key take.
MARGIN_LETTERS = 8


class TitleScreen(Marquee):
    def __init__(self, app: "App") -> None:
        self.app = app
        self.newcomer = not (app.settings.tutorial_seen or app.game_store.results.folder.exists())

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
        app, saved = self.app, self.app.saved
        button = partial(Button, box=Box(), size=34, tone=Tone.BLUE)
        games = [
            button(
                name="new",
                label="Exhibition game",
                note="Choose the teams and rules",
                key=Key.N,
                press=app.show_setup,
            ),
            button(
                name="franchise",
                label="Franchise",
                note="Lead a team, year after year",
                key=Key.F,
                press=app.show_leagues,
            ),
            button(
                name="daily",
                label="Daily game",
                note="The same deals for everyone",
                key=Key.D,
                press=app.show_daily,
            ),
        ]
        tutorial = button(
            name="tutorial",
            label="Tutorial",
            note="Learn to play in a few minutes",
            key=Key.T,
            press=app.show_tutorial,
        )
        games.insert(0 if self.newcomer and saved is None else len(games), tutorial)
        if saved is not None:
            note = standing_text(saved, ("You", "CPU"))
            games.pop()
            games.insert(
                0, button(name="resume", label="Resume", note=note, press=partial(app.play, saved))
            )
        games[0].tone, games[0].key = Tone.PRIMARY, Key.ENTER
        return games

    def _others(self) -> list[Button]:
        app = self.app
        entries = [
            ("teams", "Teams", Key.E, app.show_teams),
            ("code", "Game code", Key.C, app.show_code_entry),
            ("replays", "Replays", Key.R, app.show_replays),
            ("statistics", "Statistics", Key.A, app.show_statistics),
            ("lab", "Rule lab", Key.L, app.show_lab),
            ("settings", "Settings", Key.S, app.show_settings),
            ("help", "Help", Key.H, app.show_help),
            ("quit", "Quit", Key.Q, app.quit),
        ]
        if app.saved is not None:
            entries.insert(0, ("tutorial", "Tutorial", Key.T, app.show_tutorial))
        return [
            Button(name=name, box=Box(), label=label, key=key, press=press, size=22)
            for name, label, key, press in entries
        ]
