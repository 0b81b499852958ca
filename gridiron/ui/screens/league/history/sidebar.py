"""The newspaper's small print: the week's results, and the race in each conference."""

from typing import NamedTuple

from gridiron.league.model import PLAYOFF_PLACES, WEEKS, LeagueGame, Standing, week_name
from gridiron.league.newspaper.clinching import Fate
from gridiron.league.newspaper.issue import Issue
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.screens.league.history import newsprint as ink
from gridiron.ui.screens.league.history.newsprint import draw_section, rule
from gridiron.ui.screens.wording import streak_text

MARKS = {Fate.TOP_SEED: "top seed", Fate.CLINCHED: "in", Fate.ELIMINATED: "out", Fate.OPEN: ""}
GAMES_A_WEEK = 8
HEADING = 26


class _SidebarPlaces(NamedTuple):
    results: Box
    tables: list[Box]
    row_height: float


def _places(box: Box) -> _SidebarPlaces:
    results, *tables = box.rows(3, 6)
    return _SidebarPlaces(results, tables, (results.h - HEADING) / GAMES_A_WEEK)


def result_rows(box: Box, issue: Issue) -> list[tuple[LeagueGame, Box]]:
    results, _, height = _places(box)
    return [
        (game, Box(box.x, results.y + HEADING + at * height, box.w, height))
        for at, game in enumerate(issue.games)
    ]


def draw_sidebar(canvas: Canvas, box: Box, issue: Issue, player: str | None) -> None:
    rule(canvas, Box(box.x - 12, box.y, 1, box.h), ink.INK)
    room, tables, height = _places(box)
    if issue.games:
        draw_section(canvas, room, "Results", "visitors first" * (not issue.games[0].neutral))
        for game, row in result_rows(box, issue):
            _draw_game(canvas, row, issue, game, player)
        room = room.split_y(HEADING + height * len(issue.games), 4)[1]
    if issue.coming and len(issue.games) < GAMES_A_WEEK:
        room = draw_section(canvas, room, f"Next: {week_name(issue.week + 1)}")
        for at, game in enumerate(issue.coming):
            _draw_game(
                canvas, Box(room.x, room.y + at * height, room.w, height), issue, game, player
            )
    elif issue.champions:
        room = draw_section(canvas, room, "Earlier champions")
        for at, (season, team) in enumerate(issue.champions):
            y = room.y + (at + 0.5) * height
            canvas.text(issue.teams[team].full_name, ink.AGATE, (room.x, y), width=room.w - 90)
            canvas.text(f"Season {season}", ink.AGATE, (room.right, y), Align.RIGHT)
    for (conference, table), place in zip(issue.tables.items(), tables, strict=True):
        note = "final" if issue.week >= WEEKS else "top four go through"
        rows = draw_section(canvas, place, conference, note if issue.week else "mean rating")
        if not issue.week:
            table = sorted(table, key=lambda it: -issue.teams[it.team].overall)
        for at, (standing, row) in enumerate(zip(table, rows.rows(len(table)), strict=True)):
            _draw_standing(canvas, row, issue, standing, player)
            if at == PLAYOFF_PLACES and issue.week:
                rule(canvas, Box(row.x, row.y, row.w, 1))


def _draw_game(canvas: Canvas, row: Box, issue: Issue, game: LeagueGame, own: str | None) -> None:
    if own in game.teams:
        canvas.plate(row.inset(-4, 0.5), ink.MARKER, radius=3)
    sides, end = row.split_x(-22)
    for team, half in zip((game.away, game.home), sides.columns(2, 18), strict=True):
        style = ink.AGATE_BOLD if game.winner == team else ink.AGATE
        canvas.text(issue.teams[team].name, style, (half.x, half.cy), width=half.w - 28)
        if game.over:
            canvas.text(str(game.score_for(team)[0]), style, (half.right, half.cy), Align.RIGHT)
    if not game.over:
        word = "vs." if game.neutral else "at"
        canvas.text(word, ink.CAPTION, (sides.cx - 16, row.cy), Align.CENTRE)
    elif game.overtime:
        canvas.text("OT", ink.KICKER.sized(14), (end.right, end.cy), Align.RIGHT)


def _draw_standing(canvas: Canvas, row: Box, issue: Issue, its: Standing, own: str | None) -> None:
    if its.team == own:
        canvas.plate(row.inset(-4, 0.5), ink.MARKER, radius=3)
    team, fate = issue.teams[its.team], issue.fates[its.team]
    style = ink.AGATE_BOLD if fate in (Fate.CLINCHED, Fate.TOP_SEED) else ink.AGATE
    if not issue.week:
        canvas.text(team.full_name, style, (row.x, row.cy), width=row.w - 44)
        canvas.text(f"{team.overall:.1f}", style, (row.right, row.cy), Align.RIGHT)
        return
    name = canvas.text(team.name, style, (row.x, row.cy), width=row.w - 170)
    colour = ink.GREY if fate == Fate.ELIMINATED else ink.RED
    canvas.text(MARKS[fate], ink.CAPTION.sized(14).tinted(colour), (name.right + 8, row.cy))
    canvas.text(str(its.record), style, (row.right - 48, row.cy), Align.RIGHT)
    streak = streak_text(its.streak, "T")
    canvas.text(streak, ink.AGATE.tinted(ink.GREY), (row.right, row.cy), Align.RIGHT)
