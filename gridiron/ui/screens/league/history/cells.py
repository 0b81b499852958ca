"""The cells and words that the museum's tables share."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, overload

from gridiron.league.model import WEEKS, Record, Round, round_of
from gridiron.league.museum.seasons import TeamSeason
from gridiron.teams.team import Team
from gridiron.ui.kit import theme
from gridiron.ui.kit.canvas import Align
from gridiron.ui.kit.tables import Cell, Column, TableLine
from gridiron.ui.screens.league.parts import colour_of, team_cell
from gridiron.ui.screens.wording import signed

T = TypeVar("T")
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


class Lines(Sequence[TableLine], Generic[T]):
    """A table's lines, each made only when it comes into view."""

    def __init__(self, items: Sequence[T], line: Callable[[T], TableLine]) -> None:
        self.items, self._line = items, line

    def __len__(self) -> int:
        return len(self.items)

    @overload
    def __getitem__(self, at: int) -> TableLine: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[TableLine]: ...
    def __getitem__(self, at: int | slice) -> TableLine | Sequence[TableLine]:
        if isinstance(at, slice):
            return Lines(self.items[at], self._line)
        return self._line(self.items[at])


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
