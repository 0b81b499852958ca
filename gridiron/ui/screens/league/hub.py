"""A league's main screen: its header, its four pages, and the buttons that move it on."""

from functools import partial

from gridiron.league.model import LAST_WEEK, WEEKS, SeasonPhase, Status
from gridiron.story.terms import counted, title_of
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import BACK_WIDTH, Button, Tone, Widget, back_button, button_row, tabs
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.parts import FRAME, draw_header
from gridiron.ui.screens.league.schedule import SchedulePage
from gridiron.ui.screens.league.standings import BracketPage, StandingsPage
from gridiron.ui.screens.league.this_week import WeekPage
from gridiron.ui.screens.wording import DOT

TABS = ("This week", "Schedule", "Standings", "Playoffs")


def _places(stage: Box) -> tuple[Box, Box]:
    return FRAME.body(stage).split_y(44, GAP)


class HubScreen(Screen):
    def __init__(self, franchise: Franchise) -> None:
        self.franchise = franchise
        self.schedule = SchedulePage(franchise)
        self.pages: tuple[WeekPage, SchedulePage, StandingsPage, BracketPage]
        self.pages = (
            WeekPage(franchise),
            self.schedule,
            StandingsPage(franchise),
            BracketPage(franchise),
        )
        self.tab = 0

    def move_on(self, before: Status) -> None:
        """The league has reached another week. Results that were being watched stay in view."""
        season, week, phase = self.franchise.now.status
        watching = self.pages[self.tab] is self.schedule and self.schedule.week == week - 1
        if not watching or season != before.season:
            self.schedule.follow()
        if SeasonPhase.OFFSEASON in (phase, before.phase):
            self.tab = 0

    def _open(self, tab: int) -> None:
        self.tab = tab

    def widgets(self, stage: Box) -> list[Widget]:
        row, page = _places(stage)
        return [
            *self.pages[self.tab].widgets(page),
            *tabs(row, TABS, self.tab, self._open),
            *self._buttons(FRAME.foot(stage)),
        ]

    def _buttons(self, row: Box) -> list[Widget]:
        franchise, now = self.franchise, self.franchise.now
        links, runs = row.split_x(BACK_WIDTH, GAP)[1].split_x(-500, GAP)
        visits = button_row(
            links.columns(3, GAP),
            (
                "Team",
                Key.T,
                lambda: franchise.show_team(now.player or next(iter(now.teams))),
                True,
            ),
            ("Newspaper", Key.N, franchise.show_newspaper, True),
            ("Museum", Key.M, franchise.show_museum, True),
            size=24,
        )
        buttons = [*visits.values()]
        _, week, phase = now.status
        regular, left = phase == SeasonPhase.SEASON, now.games_left(week)
        simulations = (
            ("week", f"{counted(left, 'game')} to play", Key.W, week),
            ("season", "Up to the playoffs", Key.S, WEEKS)
            if regular
            else ("playoffs", "Up to the trophy", Key.S, LAST_WEEK),
        )
        for (what, note, key, last), box in zip(simulations, runs.columns(2, GAP), strict=True):
            buttons.append(
                Button(
                    name=f"simulate {what}",
                    box=box,
                    label=f"Simulate {what}",
                    note=note if left else "The season is over",
                    key=key,
                    size=24,
                    tone=Tone.BLUE,
                    enabled=bool(left),
                    press=partial(franchise.simulate_through, last),
                )
            )
        return [back_button(row, franchise.leave, "Leagues"), *buttons]

    def draw(self, canvas: Canvas) -> None:
        league, now = self.franchise.league, self.franchise.now
        draw_backdrop(canvas)
        own = "No team", "The CPU runs all sixteen"
        if team := now.team:
            own = team.full_name, now.record_text(team.id)
        setup = DOT.join(
            (league.name, *map(title_of, (league.rules.name, league.rules.difficulty)))
        )
        draw_header(canvas, now.team, own, str(now.status), setup)
        self.pages[self.tab].draw(canvas, _places(canvas.stage)[1])
