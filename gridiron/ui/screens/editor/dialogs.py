"""What the rule lab asks for: a name to save under, and a win rate for the tuner to look for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from gridiron.editor import saving
from gridiron.editor.jobs import TUNE, Tuned
from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.storage.seals import is_replaceable
from gridiron.story.terms import title_of
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.dialog import MESSAGE, Answer, Dialog, FreshPrompt
from gridiron.ui.kit.dials import STEPS, Slider
from gridiron.ui.kit.screen import Screen, Stack
from gridiron.ui.kit.widgets import Button, Widget, main_button
from gridiron.ui.screens.navigator import Navigator
from gridiron.worker.client import Ticket, Worker

SIZE = (760, 372)
LEAST, MOST, STEP = 5, 95, 5
ABOUT = (
    "The tuner changes the CPU's tables until the {bot} bot wins this often, and checks "
    "its answer on fresh games. It takes {time}, and you can undo it."
)


@dataclass
class SaveAs:
    """`base` is the file that the rules came from, and `then` gets them as they were saved."""

    nav: Navigator
    rules: RuleSet
    base: Path
    title: str
    advice: str
    then: Callable[[RuleSet], object]
    description: str = ""

    def problem(self, name: str) -> str | None:
        try:
            saving.destination(name, self.base)
        except (InputError, OSError) as error:
            return str(error)
        return None

    def ask(self, name: str) -> None:
        stack, problem = self.nav.stack, cache(self.problem)
        stack.push(FreshPrompt(stack, self.title, name, self.advice, problem, self._save))

    def _save(self, name: str, replace: bool = False) -> None:
        try:
            path = saving.destination(name, self.base)
            if path.exists() and not replace:
                answers = (
                    Answer("Another name", Key.ESCAPE, partial(self.ask, name)),
                    Answer("Replace it", Key.Y, partial(self._save, name, True)),
                )
                words = f"You already have rules named {title_of(path.stem)}."
                if not is_replaceable(path):
                    words += (
                        " Their file may have been edited by hand, and that work would be lost."
                    )
                self.nav.tell("Replace those rules?", words, answers)
                return
            kept = saving.save(self.rules, self.base, name, replace, self.description)
        except (InputError, OSError) as error:
            self.nav.tell("The rules were not saved", f"{error}\nYour changes are still here.")
        else:
            self.then(kept)


def win_rate_slider(box: Box, percent: int, choose: Callable[[int], None]) -> Slider:
    slider = partial(Slider, label="Win rate, in percent", note="Drag it, or use the arrow keys")
    return slider(name="wanted", box=box, value=percent, most=100, step=STEP, choose=choose)


class TuneScreen(Screen):
    overlay = True

    def __init__(
        self,
        stack: Stack,
        worker: Worker,
        rules: RuleSet,
        bot: str,
        accept: Callable[[dict[str, Any]], object],
    ) -> None:
        self.stack, self.worker, self.rules, self.bot = stack, worker, rules, bot
        self.accept, self.percent = accept, 50
        self.ticket: Ticket[Tuned] | None = None

    def _choose(self, percent: int) -> None:
        self.percent = max(LEAST, min(MOST, percent))

    def take_key(self, key: Key) -> bool:
        if key in STEPS and self.ticket is None:
            self._choose(self.percent + STEP * STEPS[key])
        return key in STEPS

    def _begin(self) -> None:
        self.worker.restart()
        wanted = self.percent / 100
        self.ticket = self.worker.submit(TUNE, self.rules, self.bot, wanted, then=self._finish)

    def _cancel(self) -> None:
        if self.ticket:
            self.ticket.cancel()
        self.stack.pop()

    def _finish(self) -> None:
        assert self.ticket is not None
        tuned = self.ticket.value
        if tuned is None:
            title, words = "Nothing was tuned", self.ticket.error or ""
        else:
            self.accept(tuned.settings)
            rate = tuned.win_rate
            title = f"Tuned to {self.percent}%" if tuned.met else f"{self.percent}% is out of reach"
            why = (
                tuned.why_hollow
                or "That is the nearest that the CPU's tables alone could bring it."
            )
            words = (
                f"The {self.bot} bot won {rate.value:.1%} of {tuned.games:,} fresh games "
                f"({100 * rate.low:.1f} to {rate.high:.1%}).\n"
                + f"{why}\n" * (not tuned.met)
                + "A dot marks each table that has changed. Undo takes it all back."
            )
        # Help may be open above this screen.
        self.stack.screens[self.stack.screens.index(self)] = Dialog(self.stack, title, words)

    def _places(self, stage: Box) -> tuple[Box, Box, Box, Box]:
        title, rest = Box.around(stage.centre, *SIZE).inset(32).split_y(50)
        about, rest = rest.split_y(84, 10)
        return title, about, rest.split_y(72)[0], rest.split_y(-56)[1]

    def widgets(self, stage: Box) -> list[Widget]:
        _, _, middle, foot = self._places(stage)
        left, right = foot.columns(2, 12)
        cancel = Button(name="cancel", box=left, label="Cancel", key=Key.ESCAPE, press=self._cancel)
        if self.ticket:
            return [cancel]
        begin = main_button(right, f"Tune to {self.percent}%", self._begin, name="begin")
        return [win_rate_slider(middle, self.percent, self._choose), cancel, begin]

    def draw(self, canvas: Canvas) -> None:
        canvas.overlay(Box.around(canvas.stage.centre, *SIZE))
        title, about, middle, _ = self._places(canvas.stage)
        heading = f"Tuning to {self.percent}%" if self.ticket else "Tune to a win rate"
        canvas.text(heading.upper(), theme.HEADLINE, (title.x, title.y + 16))
        time = "some minutes with this bot" if self.bot == "expert" else "under a minute as a rule"
        canvas.paragraph(ABOUT.format(bot=self.bot, time=time), MESSAGE, about)
        if self.ticket:
            track = middle.split_y(14)[1].split_y(16)[0]
            canvas.meter(track, self.ticket.share or 0)
            stage = self.worker.notice or self.ticket.stage
            canvas.text(stage, theme.BODY, (track.x, track.bottom + 24), width=track.w)
