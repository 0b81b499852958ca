"""The finished game in review, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gridiron.match.match import Match
from gridiron.match.replay import Replay
from gridiron.match.statistics import help_notes
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.panels import page_of
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.screens.game.report import Sheet
from gridiron.ui.screens.game_wording import verdict
from gridiron.ui.screens.learn.explained import Explained
from gridiron.ui.screens.wording import DOT

if TYPE_CHECKING:
    from gridiron.ui.app import App

WIDEST_BUTTON = 380
TONES = {"review": Tone.BLUE}


class FinalScreen(Explained):
    def __init__(self, app: "App", match: Match) -> None:
        self.app, self.match, self.sheet = app, match, Sheet(app, match)
        self.sheet.setup = DOT.join([self.sheet.setup, *help_notes(match.marks)])

    def take_key(self, key: Key) -> bool:
        if key == Key.ESCAPE:
            self.app.leave_game()
        return key == Key.ESCAPE

    def widgets(self, stage: Box) -> list[Widget]:
        app, match = self.app, self.match
        choices: tuple[tuple[str, str, int, Callable[[], object]], ...] = (
            ("again", "New game", Key.N, partial(app.new_game, match)),
            ("same deals", "Same deals", Key.A, partial(app.play_again, match)),
            ("review", "Review", Key.R, lambda: app.show_review(Replay.of(match))),
            ("replay", "Watch replay", Key.W, partial(app.watch_replay, match)),
            ("code", "Game code", Key.C, partial(app.show_code, match)),
            ("title", "Title screen", Key.ESCAPE, app.show_title),
        )
        if app.organizer is not None:
            choices = (("onward", app.way_out, Key.ENTER, app.leave_game), *choices[2:4])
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
