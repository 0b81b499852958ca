"""The cells and words that the museum's tables share."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, overload

from gridiron.league import WEEKS, Record, Round
from gridiron.league.model import round_of
from gridiron.league.museum.seasons import TeamSeason
from gridiron.teams import Team
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.kit import theme
from gridiron.ui.kit.canvas import Align
from gridiron.ui.kit.tables import Cell, Column, Line

T = TypeVar("T")
QUIET = theme.BODY.tinted(theme.MUTED)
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


class Lines(Sequence[Line], Generic[T]):
    """A table's lines, each made only when it comes into view."""

    def __init__(self, items: Sequence[T], line: Callable[[T], Line]) -> None:
        self.items, self._line = items, line

    def __len__(self) -> int:
        return len(self.items)

    @overload
    def __getitem__(self, at: int) -> Line: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Line]: ...
    def __getitem__(self, at: int | slice) -> Line | Sequence[Line]:
        if isinstance(at, slice):
            return Lines(self.items[at], self._line)
        return self._line(self.items[at])


def figure(heading: str, width: float) -> Column:
    return Column(heading, width, Align.RIGHT)


def team_cell(team: Team, words: str | None = None) -> Cell:
    return Cell(words or team.full_name, icon=lambda canvas, box: draw_logo(canvas, team, box))


def share_text(record: Record) -> str:
    """As in ".625"."""
    return f"{record.share:.3f}".removeprefix("0") if record.games else "–"


def difference_cell(difference: int) -> Cell:
    colour = theme.GOOD if difference > 0 else theme.BAD if difference < 0 else theme.MUTED
    words = f"{difference:+,}".replace("-", "−") if difference else "0"
    return Cell(words, theme.BODY.tinted(colour))


def week_text(week: int) -> str:
    return f"Week {week}" if week <= WEEKS else ROUNDS[round_of(week)]


def finish_cell(season: TeamSeason) -> Cell:
    if season.won_title:
        return Cell("Champions", GOLDEN)
    if season.reached is None:
        return Cell("Still playing", QUIET)
    if season.reached == Round.REGULAR:
        return Cell("Missed the playoffs", QUIET)
    return Cell("In the playoffs" if season.alive else EXITS[season.reached])
