"""Stars and goals, as every screen of the drills draws them."""

from gridiron.drills.drill import Drill
from gridiron.drills.goals import goal_text
from gridiron.drills.schema import STARS
from gridiron.ui.art import icons
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import LEADING, Canvas

UNLIT = (70, 88, 126)


def draw_star(canvas: Canvas, box: Box, lit: bool) -> None:
    star = icons.star(canvas.px(min(box.w, box.h)), theme.GOLD if lit else UNLIT)
    canvas.picture(star, box.centre)


def draw_stars(canvas: Canvas, box: Box, earned: int, shown: int = STARS) -> None:
    for number, place in enumerate(box.columns(STARS, box.h / 8, box.h)[:shown]):
        draw_star(canvas, place, number < earned)


def draw_goals(canvas: Canvas, box: Box, drill: Drill, earned: int, size: float) -> None:
    """A line for each goal, after as many stars as it is worth."""
    for number, (goal, row) in enumerate(zip(drill.written.goals, box.rows(STARS), strict=True)):
        stars, room = row.split_x(size * (STARS + 0.25), size / 2)
        lit = number < earned
        draw_stars(canvas, Box.around(stars.centre, stars.w, size), STARS * lit, number + 1)
        words, style = goal_text(goal), theme.STRONG.sized(size)
        height = min(room.h, len(canvas.wrap(words, style, room.w)) * size * LEADING + 1)
        place = Box.around(room.centre, room.w, height)
        canvas.squeezed(words, style.tinted(theme.GOLD if lit else theme.TEXT), place, 10)
