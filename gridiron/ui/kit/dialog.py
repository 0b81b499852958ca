"""A question or a message over the current screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.widgets import Button, Tone, Widget

WIDTH = 720
MARGIN = 32
MESSAGE = theme.BODY.sized(20)
LETTERS_A_LINE = 60
MOST_LINES = 16


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    key: Key
    then: Callable[[], object] | None = None


OK = Answer("OK", Key.ENTER)


class Dialog(Screen):
    """Any answer closes it. The first must be harmless, since Escape gives it too."""

    overlay = True

    def __init__(
        self, stack: Stack, title: str, message: str, answers: Sequence[Answer] = (OK,)
    ) -> None:
        self.stack, self.title, self.message, self.answers = stack, title, message, answers

    def _box(self, stage: Box) -> Box:
        lines = sum(len(line) // LETTERS_A_LINE + 1 for line in self.message.splitlines())
        return Box.around(stage.centre, WIDTH, 196 + 26 * min(lines, MOST_LINES))

    def _give(self, answer: Answer) -> None:
        self.stack.pop()
        if answer.then is not None:
            answer.then()

    def take_key(self, key: Key) -> bool:
        if key == Key.ESCAPE:
            self._give(self.answers[0])
        return key == Key.ESCAPE

    def widgets(self, stage: Box) -> list[Widget]:
        row = self._box(stage).inset(MARGIN).split_y(-56)[1]
        places = row.columns(len(self.answers), 12, 322)
        return [
            Button(
                name=answer.label,
                box=box,
                label=answer.label,
                key=answer.key,
                press=partial(self._give, answer),
                tone=Tone.PRIMARY if answer is self.answers[0] else Tone.PLAIN,
            )
            for answer, box in zip(self.answers, places, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.stage)
        canvas.overlay(box)
        inside = box.inset(MARGIN)
        canvas.text(self.title.upper(), theme.HEADLINE, (inside.x, inside.y + 16), width=inside.w)
        canvas.paragraph(
            self.message, MESSAGE, Box(inside.x, inside.y + 50, inside.w, inside.h - 110)
        )
