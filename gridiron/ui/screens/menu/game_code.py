"""Game codes: entering a friend's, and showing one's own, ready to copy."""

from gridiron.errors import InputError
from gridiron.gauntlet.keeping import codes as run_codes
from gridiron.gauntlet.run import Run
from gridiron.match import codes
from gridiron.match.match import Match, is_changed
from gridiron.ui.backend import abilities, clipboard
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import MESSAGE, keypad
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Entry, Tone, Widget, cancel_button
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.ui.screens.wording import NO_CODE, heading_text

INVITATION = "Type or paste a friend's code to play the same game, or the same Gauntlet run."
# No code has a U but for the word that begins a run's.
KEYPAD = "".join(sorted(codes.ALPHABET + "U"))
KEYPAD_COLUMNS = 17


class CodeScreen(Page):
    heading = "Game code"
    frame = page_frame(1000, 580)
    wants_text = True

    def __init__(self, nav: Navigator, games: SavedGames) -> None:
        super().__init__(nav)
        self.games = games
        self.letters = ""
        self.match: Match | None = None
        self.run: Run | None = None
        self.problem = ""
        self.repeat = False

    def take_text(self, text: str) -> None:
        whole = run_codes.found_in(text)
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
        self.run, of_run = None, run_codes.is_run_code(self.letters)
        try:
            if of_run and len(self.letters) >= len(run_codes.MARK) + run_codes.LENGTH:
                self.run = run_codes.run_from_code(self.letters)
            elif not of_run and len(self.letters) >= codes.LENGTH:
                self.match = Match.from_code(self.letters)
                self.repeat = self.games.is_repeat(self.match)
        except InputError as error:
            self.problem = str(error)

    def _kick_off(self) -> None:
        if self.run is not None:
            self.nav.start_run(self.run)
        elif self.match is not None:
            self.nav.start(self.match.again())

    def _places(self, stage: Box) -> tuple[Box, Box, Box]:
        entry, rest = self.frame.body(stage).inset(28).split_y(104, 14)
        return entry, *rest.split_y(-120, 10)

    def widgets(self, stage: Box) -> list[Widget]:
        entry, _, pad = self._places(stage)
        fits = bool(self.match or self.run)
        edge = theme.GOOD if fits else theme.BAD if self.problem else theme.GOLD
        typed = run_codes.spelled(self.letters)
        keys = keypad(KEYPAD, pad.grid(2, KEYPAD_COLUMNS, 6), self.take_text)
        start = self.main_button(stage, "Kick off", self._kick_off)
        start.enabled = fits
        paste, delete = (
            self.frame.foot(stage).split_x(BACK_WIDTH, 12)[1].split_x(456)[0].columns(2, 12)
        )
        return [
            Entry(name="code", box=entry, text=typed, placeholder="XXXX-XXXX-XXXX-XXXX", edge=edge),
            *keys,
            start,
            Button(
                name="paste",
                box=paste,
                label="Paste",
                note="" if abilities.TOUCH else "Ctrl+V",
                press=lambda: self.take_text(clipboard.paste()),
            ),
            Button(
                name="delete",
                box=delete,
                label="Delete",
                note="" if abilities.TOUCH else "Backspace",
                repeats=True,
                focusable=False,
                enabled=bool(self.letters),
                press=self._rub_out,
            ),
            self.back_button(stage),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(self.frame.body(canvas.stage))
        words, colour = self.problem or INVITATION, theme.BAD if self.problem else theme.MUTED
        if self.match is not None:
            words, colour = f"{heading_text(self.match)}\nThe code fits.", theme.GOOD
            if self.repeat:
                words += " You have played these deals before, so this game will not count."
        if (run := self.run) is not None:
            sides = f"{run.content.teams[run.team].name}, {run.content.ranks[run.rank].name}"
            words, colour = f"The Gauntlet: {sides}\nThe code fits.", theme.GOOD
        canvas.paragraph(words, MESSAGE.tinted(colour), self._places(canvas.stage)[1], Align.CENTRE)


class ShareScreen(Screen):
    overlay = True

    def __init__(self, stack: Stack, match: Match) -> None:
        self.stack, self.match = stack, match
        self.changed = is_changed(match.rules)
        self.copy_label = "Copy" if abilities.DESKTOP else "Copy link"

    def _copy(self) -> None:
        copied = clipboard.copy(clipboard.shareable(self.match.code))
        self.copy_label = "Copied" if copied else "No clipboard"

    def widgets(self, stage: Box) -> list[Widget]:
        copy, close = _share_box(stage).inset(32).split_y(-56)[1].columns(2, 12)
        return [
            Button(
                name="copy",
                box=copy,
                label=self.copy_label,
                key=Key.C,
                tone=Tone.PRIMARY,
                enabled=bool(self.match.code),
                press=self._copy,
            ),
            cancel_button(close, self.stack.pop, "Close"),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(_share_box(canvas.stage))
        title, rest = _share_box(canvas.stage).inset(32).split_y(54)
        well, words = rest.split_y(92, 14)
        canvas.text("GAME CODE", theme.HEADLINE, (title.x, title.y + 16))
        canvas.plate(well, theme.WELL, edge=theme.EDGE)
        style = theme.Style(theme.BOLD, 46, theme.GOLD)
        canvas.text(self.match.code or "No code", style, well.centre, Align.CENTRE, well.w - 40)
        advice = "A friend enters it under Game code on the title screen, and gets the same deals."
        if self.changed:
            advice = (
                "These rules were changed, so a friend needs a rule file with the same changes."
            )
        advice = advice if self.match.code else NO_CODE
        canvas.paragraph(f"{heading_text(self.match)}\n{advice}", MESSAGE, words.split_y(-60)[0])


def _share_box(stage: Box) -> Box:
    return Box.around(stage.centre, 720, 380)
