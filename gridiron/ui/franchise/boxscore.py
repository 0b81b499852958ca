"""A finished league game: its line score and statistics, and its replay if it has one."""

from typing import TYPE_CHECKING

from gridiron.errors import InputError
from gridiron.league import League, LeagueGame, week_name
from gridiron.story.terms import period_name
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.franchise.looks import (
    QUIET,
    back_button,
    draw_backdrop,
    draw_team_plate,
    main_button,
    site_text,
)
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.scene import Scene
from gridiron.ui.kit.tables import Cell, Column, Line, Place, Table
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Widget

if TYPE_CHECKING:
    from gridiron.ui.app import App

SHEET = (900, 768)


def _places(stage: Box) -> tuple[Box, Box, Box]:
    scores, rest = Box.around(stage.centre, *SHEET).split_y(196, GAP)
    return scores, *rest.split_y(-62, GAP)


class BoxScoreScene(Scene):
    """The visitors come first. Making one may raise InputError."""

    def __init__(self, app: "App", league: League, game: LeagueGame) -> None:
        self.app, self.league, self.game = app, league, game
        self.teams = [league.team(team, game.season) for team in (game.away, game.home)]
        self.box = league.box_score(game.id)
        self.place = Place()

    def _watch(self) -> None:
        try:
            self.app.show_replay(self.league.replay(self.game.id))
        except InputError as error:
            self.app.tell("The replay could not be opened", str(error))

    def widgets(self, stage: Box) -> list[Widget]:
        _, body, row = _places(stage)
        away, home = (Column(team.name, align=Align.CENTRE) for team in self.teams)
        lines = [
            Line((Cell(it.away, theme.STRONG), Cell(it.label, QUIET), Cell(it.home, theme.STRONG)))
            for it in self.box.rows()
        ]
        widgets = [
            Table(
                name="figures",
                box=body,
                columns=(away, Column("", align=Align.CENTRE), home),
                lines=lines,
                place=self.place,
                row_height=(body.h - 47) / len(lines),
            ),
            back_button(row, self.app.stack.pop),
        ]
        if self.game.played_by:
            widgets.append(main_button(row.split_x(-320)[1], "Watch the replay", self._watch))
        return widgets

    def draw(self, canvas: Canvas) -> None:
        game, (scores, _, buttons) = self.game, _places(canvas.stage)
        draw_backdrop(canvas)
        canvas.panel(scores)
        header, rows = scores.inset(10).split_y(58, 2)
        stats = self.box.teams[::-1]
        heads = [period_name(at + 1).upper() for at in range(len(stats[0].line))]
        words, figures = header.split_x(-min(header.w * 0.55, 64 * (len(heads) + 1)))
        when = f"Season {game.season}, {week_name(game.week)}".upper()
        style = theme.HEADING.tinted(theme.GOLD)
        canvas.text(when, style, (words.x + 8, words.y + 14), width=words.w - 16)
        site = site_text(game, self.teams[1])
        canvas.text(site, theme.NOTE, (words.x + 8, words.y + 42), width=words.w - 16)
        cells = figures.columns(len(heads) + 1)
        for head, cell in zip([*heads, "TOTAL"], cells, strict=True):
            canvas.text(head, theme.LABEL, (cell.cx, cell.y + 42), Align.CENTRE, cell.w)
        for team, its, row in zip(self.teams, stats, rows.rows(2, 4), strict=True):
            draw_team_plate(canvas, row, team)
            draw_logo(canvas, team, Box.around((row.x + 30, row.cy), 46, 46))
            style = theme.HEADLINE.sized(34)
            canvas.text(team.full_name.upper(), style, (row.x + 62, row.cy), width=words.w - 70)
            for points, cell in zip(its.line, cells, strict=False):
                canvas.text(str(points), theme.HEADING, (cell.cx, row.cy), Align.CENTRE, cell.w)
            total = Box(cells[-1].x, row.y, cells[-1].w, row.h).inset(4)
            canvas.plate(total, theme.WELL, radius=7)
            style = theme.HEADING.sized(36).tinted(
                theme.GOLD if game.winner == team.id else theme.TEXT
            )
            canvas.text(str(its.points), style, total.centre, Align.CENTRE, total.w - 6)
        if not game.played_by:
            note = "This game was simulated. Those that you play have replays."
            canvas.text(note, theme.BODY, (buttons.right, buttons.cy), Align.RIGHT)
