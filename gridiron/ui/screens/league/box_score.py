"""A finished league game: its line score and statistics, and its replay if it has one."""

from gridiron.errors import InputError
from gridiron.league.league import League
from gridiron.league.model import LeagueGame, week_name
from gridiron.ui.art.stadium import draw_backdrop
from gridiron.ui.art.team_colours import Uniform
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.screen import Screen
from gridiron.ui.kit.tables import Cell, Column, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Widget, back_button, main_button
from gridiron.ui.screens.game.line_score import draw_line_score
from gridiron.ui.screens.league.parts import site_text
from gridiron.ui.screens.navigator import Navigator

SHEET = (900, 768)


def _places(stage: Box) -> tuple[Box, Box, Box]:
    scores, rest = Box.around(stage.centre, *SHEET).split_y(196, GAP)
    return scores, *rest.split_y(-62, GAP)


class BoxScoreScreen(Screen):
    """The visitors come first. Making one may raise InputError."""

    def __init__(self, nav: Navigator, league: League, game: LeagueGame) -> None:
        self.nav, self.league, self.game = nav, league, game
        self.teams = [league.team(team, game.season) for team in (game.away, game.home)]
        self.box = league.box_score(game.id)
        self.place = TablePosition()

    def _watch(self) -> None:
        try:
            self.nav.show_replay(self.league.replay(self.game.id))
        except InputError as error:
            self.nav.tell("The replay could not be opened", str(error))

    def widgets(self, stage: Box) -> list[Widget]:
        _, body, row = _places(stage)
        away, home = (Column(team.name, align=Align.CENTRE) for team in self.teams)
        lines = [
            TableLine(
                (
                    Cell(it.away, theme.STRONG),
                    Cell(it.label, theme.QUIET),
                    Cell(it.home, theme.STRONG),
                )
            )
            for it in self.box.rows()
        ]
        widgets = [
            ScrollTable(
                name="figures",
                box=body,
                columns=(away, Column("", align=Align.CENTRE), home),
                lines=lines,
                place=self.place,
                rows=len(lines),
            ),
            back_button(row, self.nav.stack.pop),
        ]
        if self.game.played_by:
            widgets.append(main_button(row.split_x(-320)[1], "Watch the replay", self._watch))
        return widgets

    def draw(self, canvas: Canvas) -> None:
        game, (scores, _, buttons) = self.game, _places(canvas.stage)
        draw_backdrop(canvas)
        canvas.panel(scores)
        header, rows = scores.inset(10).split_y(58, 2)
        above, heads = header.split_y(26)
        uniforms = [Uniform(team, team.colours.primary) for team in self.teams]
        lines = [team.line for team in reversed(self.box.teams)]
        room = draw_line_score(canvas, heads, rows, uniforms, lines)
        when = f"Season {game.season}, {week_name(game.week)}".upper()
        style = theme.HEADING.tinted(theme.GOLD)
        canvas.text(when, style, (above.x + 8, above.cy), width=above.w - 16)
        site = site_text(game, self.teams[1])
        canvas.text(site, theme.NOTE, (room.x + 8, room.cy), width=room.w - 16)
        if not game.played_by:
            note = "This game was simulated. Those that you play have replays."
            canvas.text(note, theme.BODY, (buttons.right, buttons.cy), Align.RIGHT)
