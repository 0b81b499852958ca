"""Exporting everything to a backup, and importing one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from gridiron.backup.transfer import NAME, export_all, import_all, read_backup
from gridiron.errors import InputError
from gridiron.ui.backend import files
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import OK, Answer
from gridiron.ui.kit.panels import titled, under_title
from gridiron.ui.kit.tables import Choice, Row
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.preferences import Preferences
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame

WORDS = theme.BODY.sized(23)
BUTTON_HEIGHT = 76
LINES_A_DIALOG = 4
EXPORTING = (
    "A backup is one file that holds all that is yours: settings, saved games, results, replays, "
    "leagues, Gauntlet runs, stars, and your own rules, teams and drills.\n\n"
    "Keep it somewhere safe, or import it on another computer or in another browser."
)
IMPORTING = (
    "A backup is added to what is here. No game counts twice, your best stars are kept, and a "
    "file that differs from one of yours gets another name."
)
DROP = "You can also drop a backup on this window."
NONE_FOUND = "No backup is in your Downloads folder or on your desktop. Drop one on this window."


def _backups_at_hand() -> list[Path]:
    """The latest first."""
    written: dict[Path, float] = {}
    for folder in (platformdirs.user_downloads_path(), platformdirs.user_desktop_path()):
        with suppress(OSError):
            written |= {path: path.stat().st_mtime for path in folder.glob(NAME.format("*"))}
    return sorted(written, key=written.__getitem__, reverse=True)


class BackupScreen(Page):
    heading = "Export or import"
    frame = page_frame(1160, 730)

    def __init__(self, nav: Navigator, preferences: Preferences, games: SavedGames) -> None:
        super().__init__(nav)
        self.preferences, self.games = preferences, games
        self._look_around()

    def _look_around(self) -> None:
        self.found = [] if files.pick else _backups_at_hand()
        self.chosen = 0

    def _choose(self, at: int) -> None:
        self.chosen = at

    def _export(self) -> None:
        try:
            backup = export_all()
            place = files.offer(backup.name, backup.content)
        except InputError as error:
            self.nav.tell("No backup was made", str(error))
        else:
            self._look_around()
            self.nav.tell("Your backup is made", f"{place}\n{backup.summary}")

    def _import_chosen(self) -> None:
        path = self.found[self.chosen]
        self.take_file(path.name, partial(read_backup, path))

    def take_file(self, name: str, read: Callable[[], bytes]) -> None:
        store, is_stored = self.games.store, self.games.saving
        # The backup may hold our saved game at a later moment. One that is only in memory stays.
        if is_stored:
            store.slot.close()
        try:
            title, lines = "The backup is imported", import_all(read(), name)
        except InputError as error:
            title, lines = "This file was not imported", [str(error)]
        self.preferences.load()
        self._tell(title, lines + (store.load() if is_stored else []))

    def _tell(self, title: str, lines: Sequence[str]) -> None:
        shown, rest = lines[:LINES_A_DIALOG], lines[LINES_A_DIALOG:]
        more = Answer(f"{len(rest)} more", Key.M, partial(self._tell, title, rest))
        self.nav.tell(title, "\n".join(shown), (OK, more) if rest else (OK,))

    def _places(self, stage: Box) -> list[tuple[Box, Box, Box]]:
        """For each half: its panel, the room for its words, and its button."""
        return [
            (half, *under_title(half).inset(8).split_y(-BUTTON_HEIGHT, theme.GAP))
            for half in self.frame.body(stage).columns(2, 16)
        ]

    def _list_place(self, stage: Box) -> tuple[Box, Box]:
        """The list of backups, and the line under it."""
        return self._places(stage)[1][1].split_y(126)[1].split_y(-34, 6)

    def widgets(self, stage: Box) -> list[Widget]:
        (_, _, left), (_, _, right) = self._places(stage)
        button = partial(Button, tone=Tone.BLUE, size=30)
        export = button(name="export", box=left, label="Export", key=Key.E, press=self._export)
        take = partial(button, name="import", box=right, key=Key.I)
        widgets: list[Widget] = [export]
        if files.pick:
            widgets.append(take(label="Choose a file", press=partial(files.pick, ".zip")))
        elif self.found:
            rows = [Row(path.name, f"In {path.parent}") for path in self.found]
            box = self._list_place(stage)[0]
            widgets += [
                Choice(name="backups", box=box, rows=rows, chosen=self.chosen, choose=self._choose),
                take(label="Import", press=self._import_chosen),
            ]
        return [*widgets, self.back_button(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        halves = zip(("EXPORT", "IMPORT"), (EXPORTING, IMPORTING), strict=True)
        for (title, words), places in zip(halves, self._places(canvas.stage), strict=True):
            titled(canvas, places[0], title)
            canvas.paragraph(words, WORDS, places[1])
        box, line = self._list_place(canvas.stage)
        if files.pick or self.found:
            canvas.text(DROP, theme.QUIET.sized(20), line.centre, Align.CENTRE)
        else:
            canvas.paragraph(NONE_FOUND, WORDS.tinted(theme.GOLD), box.inset(0, 20))
