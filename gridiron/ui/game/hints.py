"""A hint on request: the match to make, or else the button to press and why."""

from copy import deepcopy
from dataclasses import dataclass

import pygame

from gridiron.engine.actions import Verb
from gridiron.engine.events import Event
from gridiron.engine.game import Action
from gridiron.engine.state import Phase
from gridiron.ui.game.advice import advice_for
from gridiron.ui.game.gamble import Gamble
from gridiron.ui.game.huddle import PROMPT_HEIGHT, Huddle
from gridiron.ui.game.layout import Layout
from gridiron.ui.game.part import Part
from gridiron.ui.game.session import Session
from gridiron.ui.game.sideline import Sideline
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.learn.bubble import Chip, chip_box, draw_bubble, draw_ring


@dataclass(frozen=True, slots=True)
class Suggestion:
    verb: Verb
    title: str
    reason: str


class Hints(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.suggestion: Suggestion | None = None
        # Only asked where their buttons are.
        self._owners = Gamble(session), Huddle(session), Sideline(session)

    @property
    def showing(self) -> bool:
        return self.session.settings.hints and not self.session.match.over

    def hear(self, event: Event) -> None:
        self._put_away()

    def _put_away(self) -> None:
        self.suggestion, self.session.hint = None, ()

    def _toggle(self) -> None:
        session = self.session
        if self.suggestion or session.hint:
            self._put_away()
            return
        action = session.match.bot_action()
        if action.verb == Verb.HURRY and session.hurrying:
            action = _call_in_a_hurry(session)
        if action.verb == Verb.MATCH:
            session.hint = action.cards
        else:
            words = advice_for(action.verb, session.view, session.rules)
            self.suggestion = Suggestion(action.verb, *words)

    def widgets(self, layout: Layout) -> list[Widget]:
        box = chip_box(layout.strip, 1)
        return [
            Chip(name="hint", box=box, label="Hint", cap="H", key=pygame.K_h, press=self._toggle)
        ]

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        suggestion = self.suggestion
        if suggestion is None:
            return
        if suggestion.verb == Verb.HURRY and self.session.hurrying:
            self._put_away()
            return
        target = self._button(suggestion.verb, layout)
        draw_ring(canvas, target.inset(-4), theme.GOOD)
        if self.session.view.phase == Phase.CARDS:
            draw_bubble(canvas, target, suggestion.title, suggestion.reason, theme.GOOD)
        else:
            _draw_answer(canvas, layout.table.split_y(PROMPT_HEIGHT - 4)[0], suggestion)

    def _button(self, verb: Verb, layout: Layout) -> Box:
        buttons = (w for part in self._owners if part.showing for w in part.widgets(layout))
        return next((button.box for button in buttons if button.name == verb.name), layout.bar)


def _draw_answer(canvas: Canvas, box: Box, suggestion: Suggestion) -> None:
    """In the place of the question."""
    canvas.plate(box, theme.RAISED, theme.PANEL, edge=theme.GOOD, line=2)
    title = theme.HEADLINE.sized(30).tinted(theme.GOOD)
    canvas.text(suggestion.title.upper(), title, (box.cx, box.y + 22), Align.CENTRE)
    at = box.cx, box.y + 52
    canvas.text(suggestion.reason, theme.BODY.sized(19), at, Align.CENTRE, box.w - 24)


def _call_in_a_hurry(session: Session) -> Action:
    """The switch reaches the engine only with the call, so ask about a copy that has hurried."""
    trial = deepcopy(session.match)
    trial.act(Action(Verb.HURRY))
    return trial.bot_action()
