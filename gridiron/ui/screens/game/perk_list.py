"""Every perk in play and what it does, over the game."""

import math
from functools import partial

from gridiron.engine.perk_rules import Perk
from gridiron.engine.rules import Rules
from gridiron.story.rule_words import perk_words
from gridiron.story.terms import name_words
from gridiron.ui.art import icons
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.widgets import Widget, button_row, cancel_button

WIDTH = 1120
COLUMNS, ROWS = 2, 4
PAGE = COLUMNS * ROWS
ROW_HEIGHT = 138
HEAD, FOOT, MARGIN = 52, 52, 24
NOTE = "Perks act on runs and passes, and never on kicks."


class PerkList(Screen):
    overlay = True

    def __init__(self, stack: Stack, rules: Rules) -> None:
        self.stack, self.rules, self.page = stack, rules, 0
        self.pages = math.ceil(len(rules.perks.each) / PAGE)
        self._rows = min(ROWS, math.ceil(len(rules.perks.each) / COLUMNS))

    def _sheet(self, stage: Box) -> Box:
        height = HEAD + self._rows * ROW_HEIGHT + FOOT + 2 * MARGIN + 14
        return Box.around(stage.centre, WIDTH, height)

    def _turn(self, pages: int) -> None:
        self.page += pages

    def take_key(self, key: Key) -> bool:
        """The key that opened it closes it."""
        if key == Key.V:
            self.stack.pop()
        return key == Key.V

    def widgets(self, stage: Box) -> list[Widget]:
        close, rest = self._sheet(stage).inset(MARGIN).split_y(-FOOT)[1].split_x(180)
        turns = button_row(
            rest.split_x(-430)[1].columns(2, theme.GAP),
            ("Previous", Key.PAGE_UP, partial(self._turn, -1), self.page),
            ("Next", Key.PAGE_DOWN, partial(self._turn, 1), self.page + 1 < self.pages),
            repeats=True,
        )
        paging = turns.values() if self.pages > 1 else ()
        return [cancel_button(close, self.stack.pop, "Close"), *paging]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(sheet := self._sheet(canvas.stage))
        head, rest = sheet.inset(MARGIN).split_y(HEAD)
        body, foot = rest.split_y(-FOOT, 14)
        canvas.text("PERKS IN PLAY", theme.HEADLINE, (head.x, head.y + 18))
        canvas.text(NOTE, theme.QUIET, (head.right, head.y + 18), Align.RIGHT)
        perks = self.rules.perks.each[self.page * PAGE :]
        for perk, box in zip(perks, body.grid(self._rows, COLUMNS, 8), strict=False):
            self._draw_perk(canvas, perk, box)
        if self.pages > 1:
            where = f"PAGE {self.page + 1} OF {self.pages}"
            canvas.text(where, theme.LABEL.sized(20), foot.centre, Align.CENTRE)

    def _draw_perk(self, canvas: Canvas, perk: Perk, box: Box) -> None:
        canvas.plate(box, theme.RAISED, theme.PANEL, edge=theme.EDGE)
        head, body = box.inset(14, 8).split_y(30)
        star, name = head.split_x(20, 8)
        canvas.picture(icons.star(canvas.px(20), theme.VIOLET), star.centre)
        style = theme.HEADING.tinted(theme.VIOLET)
        canvas.text(name_words(perk.name).upper(), style, (name.x, name.cy), width=name.w)
        if perk.description:
            body, note = body.split_y(-36)
            canvas.squeezed(" ".join(perk.description.split()), theme.NOTE, note)
        canvas.squeezed(perk_words(perk, self.rules), theme.BODY, body)
