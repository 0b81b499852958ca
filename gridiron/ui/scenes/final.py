"""The final score and the box score."""

from typing import TYPE_CHECKING

import pygame

from gridiron.match.boxscore import box_score
from gridiron.match.match import Match
from gridiron.story.terms import period_name
from gridiron.ui.art.stadium import stadium
from gridiron.ui.game.scoreboard import draw_digits
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.scene import Scene
from gridiron.ui.kit.theme import mix
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.scenes.common import setup_text, verdict

if TYPE_CHECKING:
    from gridiron.ui.app import App

SHEET = (1180, 730)


class _Places:
    def __init__(self, stage: Box) -> None:
        left, self.table = Box.around(stage.centre, *SHEET).split_x(590, 24)
        self.verdict, rest = left.split_y(150)
        self.scores, rest = rest.split_y(210, 14)
        self.line, rest = rest.split_y(134, 14)
        self.player, buttons = rest.split_y(-68, 14)
        self.again, self.title = buttons.columns(2, 12)


class FinalScene(Scene):
    def __init__(self, app: "App", match: Match) -> None:
        self.app, self.match = app, match
        self.box = box_score(match.events)

    def _play_again(self) -> None:
        self.app.start(Match.new(self.match.rules))

    def widgets(self, stage: Box) -> list[Widget]:
        places = _Places(stage)
        return [
            Button(
                name="again",
                box=places.again,
                label="Play again",
                key=pygame.K_n,
                tone=Tone.PRIMARY,
                press=self._play_again,
            ),
            Button(
                name="title",
                box=places.title,
                label="Title screen",
                key=pygame.K_ESCAPE,
                press=self.app.show_title,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        places = _Places(canvas.stage)
        canvas.picture(stadium(canvas.size, dimmed=True), canvas.window.centre)
        words, colour = verdict(self.match)
        box = places.verdict
        canvas.text(
            words, theme.HEADLINE.sized(112).tinted(colour), (box.cx, box.y + 48), Align.CENTRE
        )
        setup = f"{setup_text(self.match)}  ·  Seed {self.match.seed}"
        canvas.text(setup, theme.BODY.sized(20), (box.cx, box.y + 118), Align.CENTRE, box.w)
        self._draw_scores(canvas, places.scores)
        self._draw_line_score(canvas, places.line)
        self._draw_player(canvas, places.player)
        self._draw_table(canvas, places.table)

    def _draw_scores(self, canvas: Canvas, box: Box) -> None:
        for club, team, row in zip(
            self.app.clubs, self.match.view.teams, box.rows(2, 10), strict=True
        ):
            dark, edge = mix(club.colour, theme.BLACK, 0.55), mix(club.colour, theme.WHITE, 0.3)
            canvas.plate(row, club.colour, dark, edge=edge)
            words, score = row.inset(8).split_x(-150)
            x, width = words.x + 14, words.w - 28
            canvas.text(
                club.city.upper(),
                theme.LABEL.sized(20).tinted(theme.WHITE),
                (x, row.y + 25),
                width=width,
            )
            canvas.text(club.name.upper(), theme.HEADLINE.sized(54), (x, row.y + 64), width=width)
            canvas.plate(score, theme.WELL, radius=7)
            draw_digits(canvas, f"{team.score:!>2}", 62, theme.WHITE, score.centre, score.w - 14)

    def _draw_line_score(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        periods = range(1, len(self.box.teams[0].line) + 1)
        heads = [period_name(at).upper() for at in periods]
        table = [("", heads, theme.LABEL.sized(19))] + [
            (name.upper(), [str(points) for points in team.line], theme.HEADING)
            for name, team in zip(self.app.names, self.box.teams, strict=True)
        ]
        for (name, cells, style), row in zip(table, box.inset(22, 10).rows(3), strict=True):
            label, figures = row.split_x(170)
            canvas.text(name, style, (label.x, label.cy), width=label.w)
            for words, cell in zip(cells, figures.columns(len(cells)), strict=True):
                canvas.text(words, style, cell.centre, Align.CENTRE, cell.w)

    def _draw_player(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        rows = self.box.player_rows()
        for (label, figure), cell in zip(rows, box.inset(10).columns(len(rows)), strict=True):
            style = theme.HEADLINE.sized(46).tinted(theme.GOLD)
            canvas.text(figure, style, (cell.cx, cell.cy - 14), Align.CENTRE, cell.w - 10)
            canvas.text(label.upper(), theme.LABEL.sized(19), (cell.cx, cell.cy + 28), Align.CENTRE)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box)
        home, away = self.app.names
        rows = [("BOX SCORE", home.upper(), away.upper()), *self.box.rows()]
        for at, (cells, row) in enumerate(zip(rows, box.inset(12).rows(len(rows)), strict=True)):
            if at % 2:
                canvas.plate(row, (*theme.RAISED, 110), radius=6)
            label, figures = row.inset(14, 0).split_x(220)
            name_style = theme.BODY.sized(20).tinted(theme.MUTED) if at else theme.HEADING
            canvas.text(cells[0], name_style, (label.x, label.cy), width=label.w)
            for words, cell in zip(cells[1:], figures.columns(2, 8), strict=True):
                style = theme.STRONG.sized(20) if at else theme.HEADING
                canvas.text(words, style, cell.centre, Align.CENTRE, cell.w)
