"""Asking for one of a team's colours."""

import colorsys
from dataclasses import dataclass
from functools import partial

from gridiron.teams import limits
from gridiron.teams.branding import hex_of, rgb_of
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.prompt import TextPrompt
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import Look, Widget, draw_focus

HUES = 15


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
