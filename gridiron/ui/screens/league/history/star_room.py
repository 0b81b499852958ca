"""The museum's room for a team's stars."""

from functools import partial

from gridiron.league.model import Record
from gridiron.league.museum.stars import StarCareer, seasons_text, star_careers
from gridiron.league.stars.model import LeagueStar
from gridiron.story.terms import title_of
from gridiron.ui.art.portraits import draw_portrait
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.tables import Cell, Column, Lines, ScrollTable, TableLine
from gridiron.ui.kit.widgets import Widget
from gridiron.ui.screens.league.history.room import GOLDEN, Room, figure
from gridiron.ui.screens.league.star_screen import StarScreen


class StarsRoom(Room):
    title = "Stars"
    hint = "Every star who has played here, the latest first. Open one for his career."
    columns = (
        Column("Star"),
        Column("Position", 90),
        Column("Known as", 180),
        Column("Seasons here", 160),
        figure("Team's record", 130),
        figure("Titles", 70),
        Column("", 20),
        Column("Now", 290),
    )

    def read(self) -> None:
        team = self.team.id
        ours = [it for it in star_careers(self.league).values() if it.seasons_with(team)]
        self.careers = sorted(ours, key=lambda it: it.seasons_with(team)[::-1], reverse=True)

    def _line(self, it: StarCareer) -> TableLine:
        star, seasons = it.star, it.seasons_with(self.team.id)
        records = (self.museum.seasons[season - 1].record for season in seasons)
        titles = sum(season in seasons for season in it.titles)
        cells: list[Cell | str] = [
            Cell(star.name, theme.STRONG, partial(self._draw_face, star)),
            star.position,
            Cell(title_of(star.talent.id), theme.QUIET),
            seasons_text(seasons),
            str(Record(*map(sum, zip(*records, strict=True)))),
            Cell(str(titles), GOLDEN if titles else theme.QUIET),
            "",
            self._now(it),
        ]
        return TableLine(cells, theme.GOLD if titles else None)

    def _now(self, it: StarCareer) -> Cell:
        if it.retired:
            last = it.star.last_season
            return Cell(f"Retired at {it.star.age(last)}, after season {last}", theme.QUIET)
        team = it.teams.get(self.museum.seasons[-1].season)
        return Cell(f"With the {self.teams[team].name}" if team else "Without a team")

    def _draw_face(self, star: LeagueStar, canvas: Canvas, box: Box) -> None:
        draw_portrait(canvas, star, self.team.colours, Box(box.right - 38, box.cy - 20, 40, 40))

    def _open(self, at: int) -> None:
        nav, star = self.museum.nav, self.careers[at].star
        self.museum.attempt(
            lambda: nav.stack.push(StarScreen(nav, self.league, star, self.team.id))
        )

    def widgets(self, box: Box) -> list[Widget]:
        table = ScrollTable(
            name="table",
            box=box,
            columns=self.columns,
            lines=Lines(self.careers, self._line),
            place=self.place,
            open=self._open,
            row_height=46,
        )
        return [table]
