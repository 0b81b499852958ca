"""Choosing the rules and difficulty that the rule lab starts from."""

from gridiron.editor.draft import RulesDraft
from gridiron.errors import InputError
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.editor.screen import EditorScreen
from gridiron.ui.screens.menu.rule_choice import RuleChoice
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.worker.client import Worker

ABOUT = (
    "Change the yardage tables and the main settings, and a bot plays thousands of games after "
    "each edit to show what it did. Tune to the win rate that you want, save, and play it. "
    "The rules that you start from stay as they are."
)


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
        return *lists.split_x(700, 20), about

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
