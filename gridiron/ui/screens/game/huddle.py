"""The choices between plays: large tiles where the cards were."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gridiron.engine.actions import Verb
from gridiron.engine.events import Event
from gridiron.engine.game import Action
from gridiron.engine.state import Call, Phase, on_offense
from gridiron.story.terms import members
from gridiron.ui.art.diagrams import Drawing, call_drawing, diagram, guess_drawing
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Button, Look, Tone, Widget, draw_keycap, keycap_width
from gridiron.ui.screens.game.briefing import (
    BAND_HEIGHT,
    Briefing,
    draw_band,
    kick_briefing,
    snap_briefing,
)
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.play_notes import PlayNotes, is_plain, notes_for
from gridiron.ui.screens.game.play_tile import draw_play_tile, tile_places
from gridiron.ui.screens.game.prompts import PROMPTS, PromptOption, clock_warning, prompt_for
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.learn.tips import draw_bubble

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
# For the rest of the playbook, in its order.
PLAYBOOK_KEYS = tuple(map(Key.of, "12345678"))
KICKS = (Call.KICKOFF, Call.PUNT, Call.FIELD_GOAL)
PROMPT_HEIGHT = 76
# A whole playbook needs the room.
LOW_PROMPT_HEIGHT = 52
TILE_WIDTH = 540
TILE_HEIGHT = 170
BOARD_SHARE = 0.28
NO_EDGE = Briefing("No edge", (), "Ratings, home field and weather change nothing here.")


def button_name(action: Action) -> str:
    """The name of the widget that takes an action other than a match."""
    return f"call {action.name}" if action.name else action.verb.name


@dataclass(kw_only=True)
class Tile(Button):
    drawing: Drawing
    briefing: Briefing | None = None
    # Whether it, or the tile beside it, has a briefing to make room for.
    crowded: bool = False
    # Those of a call or a guess. They are on its face if it has no `note`.
    notes: PlayNotes | None = None
    pointed: Callable[["Tile"], None]

    def draw(self, canvas: Canvas, look: Look) -> None:
        face = self.box, self.label, self.note, self.briefing, self.crowded, self.notes
        state = face, self.drawing, self.key, look.hovered, look.focused, self.enabled
        canvas.still(f"tile {self.name}", state, lambda: self._draw_afresh(canvas, look))
        if look.hovered or look.focused:
            self.pointed(self)

    def _draw_afresh(self, canvas: Canvas, look: Look) -> None:
        ink, note_ink = self.draw_base(canvas, look)
        if self.notes and not self.note:
            head = self.drawing, self.label, self.key
            draw_play_tile(canvas, self.box, head, self.notes, self.briefing, note_ink)
            return
        inside = self.box.inset(12)
        if self.crowded:
            inside, band = self.box.inset(7, 6).split_y(-BAND_HEIGHT, 4)
            draw_band(canvas, self.briefing or NO_EDGE, band)
        board, words = inside.split_x(min(inside.h, inside.w * BOARD_SHARE), 16)
        canvas.plate(board, theme.WELL, theme.PANEL, radius=7)
        canvas.picture(diagram(self.drawing, canvas.px(board.w - 16)), board.centre)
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
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pointed: Tile | None = None
        # A tile that turns up under a resting pointer has no bubble until the pointer has left.
        self._resting: str | None = None
        self._fresh = True

    @property
    def showing(self) -> bool:
        return self.session.view.phase in PROMPTS

    @property
    def _has_playbook(self) -> bool:
        """Whether the choice is more than that of a plain run or pass."""
        view = self.session.view
        return view.phase in (Phase.CALL, Phase.GUESS) and not is_plain(view, self.session.rules)

    def hear(self, event: Event) -> None:
        self._fresh = True

    def widgets(self, layout: Layout) -> list[Widget]:
        options, spare = prompt_for(self.session).options, iter(PLAYBOOK_KEYS)
        tiles = [self._tile(it, KEYS.get(it.action.verb) or next(spare)) for it in options]
        crowded = any(tile.briefing for tile in tiles)
        if self._has_playbook:
            boxes = tile_places(layout.table.split_y(LOW_PROMPT_HEIGHT)[1], len(tiles))
        else:
            room = layout.table.split_y(PROMPT_HEIGHT)[1]
            height = min(room.h, TILE_HEIGHT + 20) if crowded else min(room.h - 8, TILE_HEIGHT)
            boxes = Box.around(room.centre, room.w, height).columns(len(tiles), 20, TILE_WIDTH)
        for tile, box in zip(tiles, boxes, strict=True):
            tile.box, tile.crowded = box, crowded
        return [*tiles]

    def _tile(self, option: PromptOption, key: Key) -> Tile:
        view, rules, number = self.session.view, self.session.rules, option.number
        drawing, notes = Drawing(option.action.verb.name.lower()), None
        if number is not None:
            drawing = (call_drawing if on_offense(view) else guess_drawing)(rules.playbook, number)
            notes = notes_for(view, rules, number) if self._has_playbook else None
        return Tile(
            name=button_name(option.action),
            box=Box(),
            drawing=drawing,
            briefing=self._briefing(option),
            notes=notes,
            label=option.label,
            note=option.note,
            key=key,
            tone=Tone.BLUE,
            press=partial(self.session.act, option.action),
            pointed=partial(setattr, self, "_pointed"),
        )

    def _briefing(self, option: PromptOption) -> Briefing | None:
        view, rules, number = self.session.view, self.session.rules, option.number
        if number is None:
            watching = view.phase == Phase.WATCH and view.formation in KICKS
            kicking = watching or option.action.verb == Verb.KICKOFF
            return kick_briefing(view, rules) if kicking else None
        # A guess is briefed on the first call that it covers.
        call = number if on_offense(view) else members(rules.playbook.guesses[number].covers)[0]
        return snap_briefing(view, rules, rules.playbook.calls[call])

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """All that there is to say of the tile under the pointer, or in focus."""
        tile, self._pointed = self._pointed, None
        if self._fresh or tile is None:
            self._fresh, self._resting = False, tile.name if tile else None
        self.session.explaining = False
        if tile is None or tile.notes is None or tile.name == self._resting:
            return
        self.session.explaining = True
        lines = list(tile.notes.details)
        if briefing := tile.briefing:
            effects = ", ".join([briefing.heading, *(it.words for it in briefing.effects)])
            lines.append(f"{effects}. {briefing.sources}.")
        # It opens upwards from the prompt, so as to hide no choice.
        below = Box(tile.box.x, layout.table.y + 10, tile.box.w, canvas.window.h)
        draw_bubble(canvas, below, tile.label, "\n".join(lines), theme.GOLD)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        prompt, box, low = prompt_for(self.session), layout.table, self._has_playbook
        style, down = theme.HEADLINE.sized(28 if low else 34), 11 if low else 22
        canvas.text(prompt.title.upper(), style, (box.cx, box.y + down), Align.CENTRE)
        at = box.cx, box.y + (37 if low else 56)
        if warning := clock_warning(self.session):
            style = theme.STRONG.tinted(theme.NIGHT)
            canvas.plate(
                Box.around(at, canvas.measure(warning, style) + 28, 24 if low else 28),
                theme.BAD,
                radius=6,
            )
            canvas.text(warning, style, at, Align.CENTRE)
        else:
            canvas.text(prompt.advice, theme.BODY.sized(19), at, Align.CENTRE, box.w)
