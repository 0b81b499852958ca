"""A stage: the real game screen, with the team on the bench and the goal in the coach's place."""

from dataclasses import replace
from functools import partial

from gridiron.engine.events import Event, Matched
from gridiron.engine.state import lead_of
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.run import Status
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import Answer
from gridiron.ui.kit.widgets import Button, main_button
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.game import moments
from gridiron.ui.screens.game.layout import Layout, lay_out
from gridiron.ui.screens.game.moments import Banner
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.perk_rail import PerkRail
from gridiron.ui.screens.game.play_card import PlayCard
from gridiron.ui.screens.game.screen import GameScreen
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.gauntlet.bench import Bench
from gridiron.ui.screens.gauntlet.cards import Painter
from gridiron.ui.screens.gauntlet.page import ROSTER, RunNavigator
from gridiron.worker.client import Worker

GOAL_HEIGHT = 52
PAUSED = "Your run is saved after every move, so you can leave now and resume this very play."


class LowBanner(Banner):
    """It keeps off the bench, and leaves a chain's moment to the stars who made it pay."""

    def _words(self, event: Event) -> str | None:
        return None if isinstance(event, Matched) else super()._words(event)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        super().draw_over(canvas, replace(layout, field=layout.field.moved(0, moments.HEIGHT)))


class StageScreen(GameScreen):
    def __init__(
        self, router: RunNavigator, saved: SavedRun, games: SavedGames, worker: Worker
    ) -> None:
        self.router, self.saved, self.run = router, saved, saved.run
        session = Session(saved.kick_off(), router.preferences.settings, games.keep)
        super().__init__(router.nav, router.preferences, games, worker, session, coached=False)
        lineup, painter = self.run.lineup(), Painter(self.run.content, saved.team.colours)
        self.bench = Bench(session, lineup, painter, partial(router.show_team, ROSTER))
        own: dict[type[Part], Part] = {PerkRail: self.bench, Banner: LowBanner(session)}
        self.parts = [own.get(type(part), part) for part in self.parts]
        session.listeners += [part.hear for part in own.values()]
        card = next(part for part in self.parts if isinstance(part, PlayCard))
        card.foremost = {name for part in lineup.parts for name in part.perks}
        self._lead = lead_of(session.view, session.view.holder)

    def _lay_out(self, stage: Box) -> Layout:
        return lay_out(stage, coach_height=GOAL_HEIGHT)

    def _caption(self) -> str:
        return f"Stage {self.run.stage + 1} of {len(self.run.content.stages)}"

    def _verdict(self) -> tuple[str, theme.Colour]:
        if self.saved.run.results[-1].won:
            return "BOSS BEATEN!" if self.run.boss_at(self.run.stage) else "STAGE WON!", theme.GOLD
        return "A TIE LOSES" if self._lead == 0 else "STAGE LOST", theme.TEXT

    def _way_on(self, place: Box) -> Button:
        labels = {Status.CHOOSING: "Choose a reward", Status.PLAYING: "To the rematch"}
        label = labels.get(self.saved.run.status, "See the run")
        return main_button(place, label, self.router.carry_on, name="onward")

    def _open_menu(self) -> None:
        answers = (
            Answer("Resume", Key.ENTER),
            Answer("Map", Key.M, self.router.show_map),
            Answer("Settings", Key.S, self.nav.show_settings),
            Answer("Title", Key.T, self.nav.show_title),
        )
        self.nav.tell("Paused", PAUSED if self.games.saving else "This run is not saved.", answers)

    def draw(self, canvas: Canvas) -> None:
        if not self.session.suspense:
            self._lead = lead_of(self.session.view, self.session.view.holder)
        super().draw(canvas)
        box, lead = self._lay_out(canvas.stage).coach, self._lead
        colour = theme.GOOD if lead > 0 else theme.BAD
        canvas.plate(box, theme.PANEL, theme.WELL, edge=colour, line=2)
        words, tag = box.inset(10, 7).split_x(-84, 6)
        style = theme.HEADING.sized(20)
        canvas.text("TO WIN: FINISH AHEAD", style, (words.x, words.cy - 10), width=words.w)
        stakes = "A tie is a loss" if self.run.rematches else "Even a tie ends the run"
        canvas.text(stakes, theme.NOTE.sized(17), (words.x, words.cy + 11), width=words.w)
        standing = f"{'UP' if lead > 0 else 'DOWN'} {abs(lead)}" if lead else "TIED"
        canvas.plate(tag, colour, radius=6)
        canvas.text(
            standing, theme.HEADING.tinted(theme.NIGHT), tag.centre, Align.CENTRE, tag.w - 8
        )
