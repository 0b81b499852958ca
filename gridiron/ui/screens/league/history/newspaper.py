"""Reading the newspaper, and its back issues."""

from dataclasses import dataclass
from functools import partial

from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK
from gridiron.league.newspaper.issue import latest_date, read_issue
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.dials import STEPS
from gridiron.ui.kit.widgets import Look, Widget, button_row
from gridiron.ui.screens.league.history import front_page
from gridiron.ui.screens.league.history.common import HistoryScreen
from gridiron.ui.screens.navigator import Navigator

ISSUES_A_SEASON = LAST_WEEK + 1


@dataclass(kw_only=True)
class Clipping(Widget):
    """A part of the page that opens a game's box score."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hovered or look.focused:
            canvas.plate(self.box, front_page.WASH, radius=3)
        if look.focused:
            for edge in (self.box.split_x(3)[0], self.box.split_x(-3)[1]):
                front_page.rule(canvas, edge, front_page.RED)


class NewspaperScreen(HistoryScreen):
    """It opens at the latest issue, or at the last of a `season`, or at a `week` of that."""

    def __init__(
        self, nav: Navigator, league: League, season: int | None = None, week: int | None = None
    ) -> None:
        super().__init__(nav, league)
        self.latest = latest_date(league)
        wanted = season or self.latest[0], LAST_WEEK if week is None else week
        self.issue = read_issue(league, *min(wanted, self.latest))

    def _date(self, issues: int) -> tuple[int, int]:
        """So many issues on from this one, as far as there are any."""
        number = self.issue.season * ISSUES_A_SEASON + self.issue.week + issues
        return max((1, 0), min(divmod(number, ISSUES_A_SEASON), self.latest))

    def _turn(self, issues: int) -> None:
        def read() -> None:
            self.issue = read_issue(self.league, *self._date(issues))

        self.attempt(read)

    def widgets(self, stage: Box) -> list[Widget]:
        issue, everything = self.issue, self.latest[0] * ISSUES_A_SEASON
        turns = (
            ("First", Key.HOME, -everything),
            ("Year back", Key.PAGE_UP, -ISSUES_A_SEASON),
            ("Earlier", Key.LEFT, -1),
            ("Later", Key.RIGHT, 1),
            ("Year on", Key.PAGE_DOWN, ISSUES_A_SEASON),
            ("Latest", Key.END, everything),
        )
        places = self.frame.foot(stage).split_x(-1020)[1].columns(len(turns), 8)
        shown = issue.season, issue.week
        entries = (
            (label, key, partial(self._turn, step), self._date(step) != shown)
            for label, key, step in turns
        )
        buttons = button_row(places, *entries, size=20, repeats=True, focusable=False)
        return [*self._clippings(stage), self.back_button(stage), *buttons.values()]

    def take_key(self, key: Key) -> bool:
        """Left and right turn the page, and do not move the focus."""
        if key in STEPS:
            self._turn(STEPS[key])
        return key in STEPS

    def _clippings(self, stage: Box) -> list[Widget]:
        issue = self.issue
        layout = front_page.lay_out(self.frame.body(stage), len(issue.stories))
        stories = zip((issue.lead, *issue.stories), (layout.lead, *layout.stories), strict=True)
        places = [
            (f"story {at}", it.game, box.inset(-8, -3)) for at, (it, box) in enumerate(stories)
        ]
        rows = enumerate(front_page.result_rows(layout.sidebar, issue))
        places += [(f"result {at}", game, box.inset(-8, 0)) for at, (game, box) in rows]
        return [
            Clipping(name=name, box=box, press=partial(self.open_game, game.id))
            for name, game, box in places
            if game is not None
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        date = self.issue.season, self.issue.week
        canvas.still("newspaper", (self, date), lambda: self._draw_page(canvas))

    def _draw_page(self, canvas: Canvas) -> None:
        page, issue, player = self.frame.body(canvas.stage), self.issue, self.league.player
        layout = front_page.lay_out(page, len(issue.stories))
        canvas.plate(page, front_page.PAPER, front_page.FOXED, radius=3)
        front_page.draw_masthead(canvas, layout.masthead, issue, self.league.name, player)
        front_page.draw_lead(canvas, layout.lead, issue)
        front_page.draw_stories(canvas, layout, issue)
        front_page.draw_sidebar(canvas, layout.sidebar, issue, player)
