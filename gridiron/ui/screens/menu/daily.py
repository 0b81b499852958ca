"""The daily game, and how the last week of them went."""

from datetime import date, timedelta
from functools import partial

from gridiron.match.daily import daily_game, daily_seed
from gridiron.match.results import GameResult
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Button, Widget
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.page import Page, page_frame
from gridiron.ui.screens.wording import OUTCOMES, score_text, setup_text

WEEK = 7


class DailyScreen(Page):
    heading = "Daily game"
    frame = page_frame(1080, 640)

    def __init__(self, nav: Navigator, games: SavedGames) -> None:
        super().__init__(nav)
        self.games = games
        self.today = date.today()
        self.match = daily_game(self.today)
        days = [self.today - timedelta(back) for back in reversed(range(WEEK))]
        self.week = {day: self._first_attempt(day) for day in days}

    def _first_attempt(self, day: date) -> GameResult | None:
        results, _ = self.games.store.results.read(daily_seed(day))
        return next((result for result in results if result.attempt == 1), None)

    def widgets(self, stage: Box) -> list[Widget]:
        nav, saved = self.nav, self.games.saved
        label = "Play again" if self.week[self.today] else "Kick off"
        start = self.main_button(stage, label, lambda: nav.start(self.match.again()))
        if saved is not None and saved.marks.daily == self.match.marks.daily:
            start = self.main_button(stage, "Resume", partial(nav.play, saved))
        code = Button(
            name="code",
            box=Box.around(self.frame.foot(stage).centre, 240, 68).moved(-60, 0),
            label="Game code",
            key=Key.C,
            press=partial(nav.show_code, self.match),
        )
        return [start, code, self.back_button(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        top, week = self.frame.body(canvas.stage).split_y(-210, 14)
        canvas.panel(top)
        advice = "Everyone gets the same deals today. Only your first attempt counts."
        if (first := self.week[self.today]) and first.ended:
            advice = (
                "You have had today's attempt, so another will not count. New deals at midnight."
            )
        lines = (
            (f"{self.today:%A}".upper(), theme.LABEL.sized(26), 42),
            (
                f"{self.today:%B} {self.today.day}".upper(),
                theme.HEADLINE.sized(96).tinted(theme.GOLD),
                108,
            ),
            (setup_text(self.match).upper(), theme.HEADING, 174),
            (advice, theme.QUIET.sized(20), 212),
        )
        for words, style, down in lines:
            canvas.text(words, style, (top.cx, top.y + down), Align.CENTRE, top.w - 40)
        for (day, result), box in zip(self.week.items(), week.columns(WEEK, 10), strict=True):
            self._draw_day(canvas, box, day, result)

    def _draw_day(self, canvas: Canvas, box: Box, day: date, result: GameResult | None) -> None:
        today = day == self.today
        edge = theme.GOLD if today else theme.EDGE
        canvas.plate(box, theme.PANEL, theme.WELL, edge=edge, line=1 + today)
        word, colour = OUTCOMES[result.outcome] if result else ("Not played", theme.FAINT)
        lines = [
            ("Today" if today else f"{day:%a}", theme.LABEL.sized(20), 26),
            (str(day.day), theme.HEADLINE.sized(54), 72),
            (word, theme.HEADING.sized(24).tinted(colour), 124),
        ]
        if result and result.ended:
            lines.append((score_text(result), theme.HEADING, 156))
        if result and (result.marks.bot_actions or result.marks.advised):
            aid = "With bot" if result.marks.bot_actions else "With advice"
            lines.append((aid, theme.LABEL.tinted(theme.SKY), 186))
        for words, style, down in lines:
            canvas.text(words.upper(), style, (box.cx, box.y + down), Align.CENTRE, box.w - 16)
