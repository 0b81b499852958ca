"""Choosing the rules and difficulty that the lab starts from."""

from typing import TYPE_CHECKING

import pygame

from gridiron.advice.lab.draft import Draft
from gridiron.errors import InputError
from gridiron.rules import list_rules
from gridiron.rules.ruleset import VETERAN
from gridiron.story.terms import title_of
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.lists import Choice, Row
from gridiron.ui.kit.widgets import Widget, draw_keycap
from gridiron.ui.lab.scene import LabScene
from gridiron.ui.scenes.page import Page

if TYPE_CHECKING:
    from gridiron.ui.app import App

ABOUT = (
    "Change the yardage tables and the main settings, and a bot plays thousands of games after "
    "each edit to show what it did. Tune to the win rate that you want, save, and play it. "
    "The rules that you start from stay as they are."
)


class LabStartScene(Page):
    heading = "Rule lab"
    sheet = (1080, 690)

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.worker.start()
        self.listings = list_rules()
        names, last = [entry.name for entry in self.listings], app.settings.last_rules
        self.difficulty = app.settings.last_difficulty
        self._choose_rules(names.index(last) if last in names else 0)

    def _choose_rules(self, at: int) -> None:
        self.chosen, self.listing = at, self.listings[at]
        if self.difficulty not in self.listing.difficulties:
            self.difficulty = VETERAN

    def _choose_difficulty(self, at: int) -> None:
        self.difficulty = self.listing.difficulties[at]

    def _open(self) -> None:
        try:
            draft = Draft(self.listing.name, self.difficulty)
        except InputError as error:
            self.app.tell("These rules could not be read", str(error))
        else:
            self.app.stack.show(LabScene(self.app, draft))

    def _places(self, stage: Box) -> tuple[Box, Box, Box]:
        lists, about = self.body(stage).split_y(40)[1].split_y(358, 12)
        return *lists.split_x(700, 20), about

    def widgets(self, stage: Box) -> list[Widget]:
        rules, difficulty, _ = self._places(stage)
        levels, start = self.listing.difficulties, self.main_button(stage, "Open", self._open)
        start.enabled = not self.listing.problem
        rows = [
            Row(title_of(entry.name), "This file has a mistake", faulty=True)
            if entry.problem
            else Row(title_of(entry.name), entry.description)
            for entry in self.listings
        ]
        return [
            Choice(
                name="rules",
                box=rules,
                key=pygame.K_r,
                rows=rows,
                chosen=self.chosen,
                choose=self._choose_rules,
            ),
            Choice(
                name="difficulty",
                box=difficulty,
                key=pygame.K_d,
                rows=[Row(title_of(level)) for level in levels],
                chosen=levels.index(self.difficulty) if levels else 0,
                choose=self._choose_difficulty,
            ),
            start,
            self.back_button(stage),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rules, difficulty, about = self._places(canvas.stage)
        for label, key, box in (("START FROM", "r", rules), ("DIFFICULTY", "d", difficulty)):
            written = canvas.text(label, theme.HEADING, (box.x + 4, box.y - 22))
            draw_keycap(canvas, ord(key), (written.right + 24, written.cy))
        canvas.panel(about)
        problem = self.listing.problem
        style = theme.BODY.tinted(theme.BAD) if problem else theme.BODY.sized(20)
        canvas.paragraph(problem or ABOUT, style, about.inset(20, 16))
