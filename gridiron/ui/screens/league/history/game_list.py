"""A list of one team's games, each of which opens its box score."""

from collections.abc import Callable, Mapping, Sequence

from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK, WEEKS
from gridiron.league.museum.team_games import TeamGame, record_of
from gridiron.teams.team import Team
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.tables import Cell, Column, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.widgets import Button, Widget
from gridiron.ui.screens.league.history.common import HistoryScreen
from gridiron.ui.screens.league.history.newspaper import NewspaperScreen
from gridiron.ui.screens.league.history.room import (
    GOLDEN,
    Lines,
    figure,
    full_team_cell,
    week_text,
)
from gridiron.ui.screens.navigator import Navigator

COLUMNS = (
    figure("Season", 84),
    Column("Game", 140),
    Column("", 44),
    Column("Opponent"),
    Column("Result", 90),
    Column("Score", 130),
    Column("Weather", 120),
    Column("Replay", 130),
)
RESULTS = {1: ("Won", theme.GOOD), -1: ("Lost", theme.BAD), 0: ("Tied", theme.MUTED)}


def games_table(
    box: Box,
    games: Sequence[TeamGame],
    teams: Mapping[str, Team],
    place: TablePosition,
    open_game: Callable[[int], object],
    empty: str = "No games have been played yet.",
) -> ScrollTable:
    def line(game: TeamGame) -> TableLine:
        word, colour = RESULTS[game.result]
        site = "vs." if game.at_home or game.week == LAST_WEEK else "at"
        cells: list[Cell | str] = [
            str(game.season),
            Cell(week_text(game.week), GOLDEN if game.week > WEEKS else theme.BODY),
            Cell(site, theme.QUIET),
            full_team_cell(teams[game.opponent]),
            Cell(word, theme.STRONG.tinted(colour)),
            f"{game.points}-{game.allowed}" + " OT" * game.overtime,
            Cell(game.weather.capitalize(), theme.QUIET if game.weather == "clear" else theme.BODY),
            Cell("You played" * game.has_replay, GOLDEN),
        ]
        return TableLine(cells)

    return ScrollTable(
        name="table",
        box=box,
        columns=COLUMNS,
        lines=Lines(games, line),
        place=place,
        open=lambda at: open_game(games[at].game),
        row_height=33,
        empty=empty,
    )


class GameListScreen(HistoryScreen):
    """With a `season`, it offers that season's newspapers."""

    def __init__(
        self,
        nav: Navigator,
        league: League,
        team: str,
        title: str,
        games: Sequence[TeamGame],
        season: int | None = None,
    ) -> None:
        super().__init__(nav, league)
        self.teams = {each.id: each for each in league.teams()}
        self.team, self.title, self.games, self.season = self.teams[team], title, games, season
        self.summary = f"{record_of(games)} in all" if games else ""
        self.place = TablePosition()

    def _read_paper(self) -> None:
        nav = self.nav
        self.attempt(lambda: nav.stack.push(NewspaperScreen(nav, self.league, self.season)))

    def widgets(self, stage: Box) -> list[Widget]:
        box = self.frame.body(stage).split_y(56, 8)[1]
        table = games_table(box, self.games, self.teams, self.place, self.open_game)
        if self.season is None:
            return [table, self.back_button(stage)]
        paper = Button(
            name="newspaper",
            box=self.frame.foot(stage).split_x(-300)[1],
            label="That year's papers",
            key=Key.N,
            size=22,
            press=self._read_paper,
        )
        return [table, paper, self.back_button(stage)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        badge, head = self.frame.body(canvas.stage).split_y(56)[0].split_x(56, 14)
        draw_logo(canvas, self.team, badge)
        style = theme.HEADLINE.sized(46)
        canvas.text(self.title.upper(), style, (head.x, head.cy), width=head.w - 260)
        canvas.text(self.summary, theme.HEADING.sized(30), (head.right, head.cy), Align.RIGHT, 240)
        footer = self.frame.foot(canvas.stage)
        if self.games:
            canvas.text("Open a game for its box score.", theme.QUIET, (footer.x + 190, footer.cy))
