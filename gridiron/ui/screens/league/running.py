"""Simulating: a game between one frame and the next, so that the window stays alive."""

import time
from collections.abc import Callable

from gridiron.errors import InputError
from gridiron.league.elsewhere import NotYetError, RunnerElsewhere
from gridiron.league.games import interpreted
from gridiron.league.model import LeagueGame, week_name
from gridiron.ui.backend import abilities, background
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.widgets import Button, Widget
from gridiron.ui.screens.league.franchise import Franchise

SIZE = (640, 250)
# A run of up to a week's games has this long before its progress is shown, which would only flash.
WEEK_GAMES, HEAD_START_SECONDS = 8, 0.3


class RunningScreen(Screen):
    overlay = True

    def __init__(
        self, franchise: Franchise, wanted: Callable[[LeagueGame], bool], count: int
    ) -> None:
        self.franchise, self.wanted, self.count = franchise, wanted, count
        self.week = franchise.now.status.week
        self.done = 0
        self.latest = ""
        self._seen = False
        # A game would hold up a browser's page for too long.
        self._elsewhere = None if abilities.DESKTOP else RunnerElsewhere(background.submit)

    def start(self) -> None:
        self.franchise.nav.stack.push(self)
        if self.count <= WEEK_GAMES:
            self._run(HEAD_START_SECONDS)

    def _run(self, seconds: float) -> None:
        """Simulate at least one game, and go back to the hub after the last."""
        deadline = time.perf_counter() + seconds
        try:
            while self._step():
                if time.perf_counter() >= deadline:
                    return
        except NotYetError:
            return
        except InputError as error:
            self.franchise.report(error)
        else:
            self.franchise.show_hub()

    def _step(self) -> bool:
        """Simulate a game, and say whether there are more."""
        league, now = self.franchise.league, self.franchise.now
        games = [
            game
            for game in league.pending()
            if game.season == now.status.season and self.wanted(game)
        ]
        if not games:
            return False
        # The player's game is the last of its week, so that stopping is likely to spare it.
        due = min(games, key=lambda each: now.player in each.teams)
        game = league.simulate_game(due.id, self._elsewhere or interpreted)
        scores = (f"{now.teams[team].name} {game.score_for(team)[0]}" for team in game.teams)
        self.done, self.week, self.latest = self.done + 1, game.week, ", ".join(scores)
        return self.done < self.count

    def widgets(self, stage: Box) -> list[Widget]:
        box = Box.around(stage.centre, *SIZE).inset(28).split_y(-56)[1].split_x(-180)[1]
        stop = self.franchise.show_hub
        return [Button(name="stop", box=box, label="Stop", key=Key.ESCAPE, press=stop)]

    def draw(self, canvas: Canvas) -> None:
        panel = Box.around(canvas.stage.centre, *SIZE)
        canvas.overlay(panel)
        box = panel.inset(28)
        canvas.text("SIMULATING", theme.HEADLINE, (box.x, box.y + 16))
        style = theme.HEADING.tinted(theme.GOLD)
        canvas.text(week_name(self.week).upper(), style, (box.right, box.y + 18), Align.RIGHT)
        canvas.meter(Box(box.x, box.y + 56, box.w, 18), self.done / max(1, self.count))
        canvas.text(self.latest, theme.STRONG, (box.x, box.y + 102), width=box.w - 170)
        progress = f"{self.done} of {self.count}"
        canvas.text(progress, theme.QUIET, (box.right, box.y + 102), Align.RIGHT)
        canvas.text("Each result is saved as it comes.", theme.QUIET, (box.x, box.bottom - 28))

    def draw_over(self, canvas: Canvas) -> None:
        if self.franchise.nav.stack.top is not self:
            return
        if self._elsewhere and self._elsewhere.busy:
            return
        canvas.moving = True
        if self._seen:
            self._run(0)
        self._seen = True
