"""The team editor, with import and export. Nothing reaches its owner until the user saves."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gridiron.errors import InputError
from gridiron.storage.paths import explaining
from gridiron.teams.storage import (
    builtin_teams,
    exchange_folder,
    read_teams,
    teams_text,
    write_teams,
)
from gridiron.teams.team import Team, Teams
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend import abilities, files
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.dialog import Answer, TextPrompt
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.tables import LIST_KEYS, Choice, Row, row_after
from gridiron.ui.kit.widgets import (
    Button,
    Tone,
    Widget,
    button_row,
    cancel_button,
    main_button,
    tabs,
)
from gridiron.ui.screens.editing import Editing
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.teams import parts
from gridiron.ui.screens.teams.draft import TeamsDraft
from gridiron.ui.screens.teams.forms import Forms
from gridiron.ui.screens.teams.parts import FRAME
from gridiron.ui.screens.teams.picker import TeamPicker

PICK_A_FILE = "Choose a teams file, or drop one here."
UNTIL_SAVED = "Save keeps them, and Undo brings back the teams that you had."
SIZE = (940, 600)
SUFFIXES = (".yaml", ".yml")


class TeamEditor(Editing):
    """Push it, and it pops itself. If `on_save` raises InputError, the edits stay in hand."""

    question = "Save your changes?", "Saved teams play in new games and new leagues."

    def __init__(
        self,
        nav: Navigator,
        teams: Sequence[Team],
        team_id: str,
        on_save: Callable[[Teams], object],
    ) -> None:
        super().__init__(nav.stack)
        self.nav, self.on_save = nav, on_save
        self.draft = TeamsDraft(teams, team_id)
        self.forms = Forms(nav, self.draft)
        self.page = 0

    def _open(self, page: int) -> None:
        self.page = page

    def _go_to(self, team: Team) -> None:
        self.draft.at = self.draft.teams.index(team)

    def _pick(self) -> None:
        draft = self.draft
        picker = TeamPicker(self.nav, draft.teams, draft.team.id, self._go_to, "Edit which team?")
        self.nav.stack.push(picker)

    def _take(self, title: str, teams: Teams) -> None:
        same = teams == self.draft.teams
        self.draft.replace_all(teams)
        self.nav.tell(title, "They are the teams that you had." if same else UNTIL_SAVED)

    def _import(self) -> None:
        self.nav.stack.push(ImportScreen(self.nav, partial(self._take, "The teams are imported")))

    def _reset(self) -> None:
        self._take("These are the built-in teams", builtin_teams())

    @property
    def unsaved(self) -> bool:
        return self.draft.changed

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        try:
            self.on_save(self.draft.teams)
        except InputError as error:
            advice = "Your changes are still here. Export can write them elsewhere."
            self.nav.tell("The teams were not saved", f"{error}\n{advice}")
        else:
            self.draft.saved = self.draft.teams
            then()

    def set_aside(self, name: str) -> str:
        exchange_folder().mkdir(parents=True, exist_ok=True)
        write_teams(path := exchange_folder() / f"{name}.yaml", self.draft.teams)
        return f"To go on with them, choose Teams, Edit teams and Import, and pick {path.name}."

    def _close(self) -> None:
        """Saving may have put a message over the editor."""
        self.stack.screens.remove(self)

    def widgets(self, stage: Box) -> list[Widget]:
        draft, pages = self.draft, self.forms.pages
        row, form = FRAME.body(stage).split_y(46, 10)
        buttons = button_row(
            FRAME.foot(stage).columns(7, 10),
            ("Back", Key.ESCAPE, partial(self.leave, self._close), True),
            ("Teams", Key.T, self._pick, True),
            ("Undo", Key.Z, draft.undo, draft.can_undo),
            ("Import", Key.I, self._import, True),
            ("Export", Key.X, partial(ask_to_export, self.nav, draft.teams), True),
            ("Reset all", Key.R, self._reset, True),
            ("Save", Key.S, self.save, draft.changed),
        )
        buttons["save"].tone = Tone.PRIMARY
        page = list(pages.values())[self.page]
        return [*page(form), *buttons.values(), *tabs(row, list(pages), self.page, self._open)]

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        note = "Editor  ·  changes not saved" if self.draft.changed else "Editor  ·  all saved"
        parts.draw_banner(canvas, self.draft.team, FRAME.head(canvas.stage), note)


def path_of(text: str) -> Path:
    """A bare name is in the exchange folder. A pasted path may come in quotes."""
    path = Path(text.strip("\"'"))
    with suppress(RuntimeError):
        path = path.expanduser()
    return exchange_folder() / path


def _unnamed(text: str) -> str | None:
    return None if text.strip("\"'./ ") else "type the name of a file, or its whole path."


def ask_to_export(nav: Navigator, teams: Teams, name: str = "my-teams.yaml") -> None:
    if not abilities.DESKTOP:
        nav.tell("Exported", files.offer(name, teams_text(teams).encode()))
        return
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

    def take_file(self, name: str, read: Callable[[], bytes]) -> None:
        with TemporaryDirectory() as folder:
            try:
                with explaining(f"{name} could not be read"):
                    (path := Path(folder, Path(name).name)).write_bytes(read())
            except InputError as error:
                self.nav.tell("Nothing was imported", str(error))
            else:
                self._import(path)

    def _ask(self) -> None:
        if files.pick is not None:
            files.pick("")
            return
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
        _, listed, foot = self._places(stage)
        close, other, done = foot.columns(3, 12)
        take = main_button(
            done, "Import", lambda: self._import(self.files[self.chosen]), name="import"
        )
        take.enabled = bool(self.files)
        rows, pop = [Row(path.name) for path in self.files], self.nav.stack.pop
        label = "Another file" if abilities.DESKTOP else "Choose a file"
        return [
            Choice(name="files", box=listed, rows=rows, chosen=self.chosen, choose=self._choose),
            cancel_button(close, pop),
            Button(name="other", box=other, label=label, key=Key.A, press=self._ask),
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
        words = f"{lead} {exchange_folder()}" if abilities.DESKTOP else PICK_A_FILE
        canvas.paragraph(words, theme.NOTE.sized(19), note)
