"""The museum's record books: choose a record on the left, and its best ten are on the right."""

import time
from functools import partial

from gridiron.league.museum.records import (
    CATEGORIES,
    LISTED,
    Category,
    RecordBook,
    RecordEntry,
    RecordSpan,
)
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.tables import Cell, Column, ScrollTable, TableLine
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.league.history.room import GOLDEN, Room, figure, week_text
from gridiron.ui.screens.league.parts import team_cell

INDEX = (Column("Kind", 90), Column("Record"), figure("Best", 80))
MARKS = (figure("", 44), figure("Mark", 84), Column("Team", 190), Column("When"), Column("", 190))
SPANS = {RecordSpan.GAME: "Game", RecordSpan.SEASON: "Season", RecordSpan.STREAK: "Streak"}
HEADING_HEIGHT = 52
READING_SECONDS = 0.03


class TeamRecordsRoom(Room):
    title = "Records"
    hint = "Open a record for its best ten, and a mark for its game or season."

    def book(self) -> RecordBook:
        return RecordBook(self.league, self.team.id)

    def read(self) -> None:
        self.marks: dict[Category, list[RecordEntry]] = {}
        self.category, self._book, self._unread = CATEGORIES[0], self.book(), list(CATEGORIES)
        self._read_some()

    def _read_some(self) -> None:
        """A long league's book fills in over some frames. After an error no more is read."""
        unread, self._unread, started = self._unread, [], time.perf_counter()
        while unread and time.perf_counter() - started < READING_SECONDS:
            category = unread.pop(0)
            self.marks[category] = self._book.marks(category)
        self._unread = unread

    def _choose(self, at: int) -> None:
        self.category = CATEGORIES[at]

    def _entry(self, at: int, category: Category) -> TableLine:
        marks = self.marks.get(category)
        first = at == 0 or CATEGORIES[at - 1].span != category.span
        last = CATEGORIES[(at + 1) % len(CATEGORIES)].span != category.span
        best = (
            Cell(f"{marks[0].figure:,}", GOLDEN)
            if marks
            else Cell("–" * (marks == []), theme.QUIET)
        )
        cells: list[Cell | str] = [
            Cell(SPANS[category.span] * first, theme.QUIET),
            category.title,
            best,
        ]
        tint = theme.SKY if category == self.category else None
        return TableLine(cells, tint, theme.EDGE if last and at + 1 < len(CATEGORIES) else None)

    def _line(self, marks: list[RecordEntry], mark: RecordEntry) -> TableLine:
        rank = 1 + [each.figure for each in marks].index(mark.figure)
        team = self.teams[mark.team]
        when, note = f"Season {mark.season}", "Still going" * mark.alive
        if mark.since not in (None, mark.season):
            when = f"Seasons {mark.since} to {mark.season}"
        if mark.week and mark.score and mark.opponent:
            when += f", {week_text(mark.week).lower()}"
            note = f"{mark.score[0]}-{mark.score[1]} vs. {self.teams[mark.opponent].name}"
        cells: list[Cell | str] = [
            Cell(str(rank), theme.QUIET),
            Cell(f"{mark.figure:,}", (GOLDEN if rank == 1 else theme.STRONG).sized(22)),
            team_cell(team, style=theme.BODY),
            when,
            Cell(note, theme.QUIET),
        ]
        return TableLine(cells)

    def _open(self, marks: list[RecordEntry], at: int) -> None:
        if (game := marks[at].game) is not None:
            self.museum.open_game(game)
        else:
            self.museum.open_season(marks[at].team, marks[at].season)

    def _places(self, box: Box) -> tuple[Box, Box, Box]:
        index, rest = box.split_x(440, theme.GAP)
        return index, *rest.split_y(HEADING_HEIGHT, theme.GAP)

    def widgets(self, box: Box) -> list[Widget]:
        left, _, right = self._places(box)
        marks = self.marks.get(self.category, [])
        index = ScrollTable(
            name="table",
            box=left,
            columns=INDEX,
            lines=[self._entry(at, category) for at, category in enumerate(CATEGORIES)],
            place=self.place,
            open=self._choose,
            rows=len(CATEGORIES),
            repeats=True,
        )
        best = ScrollTable(
            name="marks",
            box=right,
            columns=MARKS,
            lines=[self._line(marks, mark) for mark in marks],
            place=self.second_place,
            open=partial(self._open, marks),
            rows=LISTED,
            empty="Nothing is in the book yet." * (self.category in self.marks),
        )
        return [index, best]

    def whose(self) -> str:
        return self.team.name

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self._unread:
            self.museum.attempt(self._read_some)
            canvas.moving = True
        head, category = self._places(box)[1], self.category
        canvas.panel(head)
        words = f"{self.whose()}: {category.title} {category.span.value}"
        canvas.text(words.upper(), theme.HEADING, (head.x + 18, head.cy), width=head.w - 36)


class LeagueRecordsRoom(TeamRecordsRoom):
    title = "League bests"

    def book(self) -> RecordBook:
        return self.museum.league_book

    def whose(self) -> str:
        return "League"
