"""The coach among the buttons: its own two, its figures on the game's, and its switch."""

from collections.abc import Callable
from functools import partial

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Button, Chip, Tone, Widget, chip_box, draw_ring
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.game.big_play import BigPlayButtons
from gridiron.ui.screens.game.coach.advice_feed import AdviceFeed
from gridiron.ui.screens.game.coach.verdict import SAME, CoachVerdict, RankedChoice, fine
from gridiron.ui.screens.game.huddle import Huddle, Tile, button_name
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.sideline import Sideline

# The settings that a key turns on and off in a game.
SWITCHES = {Key.C: "coach", Key.W: "win_chance"}
SWITCH_SIZE = (104, 26)
TAG = theme.LABEL.sized(17)
TAG_HEIGHT = 18
# The tiles of a whole playbook leave less room.
SMALL_TAG = theme.LABEL.sized(15)
SMALL_TAG_HEIGHT = 16
# A tile's key is in its top right corner.
KEY_ROOM = 68


class Buttons(Part):
    """`toggle` turns a setting over, and stores it."""

    def __init__(self, advice_feed: AdviceFeed, toggle: Callable[[str], None]) -> None:
        super().__init__(session := advice_feed.session)
        self.advice_feed, self._toggle = advice_feed, toggle
        # Only asked where their buttons are.
        self._owners = BigPlayButtons(session), Huddle(session), Sideline(session, lambda: True)

    def _switch(self, name: str) -> None:
        if name == "coach":
            self.advice_feed.drop_hint()
        self._toggle(name)

    def take_key(self, key: Key) -> bool:
        if key in SWITCHES:
            self._switch(SWITCHES[key])
        return key in SWITCHES

    def widgets(self, layout: Layout) -> list[Widget]:
        advice_feed, settings, panel = self.advice_feed, self.session.settings, layout.coach
        hint = Chip(
            name="hint",
            box=chip_box(layout.strip, 1),
            label="Hint",
            cap="H",
            key=Key.H,
            enabled=advice_feed.absent or not settings.coach,
            press=advice_feed.toggle_hint,
        )
        switch = Chip(
            name="coach",
            box=Box(panel.right - 8 - SWITCH_SIZE[0], panel.y + 7, *SWITCH_SIZE),
            label="Turn off" if settings.coach else "Keep on" if advice_feed.hinting else "Turn on",
            cap="C",
            key=Key.C,
            press=partial(self._switch, "coach"),
        )
        offered = ((hint, settings.hints), (switch, panel.h > 0))
        return [chip for chip, showing in offered if showing and not self.session.match.over]

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if verdict := self.advice_feed.verdict:
            state = layout, verdict, len(self.session.match.events)
            canvas.still("coach's tags", state, lambda: self._draw(canvas, layout, verdict))

    def _draw(self, canvas: Canvas, layout: Layout, verdict: CoachVerdict) -> None:
        shown = (widget for part in self._owners if part.showing for widget in part.widgets(layout))
        buttons = {button.name: button for button in shown}
        if best := buttons.get(button_name(verdict.action)):
            draw_ring(canvas, best.box.inset(-4), theme.GOOD)
        for choice in verdict.choices if verdict.choices[1:] else ():
            if button := buttons.get(button_name(choice.action)):
                _draw_tag(canvas, button, verdict, choice)


def _draw_tag(canvas: Canvas, button: Widget, verdict: CoachVerdict, choice: RankedChoice) -> None:
    """On whichever edge of the button has nothing to cover."""
    figure, box = fine(choice.chance), button.box
    small = isinstance(button, Tile) and button.notes is not None
    style = SMALL_TAG if small else TAG
    words = f"{figure}: {SAME.upper()}" if verdict.is_level(choice) else f"WIN {figure}"
    width = canvas.measure(words, style) + 18
    tag = Box.around((max(box.cx, box.x + width / 2), box.bottom), width, TAG_HEIGHT)
    if small:
        tag = Box.around((box.cx, box.bottom + 2), width, SMALL_TAG_HEIGHT)
    elif isinstance(button, Tile):
        tag = Box.around((box.right - KEY_ROOM - width / 2, box.y + 3), width, TAG_HEIGHT)
    if choice == verdict.choices[0]:
        canvas.plate(tag, theme.GOOD, radius=5)
        ink: theme.Colour = theme.NIGHT
    else:
        ink = theme.BAD if choice.worse else theme.TEXT
        canvas.plate(tag, theme.NIGHT, radius=5, edge=ink)
    canvas.text(words, style.tinted(ink), tag.centre, Align.CENTRE)


def coach_switch(box: Box, preferences: Preferences) -> Button:
    on = preferences.settings.coach
    return Button(
        name="coach",
        box=box,
        label="Turn the coach off" if on else "Turn the coach on",
        note="Advised games stay out of your progress" if on else "It is off, so your games count",
        key=Key.C,
        size=22,
        tone=Tone.BLUE if on else Tone.PLAIN,
        press=partial(preferences.toggle, "coach"),
    )
