"""A game that is still to come, and the ways to play or simulate it."""

from collections.abc import Callable
from functools import partial

from gridiron.league.model import LeagueGame
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Tone, Widget, back_button
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.matchup import draw_matchup

SIZE = (980, 560)


def _places(stage: Box) -> tuple[Box, Box]:
    return Box.around(stage.centre, *SIZE).inset(24, 20).split_y(-62, 16)


class PreviewScreen(Screen):
    overlay = True

    def __init__(self, franchise: Franchise, game: LeagueGame) -> None:
        self.franchise, self.game = franchise, game

    def _choices(self) -> list[tuple[str, str, Key, Callable[[], object]]]:
        franchise, now, game = self.franchise, self.franchise.now, self.game
        if game.week > now.status.week:
            reach = partial(franchise.simulate_through, game.week - 1)
            return [("reach", f"Simulate up to week {game.week}", Key.G, reach)]
        simulate = "simulate", "Simulate", Key.G, partial(franchise.simulate_game, game)
        if now.begun not in (None, game):
            return [simulate]
        if now.begun or now.player in game.teams:
            label = "Resume" if now.begun else "Play"
            return [simulate, ("play", label, Key.ENTER, partial(franchise.play, game))]
        return [
            *(
                (
                    f"play {team}",
                    f"Play as {now.teams[team].name}",
                    key,
                    partial(franchise.play, game, team),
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
            back_button(row, self.franchise.nav.stack.pop),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(Box.around(canvas.stage.centre, *SIZE))
        draw_matchup(canvas, _places(canvas.stage)[0], self.franchise.now, self.game)
