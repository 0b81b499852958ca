"""The game screen: its parts, put together."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from gridiron.ui.coach.buttons import Buttons
from gridiron.ui.coach.counsel import Counsel
from gridiron.ui.coach.gauge import Gauge
from gridiron.ui.coach.panel import Panel
from gridiron.ui.game.backdrop import Backdrop
from gridiron.ui.game.banner import Banner
from gridiron.ui.game.explainer import Explainer
from gridiron.ui.game.field import Field
from gridiron.ui.game.flights import Flights
from gridiron.ui.game.gamble import Gamble
from gridiron.ui.game.huddle import Huddle
from gridiron.ui.game.ladder import Ladder
from gridiron.ui.game.layout import Layout, lay_out
from gridiron.ui.game.links import Links
from gridiron.ui.game.log import Log
from gridiron.ui.game.part import Part
from gridiron.ui.game.preview import Preview
from gridiron.ui.game.recap import Recap
from gridiron.ui.game.scoreboard import Scoreboard
from gridiron.ui.game.session import Session
from gridiron.ui.game.sideline import Sideline
from gridiron.ui.game.table import Table
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.scene import Scene
from gridiron.ui.kit.widgets import Button, Widget, main_button
from gridiron.ui.learn.firsts import Firsts
from gridiron.ui.learn.help import help_button
from gridiron.ui.scenes.common import setup_text, verdict
from gridiron.ui.scenes.pause import PauseScene
from gridiron.ui.sound.soundtrack import Soundtrack
from gridiron.ui.workbar import TellsOfWorker

if TYPE_CHECKING:
    from gridiron.ui.app import App

# From the back of the screen to the front.
PARTS = (
    Backdrop,
    Scoreboard,
    Field,
    Flights,
    Ladder,
    Recap,
    Log,
    Firsts,
    Preview,
    Table,
    Gamble,
    Links,
    Huddle,
    Sideline,
)
# These lie over the coach's parts too.
FRONT_PARTS = (Banner, Explainer)
MENU_WIDTH = 124


class GameScene(Scene, TellsOfWorker):
    def __init__(self, app: "App", session: Session, coached: bool = True) -> None:
        self.app, self.session = app, session
        self.parts: list[Part] = [part(session) for part in PARTS]
        self.counsel = counsel = Counsel(session, app.worker) if coached else None
        if counsel:
            self.parts += [Gauge(counsel), Panel(counsel), Buttons(counsel, app.preferences.toggle)]
        self.parts += [part(session) for part in FRONT_PARTS]
        session.listeners += [part.hear for part in self.parts]
        # A tip that has been seen is a setting.
        session.listeners.append(lambda event: app.save_settings())
        table = next(part for part in self.parts if isinstance(part, Table))
        self.soundtrack = Soundtrack(session, table, app.preferences.speaker)

    def _showing(self) -> list[Part]:
        """A tip takes the whole of its column, unless a hint is asked for."""
        showing = [part for part in self.parts if part.showing]
        hinting = self.counsel and self.counsel.hinting
        tip = not hinting and any(isinstance(part, Firsts) for part in showing)
        return [part for part in showing if not isinstance(part, (Log, Panel) if tip else Firsts)]

    def _lay_out(self, stage: Box) -> Layout:
        with_chance = self.counsel is not None and self.session.settings.win_chance
        coach_height = sum(part.height for part in self._showing() if isinstance(part, Panel))
        return lay_out(stage, with_chance, coach_height)

    def take_key(self, key: int) -> bool:
        return any(part.take_key(key) for part in self._showing())

    def widgets(self, stage: Box) -> list[Widget]:
        layout = self._lay_out(stage)
        widgets = [widget for part in self._showing() for widget in part.widgets(layout)]
        if self.session.match.over:
            place = Box.around((layout.table.cx, layout.table.bottom - 20), 340, 68)
            show = partial(self.app.show_final, self.session.match)
            widgets.append(main_button(place, "Box score", show, name="box score"))
        place = layout.menu.split_x(-MENU_WIDTH)[1]
        menu = Button(
            name="menu",
            box=place,
            label="Pause",
            # With cards in the hand, Esc puts them down.
            key=None if self.session.chain else pygame.K_ESCAPE,
            size=22,
            press=self._open_menu,
        )
        return [*widgets, help_button(layout.strip, self.app.show_help), menu]

    def _open_menu(self) -> None:
        self.app.stack.push(PauseScene(self.app, self.session))

    def crowd(self) -> int:
        return self.soundtrack.follow()

    def draw(self, canvas: Canvas) -> None:
        if self.counsel:
            self.counsel.follow(canvas)
        layout, match = self._lay_out(canvas.stage), self.session.match
        for part in self._showing():
            part.draw(canvas, layout)
        note = "Practice: not counted" if self.app.practice is match else setup_text(match)
        note = note if self.app.saving else "Not being saved"
        style = theme.LABEL.sized(19).tinted(theme.MUTED if self.app.saving else theme.BAD)
        at = layout.menu.x + 6, layout.menu.cy
        canvas.text(note.upper(), style, at, width=layout.menu.w - MENU_WIDTH - 16)
        if match.over and not self.session.suspense:
            words, colour = verdict(match)
            at = layout.table.cx, layout.table.cy - 20
            canvas.text(words, theme.HEADLINE.sized(110).tinted(colour), at, Align.CENTRE)

    def draw_over(self, canvas: Canvas) -> None:
        layout = self._lay_out(canvas.stage)
        for part in self._showing():
            part.draw_over(canvas, layout)
