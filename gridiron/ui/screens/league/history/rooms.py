"""The museum's tables: seasons, rivals, all time and replays, and the lists of games they open."""

from collections.abc import Callable, Mapping, Sequence

from gridiron.league.league import League
from gridiron.league.model import LAST_WEEK, RATINGS, WEEKS
from gridiron.league.museum import seasons, team_games
from gridiron.league.museum.seasons import Career, Final, Rival, TeamSeason
from gridiron.league.museum.team_games import TeamGame, record_of
from gridiron.story.terms import ordinal
from gridiron.teams.team import Team
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.tables import Cell, Column, Lines, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.widgets import Button, Widget
from gridiron.ui.screens.league.history.common import HistoryScreen
from gridiron.ui.screens.league.history.newspaper import NewspaperScreen
from gridiron.ui.screens.league.history.room import (
    GOLDEN,
    Room,
    difference_cell,
    figure,
    finish_cell,
    full_team_cell,
    share_text,
    week_text,
)
from gridiron.ui.screens.league.parts import team_cell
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


class SeasonsRoom(Room):
    title = "Seasons"
    hint = "Open a season for its games and its newspapers."
    columns = (
        figure("Season", 80),
        figure("Record", 90),
        figure("Place", 76),
        Column("", 14),
        Column("Finish"),
        figure("Scored", 82),
        figure("Allowed", 86),
        figure("Diff.", 76),
        *(figure(name, 74) for name in ("Run O", "Pass O", "Run D", "Pass D", "Special")),
        figure("Mean", 76),
    )

    def read(self) -> None:
        self.seasons = self.museum.seasons[::-1]

    def _line(self, it: TeamSeason) -> TableLine:
        cells: list[Cell | str] = [
            str(it.season),
            Cell(str(it.record), theme.STRONG),
            ordinal(it.rank) if it.rank else "",
            "",
            finish_cell(it),
            str(it.points_for),
            str(it.points_against),
            difference_cell(it.points_for - it.points_against),
            *(Cell(str(getattr(it.ratings, name)), theme.QUIET) for name in RATINGS),
            f"{it.overall:.1f}",
        ]
        return TableLine(cells, theme.GOLD if it.won_title else None)

    def widgets(self, box: Box) -> list[Widget]:
        table = ScrollTable(
            name="table",
            box=box,
            columns=self.columns,
            lines=Lines(self.seasons, self._line),
            place=self.place,
            open=lambda at: self.museum.open_season(self.team.id, self.seasons[at].season),
            row_height=33,
        )
        return [table]


class RivalsRoom(Room):
    title = "Rivals"
    hint = "Playoff games count. Open an opponent for every game against it."
    columns = (
        Column("Opponent"),
        Column("Conference", 150),
        figure("Games", 90),
        figure("Record", 150),
        figure("Share", 90),
        figure("Playoffs", 110),
        figure("Scored", 100),
        figure("Allowed", 100),
        figure("Diff.", 100),
    )

    def read(self) -> None:
        self.rivals = seasons.rivals(self.league, self.team.id)

    def _line(self, it: Rival) -> TableLine:
        cells: list[Cell | str] = [
            full_team_cell(self.teams[it.opponent]),
            Cell(self.teams[it.opponent].conference, theme.QUIET),
            f"{it.record.games:,}",
            Cell(str(it.record), theme.STRONG),
            share_text(it.record),
            str(it.playoff_record) if it.playoff_record.games else "–",
            f"{it.points_for:,}",
            f"{it.points_against:,}",
            difference_cell(it.points_for - it.points_against),
        ]
        return TableLine(cells)

    def widgets(self, box: Box) -> list[Widget]:
        table = ScrollTable(
            name="table",
            box=box,
            columns=self.columns,
            lines=Lines(self.rivals, self._line),
            place=self.place,
            open=lambda at: self.museum.open_rivalry(self.rivals[at].opponent),
            rows=len(self.rivals),
        )
        return [table]


class AllTimeRoom(Room):
    title = "All-time"
    hint = "Finished regular seasons. Open a team for its museum, or a title for its game."
    columns = (
        Column("Team"),
        figure("Record", 150),
        figure("Share", 70),
        figure("Diff.", 90),
        figure("Playoffs", 90),
        figure("Finals", 70),
        figure("Titles", 70),
        figure("Last", 60),
    )
    final_columns = (figure("Season", 72), Column("Champion"), Column("Beat", 160))

    def read(self) -> None:
        self.careers = seasons.careers(self.league)
        self.finals = seasons.finals(self.league)[::-1]

    def _line(self, it: Career) -> TableLine:
        team = self.teams[it.team]
        cells: list[Cell | str] = [
            team_cell(team, style=theme.BODY),
            str(it.record),
            share_text(it.record),
            difference_cell(it.points_for - it.points_against),
            str(it.playoffs),
            str(it.finals),
            Cell(str(it.titles), GOLDEN if it.titles else theme.QUIET),
            Cell(str(it.last_title or "–"), theme.QUIET),
        ]
        return TableLine(cells, theme.SKY if team is self.team else None)

    def _final(self, it: Final) -> TableLine:
        team, beaten = self.teams[it.champion], self.teams[it.runner_up].name
        result = Cell(f"{beaten} {it.points}-{it.allowed}", theme.QUIET)
        tint = theme.GOLD if team is self.team else None
        return TableLine([str(it.season), team_cell(team, style=theme.BODY), result], tint)

    def widgets(self, box: Box) -> list[Widget]:
        left, right = box.split_x(-430, theme.GAP)

        table = ScrollTable(
            name="table",
            box=left,
            columns=self.columns,
            lines=Lines(self.careers, self._line),
            place=self.place,
            open=lambda at: self.museum.visit(self.careers[at].team, room=0),
            rows=len(self.careers),
        )
        champions = ScrollTable(
            name="champions",
            box=right,
            columns=self.final_columns,
            lines=Lines(self.finals, self._final),
            place=self.second_place,
            open=lambda at: self.museum.open_game(self.finals[at].game),
            rows=len(self.careers),
            empty="No title has been won yet.",
        )
        return [table, champions]


class ReplaysRoom(Room):
    title = "Replays"
    hint = "Open a game to watch it again, card by card."

    def read(self) -> None:
        self.games = team_games.replays(self.league, self.team.id)

    def _watch(self, game: int) -> None:
        self.museum.attempt(lambda: self.museum.nav.show_replay(self.league.replay(game)))

    def widgets(self, box: Box) -> list[Widget]:
        empty = f"Play a game with or against the {self.team.name}, and its replay is kept here."
        return [games_table(box, self.games, self.teams, self.place, self._watch, empty)]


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
