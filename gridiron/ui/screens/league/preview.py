"""A game that is still to come, and the ways to play or simulate it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gridiron.league import LeagueGame
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Tone, Widget, back_button
from gridiron.ui.screens.league.matchup import draw_matchup

if TYPE_CHECKING:
    from gridiron.ui.screens.league.router import Office

SIZE = (980, 560)


def _places(stage: Box) -> tuple[Box, Box]:
    return Box.around(stage.centre, *SIZE).inset(24, 20).split_y(-62, 16)


class PreviewScreen(Screen):
    overlay = True

    def __init__(self, office: "Office", game: LeagueGame) -> None:
        self.office, self.game = office, game

    def _choices(self) -> list[tuple[str, str, int, Callable[[], object]]]:
        office, now, game = self.office, self.office.now, self.game
        if game.week > now.status.week:
            reach = partial(office.simulate_through, game.week - 1)
            return [("reach", f"Simulate up to week {game.week}", Key.G, reach)]
        simulate = "simulate", "Simulate", Key.G, partial(office.simulate_game, game)
        if now.begun not in (None, game):
            return [simulate]
        if now.begun or now.player in game.teams:
            label = "Resume" if now.begun else "Play"
            return [simulate, ("play", label, Key.ENTER, partial(office.play, game))]
        return [
            *(
                (
                    f"play {team}",
                    f"Play as {now.teams[team].name}",
                    key,
                    partial(office.play, game, team),
                )
                for team, key in ((game.away, Key.DIGIT_1), (game.home, Key.DIGIT_2))
            ),
            simulate,
        ]

    def widgets(self, stage: Box) -> list[Widget]:
        row, choices = _places(stage)[1], self._choices()
        room = row.split_x(-min(row.w - BACK_WIDTH - GAP, 350 * len(choices)))[1]
        boxes = room.columns(len(choices), GAP)
        return [
            *(
                Button(
                    name=name,
                    box=box,
                    label=label,
                    key=key,
                    tone=Tone.PRIMARY if box is boxes[-1] else Tone.BLUE,
                    press=press,
                )
                for (name, label, key, press), box in zip(choices, boxes, strict=True)
            ),
            back_button(row, self.office.app.stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(Box.around(canvas.stage.centre, *SIZE))
        draw_matchup(canvas, _places(canvas.stage)[0], self.office.now, self.game)
