"""A message, a question or a request for one line of text, over the current screen."""

import string
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.widgets import Button, Entry, Look, Tone, Widget, cancel_button, main_button

WIDTH = 720
MARGIN = 32
MESSAGE = theme.BODY.sized(20)
LETTERS_A_LINE = 60
MOST_LINES = 16
SIZE = (940, 560)
KEYPAD = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-'. "
LONGEST_TYPED = 400
# How much of a long text's end is shown.
SHOWN = 56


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
        canvas.squeezed(
            self.message, MESSAGE, Box(inside.x, inside.y + 50, inside.w, inside.h - 110)
        )


class OnScreenKey(Button):
    """A letter of the keypad, for a player with only a mouse."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        ink, _ = self.draw_base(canvas, look)
        canvas.text(self.label, theme.HEADING.tinted(ink), self.box.centre, Align.CENTRE)


def keypad(signs: str, places: Iterable[Box], take: Callable[[str], object]) -> list[Widget]:
    key = partial(OnScreenKey, repeats=True, focusable=False)
    return [
        key(name=f"key {sign}", box=box, label=sign.strip() or "Space", press=partial(take, sign))
        for sign, box in zip(signs, places, strict=False)
    ]


class TextPrompt(Screen):
    """It stays open, with what was typed, until `problem` finds nothing wrong or it is closed."""

    overlay = True
    wants_text = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        text: str,
        advice: str,
        problem: Callable[[str], str | None],
        accept: Callable[[str], object],
    ) -> None:
        self.stack, self.title, self.text, self.advice = stack, title, text, advice
        self.problem, self.accept = problem, accept

    @property
    def answer(self) -> str:
        return self.text.strip()

    def take_text(self, text: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, text)))[:LONGEST_TYPED]

    def take_key(self, key: Key) -> bool:
        if key == Key.BACKSPACE:
            self._rub_out()
        return key == Key.BACKSPACE

    def _rub_out(self) -> None:
        self.text = self.text[:-1]

    def _hold(self, text: str) -> None:
        self.text = text

    def _done(self) -> None:
        self.stack.pop()
        self.accept(self.answer)

    def _places(self, stage: Box) -> tuple[Box, Box, Box, Box, Box]:
        title, rest = Box.around(stage.centre, *SIZE).inset(28).split_y(52)
        entry, rest = rest.split_y(76, 10)
        advice, rest = rest.split_y(78, 4)
        return title, entry, advice, *rest.split_y(-56, 16)

    def pad(self, box: Box) -> list[Widget]:
        """The letters, for a player with only a mouse."""
        keys = keypad(KEYPAD, box.grid(4, 17, 6), self.take_text)
        space = keys[-1]
        space.box = space.box._replace(w=box.right - space.box.x)
        return keys

    def widgets(self, stage: Box) -> list[Widget]:
        _, entry, _, pad, foot = self._places(stage)
        close, clear, rub, done = foot.columns(4, 12)
        sound = self.problem(self.answer) is None
        ok = main_button(done, "OK", self._done, name="done")
        ok.enabled = sound
        shown = self.text if len(self.text) <= SHOWN else f"…{self.text[-SHOWN:]}"
        return [
            Entry(name="text", box=entry, text=shown, edge=theme.GOLD if sound else theme.BAD),
            *self.pad(pad),
            cancel_button(close, self.stack.pop),
            Button(
                name="clear",
                box=clear,
                label="Clear",
                key=Key.DELETE,
                focusable=False,
                press=partial(self._hold, ""),
            ),
            Button(
                name="rub out",
                box=rub,
                label="Rub out",
                key=Key.BACKSPACE,
                repeats=True,
                focusable=False,
                press=self._rub_out,
            ),
            ok,
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(Box.around(canvas.stage.centre, *SIZE))
        title, _, advice, _, _ = self._places(canvas.stage)
        canvas.text(self.title.upper(), theme.HEADLINE, (title.x, title.y + 16), width=title.w)
        problem = self.problem(self.answer)
        words = problem[:1].upper() + problem[1:] if problem else self.advice
        style = theme.BODY.sized(20).tinted(theme.BAD if problem else theme.MUTED)
        canvas.paragraph(words, style, advice, Align.CENTRE)


class FreshPrompt(TextPrompt):
    """Typing replaces the text that it opened with."""

    _touched = False

    def take_text(self, text: str) -> None:
        if not self._touched:
            self.text = ""
        self._touched = True
        super().take_text(text)

    def _rub_out(self) -> None:
        self._touched = True
        super()._rub_out()
