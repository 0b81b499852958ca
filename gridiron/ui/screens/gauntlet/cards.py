"""A reward or a boss, drawn as a tall card or as a row of a list."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from gridiron.gauntlet.content import Content
from gridiron.gauntlet.parts import Part, Reward
from gridiron.gauntlet.words import describe
from gridiron.teams.branding import Colours
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.kit.widgets import Look, Widget, cancel_button, draw_focus
from gridiron.ui.screens.gauntlet import emblems
from gridiron.ui.screens.gauntlet.emblems import KINDS, colour_of, draw_emblem, title_for

CARD_SIZE = (340, 500)
RADIUS = 16
SMALLEST_RULE = 12
LEADING = 1.22
FIGURE = re.compile(r"([+−×][\d.]*\d%?)")
FLAVOUR_HEIGHT = 44


@dataclass(kw_only=True)
class Drawn(Widget):
    """A widget whose screen says how it looks."""

    paint: Callable[[Canvas, Box, Look], None]

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas, self.box, look)


def draw_frame(canvas: Canvas, box: Box, colour: Colour, look: Look, chosen: bool = False) -> None:
    """The plate of something that can be chosen."""
    if chosen:
        canvas.halo(box, (*theme.GOLD, 230), 16)
    if look.focused:
        draw_focus(canvas, box)
    top = mix(theme.PANEL, colour, 0.34 if chosen or look.hovered else 0.2)
    edge = theme.GOLD if chosen else mix(theme.EDGE, colour, 0.9 if look.hovered else 0.5)
    canvas.plate(box, top, theme.WELL, edge=edge, line=3 if chosen else 2)


@dataclass(frozen=True)
class Painter:
    """It draws the parts of some content, with the stars in one team's colours."""

    content: Content
    colours: Colours

    def rule(self, canvas: Canvas, part: Part, box: Box, size: float = 25) -> None:
        """What a part does, in a well, as large as fits and with its figures picked out."""
        canvas.plate(box, (*theme.NIGHT, 170), radius=8)
        room, words = box.inset(9, 5), "\n".join(describe(self.content, part))
        style = theme.STRONG.sized(size)
        while style.size > SMALLEST_RULE:
            if len(canvas.wrap(words, style, room.w)) * style.size * LEADING <= room.h:
                break
            style = style.sized(style.size - 1)
        lines, fitting = canvas.wrap(words, style, room.w), int(room.h / style.size / LEADING)
        lines = (*lines[: fitting - 1], "…") if len(lines) > fitting else lines
        block = Box.around(room.centre, room.w, len(lines) * style.size * LEADING)
        for line, row in zip(lines, block.rows(len(lines)), strict=True):
            x = row.cx - canvas.measure(line, style) / 2
            for at, piece in enumerate(FIGURE.split(line)):
                ink = style.tinted(theme.GOLD) if at % 2 else style
                x = canvas.text(piece, ink, (x, row.cy)).right if piece else x

    def emblem(self, canvas: Canvas, part: Part, box: Box) -> None:
        draw_emblem(canvas, self.content, part, self.colours, box)

    def card(self, canvas: Canvas, part: Part, box: Box) -> None:
        colour, inside = colour_of(part), box.inset(12)
        canvas.plate(
            box, mix(theme.PANEL, colour, 0.3), theme.WELL, radius=RADIUS, edge=colour, line=3
        )
        band, rest = inside.split_y(28, 8)
        kind, build = "Boss", ""
        if isinstance(part, Reward):
            kind = KINDS[part.kind].one
            build = self.content.builds[part.build].name if part.build else ""
        canvas.plate(band, colour, mix(colour, theme.BLACK, 0.15), radius=7)
        ink = theme.HEADING.sized(20).tinted(theme.NIGHT)
        end = canvas.text(kind.upper(), ink, (band.x + 10, band.cy)).right
        at = band.right - 10, band.cy
        canvas.text(build.upper(), ink, at, Align.RIGHT, at[0] - end - 16)
        art, rest = rest.split_y(box.h * 0.3, 6)
        self.emblem(canvas, part, art)
        title, rest = rest.split_y(38)
        style = theme.HEADLINE.sized(36)
        canvas.text(title_for(part).upper(), style, title.centre, Align.CENTRE, title.w)
        if emblems.is_star(part):
            person, rest = rest.split_y(22)
            words, style = emblems.subtitle_for(self.content, part), theme.BODY.tinted(colour)
            canvas.text(words, style, person.centre, Align.CENTRE, person.w)
        rule, flavour = rest.split_y(6)[1].split_y(-FLAVOUR_HEIGHT, 6)
        self.rule(canvas, part, rule)
        canvas.paragraph(part.text, theme.NOTE, flavour, Align.CENTRE)

    def picture(self, canvas: Canvas, part: Part, box: Box) -> Picture:
        """The card by itself, to be turned over or sent flying."""
        sheet, picture = Canvas(canvas.size), Picture.blank(canvas.pixels(box))
        self.card(sheet, part, Box(0, 0, box.w, box.h))
        sheet.show(picture)
        return picture

    def row(self, canvas: Canvas, part: Part, box: Box, note: str = "") -> None:
        """The words and the emblem, for a plate that is already there."""
        art, rest = box.inset(10, 8).split_x(min(box.h - 16, 96), 12)
        self.emblem(canvas, part, art)
        head, body = rest.split_y(28)
        style = theme.HEADLINE.sized(27).tinted(colour_of(part))
        end = canvas.text(title_for(part).upper(), style, (head.x, head.cy), width=head.w / 2).right
        note = note or emblems.subtitle_for(self.content, part)
        canvas.text(note, theme.NOTE, (head.right, head.cy), Align.RIGHT, head.right - end - 12)
        canvas.squeezed(" ".join(describe(self.content, part)), theme.BODY.sized(20), body, 12)


class CardScreen(Screen):
    """One card, held up over the screen. A click anywhere puts it down."""

    overlay = True

    def __init__(self, stack: Stack, painter: Painter, part: Part, note: str = "") -> None:
        self.stack, self.painter, self.part, self.note = stack, painter, part, note

    def _card(self, stage: Box) -> Box:
        return Box.around(stage.centre, *CARD_SIZE).inset(-30, -25).moved(0, -40)

    def widgets(self, stage: Box) -> list[Widget]:
        card = self._card(stage)
        return [
            Widget(name="anywhere", box=stage, focusable=False, press=self.stack.pop),
            cancel_button(Box(card.x, card.bottom + 14, card.w, 72), self.stack.pop, "Close"),
        ]

    def draw(self, canvas: Canvas) -> None:
        card = self._card(canvas.stage)
        canvas.plate(canvas.window, theme.SHADE, radius=0)
        self.painter.card(canvas, self.part, card)
        canvas.text(self.note.upper(), theme.HEADING, (card.cx, card.y - 26), Align.CENTRE, 900)
