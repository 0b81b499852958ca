"""What the team screens share: their frame, a team's banner, its ratings and its stadium."""

from gridiron.engine.matchup import AVERAGE_RATING, HIGHEST_RATING
from gridiron.teams.branding import STADIUMS
from gridiron.teams.team import Team
from gridiron.ui.art.logos import draw_logo
from gridiron.ui.art.stadium import stadium
from gridiron.ui.art.venue import Venue
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import paint, theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Align, Canvas
from gridiron.ui.kit.panels import Frame
from gridiron.ui.kit.theme import Colour, mix

FRAME = Frame((1220, 760), head_height=116, gap=12)
# Ratings this far from the average are a strength or a weakness.
NOTABLE = 2


def draw_banner(canvas: Canvas, team: Team, box: Box, note: str) -> None:
    primary, trim = team.colours
    canvas.plate(box, primary, mix(primary, theme.BLACK, 0.5), edge=mix(primary, trim, 0.5), line=2)
    badge, rest = box.inset(18, 8).split_x(box.h - 16, 20)
    draw_logo(canvas, team, badge)
    names, figure = rest.split_x(-400)
    white = theme.HEADING.tinted(theme.WHITE)
    canvas.text(team.city.upper(), white, (names.x, names.y + 20), width=names.w)
    style = theme.Style(theme.SLANTED, 64, theme.WHITE)
    canvas.text(team.name.upper(), style, (names.x, names.y + 66), width=names.w)
    right = figure.right - 8
    canvas.text(note.upper(), white.sized(21), (right, names.y + 20), Align.RIGHT, figure.w)
    mean = canvas.text(f"{team.overall:.1f}", style.sized(52), (right, names.y + 68), Align.RIGHT)
    canvas.text("MEAN RATING", white.sized(19), (mean.x - 12, names.y + 78), Align.RIGHT)


def rating_colour(rating: float) -> Colour:
    if abs(rating - AVERAGE_RATING) < NOTABLE:
        return theme.SKY
    return theme.GOOD if rating > AVERAGE_RATING else theme.BAD


def draw_rating_bar(canvas: Canvas, rating: int, box: Box) -> None:
    """A bar with a notch at the average."""
    canvas.plate(box, theme.RAISED, radius=3)
    filled = box.split_x(box.w * rating / HIGHEST_RATING)[0]
    canvas.plate(box, rating_colour(rating), radius=3, within=filled)
    notch = box.x + box.w * AVERAGE_RATING / HIGHEST_RATING, box.cy
    canvas.plate(Box.around(notch, 2, box.h + 4), theme.WHITE, radius=0)


def draw_stadium(canvas: Canvas, team: Team, box: Box) -> None:
    canvas.picture(_view(canvas.pixels(box), team.stadium, canvas.px(theme.RADIUS)), box.centre)
    at = box.x + 16, box.bottom - 22
    canvas.text(STADIUMS[team.stadium].name.upper(), theme.HEADING, at, width=box.w - 32)


@cached(8)
def _view(size: Size, ground: str, radius: int) -> Picture:
    # The picture is made taller than it is shown, to leave out most of the grass.
    whole = stadium((size[0], round(size[1] * 1.35)), venue=Venue(ground, "day", ""))
    view = Picture.blank(size, theme.BLACK)
    view.draw(whole)
    return paint.round_corners(view, radius)
