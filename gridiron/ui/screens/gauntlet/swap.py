"""With every place of a kind taken: which one makes way for the new reward."""

from functools import partial

from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.parts import Reward
from gridiron.gauntlet.run import Run
from gridiron.story.terms import counted
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Look, Widget, draw_keycap
from gridiron.ui.screens.gauntlet.cards import CARD_SIZE, Drawn, Painter, draw_frame
from gridiron.ui.screens.gauntlet.emblems import KINDS, colour_of, title_for
from gridiron.ui.screens.gauntlet.page import FRAME, RunNavigator, RunPage, foot_buttons, onward

TALLEST_ROW = 150


class SwapScreen(RunPage):
    def __init__(self, router: RunNavigator, saved: SavedRun, reward: Reward) -> None:
        super().__init__(router, saved)
        self.reward, self.held = reward, self.run.holding(reward.kind)
        self.painter = Painter(self.run.content, self.team.colours)
        self.chosen: Reward | None = None

    def trial(self) -> Run | None:
        return self.run.take(self.reward.id, self.chosen.id) if self.chosen else None

    def _layout(self, stage: Box) -> tuple[Box, list[Box]]:
        left, right = FRAME.body(stage).inset(30, 8).split_x(CARD_SIZE[0], 50)
        height = min(right.h, (TALLEST_ROW + theme.GAP) * len(self.held))
        rows = Box.around(right.centre, right.w, height).rows(len(self.held), theme.GAP)
        return Box.around(left.centre, *CARD_SIZE), rows

    def _choose(self, held: Reward, card: Box) -> None:
        if held is self.chosen:
            self._confirm(card)
        else:
            self.chosen = held
            self.sound("flick")

    def _confirm(self, card: Box) -> None:
        if self.chosen:
            self.router.take(self.reward, self.chosen.id, card)

    def widgets(self, stage: Box) -> list[Widget]:
        (card, rows), kind = self._layout(stage), KINDS[self.reward.kind]
        choices: list[Widget] = [
            Drawn(
                name=f"drop {at + 1}",
                box=box,
                key=Key(Key.DIGIT_1 + at),
                press=partial(self._choose, held, card),
                paint=partial(self._draw_held, at),
            )
            for at, (held, box) in enumerate(zip(self.held, rows, strict=True))
        ]
        label = f"{kind.drop} {title_for(self.chosen)}" if self.chosen else "Choose one"
        note = f"to {kind.take.lower()} {title_for(self.reward)}"
        main = onward(label, partial(self._confirm, card), note)
        main.enabled = self.chosen is not None
        back = "Back", self.router.nav.stack.pop
        return choices + foot_buttons(stage, back, self.team_buttons(), main)

    def draw(self, canvas: Canvas) -> None:
        self.draw_head(canvas, "Make room")
        self.painter.card(canvas, self.reward, self._layout(canvas.stage)[0])

    def _draw_held(self, at: int, canvas: Canvas, box: Box, look: Look) -> None:
        held = self.held[at]
        draw_frame(canvas, box, colour_of(held), look, held is self.chosen)
        fired = dict(self.saved.notes.highlights.fired).get(held.id, 0)
        note = f"Fired on {counted(fired, 'play')}" * bool(held.perks)
        self.painter.row(canvas, held, box, note)
        draw_keycap(canvas, Key(Key.DIGIT_1 + at), (box.x - 20, box.cy))
