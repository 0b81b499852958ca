"""Lifetime statistics by rule set and difficulty, and the chart of a player's progress."""

from collections.abc import Sequence
from math import ceil, floor
from statistics import fmean

from gridiron.errors import InputError
from gridiron.match.results import GameResult, Outcome
from gridiron.match.review_summaries import PARTS, ReviewSummaries
from gridiron.match.statistics import NOTHING, Lifetime, help_notes, lifetimes, setup_name
from gridiron.match.trend import FEWEST_GAMES, Trend, comparable, trend_of
from gridiron.rules import load_rules
from gridiron.story.terms import counted
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.chart import Plot, round_step
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.panels import draw_tiles, titled
from gridiron.ui.kit.tables import LIST_KEYS, Choice, Row, row_after
from gridiron.ui.kit.theme import Colour
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Tone, Widget, tabs
from gridiron.ui.preferences import Preferences
from gridiron.ui.screens.game.coach.buttons import coach_switch
from gridiron.ui.screens.learn.tips import Explained
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page
from gridiron.ui.screens.review.parts import PROSE
from gridiron.ui.screens.review.queue import ReviewQueue
from gridiron.ui.screens.wording import OUTCOMES, signed, streak_text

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
NO_GAMES = "Finish a game without the coach, a hint or a bot, and its rating appears here."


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
        # Progress is made of reviews.
        top *= abilities.COMPILED_ENGINE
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
        sheet, review_queue = self._places(canvas.stage)[1], self.review_queue
        if abilities.COMPILED_ENGINE:
            sheet = sheet.split_y(44, 10)[1]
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


def judgement(ratings: Sequence[float]) -> tuple[str, Colour, str]:
    trend, games = trend_of(ratings), counted(len(ratings), "game")
    if trend is None:
        more = counted(FEWEST_GAMES - len(ratings), "more unaided game")
        so_far = f"Your average rating is {signed(fmean(ratings))}. " if ratings else ""
        return "Too few games to tell", theme.TEXT, f"{so_far}A trend takes {more}."
    moved = f"{signed(trend.rise)} over {games}, give or take {trend.margin:.0f}"
    if not trend.is_clear:
        return "No clear change", theme.TEXT, f"Your rating moved {moved}. That could be chance."
    title, colour = ("You are improving", theme.GOOD) if trend.rise > 0 else ("Slipping", theme.BAD)
    return title, colour, f"Your rating moved {moved}, and stands near {signed(trend.end)}."


class Progress:
    def __init__(self, games: Sequence[GameResult], review_summaries: ReviewSummaries) -> None:
        self.games, self.review_summaries = comparable(games), review_summaries
        self.aided = sum(bool(help_notes(game.marks)) for game in games)

    @property
    def rated(self) -> list[tuple[GameResult, float]]:
        found = ((game, self.review_summaries.of(game.marks.id)) for game in self.games)
        return [(game, each.rating / PARTS) for game, each in found if each]

    def draw(self, canvas: Canvas, box: Box, reviewing: bool) -> None:
        head, chart = box.split_y(104, 10)
        title, colour, words = judgement([rating for _, rating in self.rated])
        if missing := len(self.games) - len(self.rated):
            state = "still being reviewed" if reviewing else "left out, for want of a review"
            words += f" {counted(missing, 'game is', 'games are')} {state}."
        if self.aided:
            words += f" {counted(self.aided, 'game')} with advice or a bot did not count."
        canvas.panel(head)
        line, rest = head.inset(20, 8).split_y(44)
        canvas.text(title.upper(), theme.HEADLINE.tinted(colour), (line.x, line.cy))
        canvas.squeezed(words, theme.BODY, rest)
        last = self.games[-1] if self.games else None
        setup = setup_name(last.rules, last.difficulty, last.marks.changed) if last else ""
        room = titled(canvas, chart, "RATING IN EACH GAME", setup)
        if self.rated:
            self._draw_chart(canvas, room)
        elif not self.games:
            canvas.paragraph(NO_GAMES, PROSE, Box.around(room.centre, room.w, 60), Align.CENTRE)

    def _draw_chart(self, canvas: Canvas, box: Box) -> None:
        ratings = [rating for _, rating in self.rated]
        trend = trend_of(ratings)
        ticks = _ticks([*ratings, *((trend.start, trend.end) if trend else ())])
        room = Box(box.x + 48, box.y + 14, box.w - 56, box.h - 46)
        plot = Plot(room, ticks[0], ticks[-1], max(len(ratings), FEWEST_GAMES))
        plot.draw_grid(canvas, ticks, signed, ink=lambda tick: theme.RAISED if tick else theme.SKY)
        canvas.text("SKILLED BOT", theme.LABEL.tinted(theme.SKY), (room.x + 4, plot.y(0) - 12))
        if trend:
            span = room.inset(plot.slot_width / 2, 0)
            ends = plot.y(trend.start) - room.y, plot.y(trend.end) - room.y
            canvas.picture(_line(canvas.pixels(span), span.w, ends, _ink(trend)), span.centre)
        for at, (game, rating) in enumerate(self.rated):
            canvas.dot((plot.x(at), plot.y(rating)), 15, theme.NIGHT)
            canvas.dot((plot.x(at), plot.y(rating)), 11, OUTCOMES[game.outcome][1])
        y = box.bottom - 10
        canvas.text("OLDEST", theme.LABEL, (room.x, y))
        canvas.text("LATEST", theme.LABEL, (room.right, y), Align.RIGHT)
        for outcome, x in ((Outcome.WIN, room.cx - 60), (Outcome.LOSS, room.cx + 20)):
            canvas.dot((x, y), 11, OUTCOMES[outcome][1])
            canvas.text(OUTCOMES[outcome][0].upper(), theme.LABEL, (x + 12, y))


def _ink(trend: Trend) -> Colour:
    return theme.GOLD if trend.is_clear else theme.FAINT


def _ticks(ratings: Sequence[float]) -> range:
    """Round figures that take in the ratings, and zero."""
    low, high = min(*ratings, -1), max(*ratings, 1)
    step = round_step(high - low, 5)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


@cached(2)
def _line(size: Size, width: float, ends: tuple[float, float], colour: Colour) -> Picture:
    sketch = Sketch(size, width, colour, 2)
    sketch.stroke(colour, [(0, ends[0]), (width, ends[1])], 3)
    return sketch.finish()
