"""The chart of a player's ratings, and what can honestly be said of it."""

from collections.abc import Sequence
from math import ceil, floor
from statistics import fmean

from gridiron.match.results import GameResult, Outcome
from gridiron.match.review_summaries import PARTS, ReviewSummaries
from gridiron.match.statistics import help_notes, setup_name
from gridiron.match.trend import FEWEST_GAMES, Trend, comparable, trend_of
from gridiron.story.terms import counted
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.chart import Plot, round_step
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.panels import titled
from gridiron.ui.kit.theme import Colour
from gridiron.ui.screens.review.parts import PROSE
from gridiron.ui.screens.wording import OUTCOMES, signed

NO_GAMES = "Finish a game without the coach, a hint or a bot, and its rating appears here."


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
