"""Two teams' points by quarter, and in all."""

from collections.abc import Sequence

from gridiron.engine.state import QUARTERS
from gridiron.story.terms import period_name
from gridiron.ui.art.logos import draw_logo, draw_team_plate
from gridiron.ui.art.team_colours import Uniform
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Align, Canvas

CELL_WIDTH = 64
# More overtimes than this share one column.
MOST_OVERTIMES = 3


def draw_line_score(
    canvas: Canvas,
    header: Box,
    rows: Box,
    uniforms: Sequence[Uniform],
    lines: Sequence[Sequence[int]],
    first_period: int = 1,
) -> Box:
    """Returns the room that the periods' names leave in the header."""
    heads = [*(period_name(at + 1).upper() for at in range(len(lines[0]))), "TOTAL"]
    if (overtimes := len(lines[0]) - QUARTERS) > MOST_OVERTIMES:
        heads[QUARTERS:-1] = [f"OT 1–{overtimes}"]
        lines = [[*line[:QUARTERS], sum(line[QUARTERS:])] for line in lines]
    if first_period > 1:
        heads[: first_period - 1] = ["START"]
        lines = [line[first_period - 2 :] for line in lines]
    room, figures = header.split_x(-min(header.w * 0.55, CELL_WIDTH * len(heads)))
    cells = figures.columns(len(heads))
    for words, cell in zip(heads, cells, strict=True):
        canvas.text(words, theme.LABEL, cell.centre, Align.CENTRE, cell.w)
    for uniform, line, row in zip(uniforms, lines, rows.rows(2, 4), strict=True):
        draw_team_plate(canvas, row, uniform.colour)
        badge, title = Box(row.x + 6, row.y, room.w - 12, row.h).split_x(row.h, 8)
        draw_logo(canvas, uniform.team, badge.inset(3))
        name, style = uniform.team.full_name.upper(), theme.HEADLINE.sized(34)
        if canvas.measure(name, style) > title.w:
            name = uniform.name.upper()
        canvas.text(name, style, (title.x, row.cy), width=title.w)
        for points, cell in zip(line, cells, strict=False):
            canvas.text(str(points), theme.HEADING, (cell.cx, row.cy), Align.CENTRE, cell.w)
        ink = theme.GOLD if sum(line) == max(map(sum, lines)) else theme.TEXT
        total = Box(cells[-1].x, row.y, cells[-1].w, row.h).inset(4)
        canvas.tag(str(sum(line)), theme.HEADING.sized(36).tinted(ink), total, theme.WELL, radius=7)
    return room
