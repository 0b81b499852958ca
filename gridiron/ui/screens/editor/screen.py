"""The rule lab: choose rules to start from, edit on the left, and see the effect on the right."""

from collections.abc import Callable
from functools import partial
from math import ceil

from gridiron.editor import saving
from gridiron.editor.draft import RulesDraft
from gridiron.editor.jobs import Fault
from gridiron.errors import InputError
from gridiron.match.match import Match
from gridiron.rules import RuleSet, locate
from gridiron.rules.difficulties import same_games
from gridiron.story.terms import ordinal, title_of
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.dialog import OK, Answer
from gridiron.ui.kit.widgets import Button, Tone, Widget, button_row
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.editing import Editing
from gridiron.ui.screens.editor import gauges
from gridiron.ui.screens.editor.controls import RuleControls
from gridiron.ui.screens.editor.dialogs import SaveAs, TuneScreen
from gridiron.ui.screens.editor.live_figures import LiveFigures
from gridiron.ui.screens.menu.rule_choice import RuleChoice
from gridiron.ui.screens.menu.setup import Lineup
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.ui.workbar import TellsOfWorker
from gridiron.worker.client import Worker

RESULTS_WIDTH = 540
ABOUT = (
    "Change the yardage tables and the main settings, and a bot plays thousands of games after "
    "each edit to show what it did. Tune to the win rate that you want, save, and play it. "
    "The rules that you start from stay as they are."
)


class _EditorPlaces:
    def __init__(self, stage: Box) -> None:
        self.title, rest = stage.inset(18, 12).split_y(50, 6)
        body, self.foot = rest.split_y(-54, 10)
        left, right = body.split_x(-RESULTS_WIDTH, 14)
        self.controls, self.message = left.split_y(-40, 6)
        self.win_rate, rest = right.split_y(144, 8)
        self.metrics, rest = rest.split_y(136, 8)
        self.distances, self.faults = rest.split_y(-112, 8)


def _corner(panel: Box, width: float) -> Box:
    return Box(panel.right - width - 8, panel.y + 7, width, 32)


class EditorScreen(Editing, TellsOfWorker):
    question = "Leave the rule lab?", "Your changes to these rules have not been saved."

    def __init__(
        self, nav: Navigator, preferences: Preferences, worker: Worker, draft: RulesDraft
    ) -> None:
        super().__init__(nav.stack)
        self.preferences, self.worker = preferences, worker
        self.nav, self.draft = nav, draft
        self.controls, self.figures = RuleControls(nav.stack, draft), LiveFigures(worker, draft)
        self.readings = self.figures.readings()
        self._down_turns, self._showing_downs = 0, False

    def take_key(self, key: Key) -> bool:
        return self.controls.take_key(key)

    @property
    def unsaved(self) -> bool:
        return self.draft.unsaved

    def save(self, then: Callable[[], object]) -> None:
        draft, start = self.draft, self.draft.start

        def saved(kept: RuleSet) -> None:
            draft.kept = kept
            self.preferences.remember(kept)
            then()

        advice = (
            f"It joins the list of rules, and its {title_of(start.difficulty)} difficulty "
            f"plays as shown here. Its other difficulties stay as in {title_of(start.name)}."
        )
        save_as = SaveAs(self.nav, draft.rules, draft.base, "Name your rules", advice, saved)
        names = map(title_of, (draft.kept.name, f"my {start.name}"))
        save_as.ask(next((name for name in names if not save_as.problem(name)), "My rules"))

    def set_aside(self, name: str) -> str:
        kept = saving.save(self.draft.rules, self.draft.base, name)
        return (
            f"To go on with them, open the rule lab, and start from {title_of(kept.name)} "
            f"and {title_of(kept.difficulty)}."
        )

    def _close(self) -> None:
        self.figures.stop()
        self.nav.show_title()

    def _say_saved(self) -> None:
        kept = self.draft.kept
        words = (
            f"For an exhibition game, choose {title_of(kept.name)} and {title_of(kept.difficulty)}."
            f"\nThe file is {locate(kept.name)}"
        )
        for same in same_games(kept.name)[:1]:
            words += f"\n{same.headline}. Change one of them here to tell them apart."
        answers = (OK, Answer("Play it now", Key.P, self._play))
        self.nav.tell("Saved", words, answers)

    def _play(self) -> None:
        if self.draft.unsaved:
            self.save(self._play)
        else:
            self.figures.stop()
            rules = self.draft.kept if self.draft.edited else self.draft.start
            fixture = Lineup(self.nav, self.preferences.settings).even_fixture
            try:
                self.nav.start(Match.new(rules, fixture=fixture))
            except InputError as error:
                self.nav.tell("These rules cannot be played", str(error))

    def _tune(self) -> None:
        rules, bot = self.draft.rules, self.figures.bot
        self.figures.give_way()
        self.stack.push(TuneScreen(self.stack, self.worker, rules, bot, self.controls.change))

    def _explain(self, faults: tuple[Fault, ...], at: int = 0) -> None:
        fault, answers = faults[at], [Answer("Close", Key.ENTER)]
        if len(faults) > 1:
            onward = partial(self._explain, faults, (at + 1) % len(faults))
            answers.append(Answer("Next", Key.W, onward))
        words = f"{fault.headline}.\n\n{fault.detail}\n\n{fault.advice}"
        self.nav.tell(f"Warning {at + 1} of {len(faults)}", words, answers)

    def _switch_panel(self) -> None:
        self._showing_downs = not self._showing_downs

    def _other_downs(self) -> None:
        self._down_turns += 1

    def _downs(self, ahead: int = 0) -> tuple[int, ...]:
        """The downs on the chart, counted from 0, or those that its button would turn to."""
        now = self.readings.now
        count = len(now.distances.played) if now else self.draft.rules.engine.downs
        order = [*range(1, count), 0]
        first = 2 * ((self._down_turns + ahead) % ceil(count / 2))
        return tuple(sorted(order[first : first + 2]))

    def _travel(self, go: Callable[[], None]) -> None:
        self.controls.refusal = ""
        go()

    def widgets(self, stage: Box) -> list[Widget]:
        places, faults = _EditorPlaces(stage), self.readings.faults
        small = partial(Button, size=18)
        found = [
            *self.controls.widgets(places.controls),
            small(
                name="bot",
                box=_corner(places.win_rate, 250),
                label=f"Played by the {self.figures.bot} bot",
                key=Key.B,
                press=self.figures.next_bot,
            ),
        ]
        corner = _corner(places.distances, 190)
        switch = partial(small, name="panel", press=self._switch_panel)
        if self._showing_downs:
            found += [
                switch(
                    box=_corner(places.distances, 120).moved(-196, 0), label="Choices", key=Key.C
                ),
                small(
                    name="downs",
                    box=corner,
                    label="Show " + " and ".join(ordinal(down + 1) for down in self._downs(1)),
                    enabled=self._downs(1) != self._downs(),
                    key=Key.D,
                    press=self._other_downs,
                ),
            ]
        else:
            found.append(switch(box=corner, label="Down and distance", key=Key.D))
        if faults:
            box, explain = _corner(places.faults, 190), partial(self._explain, faults)
            found.append(small(name="why", box=box, label="What to try", key=Key.W, press=explain))
        return found + self._buttons(places.foot)

    def _buttons(self, row: Box) -> list[Widget]:
        draft = self.draft
        left, right = row.split_x(-RESULTS_WIDTH, 14)
        buttons = button_row(
            left.columns(4, 8) + right.columns(3, 8),
            ("Back", Key.ESCAPE, partial(self.leave, self._close), True),
            ("Undo", Key.Z, partial(self._travel, draft.undo), draft.past),
            ("Redo", Key.Y, partial(self._travel, draft.redo), draft.future),
            ("Reset", Key.R, partial(self._travel, draft.reset), draft.edited),
            ("Tune", Key.T, self._tune, True),
            ("Save", Key.S, partial(self.save, self._say_saved), draft.edited),
            ("Play", Key.P, self._play, True),
        )
        buttons["tune"].tone = buttons["save"].tone = Tone.BLUE
        buttons["play"].tone = Tone.PRIMARY
        return [*buttons.values()]

    def draw(self, canvas: Canvas) -> None:
        tuning = any(isinstance(screen, TuneScreen) for screen in self.stack.screens)
        places, self.readings = _EditorPlaces(canvas.stage), self.figures.readings(not tuning)
        draw_backdrop(canvas)
        self._draw_title(canvas, places.title)
        (words, colour), box = self.controls.message, places.message
        canvas.plate(box, theme.WELL, radius=7, edge=None if colour == theme.MUTED else colour)
        style = theme.BODY.sized(17).tinted(colour)
        canvas.text(words, style, (box.x + 14, box.cy), width=box.w - 28)
        downs = self._showing_downs and self._downs()
        state = self.readings, self.figures.waiting, downs, self.draft.rules.engine.downs
        canvas.still("results", state, lambda: self._draw_results(canvas, places))

    def _draw_results(self, canvas: Canvas, places: _EditorPlaces) -> None:
        readings, waiting = self.readings, self.figures.waiting
        gauges.draw_win_rate(canvas, places.win_rate, readings, waiting)
        gauges.draw_metrics(canvas, places.metrics, readings, self.draft.rules.engine.downs)
        if self._showing_downs:
            gauges.draw_distances(canvas, places.distances, readings, self._downs())
        else:
            gauges.draw_choices(canvas, places.distances, readings, busy=not waiting)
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


class EditorStartScreen(Page):
    heading = "Rule lab"
    frame = page_frame(1080, 690)

    def __init__(self, nav: Navigator, preferences: Preferences, worker: Worker) -> None:
        super().__init__(nav)
        self.preferences, self.worker = preferences, worker
        worker.start()
        self.choice = RuleChoice(preferences.settings)

    def _open(self) -> None:
        try:
            draft = RulesDraft(self.choice.listing.name, self.choice.difficulty)
        except InputError as error:
            self.nav.tell("These rules could not be read", str(error))
        else:
            self.nav.stack.show(EditorScreen(self.nav, self.preferences, self.worker, draft))

    def _places(self, stage: Box) -> tuple[Box, Box, Box]:
        lists, about = self.frame.body(stage).split_y(40)[1].split_y(358, 12)
        return *lists.split_x(740, 14), about

    def widgets(self, stage: Box) -> list[Widget]:
        rules, difficulty, _ = self._places(stage)
        start = self.main_button(stage, "Open", self._open)
        start.enabled = not self.choice.problem
        return [*self.choice.widgets(rules, difficulty), start, self.back_button(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rules, difficulty, about = self._places(canvas.stage)
        self.choice.draw(canvas, rules, difficulty, "START FROM")
        canvas.panel(about)
        problem = self.choice.problem
        style = theme.BODY.tinted(theme.BAD) if problem else theme.BODY.sized(20)
        canvas.paragraph(problem or ABOUT, style, about.inset(20, 16))
