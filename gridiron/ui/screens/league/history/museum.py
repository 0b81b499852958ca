"""A team's museum: a heading, a tab for each room, and the way to other teams'."""

from collections.abc import Callable
from functools import partial

from gridiron.league.league import League
from gridiron.league.museum import team_games
from gridiron.league.museum.records import RecordBook
from gridiron.league.museum.seasons import team_seasons
from gridiron.league.museum.team_games import TeamGame
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.widgets import Button, Widget, tabs
from gridiron.ui.screens.league.history.common import HistoryScreen
from gridiron.ui.screens.league.history.honours import HonoursRoom
from gridiron.ui.screens.league.history.record_room import LeagueRecordsRoom, TeamRecordsRoom
from gridiron.ui.screens.league.history.room import Room
from gridiron.ui.screens.league.history.rooms import (
    AllTimeRoom,
    GameListScreen,
    ReplaysRoom,
    RivalsRoom,
    SeasonsRoom,
)
from gridiron.ui.screens.league.history.star_room import StarsRoom
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.teams.picker import TeamPicker

ROOMS: tuple[type[Room], ...] = (
    HonoursRoom,
    SeasonsRoom,
    RivalsRoom,
    TeamRecordsRoom,
    LeagueRecordsRoom,
    AllTimeRoom,
    ReplaysRoom,
)


class MuseumScreen(HistoryScreen):
    """It opens at a team's banners: by default, the player's."""

    def __init__(self, nav: Navigator, league: League, team_id: str | None = None) -> None:
        super().__init__(nav, league)
        league.check_history()
        self.teams = {team.id: team for team in league.teams()}
        self.league_book = RecordBook(league)
        self.kinds: tuple[type[Room], ...] = (*ROOMS, StarsRoom) if league.talents else ROOMS
        self._open_team(team_id or league.player or next(iter(self.teams)), 0)

    def _open_team(self, team: str, room: int) -> None:
        self.seasons, self.team = team_seasons(self.league, team), self.teams[team]
        self._rooms: dict[int, Room] = {}
        self._enter(room)

    def _enter(self, at: int) -> None:
        if at not in self._rooms:
            self._rooms[at] = self.kinds[at](self)
        self.tab, self.room = at, self._rooms[at]

    def visit(self, team: str, room: int | None = None) -> None:
        """Go to another team's museum: by default, to the same room."""
        self.attempt(lambda: self._open_team(team, self.tab if room is None else room))

    def open_season(self, team: str, season: int) -> None:
        title = f"{self.teams[team].full_name}, season {season}"
        self._list(team, title, partial(team_games.season_games, self.league, season, team), season)

    def open_rivalry(self, opponent: str) -> None:
        title = f"{self.team.name} against the {self.teams[opponent].name}"
        self._list(
            self.team.id, title, partial(team_games.meetings, self.league, self.team.id, opponent)
        )

    def _list(
        self, team: str, title: str, games: Callable[[], list[TeamGame]], season: int | None = None
    ) -> None:
        nav, league = self.nav, self.league
        self.attempt(
            lambda: nav.stack.push(GameListScreen(nav, league, team, title, games(), season))
        )

    def _pick_team(self) -> None:
        teams = tuple(self.teams.values())
        picker = TeamPicker(
            self.nav, teams, self.team.id, lambda team: self.visit(team.id), title="Whose museum?"
        )
        self.nav.stack.push(picker)

    def _places(self, stage: Box) -> tuple[Box, Box, Box]:
        head, rest = self.frame.body(stage).split_y(64, 8)
        return head, *rest.split_y(42, 8)

    def widgets(self, stage: Box) -> list[Widget]:
        _, row, room = self._places(stage)
        titles = [each.title for each in self.kinds]
        other = Button(
            name="team",
            box=self.frame.foot(stage).split_x(-240)[1],
            label="Another team",
            key=Key.T,
            size=22,
            press=self._pick_team,
        )
        return [
            *self.room.widgets(room),
            *tabs(row, titles, self.tab, lambda at: self.attempt(partial(self._enter, at))),
            other,
            self.back_button(stage),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        head, _, room = self._places(canvas.stage)
        draw_team_plate(canvas, head, self.team.colours.primary)
        badge, words = head.inset(10, 6).split_x(52, 14)
        draw_logo(canvas, self.team, badge)
        style, title = theme.HEADLINE.sized(46), f"{self.team.full_name} museum".upper()
        canvas.text(title, style, (words.x, words.cy), width=words.w - 380)
        place = f"{self.league.name}  ·  season {self.seasons[-1].season}".upper()
        canvas.text(place, theme.HEADING.sized(22), (words.right - 10, words.cy), Align.RIGHT, 350)
        self.room.draw(canvas, room)
        footer = self.frame.foot(canvas.stage)
        canvas.text(self.room.hint, theme.QUIET, (footer.x + 190, footer.cy), width=footer.w - 450)
