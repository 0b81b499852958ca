"""Asking for one line of text or a colour, over the current scene."""

import colorsys
import string
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from gridiron.teams import limits
from gridiron.teams.team import hex_of, rgb_of
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import SHADE
from gridiron.ui.kit.entry import Entry
from gridiron.ui.kit.scene import Scene, Stack
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Button, Look, Tone, Widget, draw_focus
from gridiron.ui.scenes.codes import Key

SIZE = (940, 560)
KEYPAD = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-'. "
LONGEST_TYPED = 400
# How much of a long text's end is shown.
SHOWN = 56
HUES = 15


class TextPrompt(Scene):
    """It stays open, with what was typed, until `problem` finds nothing wrong or it is closed."""

    overlay = True
    wants_text = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        text: str,
        advice: str,
        problem: Callable[[str], str | None],
        accept: Callable[[str], object],
    ) -> None:
        self.stack, self.title, self.text, self.advice = stack, title, text, advice
        self.problem, self.accept = problem, accept

    @property
    def answer(self) -> str:
        return self.text.strip()

    def take_text(self, text: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, text)))[:LONGEST_TYPED]

    def take_key(self, key: int) -> bool:
        if key == pygame.K_BACKSPACE:
            self._rub_out()
        return key == pygame.K_BACKSPACE

    def _rub_out(self) -> None:
        self.text = self.text[:-1]

    def _hold(self, text: str) -> None:
        self.text = text

    def _done(self) -> None:
        self.stack.pop()
        self.accept(self.answer)

    def _places(self, stage: Box) -> tuple[Box, Box, Box, Box, Box]:
        title, rest = Box.around(stage.centre, *SIZE).inset(28).split_y(52)
        entry, rest = rest.split_y(76, 10)
        advice, rest = rest.split_y(78, 4)
        return title, entry, advice, *rest.split_y(-56, 16)

    def pad(self, box: Box) -> list[Widget]:
        """The letters, for a player with only a mouse."""
        places = (place for row in box.rows(4, 6) for place in row.columns(17, 6))
        return [
            Key(
                name=f"key {letter}",
                box=place if letter != " " else place._replace(w=box.right - place.x),
                label=letter.strip() or "Space",
                repeats=True,
                focusable=False,
                press=partial(self.take_text, letter),
            )
            for letter, place in zip(KEYPAD, places, strict=False)
        ]

    def widgets(self, stage: Box) -> list[Widget]:
        _, entry, _, pad, foot = self._places(stage)
        close, clear, rub, done = foot.columns(4, 12)
        sound = self.problem(self.answer) is None
        shown = self.text if len(self.text) <= SHOWN else f"…{self.text[-SHOWN:]}"
        return [
            Entry(name="text", box=entry, text=shown, edge=theme.GOLD if sound else theme.BAD),
            *self.pad(pad),
            Button(
                name="close", box=close, label="Cancel", key=pygame.K_ESCAPE, press=self.stack.pop
            ),
            Button(
                name="clear",
                box=clear,
                label="Clear",
                key=pygame.K_DELETE,
                focusable=False,
                press=partial(self._hold, ""),
            ),
            Button(
                name="rub out",
                box=rub,
                label="Rub out",
                key=pygame.K_BACKSPACE,
                repeats=True,
                focusable=False,
                press=self._rub_out,
            ),
            Button(
                name="done",
                box=done,
                label="OK",
                key=pygame.K_RETURN,
                tone=Tone.PRIMARY,
                enabled=sound,
                press=self._done,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(canvas.window, SHADE, radius=0)
        canvas.panel(Box.around(canvas.stage.centre, *SIZE))
        title, _, advice, _, _ = self._places(canvas.stage)
        canvas.text(self.title.upper(), theme.HEADLINE, (title.x, title.y + 16), width=title.w)
        problem = self.problem(self.answer)
        words = problem[:1].upper() + problem[1:] if problem else self.advice
        style = theme.BODY.sized(20).tinted(theme.BAD if problem else theme.MUTED)
        canvas.paragraph(words, style, advice, Align.CENTRE)


@dataclass(kw_only=True)
class Swatch(Widget):
    colour: Colour

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box, 6)
        edge = theme.WHITE if look.hovered else theme.EDGE
        canvas.plate(self.box, self.colour, radius=6, edge=edge, line=2 if look.hovered else 1)


class ColourPrompt(TextPrompt):
    """A palette of the colours that would do, or any other as hex digits."""

    @property
    def answer(self) -> str:
        return "#" + self.text.strip().removeprefix("#").lower()

    def _choose(self, colour: Colour) -> None:
        self._hold(hex_of(colour))
        self._done()

    def pad(self, box: Box) -> list[Widget]:
        dark = self.problem(hex_of(theme.WHITE)) is not None
        lights = (0.14, 0.22, 0.3, 0.4) if dark else (0.1, 0.55, 0.75, 0.92)
        swatches: list[Widget] = []
        for light, row in zip(lights, box.rows(len(lights), 6), strict=True):
            for at, place in enumerate(row.columns(HUES + 1, 6)):
                shares = colorsys.hls_to_rgb(at / HUES, light, 0.8 if at < HUES else 0)
                colour = tuple(round(255 * share) for share in shares)
                while self.problem(hex_of(colour)):
                    colour = theme.mix(colour, theme.BLACK, 0.05)
                name, press = f"swatch {len(swatches)}", partial(self._choose, colour)
                swatches.append(Swatch(name=name, box=place, colour=colour, press=press))
        return swatches

    def draw_over(self, canvas: Canvas) -> None:
        if limits.colour_problem(self.answer) is None:
            sample = self._places(canvas.stage)[1].inset(12).split_x(110)[0]
            canvas.plate(sample, rgb_of(self.answer), radius=6, edge=theme.EDGE)
