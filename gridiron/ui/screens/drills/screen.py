"""A drill: the real game screen, with the goals in place of the play-by-play."""

from functools import partial

from gridiron.drills.drill import Drill
from gridiron.drills.steps import step_text
from gridiron.engine.actions import Verb
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Button, Tone, Widget, draw_ring, main_button
from gridiron.ui.preferences import Preferences
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.drills.parts import draw_goals
from gridiron.ui.screens.drills.progress import Progress
from gridiron.ui.screens.drills.result import Result
from gridiron.ui.screens.drills.session import DrillSession
from gridiron.ui.screens.game.first_tips import FirstTips
from gridiron.ui.screens.game.huddle import button_name
from gridiron.ui.screens.game.layout import Layout, lay_out
from gridiron.ui.screens.game.log import Log
from gridiron.ui.screens.game.play_card import PlayCard
from gridiron.ui.screens.game.screen import GameScreen
from gridiron.ui.screens.navigator import Navigator
from gridiron.worker.client import Worker

PADDING = 12
BUTTON_HEIGHT = 42
LENGTH = theme.LABEL.sized(15)
# R calls a run.
RETRY_KEY = Key.X


class DrillScreen(GameScreen):
    session: DrillSession

    def __init__(
        self,
        nav: Navigator,
        preferences: Preferences,
        games: SavedGames,
        worker: Worker,
        progress: Progress,
        drill: Drill,
        shown: bool = False,
    ) -> None:
        self.progress, self.drill = progress, drill
        self._again = partial(DrillScreen, nav, preferences, games, worker, progress, drill)
        session = DrillSession(drill, preferences.settings, progress.earn, shown)
        super().__init__(nav, preferences, games, worker, session, coached=False)
        self.result = Result(session, preferences.speaker.play)
        session.listeners.append(self.result.hear)
        self.parts = [
            part for part in self.parts if not isinstance(part, Log | PlayCard | FirstTips)
        ]

    def _is_advised(self) -> bool:
        return self.session.shown

    def _retry(self, shown: bool = False) -> None:
        self.nav.stack.show(self._again(shown))

    def widgets(self, stage: Box) -> list[Widget]:
        layout, finished = lay_out(stage), self.session.attempt.finished
        game = [it for it in super().widgets(stage) if it.name not in ("menu", "box score")]
        retry, leave, guide = _button_places(layout)
        own = [
            Button(
                name="leave",
                box=guide._replace(y=leave.y) if finished else leave,
                label="Drills",
                # With cards in the hand, Esc puts them down.
                key=None if self.session.chain else Key.ESCAPE,
                size=22,
                press=self.nav.show_drills,
            )
        ]
        if self.drill.written.solution:
            own.append(self._guide_button(guide))
        if finished:
            return [*game, *own, *self._ways_on(layout.bar)]
        again = Button(
            name="retry", box=retry, label="Retry", key=RETRY_KEY, size=22, press=self._retry
        )
        return [*game, again, *own]

    def _guide_button(self, box: Box) -> Button:
        step, button = self.session.step, partial(Button, box=box, key=Key.H, size=22)
        if step is None:
            return button(name="show me", label="Show me how", press=partial(self._retry, True))
        words = step_text(step, self.session.attempt)
        label = "Play the marked cards" if step.verb == Verb.MATCH else f"Next: {words}"
        press = partial(self.session.act, step)
        return button(name="next step", label=label, tone=Tone.GREEN, press=press)

    def _ways_on(self, bar: Box) -> list[Button]:
        """Enter goes on once a star has been earned, and otherwise tries again."""
        left, right = bar.inset(0, 4).columns(2, theme.GAP, 340)
        following = self.progress.after(self.drill)
        retry = main_button(left, "Retry", self._retry, "With the same cards", "retry")
        onward = main_button(right, "All drills", self.nav.show_drills, name="onward")
        if following is not None:
            onward.label, onward.note = "Next drill", following.title
            onward.press = partial(self.nav.show_drill, following)
        if self.session.stars and not self.session.shown:
            retry.tone, retry.key = Tone.PLAIN, RETRY_KEY
        else:
            onward.tone, onward.key = Tone.PLAIN, Key.D
        return [retry, onward]

    def take_key(self, key: Key) -> bool:
        """Retry answers to its letter even while it shows Enter."""
        if key == RETRY_KEY:
            self._retry()
        return key == RETRY_KEY or super().take_key(key)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout, drill = lay_out(canvas.stage), self.drill
        if self.result.showing:
            _cover(canvas, layout.table)
            self.result.draw(canvas, layout)
        _cover(canvas, box := _column(layout))
        canvas.plate(box, theme.PANEL, theme.WELL, edge=theme.GOLD, line=2)
        room = box.inset(PADDING).split_y(-2 * BUTTON_HEIGHT - 6, 6)[0]
        head, rest = room.split_y(32, 2)
        goals, words = rest.split_y(min(rest.h * 0.45, 132), 6)
        title = theme.HEADLINE.sized(26).tinted(theme.GOLD)
        length = canvas.text(drill.length.upper(), LENGTH, (head.right, head.cy), Align.RIGHT)
        canvas.text(drill.title.upper(), title, (head.x, head.cy), width=length.x - 8 - head.x)
        draw_goals(canvas, goals, drill, 0 if self.session.suspense else self.session.stars, 17)
        canvas.squeezed(drill.briefing, theme.QUIET.sized(17), words)

    def draw_over(self, canvas: Canvas) -> None:
        if step := self.session.step:
            for widget in self.widgets(canvas.stage):
                if widget.name == button_name(step):
                    draw_ring(canvas, widget.box.inset(-5), theme.GOOD)
        super().draw_over(canvas)


def _cover(canvas: Canvas, box: Box) -> None:
    """Forget the game's words that are about to be hidden, so that none is explained."""
    canvas.words = [(words, at) for words, at in canvas.words if not box.holds(at.centre)]


def _column(layout: Layout) -> Box:
    return layout.menu._replace(h=layout.log.bottom - layout.menu.y)


def _button_places(layout: Layout) -> tuple[Box, Box, Box]:
    guide, lower = _column(layout).inset(PADDING).split_y(-2 * BUTTON_HEIGHT - 6)[1].rows(2, 6)
    retry, leave = lower.columns(2, 6)
    return retry, leave, guide
