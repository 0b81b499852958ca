"""The kicks and the clock plays, along the bottom. Each waits out of sight until its time comes."""

from collections.abc import Callable
from functools import partial

from gridiron.engine.actions import Verb
from gridiron.engine.clock import is_late, snap_clock
from gridiron.engine.events import Event
from gridiron.engine.game import Action
from gridiron.engine.state import QUARTERS, Phase, Stage
from gridiron.story.terms import clock_text, counted
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.screens.game.briefing import CHIP_HEIGHT, Briefing, draw_line, kick_briefing
from gridiron.ui.screens.game.kicking import opening_odds
from gridiron.ui.screens.game.layout import BAR_BUTTON_WIDTH, Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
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
OTHER_CALLS = "other calls"


def timely_calls(session: Session) -> list[Verb]:
    """Those that the down or the clock gives a reason to think of."""
    view, rules = session.view, session.rules
    wanted = {Verb.HURRY}
    if view.down == rules.downs:
        wanted.update(FOURTH_DOWN_KICKS)
    if view.period > QUARTERS:
        wanted.add(Verb.FIELD_GOAL)
    if is_late(view, rules):
        wanted.update(set(CALLS) - {Verb.PUNT})
    return [verb for verb in CALLS if verb in wanted and session.allows(verb)]


class Sideline(Part):
    """While the player is `advised`, every call is shown, since any may be the one pointed to."""

    def __init__(self, session: Session, advised: Callable[[], bool]) -> None:
        super().__init__(session)
        self._advised = advised
        self._asked = False

    @property
    def showing(self) -> bool:
        view = self.session.view
        before_snap = view.phase in (Phase.CALL, Phase.GUESS, Phase.WATCH)
        return before_snap and view.stage == Stage.SCRIMMAGE

    @property
    def _folded(self) -> bool:
        return self.session.view.phase == Phase.CALL and not (self._asked or self._advised())

    def hear(self, event: Event) -> None:
        self._asked = False

    def take_key(self, key: Key) -> bool:
        """A call answers to its key even while it is out of sight."""
        verb = next((verb for verb, (_, its) in CALLS.items() if its == key), None)
        if verb is None or not self._folded or not self.session.allows(verb):
            return False
        self._deed(verb)()
        return True

    def _places(self, layout: Layout) -> dict[Verb, Box]:
        row = layout.bar.inset(0, 4)
        verbs = list(CALLS) if self.session.view.phase == Phase.CALL else [Verb.TIMEOUT]
        if self._folded:
            verbs, row = timely_calls(self.session), row.split_x(BAR_BUTTON_WIDTH, theme.GAP)[1]
            row = row.split_x(min(row.w, len(verbs) * (WIDEST_BUTTON + theme.GAP)))[0]
        return dict(zip(verbs, row.columns(len(verbs), theme.GAP, WIDEST_BUTTON), strict=True))

    def widgets(self, layout: Layout) -> list[Widget]:
        buttons: list[Widget] = [self._other_calls(layout)] if self._folded else []
        for verb, box in self._places(layout).items():
            lowered = verb in FOURTH_DOWN_KICKS and self._briefing()
            place = box.inset(0, -4).split_y(CHIP_HEIGHT, 2)[1] if lowered else box
            buttons.append(self._button(verb, place))
        return buttons

    def _other_calls(self, layout: Layout) -> Button:
        """It lies where Big Play was, so that one press too many costs nothing."""
        return Button(
            name=OTHER_CALLS,
            box=layout.bar.inset(0, 4).split_x(BAR_BUTTON_WIDTH)[0],
            label="Other calls",
            note="Kicks and the clock",
            key=Key.O,
            size=24,
            press=partial(setattr, self, "_asked", True),
        )

    def _briefing(self) -> Briefing | None:
        """It lies over the kicks."""
        view = self.session.view
        return kick_briefing(view, self.session.rules) if view.phase == Phase.CALL else None

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        kicks = [box for verb, box in self._places(layout).items() if verb in FOURTH_DOWN_KICKS]
        if kicks and (briefing := self._briefing()):
            first, last = kicks[0], kicks[-1]
            draw_line(
                canvas, briefing, Box(first.x, first.y - 4, last.right - first.x, CHIP_HEIGHT)
            )

    def _deed(self, verb: Verb) -> Callable[[], None]:
        session = self.session
        return session.toggle_hurry if verb == Verb.HURRY else partial(session.act, Action(verb))

    def _button(self, verb: Verb, box: Box) -> Button:
        session = self.session
        label, key = CALLS[verb]
        kick_now = verb in FOURTH_DOWN_KICKS and session.view.down == session.rules.downs
        button = Button(
            name=verb.name,
            box=box,
            label=label,
            note=self._note(verb),
            key=key,
            size=24,
            enabled=session.allows(verb),
            tone=Tone.BLUE if kick_now else Tone.PLAIN,
            press=self._deed(verb),
        )
        if verb == Verb.HURRY:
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
            case Verb.PUNT if not allowed:
                return "Not in overtime"
            case Verb.KNEEL if view.clockless:
                return "Waste a down"
            case Verb.HURRY | Verb.TIMEOUT | Verb.SPIKE if view.clockless:
                return "No clock"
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
