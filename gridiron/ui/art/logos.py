"""A team's logo: its emblem, from data/art/mascots.yaml, on a round badge in its colours."""

from typing import Any

from gridiron.data import read_yaml
from gridiron.teams.branding import Colours, hex_of
from gridiron.teams.team import Team
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.theme import BLACK, RADIUS, WHITE, Colour, mix

# Below this many pixels, the emblem grows to fill the badge and fine marks are left out.
SMALL = 40
MIRROR = "matrix(-1 0 0 1 100 0)"


def draw_logo(canvas: Canvas, team: Team, box: Box) -> None:
    """Draw a team's logo in the middle of a box, as large as fits."""
    canvas.picture(logo(team.logo, team.colours, canvas.px(min(box.w, box.h))), box.centre)


def draw_team_plate(canvas: Canvas, box: Box, colour: Colour, radius: float = RADIUS) -> None:
    """What a logo and a name stand on."""
    canvas.plate(box, colour, mix(colour, BLACK, 0.55), radius=radius, edge=mix(colour, WHITE, 0.3))


@cached(160)
def logo(emblem: str, colours: Colours, size: int) -> Picture:
    """The badge as a picture `size` pixels across."""
    inks = {
        "white": hex_of(WHITE),
        "trim": hex_of(colours.secondary),
        "field": hex_of(colours.primary),
        "dark": hex_of(mix(colours.primary, BLACK, 0.68)),
    }
    small = size < SMALL
    shapes = read_yaml("art/mascots.yaml")[emblem]
    marks = "".join(_path(shape, inks) for shape in shapes if not (small and shape.get("fine")))
    grown = 1.06 if small else 0.97
    shift = 50 * (1 - grown)
    drawing = (
        '<svg viewBox="0 0 100 100" width="100" height="100">'
        f'<circle cx="50" cy="50" r="49.5" fill="{inks["trim"]}"/>'
        f'<circle cx="50" cy="50" r="{45.5 if small else 46.5}" fill="{inks["dark"]}"/>'
        f'<circle cx="50" cy="50" r="{45.5 if small else 44.5}" fill="{inks["field"]}"/>'
        f'<g transform="matrix({grown} 0 0 {grown} {shift:.2f} {shift:.2f})">{marks}</g></svg>'
    )
    return Picture.from_svg(drawing, (size, size))


def _path(shape: dict[str, Any], inks: dict[str, str]) -> str:
    ink = inks[shape["ink"]]
    paint = f'fill="{ink}"'
    if line := shape.get("line"):
        paint = (
            f'fill="none" stroke="{ink}" stroke-width="{line}" '
            'stroke-linecap="round" stroke-linejoin="round"'
        )
    path = f'<path d="{shape["path"]}" {paint}/>'
    return f'{path}<g transform="{MIRROR}">{path}</g>' if shape.get("mirrored") else path
