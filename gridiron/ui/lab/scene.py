"""The rule lab: edit on the left, and see what it does on the right."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

import pygame

from gridiron.advice.lab import saving
from gridiron.advice.lab.draft import Draft
from gridiron.advice.lab.jobs import Fault
from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.rules import locate
from gridiron.story.terms import title_of
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import OK, Answer, Dialog
from gridiron.ui.kit.prompt import FreshPrompt
from gridiron.ui.kit.scene import Scene
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.lab import gauges
from gridiron.ui.lab.editor import Editor
from gridiron.ui.lab.tuning import TuneScene
from gridiron.ui.lab.watch import Watch
from gridiron.ui.workbar import TellsOfWorker

if TYPE_CHECKING:
    from gridiron.ui.app import App

RESULTS_WIDTH = 540
# The downs that the chart shows, counted from 0.
DOWN_PAIRS = {(1, 2): "1st and 4th", (0, 3): "2nd and 3rd"}


class _Places:
    def __init__(self, stage: Box) -> None:
        self.title, rest = stage.inset(18, 12).split_y(50, 6)
        body, self.foot = rest.split_y(-54, 10)
        left, right = body.split_x(-RESULTS_WIDTH, 14)
        self.editor, self.message = left.split_y(-40, 6)
        self.win_rate, rest = right.split_y(144, 8)
        self.metrics, rest = rest.split_y(136, 8)
        self.distances, self.faults = rest.split_y(-112, 8)


def _corner(panel: Box, width: float) -> Box:
    return Box(panel.right - width - 8, panel.y + 7, width, 32)


class LabScene(Scene, TellsOfWorker):
    def __init__(self, app: "App", draft: Draft) -> None:
        self.app, self.stack, self.draft = app, app.stack, draft
        self.editor, self.watch = Editor(app.stack, draft), Watch(app.worker, draft)
        self.readings = self.watch.readings()
        self.downs = next(iter(DOWN_PAIRS))
        self.saved_as: str | None = None
        self._leaving: Dialog | None = None

    def take_key(self, key: int) -> bool:
        return self.editor.take_key(key)

    def holds_open(self) -> bool:
        """Closing the window asks too, but only once."""
        if not self.draft.unsaved or self._leaving in self.stack.scenes:
            return False
        self._leave(self.stack.clear)
        return True

    def _leave(self, go: Callable[[], object]) -> None:
        def leave() -> None:
            self.watch.stop()
            go()

        if not self.draft.unsaved:
            leave()
            return
        answers = (
            Answer("Stay", pygame.K_ESCAPE),
            Answer("Save", pygame.K_s, partial(self._ask_name, leave)),
            Answer("Discard", pygame.K_d, leave),
        )
        words = "Your changes to these rules have not been saved."
        self._leaving = Dialog(self.stack, "Leave the rule lab?", words, answers)
        self.stack.push(self._leaving)

    def _ask_name(self, then: Callable[[], object]) -> None:
        @cache
        def problem(name: str) -> str | None:
            try:
                saving.destination(name, self.draft.base)
            except (InputError, OSError) as error:
                return str(error)
            return None

        start = self.draft.start
        own = self.saved_as or start.name
        name = title_of(own if problem(title_of(own)) is None else f"my {start.name}")
        advice = (
            f"It joins the list of rules, and its {title_of(start.difficulty)} difficulty "
            f"plays as shown here. Its other difficulties stay as in {title_of(start.name)}."
        )
        accept = partial(self._save, then=then)
        self.stack.push(FreshPrompt(self.stack, "Name your rules", name, advice, problem, accept))

    def _save(self, name: str, then: Callable[[], object], replace: bool = False) -> None:
        draft, settings = self.draft, self.app.settings
        try:
            path = saving.destination(name, draft.base)
            if path.exists() and not replace:
                answers = (
                    Answer("Another name", pygame.K_ESCAPE, partial(self._ask_name, then)),
                    Answer("Replace it", pygame.K_y, partial(self._save, name, then, True)),
                )
                words = f"You already have rules named {title_of(path.stem)}."
                self.stack.push(Dialog(self.stack, "Replace those rules?", words, answers))
                return
            draft.kept = saving.save(draft.rules, draft.base, name, replace)
        except (InputError, OSError) as error:
            self.app.tell("The rules were not saved", f"{error}\nYour changes are still here.")
            return
        self.saved_as = settings.last_rules = draft.kept.name
        settings.last_difficulty = draft.kept.difficulty
        settings.last_minutes = draft.kept.engine.clock.quarter_minutes
        self.app.save_settings()
        then()

    def _say_saved(self) -> None:
        kept = self.draft.kept
        words = (
            f"For an exhibition game, choose {title_of(kept.name)} and {title_of(kept.difficulty)}."
            f"\nThe file is {locate(kept.name)}"
        )
        answers = (OK, Answer("Play it now", pygame.K_p, self._play))
        self.stack.push(Dialog(self.stack, "Saved", words, answers))

    def _play(self) -> None:
        if self.draft.unsaved:
            self._ask_name(self._play)
        else:
            self.watch.stop()
            self.app.start(Match.new(self.draft.kept if self.draft.edited else self.draft.start))

    def _tune(self) -> None:
        rules, bot = self.draft.rules, self.watch.bot
        self.stack.push(TuneScene(self.stack, self.app.worker, rules, bot, self.editor.change))

    def _explain(self, faults: tuple[Fault, ...], at: int = 0) -> None:
        fault, answers = faults[at], [Answer("Close", pygame.K_RETURN)]
        if len(faults) > 1:
            onward = partial(self._explain, faults, (at + 1) % len(faults))
            answers.append(Answer("Next", pygame.K_w, onward))
        words = f"{fault.headline}.\n\n{fault.detail}\n\n{fault.advice}"
        self.stack.push(Dialog(self.stack, f"Warning {at + 1} of {len(faults)}", words, answers))

    def _other_downs(self) -> None:
        self.downs = next(pair for pair in DOWN_PAIRS if pair != self.downs)

    def _travel(self, go: Callable[[], None]) -> None:
        self.editor.refusal = ""
        go()

    def widgets(self, stage: Box) -> list[Widget]:
        places, faults = _Places(stage), self.readings.faults
        small = partial(Button, size=18)
        found = [
            *self.editor.widgets(places.editor),
            small(
                name="bot",
                box=_corner(places.win_rate, 250),
                label=f"Played by the {self.watch.bot} bot",
                key=pygame.K_b,
                press=self.watch.next_bot,
            ),
            small(
                name="downs",
                box=_corner(places.distances, 190),
                label=f"Show {DOWN_PAIRS[self.downs]}",
                key=pygame.K_d,
                press=self._other_downs,
            ),
        ]
        if faults:
            box, explain = _corner(places.faults, 190), partial(self._explain, faults)
            found.append(
                small(name="why", box=box, label="What to try", key=pygame.K_w, press=explain)
            )
        return found + self._buttons(places.foot)

    def _buttons(self, row: Box) -> list[Widget]:
        draft = self.draft
        left, right = row.split_x(-RESULTS_WIDTH, 14)
        entries: list[tuple[str, int, object, Callable[[], None]]] = [
            ("Back", pygame.K_ESCAPE, True, partial(self._leave, self.app.show_title)),
            ("Undo", pygame.K_z, draft.past, partial(self._travel, draft.undo)),
            ("Redo", pygame.K_y, draft.future, partial(self._travel, draft.redo)),
            ("Reset", pygame.K_r, draft.edited, partial(self._travel, draft.reset)),
            ("Tune", pygame.K_t, True, self._tune),
            ("Save", pygame.K_s, draft.edited, partial(self._ask_name, self._say_saved)),
            ("Play", pygame.K_p, True, self._play),
        ]
        places = left.columns(4, 8) + right.columns(3, 8)
        tones = {"Tune": Tone.BLUE, "Save": Tone.BLUE, "Play": Tone.PRIMARY}
        return [
            Button(
                name=label.lower(),
                box=box,
                label=label,
                key=key,
                enabled=bool(enabled),
                tone=tones.get(label, Tone.PLAIN),
                press=press,
            )
            for (label, key, enabled, press), box in zip(entries, places, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        places, self.readings = _Places(canvas.stage), self.watch.readings()
        draw_backdrop(canvas)
        self._draw_title(canvas, places.title)
        self.editor.draw(canvas, places.editor)
        (words, colour), box = self.editor.message, places.message
        canvas.plate(box, theme.WELL, radius=7, edge=None if colour == theme.MUTED else colour)
        style = theme.BODY.sized(17).tinted(colour)
        canvas.text(words, style, (box.x + 14, box.cy), width=box.w - 28)
        state = self.readings, self.watch.waiting, self.downs
        canvas.still("results", state, lambda: self._draw_results(canvas, places))

    def _draw_results(self, canvas: Canvas, places: _Places) -> None:
        readings, waiting = self.readings, self.watch.waiting
        gauges.draw_win_rate(canvas, places.win_rate, readings, waiting)
        gauges.draw_metrics(canvas, places.metrics, readings)
        gauges.draw_distances(canvas, places.distances, readings, self.downs)
        gauges.draw_faults(canvas, places.faults, readings, busy=not waiting)

    def _draw_title(self, canvas: Canvas, box: Box) -> None:
        draft = self.draft
        title = canvas.text("RULE LAB", theme.HEADLINE.sized(48), (box.x, box.cy))
        origin = f"From {title_of(draft.start.name)}  ·  {title_of(draft.start.difficulty)}"
        origin += f"  ·  {draft.rules.engine.clock.quarter_minutes}-minute quarters"
        canvas.text(origin, theme.HEADING, (title.right + 24, box.cy + 6), width=620)
        if draft.edited:
            words = "Not saved" if draft.unsaved else f"Saved as {title_of(draft.kept.name)}"
            style = theme.HEADING.tinted(theme.AMBER if draft.unsaved else theme.GOOD)
            canvas.text(words, style, (box.right, box.cy + 6), Align.RIGHT, 400)
