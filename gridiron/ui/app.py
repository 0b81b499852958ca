"""What the screens share: the way from one to another, the teams and the saved game."""

from functools import partial

import pygame

from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.match.saves import SaveSlot
from gridiron.ui.art.icons import football
from gridiron.ui.game.session import Session
from gridiron.ui.kit.dialog import Answer, Dialog
from gridiron.ui.kit.scene import Stack
from gridiron.ui.kit.window import Window
from gridiron.ui.learn.help import toggle_help
from gridiron.ui.preferences import Preferences
from gridiron.ui.scenes.common import standing_text
from gridiron.ui.scenes.final import FinalScene
from gridiron.ui.scenes.game import GameScene
from gridiron.ui.scenes.setup import SetupScene
from gridiron.ui.scenes.title import TitleScene
from gridiron.ui.teams import exhibition_clubs

TITLE = "Gridiron"
ICON_SIZE = 64


class App:
    """It opens at the title screen, or with a new `match`."""

    def __init__(self, stack: Stack, match: Match | None = None) -> None:
        self.stack = stack
        self.clubs = exhibition_clubs()
        self.names = self.clubs[0].name, self.clubs[1].name
        self.preferences = Preferences(stack)
        self.settings = self.preferences.settings
        stack.shortcuts[pygame.K_F1] = self.show_help
        self.slot = SaveSlot()
        # The unfinished game, and whether the last attempt to store a game worked.
        self.saved: Match | None = None
        self.saving = True
        problems = self._load()
        self.show_title()
        if match is not None:
            self.start(match)
        for problem in problems:
            self.tell("A saved game could not be opened", problem)
        self.preferences.report()

    def save_settings(self) -> None:
        self.preferences.save()

    def show_settings(self) -> None:
        from gridiron.ui.scenes.settings import SettingsScene

        self.stack.push(SettingsScene(self.stack, self.preferences))

    def show_help(self) -> None:
        toggle_help(self.stack)

    def show_tutorial(self) -> None:
        from gridiron.ui.learn.tutorial import TutorialScene

        self.stack.show(TutorialScene(self))

    def show_title(self) -> None:
        self.stack.show(TitleScene(self))

    def show_setup(self) -> None:
        self.stack.show(SetupScene(self))

    def show_final(self, match: Match) -> None:
        self.stack.show(FinalScene(self, match))

    def leave_game(self) -> None:
        """Go back to the title screen. An unfinished game stays saved."""
        self.show_title()

    def play_again(self, match: Match) -> None:
        """Play the same deals again."""
        self.start(match.again())

    def new_game(self, match: Match) -> None:
        """Play new deals under the same rules."""
        self.start(Match.new(match.rules))

    def show_code(self, match: Match) -> None:
        """Show the game code over the current screen, ready to copy."""
        from gridiron.ui.scenes.codes import share_dialog

        self.stack.push(share_dialog(self.stack, match))

    def watch_replay(self, match: Match) -> None:
        """Watch a game, and then come back to the current screen."""
        from gridiron.match.replay import Replay

        self.show_replay(Replay.of(match))

    def quit(self) -> None:
        self.stack.clear()

    def tell(self, title: str, message: str) -> None:
        self.stack.push(Dialog(self.stack, title, message))

    def start(self, match: Match) -> None:
        """Play a new game, asking first if it would replace a saved one."""
        if self.saved is None:
            self.play(match)
            return
        message = (
            f"You have a game in progress: {standing_text(self.saved, self.names)}\n"
            "A new game takes its place."
        )
        answers = (
            Answer("Keep it", pygame.K_ESCAPE),
            Answer("Start a new game", pygame.K_y, partial(self.play, match)),
        )
        self.stack.push(Dialog(self.stack, "Replace your saved game?", message, answers))

    def play(self, match: Match) -> None:
        self.stack.show(GameScene(self, Session(match, self.clubs, self.settings, self._keep)))
        self._keep(match)

    def _keep(self, match: Match) -> None:
        """Store the game. If that fails, say so once and play on."""
        self.saved = None if match.over else match
        try:
            if match.over:
                self.slot.clear()
            else:
                self.slot.save(match)
        except InputError as error:
            if self.saving:
                self.tell("The game is not being saved", str(error))
            self.saving = False
        else:
            self.saving = True

    def _load(self) -> list[str]:
        """Find the saved game, and return what was wrong with any file that was passed over."""
        problems = []
        while True:
            try:
                self.saved = self.slot.load()
            except InputError as error:
                problems.append(str(error))
            else:
                return problems


def run(match: Match | None = None) -> None:
    """Open the window, at the title screen or with a new game, and return when it closes."""
    window = Window(TITLE)
    try:
        icon = pygame.Surface((ICON_SIZE, ICON_SIZE), pygame.SRCALPHA)
        ball = football(ICON_SIZE)
        icon.blit(ball, ball.get_rect(center=icon.get_rect().center))
        window.native.set_icon(icon)
        app = App(window.stack, match)
        window.draw()
        app.preferences.speaker.open()
        window.run()
    finally:
        window.close()
