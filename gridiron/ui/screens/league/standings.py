"""The race for the title: each conference's table with its tiebreakers, and the playoff bracket."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from gridiron.league.model import (
    LAST_WEEK,
    PLAYOFF_PLACES,
    WEEKS,
    LeagueGame,
    SeasonPhase,
    Standing,
    Tiebreaker,
)
from gridiron.league.schedule import playoff_pairings
from gridiron.teams.team import Team
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.art.trophy import trophy
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.tables import Cell, Column, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Look, Widget, draw_focus
from gridiron.ui.screens.league.franchise import Franchise, Snapshot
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
SLOT_HEIGHT = 104
GUTTER = 26
SPREAD = 110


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


@dataclass(kw_only=True)
class Slot(Widget):
    """A game of the bracket. It has `teams` once they are known, or can be projected."""

    now: Snapshot
    teams: tuple[str, ...]
    game: LeagueGame | None

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused:
            draw_focus(canvas, self.box)
        lit = look.hovered and self.enabled
        canvas.plate(self.box, theme.WELL, edge=theme.GOLD if lit else theme.EDGE, line=2)
        if not self.teams:
            canvas.text(
                "To be decided", theme.QUIET.tinted(theme.FAINT), self.box.centre, Align.CENTRE
            )
        for team, row in zip(self.teams, self.box.inset(6).rows(2, 4), strict=False):
            self._draw_team(canvas, team, row)

    def _draw_team(self, canvas: Canvas, key: str, row: Box) -> None:
        team, standing, game = self.now.teams[key], self.now.standing[key], self.game
        ink = theme.FAINT if game and game.loser == key else theme.WHITE
        if ink == theme.WHITE:
            draw_team_plate(canvas, row, team.colours.primary, 6)
        canvas.text(str(standing.rank), theme.LABEL.tinted(ink), (row.x + 13, row.cy), Align.CENTRE)
        draw_logo(canvas, team, Box.around((row.x + 41, row.cy), 32, 32))
        style, at = theme.HEADING.sized(23).tinted(ink), (row.right - 8, row.cy)
        if game and game.over:
            figure = canvas.text(str(game.score_for(key)[0]), style.sized(28), at, Align.RIGHT)
        else:
            figure = canvas.text(str(standing.record), theme.NOTE.tinted(ink), at, Align.RIGHT)
        canvas.text(team.name.upper(), style, (row.x + 63, row.cy), width=figure.x - row.x - 70)


def _columns(page: Box) -> list[Box]:
    """The middle game of each of the five columns."""
    return Box.around((page.cx, page.cy + 12), page.w - 32, SLOT_HEIGHT).columns(5, GUTTER)


class BracketPage:
    def __init__(self, franchise: Franchise) -> None:
        self.franchise = franchise

    def _slots(self, page: Box) -> Iterator[tuple[Box, tuple[str, ...], LeagueGame | None]]:
        now, columns = self.franchise.now, _columns(page)
        started = any(game.over for game in now.games)
        for side, (name, table) in enumerate(now.tables.items()):
            outer, inner = (columns[4], columns[3]) if side else columns[:2]
            seeds = [row.team for row in table[:PLAYOFF_PLACES]]
            for pair, down in zip(playoff_pairings(seeds, seeds), (-SPREAD, SPREAD), strict=True):
                game = next((each for each in now.week(WEEKS + 1) if each.teams == pair), None)
                yield outer.moved(0, down), pair if started else (), game
            finals = now.week(WEEKS + 2)
            game = next((it for it in finals if now.teams[it.home].conference == name), None)
            yield inner, game.teams if game else (), game
        game = next(iter(now.week(LAST_WEEK)), None)
        yield columns[2], game.teams if game else (), game

    def widgets(self, page: Box) -> list[Widget]:
        return [
            Slot(
                name=f"bracket {at}",
                box=box,
                now=self.franchise.now,
                teams=teams,
                game=game,
                enabled=game is not None,
                press=partial(self.franchise.show_game, game) if game else None,
            )
            for at, (box, teams, game) in enumerate(self._slots(page))
        ]

    def draw(self, canvas: Canvas, page: Box) -> None:
        now, columns = self.franchise.now, _columns(page)
        canvas.panel(page)
        first, second = now.tables
        titles = "{0} semifinals", "{0} final", "Championship", "{1} final", "{1} semifinals"
        for title, column in zip(titles, columns, strict=True):
            words, at = title.format(first, second).upper(), (column.cx, page.y + 34)
            canvas.text(words, theme.HEADING.sized(23), at, Align.CENTRE, column.w)
        middle = columns[2]
        span = Box.around(middle.centre, columns[4].cx - columns[0].cx, 2)
        canvas.plate(span, theme.FAINT, radius=0)
        for column in columns[::4]:
            canvas.plate(Box.around(column.centre, 2, 2 * SPREAD), theme.FAINT, radius=0)
        canvas.picture(trophy(canvas.px(150)), (middle.cx, middle.y - 90))
        if champion := now.champion:
            draw_logo(canvas, champion, Box.around((middle.cx, middle.bottom + 58), 88, 88))
            words, style = (
                f"{champion.name} win the title".upper(),
                theme.HEADLINE.tinted(theme.GOLD),
            )
            canvas.text(words, style, (middle.cx, middle.bottom + 130), Align.CENTRE, 600)
        note = "The higher seed hosts, but the championship is on neutral ground."
        if now.status.phase == SeasonPhase.SEASON:
            note = f"As things stand: the seeds are set after week {WEEKS}. {note}"
        else:
            note += " Open a game to see more."
        canvas.text(note, theme.QUIET, (page.cx, page.bottom - 26), Align.CENTRE, page.w - 40)
