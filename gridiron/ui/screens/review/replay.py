"""A replay: the game screen, with controls for time in place of the player's choices."""

from functools import partial

from gridiron.advice.jobs import Review
from gridiron.engine.events import GameEnded
from gridiron.engine.state import Phase
from gridiron.match.replay import Playback, Replay, Stride
from gridiron.match.statistics import help_notes
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Button, Tone, Widget, button_row
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.game.backdrop import Backdrop
from gridiron.ui.screens.game.card_table import CardTable
from gridiron.ui.screens.game.field import Field
from gridiron.ui.screens.game.flights import Flights
from gridiron.ui.screens.game.layout import Layout, lay_out
from gridiron.ui.screens.game.log import Log
from gridiron.ui.screens.game.moments import Banner
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.perk_rail import PerkRail
from gridiron.ui.screens.game.preview import Preview
from gridiron.ui.screens.game.recap import Recap
from gridiron.ui.screens.game.scoreboard import Scoreboard
from gridiron.ui.screens.game.soundtrack import Soundtrack
from gridiron.ui.screens.learn.help import show_perks
from gridiron.ui.screens.learn.tips import Explained
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.review.decisions import point_out
from gridiron.ui.screens.review.replay_parts import Caption, ReplaySession, Scrubber
from gridiron.ui.screens.review.wording import mover


class ReplayCards(CardTable):
    """Cards to look at, not to pick."""

    def widgets(self, layout: Layout) -> list[Widget]:
        cards = super().widgets(layout)
        for card in cards:
            card.enabled, card.key = False, None
        return cards

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """There is no advice to give."""


# From the back of the screen to the front.
PARTS = (Backdrop, Scoreboard, Field, Flights, Recap, Caption, Log, Preview, ReplayCards)
# The keys that go back and on.
STRIDES: dict[Stride, tuple[Key, Key]] = {
    "action": (Key.LEFT, Key.RIGHT),
    "play": (Key.UP, Key.DOWN),
    "drive": (Key.Z, Key.X),
}
SPEEDS = (1, 2, 4)
CARD_SECONDS, RESULT_SECONDS = 0.9, 2.4
SCRUBBER_HEIGHT = 26


class ReplayScreen(Explained):
    def __init__(
        self, nav: Navigator, preferences: Preferences, replay: Replay, review: Review | None = None
    ) -> None:
        """With the `review` that opened it, it points out each costly decision as it comes."""
        self.preferences = preferences
        self.nav, self.playback, self.review = nav, Playback(replay), review
        self.mistakes = {each.at: each for each in review.mistakes} if review else {}
        self.playing, self.speed = False, SPEEDS[0]
        self._shown_since: float | None = None
        self._set_up()

    def _set_up(self) -> None:
        """Start the parts afresh, as for a game that is resumed at this point."""
        self.session = ReplaySession(self.playback, self.preferences.settings)
        self.parts: list[Part] = [part(self.session) for part in PARTS]
        self.parts += [PerkRail(self.session, self._show_perks), Banner(self.session)]
        self.session.listeners += [part.hear for part in self.parts]
        cards = next(part for part in self.parts if isinstance(part, ReplayCards))
        self.soundtrack = Soundtrack(self.session, cards, self.preferences.speaker)

    def go_to(self, at: int) -> None:
        at, self.playing = max(1, min(at, self.playback.end)), False
        if at == self.playback.at + 1:
            self.session.step()
        elif at != self.playback.at:
            self.playback.go_to(at)
            self._set_up()

    def _step(self, stride: Stride, forwards: bool) -> None:
        self.go_to(self.playback.after(stride) if forwards else self.playback.before(stride))

    def _toggle(self) -> None:
        if self.playback.at == self.playback.end:
            self.go_to(1)
        self.playing, self._shown_since = not self.playing, None

    def _change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _play_on(self, canvas: Canvas) -> None:
        wait = CARD_SECONDS if self.playback.view.phase == Phase.CARDS else RESULT_SECONDS
        if self.playback.at == self.playback.end:
            self.playing = False
        elif self._shown_since is None or canvas.now - self._shown_since >= wait / self.speed:
            self._shown_since = canvas.now
            self.session.step()
        canvas.moving = True

    def _show_review(self) -> None:
        self.playing = False
        if self.review:
            self.nav.stack.pop()
        else:
            self.nav.show_review(self.playback.replay)

    def _show_perks(self) -> None:
        self.playing = False
        show_perks(self.nav.stack)

    def _showing(self) -> list[Part]:
        return [part for part in self.parts if part.showing]

    def ambience(self) -> int:
        return self.soundtrack.follow()

    def take_key(self, key: Key) -> bool:
        for stride, (back, on) in STRIDES.items():
            if key in (back, on):
                self._step(stride, key == on)
                return True
        if key in (Key.HOME, Key.END):
            self.go_to(1 if key == Key.HOME else self.playback.end)
            return True
        return any(part.take_key(key) for part in self._showing())

    def widgets(self, stage: Box) -> list[Widget]:
        layout = lay_out(stage)
        line, row = layout.bar.split_y(SCRUBBER_HEIGHT, 6)
        scrubber = Scrubber(
            name="scrubber",
            box=line,
            playback=self.playback,
            uniforms=self.session.uniforms,
            go_to=self.go_to,
        )
        buttons = self._buttons()
        for button, box in zip(buttons, row.columns(len(buttons), 8), strict=True):
            button.box = box
        ended = isinstance(self.playback.replay.events[-1], GameEnded)
        review, leave = button_row(
            layout.menu.split_x(-124, 8),
            ("Review", Key.R, self._show_review, ended),
            ("Back", Key.ESCAPE, self.nav.stack.pop, True),
            size=22,
        ).values()
        review.tone = Tone.BLUE
        shown = [widget for part in self._showing() for widget in part.widgets(layout)]
        buttons += [review] * abilities.COMPILED_ENGINE
        return [*shown, scrubber, *buttons, leave, *super().widgets(stage)]

    def _buttons(self) -> list[Button]:
        button = partial(Button, box=Box(), size=22, repeats=True, focusable=False)
        at, label = self.playback.at, "Pause" if self.playing else "Watch"
        buttons = [
            button(
                name="watch",
                label=label,
                key=Key.ENTER,
                tone=Tone.PRIMARY,
                press=self._toggle,
            )
        ]
        for stride, (back, on) in STRIDES.items():
            buttons = [
                button(
                    name=f"last {stride}",
                    label=f"Last {stride}",
                    key=back,
                    enabled=at > 1,
                    press=partial(self._step, stride, False),
                ),
                *buttons,
                button(
                    name=f"next {stride}",
                    label=f"Next {stride}",
                    key=on,
                    enabled=at < self.playback.end,
                    press=partial(self._step, stride, True),
                ),
            ]
        speed = button(
            name="speed",
            label=f"Speed {self.speed}x",
            key=Key.S,
            tone=Tone.BLUE,
            press=self._change_speed,
        )
        return [*buttons, speed]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.playing:
            self._play_on(canvas)
        layout = lay_out(canvas.stage)
        for part in self._showing():
            part.draw(canvas, layout)
        notes = ["Replay", *help_notes(self.playback.marks)]
        tag = Box(layout.field.x, layout.scoreboard.y, 150, 12 + 26 * len(notes))
        canvas.panel(tag)
        style = theme.HEADING.sized(22).tinted(theme.GOLD)
        for note, row in zip(notes, tag.inset(6).rows(len(notes)), strict=True):
            canvas.text(note.upper(), style, row.centre, Align.CENTRE, row.w)

    def draw_over(self, canvas: Canvas) -> None:
        for part in self._showing():
            part.draw_over(canvas, lay_out(canvas.stage))
        if mistake := self.mistakes.get(self.playback.at):
            layout = lay_out(canvas.stage)
            slots = self.session.slot_boxes(layout)
            who = mover(self.playback.marks)
            point_out(canvas, layout.stands, slots, mistake, self.session.rules, who)
        super().draw_over(canvas)
