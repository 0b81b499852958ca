"""What lies under one of the museum's tabs."""

from collections.abc import Callable
from typing import Protocol

from gridiron.league.league import League
from gridiron.league.museum.records import RecordBook
from gridiron.league.museum.seasons import TeamSeason
from gridiron.teams.team import Team
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.tables import TablePosition
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.navigator import Navigator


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
