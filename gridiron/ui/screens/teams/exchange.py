"""Importing and exporting teams files from the window."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridiron.errors import InputError
from gridiron.teams.storage import exchange_folder, read_teams, write_teams
from gridiron.teams.team import Teams
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.lists import LIST_KEYS, Choice, Row, row_after
from gridiron.ui.kit.prompt import TextPrompt
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, Widget, cancel_button, main_button
from gridiron.ui.screens.navigator import Navigator

SIZE = (940, 600)
SUFFIXES = (".yaml", ".yml")


def path_of(text: str) -> Path:
    """A bare name is in the exchange folder. A pasted path may come in quotes."""
    path = Path(text.strip("\"'"))
    with suppress(RuntimeError):
        path = path.expanduser()
    return exchange_folder() / path


def _unnamed(text: str) -> str | None:
    return None if text.strip("\"'./ ") else "type the name of a file, or its whole path."


def ask_to_export(nav: Navigator, teams: Teams, name: str = "my-teams.yaml") -> None:
    advice = f"Type a whole path, or a name for a file in {exchange_folder()}"
    accept = partial(_export, nav, teams)
    nav.stack.push(TextPrompt(nav.stack, "Export the teams", name, advice, _unnamed, accept))


def _export(nav: Navigator, teams: Teams, name: str, overwrite: bool = False) -> None:
    path = path_of(name)
    if path.suffix.lower() not in SUFFIXES:
        path = Path(f"{path}{SUFFIXES[0]}")
    with suppress(OSError):
        exchange_folder().mkdir(parents=True, exist_ok=True)
        if path.is_file() and not overwrite:
            answers = (
                Answer("Another name", Key.ESCAPE, partial(ask_to_export, nav, teams, name)),
                Answer("Replace it", Key.Y, partial(_export, nav, teams, name, True)),
            )
            nav.tell("That file exists", str(path), answers)
            return
    try:
        write_teams(path, teams)
    except InputError as error:
        ask_to_export(nav, teams, name)
        nav.tell("The teams were not exported", str(error))
    else:
        nav.tell("Exported", f"The teams are in {path}")


class ImportScreen(Screen):
    """The files in the exchange folder, and a way to name any other."""

    overlay = True

    def __init__(self, nav: Navigator, take: Callable[[Teams], object]) -> None:
        self.nav, self.take = nav, take
        self.chosen, self.typed = 0, ""
        self.files: list[Path] = []
        with suppress(OSError):
            found = exchange_folder().iterdir()
            self.files = sorted(path for path in found if path.suffix.lower() in SUFFIXES)

    def _choose(self, at: int) -> None:
        self.chosen = at

    def _ask(self) -> None:
        stack, advice = self.nav.stack, "Type the file's whole path, or paste it with Ctrl+V."
        stack.push(TextPrompt(stack, "Import teams", self.typed, advice, _unnamed, self._named))

    def _named(self, text: str) -> None:
        self.typed = text
        self._import(path_of(text))

    def _import(self, path: Path) -> None:
        try:
            teams = read_teams(path)
        except InputError as error:
            # The folder, on every line, would crowd out the causes.
            self.nav.tell("Nothing was imported", str(error).replace(f"\n{path}", f"\n{path.name}"))
        else:
            self.nav.stack.pop()
            self.take(teams)

    def _places(self, stage: Box) -> tuple[Box, Box, Box]:
        head, rest = Box.around(stage.centre, *SIZE).inset(28).split_y(104)
        return head, *rest.split_y(-56, 16)

    def widgets(self, stage: Box) -> list[Widget]:
        _, files, foot = self._places(stage)
        close, other, done = foot.columns(3, 12)
        take = main_button(
            done, "Import", lambda: self._import(self.files[self.chosen]), name="import"
        )
        take.enabled = bool(self.files)
        rows, pop = [Row(path.name) for path in self.files], self.nav.stack.pop
        return [
            Choice(name="files", box=files, rows=rows, chosen=self.chosen, choose=self._choose),
            cancel_button(close, pop),
            Button(name="other", box=other, label="Another file", key=Key.A, press=self._ask),
            take,
        ]

    def take_key(self, key: Key) -> bool:
        self.chosen = row_after(key, self.chosen, len(self.files))
        return key in LIST_KEYS

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(Box.around(canvas.stage.centre, *SIZE))
        title, note = self._places(canvas.stage)[0].split_y(46)
        canvas.text("IMPORT TEAMS", theme.HEADLINE, (title.x, title.y + 16))
        lead = "These are the files in" if self.files else "There are no teams files yet in"
        canvas.paragraph(f"{lead} {exchange_folder()}", theme.NOTE.sized(19), note)
