"""The schedule: any week's games and results, beside the player's own season."""

from functools import partial

from gridiron.league.model import WEEKS, LeagueGame, week_name
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.tables import Cell, Column, ScrollTable, TableLine, TablePosition
from gridiron.ui.kit.theme import GAP
from gridiron.ui.kit.widgets import Widget, button_row
from gridiron.ui.screens.league.franchise import Franchise
from gridiron.ui.screens.league.parts import (
    colour_of,
    draw_heading,
    team_cell,
    under_heading,
    weather_text,
)

WEEK_COLUMNS = (
    Column("Away"),
    Column("", 66, Align.RIGHT),
    Column("", 46, Align.CENTRE),
    Column("Home"),
    Column("", 66, Align.RIGHT),
    Column("Weather", 110, Align.CENTRE),
    Column("", 140, Align.RIGHT),
)
OWN_COLUMNS = (
    Column("", 42, Align.CENTRE),
    Column("", 34),
    Column(""),
    Column("", 116, Align.RIGHT),
)
ROUND_LETTERS = ("SF", "CF", "CH")


def result_text(game: LeagueGame, team: str) -> str:
    """Such as "W 24-17"."""
    letter = "T" if game.winner is None else "W" if game.winner == team else "L"
    own, other = game.score_for(team)
    return f"{letter} {own}-{other}{' OT' * game.overtime}"


class SchedulePage:
    def __init__(self, franchise: Franchise) -> None:
        self.franchise = franchise
        self.follow()

    def follow(self) -> None:
        """Turn to the league's own week."""
        self.week = self.franchise.now.status.week
        self.places = (
            TablePosition(),
            TablePosition(first=self.week - WEEKS // 2, chosen=self.week - 1),
        )

    def _turn(self, by: int) -> None:
        self.week += by

    def _places(self, page: Box) -> tuple[Box, Box, Box]:
        week, own = page.split_x(-380, GAP)
        if not self.franchise.now.player:
            week = Box.around(page.centre, week.w, week.h)
        return *week.split_y(52, GAP), own

    def widgets(self, page: Box) -> list[Widget]:
        franchise, now = self.franchise, self.franchise.now
        bar, box, own = self._places(page)
        games = now.week(self.week)
        turns = button_row(
            (bar.split_x(170)[0], bar.split_x(-170)[1]),
            ("Earlier", Key.LEFT_BRACKET, partial(self._turn, -1), now.week(self.week - 1)),
            ("Later", Key.RIGHT_BRACKET, partial(self._turn, 1), now.week(self.week + 1)),
            size=22,
            repeats=True,
        )
        widgets: list[Widget] = [
            ScrollTable(
                name="games",
                box=box,
                columns=WEEK_COLUMNS,
                lines=[self._line(game) for game in games],
                place=self.places[0],
                rows=len(now.teams) // 2,
                open=lambda at: franchise.show_game(games[at]),
            ),
            *turns.values(),
        ]
        if now.player:
            widgets.append(
                ScrollTable(
                    name="own games",
                    box=under_heading(own),
                    columns=OWN_COLUMNS,
                    lines=[self._own_line(game, now.player) for game in now.own_games],
                    place=self.places[1],
                    rows=WEEKS,
                    open=lambda at: franchise.show_game(now.own_games[at]),
                )
            )
        return widgets

    def _line(self, game: LeagueGame) -> TableLine:
        now = self.franchise.now
        sides = []
        for team in (game.away, game.home):
            ink = theme.MUTED if game.loser == team else theme.TEXT
            score = Cell(f"({now.standing[team].record})", theme.NOTE)
            if game.over:
                style = theme.HEADING.tinted(theme.GOLD if game.winner == team else ink)
                score = Cell(str(game.score_for(team)[0]), style)
            sides.append((team_cell(now.teams[team], style=theme.STRONG.tinted(ink)), score))
        state = Cell("Preview", theme.QUIET)
        if game.over:
            state = Cell(f"{'OT, box' if game.overtime else 'Box'} score", theme.QUIET)
        elif game.week == now.status.week:
            words = "In progress" if game == now.begun else "Play or simulate"
            state = Cell(words, theme.BODY.tinted(theme.GOLD))
        link = Cell("vs" if game.neutral else "at", theme.QUIET)
        cells = *sides[0], link, *sides[1], weather_text(game, now.teams[game.home]), state
        return TableLine(cells, theme.SKY if now.player in game.teams else None)

    def _own_line(self, game: LeagueGame, team: str) -> TableLine:
        week = str(game.week) if game.week <= WEEKS else ROUND_LETTERS[game.week - WEEKS - 1]
        lead = (game.winner == team) - (game.loser == team)
        result = result_text(game, team) if game.over else ""
        cells = (
            Cell(week, theme.QUIET),
            Cell("at" if team == game.away and not game.neutral else "vs", theme.QUIET),
            team_cell(self.franchise.now.teams[game.opponent(team)], style=theme.BODY),
            Cell(result, theme.STRONG.tinted(colour_of(lead))),
        )
        return TableLine(cells, theme.SKY if game.week == self.week else None)

    def draw(self, canvas: Canvas, page: Box) -> None:
        bar, _, own = self._places(page)
        canvas.text(week_name(self.week).upper(), theme.HEADLINE, bar.centre, Align.CENTRE, 440)
        if self.franchise.now.player:
            draw_heading(canvas, own, "Your season")
