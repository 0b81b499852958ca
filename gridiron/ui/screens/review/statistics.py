"""Lifetime statistics, by rule set and difficulty."""

from gridiron.errors import InputError
from gridiron.match.results import GameResult
from gridiron.match.statistics import NOTHING, Lifetime, lifetimes
from gridiron.rules import load_rules
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.lists import LIST_KEYS, Choice, Row, row_after
from gridiron.ui.kit.panels import draw_tiles
from gridiron.ui.kit.tabs import tabs
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Tone, Widget
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.game.coach.switch import coach_switch
from gridiron.ui.screens.learn.tips import Explained
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page
from gridiron.ui.screens.review.progress import Progress
from gridiron.ui.screens.review.queue import ReviewQueue
from gridiron.ui.screens.wording import OUTCOMES, streak_text

FORM_GAMES = 10
SMALL_PRINT = (
    "Only the first attempt at a deal counts, and an abandoned game is a loss.\n"
    "Averages and bests come from the games that you finished without a bot."
)
RATING_PRINT = (
    "A rating is the points that your choices gained on the skilled bot's in every 100 plays.\n"
    "Games with advice or a bot, repeated deals and other rules are left out."
)
TABS = ("Record", "Progress")


class StatisticsScreen(Explained, Page):
    heading = "Statistics"

    def __init__(
        self,
        nav: Navigator,
        preferences: Preferences,
        review_queue: ReviewQueue,
        results: list[GameResult],
    ) -> None:
        super().__init__(nav)
        self.preferences, self.review_queue = preferences, review_queue
        self.groups = lifetimes(results)
        self.rows = [Row(name, _summary(group)) for name, group in self.groups.items()]
        self.tab = 0
        self._choose(0)

    def _choose(self, at: int) -> None:
        self.chosen, self.group = at, list(self.groups.values())[at]
        self.figures = self.group.rows()
        self.progress = Progress(self.group.games, self.review_queue.review_summaries)

    def _open_tab(self, at: int) -> None:
        self.tab = at

    def _custom(self) -> None:
        """Start from the rules of the group's latest game, and its latest unaided one by choice."""
        settings, games = self.preferences.settings, self.progress.games or self.group.games
        setup = settings.last_rules, settings.last_difficulty
        name, difficulty = (games[-1].rules, games[-1].difficulty) if games else setup
        try:
            self.nav.show_custom_difficulty(load_rules(name, difficulty))
        except InputError as error:
            advice = "Choose other rules under Exhibition, and press Make me one there."
            self.nav.tell("Those rules cannot be opened", f"{error}\n{advice}")

    def _places(self, stage: Box) -> tuple[Box, Box]:
        return self.frame.body(stage).split_x(380, 14)

    def widgets(self, stage: Box) -> list[Widget]:
        groups = Choice(
            name="groups",
            box=self._places(stage)[0],
            rows=self.rows,
            chosen=self.chosen,
            choose=self._choose,
        )
        pages, rest = self._places(stage)[1].split_y(44)[0].split_x(400, 90)
        custom = Button(
            name="custom difficulty",
            box=rest,
            label="Make me a difficulty",
            key=Key.M,
            tone=Tone.BLUE,
            size=22,
            press=self._custom,
        )
        top = [*tabs(pages, TABS, self.tab, self._open_tab), custom]
        if self.tab:
            box = self.frame.foot(stage).split_x(BACK_WIDTH, 14)[1].split_x(320)[0]
            top.append(coach_switch(box, self.preferences))
        return [groups, *top, self.back_button(stage), *super().widgets(stage)]

    def take_key(self, key: Key) -> bool:
        if key in LIST_KEYS:
            self._choose(row_after(key, self.chosen, len(self.rows)))
        return key in LIST_KEYS

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        sheet, review_queue = (
            self._places(canvas.stage)[1].split_y(44, 10)[1],
            self.review_queue,
        )
        if self.tab:
            self.progress.draw(canvas, sheet, review_queue.busy)
        else:
            tiles, rest = sheet.split_y(108, 10)
            form, table = rest.split_y(60, 10)
            self._draw_tiles(canvas, tiles)
            self._draw_form(canvas, form)
            self._draw_table(canvas, table)
        footer = self.frame.foot(canvas.stage).split_x(-632 if self.tab else -sheet.w)[1]
        canvas.panel(footer)
        words = review_queue.problem or (RATING_PRINT if self.tab else SMALL_PRINT)
        canvas.squeezed(words, theme.NOTE.sized(17), footer.inset(20, 11))

    def _draw_tiles(self, canvas: Canvas, box: Box) -> None:
        run, longest = self.group.streaks
        tiles = {
            "Won, lost, tied": "-".join(map(str, self.group.record)),
            "Win rate": self.group.win_rate,
            "Current streak": streak_text(run, NOTHING),
            "Best streak": streak_text(longest, NOTHING),
        }
        draw_tiles(canvas, box, tiles)

    def _draw_form(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        label, chips = box.inset(20, 8).split_x(110)
        canvas.text("LATEST FIRST", theme.LABEL.sized(19), (label.x, label.cy))
        latest = self.group.games[::-1]
        if not latest:
            canvas.text("Finish a game, and it appears here.", theme.BODY, (chips.x, chips.cy))
        for game, chip in zip(latest, chips.columns(FORM_GAMES, 5), strict=False):
            word, colour = OUTCOMES[game.outcome]
            canvas.plate(chip, colour, radius=6)
            marks = game.marks
            aid = "with bot" if marks.bot_actions else "with advice" * marks.advised
            style, at = theme.HEADING.tinted(theme.NIGHT), (chip.cx, chip.cy - 8 * bool(aid))
            canvas.text(word.upper(), style.sized(20), at, Align.CENTRE, chip.w - 4)
            if aid:
                canvas.text(aid, style.sized(15), (chip.cx, chip.cy + 11), Align.CENTRE, chip.w - 4)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        half = len(self.figures) // 2
        cells = [row for side in box.inset(12).columns(2, 16) for row in side.rows(half)]
        for at, ((label, figure), cell) in enumerate(zip(self.figures, cells, strict=True)):
            if at % half % 2 == 0:
                canvas.plate(cell, theme.STRIPE, radius=6)
            canvas.text(label, theme.QUIET.sized(20), (cell.x + 14, cell.cy))
            canvas.text(
                figure, theme.STRONG.sized(22), (cell.right - 14, cell.cy), Align.RIGHT, 120
            )


def _summary(group: Lifetime) -> str:
    wins, losses, ties = group.record
    return f"Won {wins}, lost {losses}" + (f", tied {ties}" if ties else "")
