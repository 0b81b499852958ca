"""The standings: each conference's table, its playoff line, and the tiebreakers."""

from gridiron.league.model import PLAYOFF_PLACES, Standing, Tiebreaker
from gridiron.teams.team import Team
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.tables import Cell, Column, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.parts import colour_of, draw_heading, team_cell, under_heading
from gridiron.ui.screens.wording import streak_text

COLUMNS = (
    Column("", 28, Align.CENTRE),
    Column("Team"),
    Column("W-L", 68, Align.CENTRE),
    Column("Strk", 52, Align.CENTRE),
    Column("Conf", 58, Align.CENTRE),
    Column("For", 50, Align.RIGHT),
    Column("Agst", 54, Align.RIGHT),
    Column("Tie settled by", 134),
)
BRIEF = 4


def conference_table(
    franchise: Franchise, name: str, box: Box, place: TablePosition, brief: bool
) -> ScrollTable:
    now, count = franchise.now, BRIEF if brief else len(COLUMNS)
    rows = now.tables[name]
    lines = [
        TableLine(
            _cells(row, now.teams[row.team])[:count],
            tint=theme.SKY if row.team == now.player else None,
            rule=theme.GOLD if row.rank == PLAYOFF_PLACES else None,
        )
        for row in rows
    ]
    return ScrollTable(
        name=f"standings {name}",
        box=box,
        columns=COLUMNS[:count],
        lines=lines,
        place=place,
        rows=len(rows),
        open=lambda at: franchise.show_team(rows[at].team),
    )


def _cells(row: Standing, team: Team) -> list[Cell | str]:
    streak = streak_text(row.streak)
    return [
        Cell(str(row.rank), theme.QUIET),
        team_cell(team),
        Cell(str(row.record), theme.STRONG),
        Cell(streak, theme.BODY.tinted(colour_of(row.streak))),
        str(row.conference_record),
        str(row.points_for),
        str(row.points_against),
        Cell((row.tiebreaker or "").capitalize(), theme.NOTE.sized(15)),
    ]


def _places(page: Box) -> tuple[list[Box], Box]:
    tables, rules = page.split_y(-146, GAP)
    return tables.columns(2, GAP), rules


class StandingsPage:
    def __init__(self, franchise: Franchise) -> None:
        self.franchise = franchise
        self.places = TablePosition(), TablePosition()

    def widgets(self, page: Box) -> list[Widget]:
        tables = zip(self.franchise.now.tables, _places(page)[0], self.places, strict=True)
        return [
            conference_table(self.franchise, name, under_heading(box), place, brief=False)
            for name, box, place in tables
        ]

    def draw(self, canvas: Canvas, page: Box) -> None:
        tables, rules = _places(page)
        for name, box in zip(self.franchise.now.tables, tables, strict=True):
            draw_heading(canvas, box, name, "Teams above the gold line make the playoffs")
        canvas.panel(rules)
        box = rules.inset(12, 8)
        note = "A tied game is half a win. When a step parts some teams, the rest start again."
        draw_heading(canvas, box, "When records are level", note)
        columns = under_heading(box).inset(6, 2).columns(len(Tiebreaker), 20)
        for step, (tiebreaker, column) in enumerate(zip(Tiebreaker, columns, strict=True), 1):
            title, words = column.split_y(30)
            style = theme.HEADING.sized(21).tinted(theme.GOLD)
            canvas.text(f"{step}  {tiebreaker.upper()}", style, (title.x, title.cy), width=title.w)
            canvas.paragraph(tiebreaker.sentence, theme.NOTE, words)
