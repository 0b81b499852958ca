"""Saving rules under a name that the player types."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from gridiron.editor import saving
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.storage.seals import is_replaceable
from gridiron.story.terms import title_of
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.prompt import FreshPrompt
from gridiron.ui.screens.navigator import Navigator


@dataclass
class SaveAs:
    """`base` is the file that the rules came from, and `then` gets them as they were saved."""

    nav: Navigator
    rules: RuleSet
    base: Path
    title: str
    advice: str
    then: Callable[[RuleSet], object]
    description: str = ""

    def problem(self, name: str) -> str | None:
        try:
            saving.destination(name, self.base)
        except (InputError, OSError) as error:
            return str(error)
        return None

    def ask(self, name: str) -> None:
        stack, problem = self.nav.stack, cache(self.problem)
        stack.push(FreshPrompt(stack, self.title, name, self.advice, problem, self._save))

    def _save(self, name: str, replace: bool = False) -> None:
        try:
            path = saving.destination(name, self.base)
            if path.exists() and not replace:
                answers = (
                    Answer("Another name", Key.ESCAPE, partial(self.ask, name)),
                    Answer("Replace it", Key.Y, partial(self._save, name, True)),
                )
                words = f"You already have rules named {title_of(path.stem)}."
                if not is_replaceable(path):
                    words += (
                        " Their file may have been edited by hand, and that work would be lost."
                    )
                self.nav.tell("Replace those rules?", words, answers)
                return
            kept = saving.save(self.rules, self.base, name, replace, self.description)
        except (InputError, OSError) as error:
            self.nav.tell("The rules were not saved", f"{error}\nYour changes are still here.")
        else:
            self.then(kept)
