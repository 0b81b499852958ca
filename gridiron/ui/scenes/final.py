"""The finished game in review, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from gridiron.match.lifetime import help_notes
from gridiron.match.match import Match
from gridiron.match.replay import Replay
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.panels import page_of
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.learn.explained import Explained
from gridiron.ui.scenes.common import verdict
from gridiron.ui.scenes.sheet import Sheet
from gridiron.ui.wording import DOT

if TYPE_CHECKING:
    from gridiron.ui.app import App

WIDEST_BUTTON = 380
TONES = {"review": Tone.BLUE}


class FinalScene(Explained):
    def __init__(self, app: "App", match: Match) -> None:
        self.app, self.match, self.sheet = app, match, Sheet(app, match)
        self.sheet.setup = DOT.join([self.sheet.setup, *help_notes(match.marks)])

    def take_key(self, key: int) -> bool:
        if key == pygame.K_ESCAPE:
            self.app.leave_game()
        return key == pygame.K_ESCAPE

    def widgets(self, stage: Box) -> list[Widget]:
        app, match = self.app, self.match
        choices: tuple[tuple[str, str, int, Callable[[], object]], ...] = (
            ("again", "New game", pygame.K_n, partial(app.new_game, match)),
            ("same deals", "Same deals", pygame.K_a, partial(app.play_again, match)),
            ("review", "Review", pygame.K_r, lambda: app.show_review(Replay.of(match))),
            ("replay", "Watch replay", pygame.K_w, partial(app.watch_replay, match)),
            ("code", "Game code", pygame.K_c, partial(app.show_code, match)),
            ("title", "Title screen", pygame.K_ESCAPE, app.show_title),
        )
        if app.organizer is not None:
            choices = (("onward", app.way_out, pygame.K_RETURN, app.leave_game), *choices[2:4])
        places = page_of(stage)[1].columns(len(choices), GAP, WIDEST_BUTTON)
        buttons = [
            Button(
                name=name,
                box=place,
                label=label,
                key=key,
                tone=Tone.PRIMARY if place is places[0] else TONES.get(name, Tone.PLAIN),
                size=24,
                press=press,
            )
            for (name, label, key, press), place in zip(choices, places, strict=True)
        ]
        return [*buttons, *super().widgets(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.sheet.draw(canvas, *verdict(self.match))
