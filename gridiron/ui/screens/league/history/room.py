"""What lies under one of the museum's tabs."""

from typing import TYPE_CHECKING

from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.tables import Place
from gridiron.ui.kit.widgets import Widget

if TYPE_CHECKING:
    from gridiron.ui.screens.league.history.museum import MuseumScreen


class Room:
    """It reads the league once, when it is entered."""

    title = ""
    hint = ""

    def __init__(self, museum: "MuseumScreen") -> None:
        self.museum, self.league = museum, museum.league
        self.team, self.teams = museum.team, museum.teams
        self.place, self.second_place = Place(), Place()
        self.read()

    def read(self) -> None:
        """Fetch what the room shows."""

    def widgets(self, box: Box) -> list[Widget]:
        return []

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Draw what lies under the widgets."""
