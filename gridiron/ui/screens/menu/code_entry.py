"""Entering a friend's game code."""

from gridiron.errors import InputError
from gridiron.match import codes
from gridiron.match.match import Match
from gridiron.ui.backend import clipboard
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import MESSAGE
from gridiron.ui.kit.entry import Entry
from gridiron.ui.kit.prompt import keypad
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Widget
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.game_wording import heading_text
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page

INVITATION = "Type or paste a friend's code to play the same deals. Yours is in the pause menu."
KEYPAD_COLUMNS = 16


class CodeScreen(Page):
    heading = "Game code"
    sheet = (1000, 580)
    wants_text = True

    def __init__(self, nav: Navigator, games: SavedGames) -> None:
        super().__init__(nav)
        self.games = games
        self.letters = ""
        self.match: Match | None = None
        self.problem = ""
        self.repeat = False

    def take_text(self, text: str) -> None:
        whole = codes.found_in(text)
        self._hold(whole or self.letters + codes.tidied(text))

    def take_key(self, key: Key) -> bool:
        if key == Key.BACKSPACE:
            self._rub_out()
        elif key == Key.DELETE:
            self._hold("")
        return key in (Key.BACKSPACE, Key.DELETE)

    def _rub_out(self) -> None:
        self._hold(self.letters[:-1])

    def _hold(self, letters: str) -> None:
        self.letters, self.match, self.problem = letters[: codes.LONGEST], None, ""
        if len(self.letters) >= codes.LENGTH:
            try:
                self.match = Match.from_code(self.letters)
                self.repeat = self.games.is_repeat(self.match)
            except InputError as error:
                self.problem = str(error)

    def _kick_off(self) -> None:
        if self.match is not None:
            self.nav.start(self.match.again())

    def _places(self, stage: Box) -> tuple[Box, Box, Box]:
        entry, rest = self.body(stage).inset(28).split_y(104, 14)
        return entry, *rest.split_y(-120, 10)

    def widgets(self, stage: Box) -> list[Widget]:
        entry, _, pad = self._places(stage)
        edge = theme.GOOD if self.match else theme.BAD if self.problem else theme.GOLD
        typed = codes.grouped(self.letters)
        keys = keypad(codes.ALPHABET, pad.grid(2, KEYPAD_COLUMNS, 6), self.take_text)
        start = self.main_button(stage, "Kick off", self._kick_off)
        start.enabled = self.match is not None
        paste, delete = self.footer(stage).split_x(BACK_WIDTH, 12)[1].split_x(456)[0].columns(2, 12)
        return [
            Entry(name="code", box=entry, text=typed, placeholder="XXXX-XXXX-XXXX-XXXX", edge=edge),
            *keys,
            start,
            Button(
                name="paste",
                box=paste,
                label="Paste",
                note="Ctrl+V",
                press=lambda: self.take_text(clipboard.paste()),
            ),
            Button(
                name="delete",
                box=delete,
                label="Delete",
                note="Backspace",
                repeats=True,
                focusable=False,
                enabled=bool(self.letters),
                press=self._rub_out,
            ),
            self.back_button(stage),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(self.body(canvas.stage))
        words, colour = self.problem or INVITATION, theme.BAD if self.problem else theme.MUTED
        if self.match is not None:
            words, colour = f"{heading_text(self.match)}\nThe code fits.", theme.GOOD
            if self.repeat:
                words += " You have played these deals before, so this game will not count."
        canvas.paragraph(words, MESSAGE.tinted(colour), self._places(canvas.stage)[1], Align.CENTRE)
