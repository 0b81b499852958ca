"""Between plays: the kicks and the clock plays, along the bottom."""

from functools import partial

from gridiron.engine.actions import Verb
from gridiron.engine.clock import snap_clock
from gridiron.engine.game import Action
from gridiron.engine.state import LAST_DOWN, Phase, Stage
from gridiron.story.terms import clock_text, counted
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.screens.game.briefing import CHIP_HEIGHT, Briefing, draw_line, kick_briefing
from gridiron.ui.screens.game.kicking import opening_odds
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.wording import percent

CALLS = {
    Verb.PUNT: ("Punt", Key.U),
    Verb.FIELD_GOAL: ("Field goal", Key.F),
    Verb.HAIL_MARY: ("Hail Mary", Key.M),
    Verb.KNEEL: ("Kneel", Key.K),
    Verb.SPIKE: ("Spike", Key.S),
    Verb.HURRY: ("Hurry-up", Key.Y),
    Verb.TIMEOUT: ("Timeout", Key.T),
}
FOURTH_DOWN_KICKS = (Verb.PUNT, Verb.FIELD_GOAL)
WIDEST_BUTTON = 220


def _places(layout: Layout, count: int) -> list[Box]:
    return layout.bar.inset(0, 4).columns(count, theme.GAP, WIDEST_BUTTON)


class Sideline(Part):
    @property
    def showing(self) -> bool:
        view = self.session.view
        before_snap = view.phase in (Phase.CALL, Phase.GUESS, Phase.WATCH)
        return before_snap and view.stage == Stage.SCRIMMAGE

    def widgets(self, layout: Layout) -> list[Widget]:
        verbs = list(CALLS) if self.session.view.phase == Phase.CALL else [Verb.TIMEOUT]
        boxes = _places(layout, len(verbs))
        if self._briefing():
            boxes[:2] = (box.inset(0, -4).split_y(CHIP_HEIGHT, 2)[1] for box in boxes[:2])
        return [self._button(verb, box) for verb, box in zip(verbs, boxes, strict=True)]

    def _briefing(self) -> Briefing | None:
        """It lies over the two kicks."""
        view = self.session.view
        return kick_briefing(view, self.session.rules) if view.phase == Phase.CALL else None

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if briefing := self._briefing():
            punt, goal = _places(layout, len(CALLS))[:2]
            draw_line(canvas, briefing, Box(punt.x, punt.y - 4, goal.right - punt.x, CHIP_HEIGHT))

    def _button(self, verb: Verb, box: Box) -> Button:
        session = self.session
        label, key = CALLS[verb]
        kick_now = verb in FOURTH_DOWN_KICKS and session.view.down == LAST_DOWN
        button = Button(
            name=verb.name,
            box=box,
            label=label,
            note=self._note(verb),
            key=key,
            size=24,
            enabled=session.allows(verb),
            tone=Tone.BLUE if kick_now else Tone.PLAIN,
            press=partial(session.act, Action(verb)),
        )
        if verb == Verb.HURRY:
            button.press = session.toggle_hurry
            button.tone = Tone.PRIMARY if session.hurrying else Tone.PLAIN
        return button

    def _note(self, verb: Verb) -> str:
        session = self.session
        view, rules, allowed = session.view, session.rules, session.allows(verb)
        match verb:
            case Verb.FIELD_GOAL if allowed:
                odds = percent(opening_odds(view, rules))
                if rules.kicks.cards.slots:
                    return f"{odds} + matches"
                return f"{odds} for {counted(rules.points.field_goal, 'point')}"
            case Verb.HAIL_MARY if allowed:
                return f"{percent(rules.hail_mary.touchdown_odds)} to score"
            case Verb.FIELD_GOAL | Verb.HAIL_MARY:
                return "Too far away"
            case Verb.HURRY if allowed:
                snap = clock_text(snap_clock(session.paced_view(), rules))
                return f"{'On' if session.hurrying else 'Off'} · snap {snap}"
            case Verb.HURRY:
                return "On" if view.hurry else "Late in a half"
            case Verb.TIMEOUT if allowed:
                return f"Saves {clock_text(view.clock - snap_clock(session.paced_view(), rules))}"
            case Verb.TIMEOUT:
                return "Clock stopped" if view.teams[view.holder].timeouts else "None left"
            case Verb.SPIKE:
                return "Stop the clock"
            case Verb.KNEEL:
                return "Use up time"
        return "Kick it to them"
