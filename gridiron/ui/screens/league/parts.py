"""Pieces that the league's screens share."""

from functools import partial

from gridiron.league.model import LeagueGame
from gridiron.teams.branding import STADIUMS
from gridiron.teams.team import Team
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.panels import Frame
from gridiron.ui.kit.tables import Cell
from gridiron.ui.kit.theme import Colour
from gridiron.ui.screens.wording import DOT

TITLE_HEIGHT = 34
FRAME = Frame(head_height=72, foot_height=62)


def draw_header(canvas: Canvas, team: Team | None, own: tuple[str, str], *far: str) -> None:
    """A heading and a note beside the team's logo, and another such pair at the `far` end."""
    box = FRAME.head(canvas.stage)
    left, right = box.inset(20, 0).columns(2, 20)
    if team is None:
        canvas.panel(box)
    else:
        draw_team_plate(canvas, box, team.colours.primary)
        draw_logo(canvas, team, Box(box.x + 10, box.y + 6, 60, 60))
        left = left.split_x(62)[1]
    for lines, room, align in ((own, left, Align.LEFT), (far, right, Align.RIGHT)):
        x = room.x + room.w * align.value
        canvas.text(lines[0].upper(), theme.HEADLINE.sized(34), (x, box.y + 25), align, room.w)
        canvas.text(lines[1], theme.BODY.sized(17), (x, box.y + 54), align, room.w)


def under_heading(box: Box) -> Box:
    return box.split_y(TITLE_HEIGHT)[1]


def draw_heading(canvas: Canvas, box: Box, title: str, note: str = "") -> None:
    """A heading along the top of a box, with a note at its right."""
    y, style = box.y + TITLE_HEIGHT / 2 - 2, theme.HEADING.sized(23)
    written = canvas.text(title.upper(), style, (box.x + 6, y), width=box.w * 0.6)
    room = box.right - written.right - 24
    canvas.text(note, theme.NOTE.tinted(theme.TEXT), (box.right - 6, y), Align.RIGHT, room)


def team_cell(team: Team, words: str = "", style: theme.Style = theme.STRONG) -> Cell:
    return Cell(words or team.name, style, partial(_draw_icon, team))


def _draw_icon(team: Team, canvas: Canvas, box: Box) -> None:
    draw_logo(canvas, team, box)


def colour_of(change: float) -> Colour:
    return theme.GOOD if change > 0 else theme.BAD if change < 0 else theme.MUTED


def weather_text(game: LeagueGame, host: Team) -> str:
    return "Indoors" if host.indoors and not game.neutral else game.weather.name.capitalize()


def site_text(game: LeagueGame, host: Team) -> str:
    place = "Neutral ground" if game.neutral else f"{STADIUMS[host.stadium].name}, {host.city}"
    return f"{place}{DOT}{weather_text(game, host)}"
