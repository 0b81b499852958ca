"""What lies under one of the museum's tabs, and the cells and words that such rooms share."""

from collections.abc import Callable
from typing import Protocol

from gridiron.league.league import League
from gridiron.league.model import WEEKS, Record, Round, round_of
from gridiron.league.museum.records import RecordBook
from gridiron.league.museum.seasons import TeamSeason
from gridiron.teams.team import Team
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.tables import Cell, Column, TablePosition
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.league.parts import colour_of, team_cell
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import signed

GOLDEN = theme.STRONG.tinted(theme.GOLD)
ROUNDS = {
    Round.SEMIFINAL: "Semifinal",
    Round.FINAL: "Conf. final",
    Round.CHAMPIONSHIP: "Title game",
}
EXITS = {
    Round.SEMIFINAL: "Lost in the semifinal",
    Round.FINAL: "Lost the conference final",
    Round.CHAMPIONSHIP: "Lost the championship",
}


class Museum(Protocol):
    """What a room can ask of the screen that holds it."""

    nav: Navigator
    league: League
    league_book: RecordBook
    team: Team
    teams: dict[str, Team]
    seasons: list[TeamSeason]

    def attempt(self, read: Callable[[], object]) -> None: ...
    def visit(self, team: str, room: int | None = None) -> None: ...
    def open_game(self, game: int) -> None: ...
    def open_season(self, team: str, season: int) -> None: ...
    def open_rivalry(self, opponent: str) -> None: ...


class Room:
    """It reads the league once, when it is entered."""

    title = ""
    hint = ""

    def __init__(self, museum: Museum) -> None:
        self.museum, self.league = museum, museum.league
        self.team, self.teams = museum.team, museum.teams
        self.place, self.second_place = TablePosition(), TablePosition()
        self.read()

    def read(self) -> None:
        """Fetch what the room shows."""

    def widgets(self, box: Box) -> list[Widget]:
        return []

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Draw what lies under the widgets."""


def figure(heading: str, width: float) -> Column:
    return Column(heading, width, Align.RIGHT)


def share_text(record: Record) -> str:
    """As in ".625"."""
    return f"{record.share:.3f}".removeprefix("0") if record.games else "–"


def difference_cell(difference: int) -> Cell:
    return Cell(signed(difference), theme.BODY.tinted(colour_of(difference)))


def week_text(week: int) -> str:
    return f"Week {week}" if week <= WEEKS else ROUNDS[round_of(week)]


def finish_cell(season: TeamSeason) -> Cell:
    if season.won_title:
        return Cell("Champions", GOLDEN)
    if season.reached is None:
        return Cell("Still playing", theme.QUIET)
    if season.reached == Round.REGULAR:
        return Cell("Missed the playoffs", theme.QUIET)
    return Cell("In the playoffs" if season.alive else EXITS[season.reached])


def full_team_cell(team: Team) -> Cell:
    return team_cell(team, team.full_name, theme.BODY)
