"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.scenes.common import standing_text
from gridiron.ui.scenes.marquee import Marquee

if TYPE_CHECKING:
    from gridiron.ui.app import App

MENU_WIDTH = 1220
# The room that a button's margins and key take.
MARGIN_LETTERS = 8


class TitleScene(Marquee):
    def __init__(self, app: "App") -> None:
        self.app = app
        self.newcomer = not (app.settings.tutorial_seen or app.keeper.results.folder.exists())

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

    def take_key(self, key: int) -> bool:
        """The first button shows Enter, and answers to its letter too."""
        first = self._games()[0]
        if key == {"new": pygame.K_n, "tutorial": pygame.K_t}.get(first.name) and first.press:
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
                key=pygame.K_n,
                press=app.show_setup,
            ),
            button(
                name="franchise",
                label="Franchise",
                note="Lead a team, year after year",
                key=pygame.K_f,
                press=app.show_leagues,
            ),
            button(
                name="daily",
                label="Daily game",
                note="The same deals for everyone",
                key=pygame.K_d,
                press=app.show_daily,
            ),
        ]
        tutorial = button(
            name="tutorial",
            label="Tutorial",
            note="Learn to play in a few minutes",
            key=pygame.K_t,
            press=app.show_tutorial,
        )
        games.insert(0 if self.newcomer and saved is None else len(games), tutorial)
        if saved is not None:
            note = standing_text(saved, ("You", "CPU"))
            games.pop()
            games.insert(
                0, button(name="resume", label="Resume", note=note, press=partial(app.play, saved))
            )
        games[0].tone, games[0].key = Tone.PRIMARY, pygame.K_RETURN
        return games

    def _others(self) -> list[Button]:
        app = self.app
        entries = [
            ("teams", "Teams", pygame.K_e, app.show_teams),
            ("code", "Game code", pygame.K_c, app.show_code_entry),
            ("replays", "Replays", pygame.K_r, app.show_replays),
            ("statistics", "Statistics", pygame.K_a, app.show_statistics),
            ("lab", "Rule lab", pygame.K_l, app.show_lab),
            ("settings", "Settings", pygame.K_s, app.show_settings),
            ("help", "Help", pygame.K_h, app.show_help),
            ("quit", "Quit", pygame.K_q, app.quit),
        ]
        if app.saved is not None:
            entries.insert(0, ("tutorial", "Tutorial", pygame.K_t, app.show_tutorial))
        return [
            Button(name=name, box=Box(), label=label, key=key, press=press, size=22)
            for name, label, key, press in entries
        ]
