"""Entering a friend's game code, and showing your own."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from gridiron.errors import InputError
from gridiron.match import codes
from gridiron.match.match import Match
from gridiron.ui.kit import clipboard, theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import SHADE
from gridiron.ui.kit.entry import Entry
from gridiron.ui.kit.scene import Scene, Stack
from gridiron.ui.kit.widgets import Button, Look, Tone, Widget
from gridiron.ui.scenes.common import NO_CODE, setup_text
from gridiron.ui.scenes.page import Page

if TYPE_CHECKING:
    from gridiron.ui.app import App

INVITATION = "Type or paste a friend's code to play the same deals. Yours is in the pause menu."
KEYPAD_COLUMNS = 16
WORDS = theme.BODY.sized(20)


class Key(Button):
    """A letter of the keypad, for a player with only a mouse."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        ink, _ = self.draw_base(canvas, look)
        canvas.text(self.label, theme.HEADING.tinted(ink), self.box.centre, Align.CENTRE)


class CodeScene(Page):
    heading = "Game code"
    sheet = (1000, 580)
    wants_text = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.letters = ""
        self.match: Match | None = None
        self.problem = ""
        self.repeat = False

    def take_text(self, text: str) -> None:
        whole = codes.found_in(text)
        self._hold(whole or self.letters + codes.tidied(text))

    def take_key(self, key: int) -> bool:
        if key == pygame.K_BACKSPACE:
            self._rub_out()
        elif key == pygame.K_DELETE:
            self._hold("")
        return key in (pygame.K_BACKSPACE, pygame.K_DELETE)

    def _rub_out(self) -> None:
        self._hold(self.letters[:-1])

    def _hold(self, letters: str) -> None:
        self.letters, self.match, self.problem = letters[: codes.LONGEST], None, ""
        if len(self.letters) >= codes.LENGTH:
            try:
                self.match = Match.from_code(self.letters)
                self.repeat = self.app.keeper.results.attempt(self.match) > 1
            except InputError as error:
                self.problem = str(error)

    def _kick_off(self) -> None:
        if self.match is not None:
            self.app.start(self.match.again())

    def _places(self, stage: Box) -> tuple[Box, Box, Box]:
        entry, rest = self.body(stage).inset(28).split_y(104, 14)
        return entry, *rest.split_y(-120, 10)

    def widgets(self, stage: Box) -> list[Widget]:
        entry, _, keypad = self._places(stage)
        edge = theme.GOOD if self.match else theme.BAD if self.problem else theme.GOLD
        typed = codes.grouped(self.letters)
        boxes = [box for row in keypad.rows(2, 8) for box in row.columns(KEYPAD_COLUMNS, 6)]
        keys = [
            Key(
                name=f"key {letter}",
                box=box,
                label=letter,
                repeats=True,
                focusable=False,
                press=partial(self.take_text, letter),
            )
            for letter, box in zip(codes.ALPHABET, boxes, strict=True)
        ]
        start = self.main_button(stage, "Kick off", self._kick_off)
        start.enabled = self.match is not None
        paste, delete = self.footer(stage).split_x(200, 12)[1].split_x(456)[0].columns(2, 12)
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
            words, colour = f"{_heading(self.match)}\nThe code fits.", theme.GOOD
            if self.repeat:
                words += " You have played these deals before, so this game will not count."
        canvas.paragraph(words, WORDS.tinted(colour), self._places(canvas.stage)[1], Align.CENTRE)


class ShareScene(Scene):
    overlay = True

    def __init__(self, stack: Stack, match: Match) -> None:
        self.stack, self.match = stack, match
        self.copy_label = "Copy"

    def _copy(self) -> None:
        self.copy_label = "Copied" if clipboard.copy(self.match.code) else "No clipboard"

    def widgets(self, stage: Box) -> list[Widget]:
        copy, close = _share_box(stage).inset(32).split_y(-56)[1].columns(2, 12)
        return [
            Button(
                name="copy",
                box=copy,
                label=self.copy_label,
                key=pygame.K_c,
                tone=Tone.PRIMARY,
                enabled=bool(self.match.code),
                press=self._copy,
            ),
            Button(
                name="close", box=close, label="Close", key=pygame.K_ESCAPE, press=self.stack.pop
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(canvas.window, SHADE, radius=0)
        canvas.panel(_share_box(canvas.stage))
        title, rest = _share_box(canvas.stage).inset(32).split_y(54)
        well, words = rest.split_y(92, 14)
        canvas.text("GAME CODE", theme.HEADLINE, (title.x, title.y + 16))
        canvas.plate(well, theme.WELL, edge=theme.EDGE)
        style = theme.Style(theme.BOLD, 46, theme.GOLD)
        canvas.text(self.match.code or "No code", style, well.centre, Align.CENTRE, well.w - 40)
        advice = "A friend enters it under Game code on the title screen, and gets the same deals."
        if self.match.marks.changed:
            advice = (
                "These rules were changed, so a friend needs a rule file with the same changes."
            )
        advice = advice if self.match.code else NO_CODE
        canvas.paragraph(f"{_heading(self.match)}\n{advice}", WORDS, words.split_y(-60)[0])


def _heading(match: Match) -> str:
    return f"{setup_text(match)}  ·  {match.fixture.title}"


def _share_box(stage: Box) -> Box:
    return Box.around(stage.centre, 720, 380)
