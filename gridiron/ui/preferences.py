"""The settings at work: their file, the keys that change them anywhere, and the speaker."""

from typing import TYPE_CHECKING

from gridiron.errors import InputError
from gridiron.storage.settings import VARIED
from gridiron.storage.settings_file import SettingsFile
from gridiron.ui.art.cards import DECKS
from gridiron.ui.art.venue import SKIES, STADIUMS
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.dialog import Dialog
from gridiron.ui.kit.screen import Stack
from gridiron.ui.sound.speaker import Speaker

if TYPE_CHECKING:
    from gridiron.rules import RuleSet

CHOICES = {"deck": tuple(DECKS), "stadium": (VARIED, *STADIUMS), "sky": (VARIED, *SKIES)}


class Preferences:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._file = SettingsFile(CHOICES)
        self.settings = stack.settings = self._file.settings
        self.speaker = Speaker(self.settings)
        # Why the settings are not being stored. It is empty while they are.
        self.problem = ""
        self._unread = ""
        self.load()
        stack.shortcuts[Key.F10] = lambda: self.toggle("muted")
        stack.shortcuts[Key.F11] = lambda: self.toggle("fullscreen")
        stack.after_frame.append(self._follow_screen)

    def load(self) -> None:
        try:
            self._file.load()
        except InputError as error:
            self._unread = str(error)

    def report(self) -> None:
        """Say what was wrong with the file, if anything was."""
        if self._unread:
            self._stack.push(Dialog(self._stack, "Your settings could not be read", self._unread))

    def toggle(self, name: str) -> None:
        self.change(name, not getattr(self.settings, name))

    def change(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.save()

    def remember(self, rules: "RuleSet") -> None:
        """Have the next exhibition's setup start from these rules."""
        settings = self.settings
        settings.last_rules, settings.last_difficulty = rules.name, rules.difficulty
        self.save()

    def save(self) -> None:
        """A failure never stops play. The settings screen shows it."""
        try:
            self._file.save()
        except InputError as error:
            self.problem = str(error)
        else:
            self.problem = ""

    def _follow_screen(self) -> None:
        heard = (screen.ambience() for screen in reversed(self._stack.screens))
        self.speaker.ambience(next((layers for layers in heard if layers is not None), 0))
