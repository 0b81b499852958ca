"""The choices between plays: large tiles where the cards were, and buttons along the bottom."""

from dataclasses import dataclass
from functools import partial

from gridiron.engine.actions import Verb
from gridiron.engine.clock import snap_clock
from gridiron.engine.game import Action
from gridiron.engine.state import LAST_DOWN, Call, Phase, Stage
from gridiron.story.terms import clock_text, counted
from gridiron.ui.art.diagrams import diagram
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Button, Look, Tone, Widget, draw_keycap, keycap_width
from gridiron.ui.screens.game.briefing import (
    BAND_HEIGHT,
    CHIP_HEIGHT,
    Briefing,
    draw_band,
    draw_line,
    kick_briefing,
    snap_briefing,
)
from gridiron.ui.screens.game.kicking import opening_odds
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.prompts import PROMPTS, clock_warning, prompt_for
from gridiron.ui.screens.wording import percent

KEYS = {
    Verb.RUN: Key.R,
    Verb.PASS: Key.P,
    Verb.READY: Key.ENTER,
    Verb.KICKOFF: Key.ENTER,
    Verb.ONSIDE_KICK: Key.O,
    Verb.EXTRA_POINT: Key.ENTER,
    Verb.GO_FOR_TWO: Key.G,
    Verb.ACCEPT: Key.A,
    Verb.DECLINE: Key.D,
}
SNAPS = {Verb.RUN: Call.RUN, Verb.PASS: Call.PASS}
KICKS = (Call.KICKOFF, Call.PUNT, Call.FIELD_GOAL)
PROMPT_HEIGHT = 76
TILE_WIDTH = 540
TILE_HEIGHT = 170
BOARD_SHARE = 0.28
NO_EDGE = Briefing("No edge", (), "Ratings, home field and weather change nothing here.")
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


@dataclass(kw_only=True)
class Tile(Button):
    verb: Verb
    briefing: Briefing | None = None
    # Whether it, or the tile beside it, has a briefing to make room for.
    crowded: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        face = self.box, self.label, self.note, self.briefing, self.crowded
        state = face, look.hovered, look.focused, self.enabled
        canvas.still(f"tile {self.name}", state, lambda: self._draw_afresh(canvas, look))

    def _draw_afresh(self, canvas: Canvas, look: Look) -> None:
        ink, note_ink = self.draw_base(canvas, look)
        inside = self.box.inset(12)
        if self.crowded:
            inside, band = self.box.inset(7, 6).split_y(-BAND_HEIGHT, 4)
            draw_band(canvas, self.briefing or NO_EDGE, band)
        board, words = inside.split_x(min(inside.h, inside.w * BOARD_SHARE), 16)
        canvas.plate(board, theme.WELL, theme.PANEL, radius=7)
        canvas.picture(diagram(self.verb, canvas.px(board.w - 16)), board.centre)
        title, note = words.split_y(words.h * 0.36)
        if self.key is not None:
            title, cap = title.split_x(-keycap_width(canvas, self.key) - 8)
            draw_keycap(canvas, self.key, cap.centre)
        style = theme.Style(theme.SLANTED, 38 if self.crowded else 44, ink)
        canvas.text(self.label.upper(), style, (title.x, title.cy), width=title.w)
        canvas.paragraph(
            self.note, theme.BODY.sized(17 if self.crowded else 18).tinted(note_ink), note
        )


class Huddle(Part):
    @property
    def showing(self) -> bool:
        return self.session.view.phase in PROMPTS

    def widgets(self, layout: Layout) -> list[Widget]:
        options = prompt_for(self.session).options
        room = layout.table.split_y(PROMPT_HEIGHT)[1]
        briefings = {option.verb: self._briefing(option.verb) for option in options}
        crowded = any(briefings.values())
        height = min(room.h, TILE_HEIGHT + 20) if crowded else min(room.h - 8, TILE_HEIGHT)
        row = Box.around(room.centre, room.w, height)
        return [
            Tile(
                name=option.verb.name,
                box=box,
                verb=option.verb,
                briefing=briefings[option.verb],
                crowded=crowded,
                label=option.label,
                note=option.note,
                key=KEYS[option.verb],
                tone=Tone.BLUE,
                press=partial(self.session.act, Action(option.verb)),
            )
            for option, box in zip(options, row.columns(len(options), 20, TILE_WIDTH), strict=True)
        ]

    def _briefing(self, verb: Verb) -> Briefing | None:
        view, rules = self.session.view, self.session.rules
        if verb in SNAPS:
            return snap_briefing(view, rules, SNAPS[verb])
        watching = view.phase == Phase.WATCH and view.formation in KICKS
        return kick_briefing(view, rules) if watching or verb == Verb.KICKOFF else None

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        prompt, box = prompt_for(self.session), layout.table
        canvas.text(
            prompt.title.upper(), theme.HEADLINE.sized(34), (box.cx, box.y + 22), Align.CENTRE
        )
        at = box.cx, box.y + 56
        if warning := clock_warning(self.session):
            style = theme.STRONG.tinted(theme.NIGHT)
            canvas.plate(
                Box.around(at, canvas.measure(warning, style) + 28, 28), theme.BAD, radius=6
            )
            canvas.text(warning, style, at, Align.CENTRE)
        else:
            canvas.text(prompt.advice, theme.BODY.sized(19), at, Align.CENTRE, box.w)


def _places(layout: Layout, count: int) -> list[Box]:
    return layout.bar.inset(0, 4).columns(count, theme.GAP, WIDEST_BUTTON)


class Sideline(Part):
    """The kicks and the clock plays."""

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
