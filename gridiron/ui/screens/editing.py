"""A screen whose edits count only once they are saved, and are never lost unasked."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from gridiron.errors import InputError
from gridiron.storage.drafts import replacing
from gridiron.storage.paths import home
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.dialog import Answer, Dialog
from gridiron.ui.kit.screen import Screen, Stack


def _note_file() -> Path:
    return home() / "rescued.txt"


def rescue_note() -> str:
    """Where edits went when the window was last forced to close. It is told once."""
    with suppress(OSError):
        words = _note_file().read_text(encoding="utf-8", errors="replace")
        _note_file().unlink()
        return words
    return ""


class Editing(Screen, ABC):
    # The title and the words of the question on leaving.
    question: tuple[str, str]

    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self._asking: Dialog | None = None

    @property
    @abstractmethod
    def unsaved(self) -> bool: ...

    @abstractmethod
    def save(self, then: Callable[[], object]) -> None:
        """Go on only if it works."""

    @abstractmethod
    def set_aside(self, name: str) -> str:
        """Store the edits under a new name, and say how to get them back."""

    def leave(self, go: Callable[[], object]) -> None:
        if not self.unsaved:
            go()
            return
        answers = (
            Answer("Keep editing", Key.ESCAPE),
            Answer("Save", Key.S, partial(self.save, go)),
            Answer("Discard", Key.D, go),
        )
        self._asking = Dialog(self.stack, *self.question, answers)
        self.stack.push(self._asking)

    def holds_open(self) -> bool:
        """Closing the window asks too, but only once."""
        if not self.unsaved or self._asking in self.stack.screens:
            return False
        self.leave(self.stack.clear)
        return True

    def rescue(self) -> None:
        if not self.unsaved:
            return
        try:
            words = self.set_aside(f"unsaved {datetime.now():%Y-%m-%d %H%M%S}")
            with replacing(_note_file()) as note:
                note.write(words)
        except (InputError, OSError) as error:
            print(f"Your unsaved changes could not be kept: {error}", file=sys.stderr)
