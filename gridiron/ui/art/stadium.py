"""The background: a stadium under its sky, put together as one picture."""

import math

from gridiron.teams import branding
from gridiron.ui.art import stands, turf, weather
from gridiron.ui.art.team_colours import Uniforms
from gridiron.ui.art.venue import STADIUMS, Venue
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import theme
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.paint import Sketch, shine
from gridiron.ui.kit.theme import Colour, mix

HORIZON = 0.57
# The scenery is 100 units high, and is shrunk until the picture is at least this many wide.
FEWEST_UNITS = 480
LAMPLIGHT = (130, 150, 190)
SHIRTS = ((40, 104, 214), (214, 84, 40))
MENU_VENUE = Venue("city", "night", STADIUMS["city"])


def draw_backdrop(canvas: Canvas, venue: Venue = MENU_VENUE) -> None:
    canvas.picture(stadium(canvas.size, True, venue), canvas.window.centre)


@cached(4)
def stadium(size: Size, dimmed: bool = False, venue: Venue = MENU_VENUE) -> Picture:
    """The view from the turf. `dimmed` sets it back, behind a screen that has much to read."""
    picture = _from_the_turf(size, venue).copy()
    if dimmed:
        picture.draw(Picture.gradient(size, (*theme.NIGHT, 185), (*theme.NIGHT, 130)))
    return picture


@cached(2)
def _from_the_turf(size: Size, venue: Venue) -> Picture:
    picture, horizon = Picture.blank(size, opaque=True), round(size[1] * HORIZON)
    unit = _scenery(picture, horizon, venue, SHIRTS)
    _foreground(picture, horizon, turf.grass_of(venue), (60, 205))
    weather.scatter(picture, venue.sky, unit, 0.6)
    return picture


@cached(1)
def arena(size: Size, horizon: int, pitch: turf.Pitch, venue: Venue, uniforms: Uniforms) -> Picture:
    """The view in a game: the whole `pitch`, and darker ground below it for the cards."""
    picture, light = Picture.blank(size, opaque=True), weather.LIGHTS[venue.sky]
    unit = _scenery(picture, horizon, venue, tuple(uniform.colour for uniform in uniforms))
    apron = stands.GROUNDS[venue.stadium].apron
    apron = mix(apron, weather.SNOW, 0.82) if light.snowy else light.on(apron)
    picture.fill(apron, (0, horizon, *size))
    edge = round(pitch.box.bottom + pitch.box.y - horizon)
    _foreground(picture, edge, turf.grass_of(venue), (175, 205))
    turf.paint_field(picture, pitch, venue, uniforms)
    # A leaf at rest on the field would pass for a flag.
    air = min(horizon if venue.sky == "wind" else edge, size[1])
    weather.scatter(picture.part((0, 0, size[0], air)), venue.sky, unit, 0.7)
    weather.scatter(picture, venue.sky, unit * 1.6, 0.07)
    return picture


def _scenery(picture: Picture, horizon: int, venue: Venue, shirts: tuple[Colour, ...]) -> float:
    """Paint all that is above the horizon, and return the size of its units in pixels."""
    indoors = branding.STADIUMS[venue.stadium].dome
    w, light = picture.width, stands.INDOORS if indoors else weather.LIGHTS[venue.sky]
    height = min(horizon, round(w * 100 / FEWEST_UNITS))
    if height < 20:
        return 1
    unit, ground = height / 100, stands.GROUNDS[venue.stadium]
    overhead = picture.part((0, 0, w, horizon))
    if indoors:
        stands.paint_roof(overhead, unit)
    else:
        weather.paint_sky(overhead, venue.sky, unit)
    sketch = Sketch((w, height), w / unit, light.horizon, 2)
    ground.skyline(sketch, light)
    lamps = stands.build(sketch, ground, light, shirts)
    picture.draw(sketch.finish(), (0, horizon - height))
    for x, y in lamps if light.lamps else ():
        colour = mix(theme.BLACK, LAMPLIGHT, min(1, light.gloom * 1.6))
        shine(picture, (x * unit, horizon - height + y * unit), unit * 84, colour)
    return unit


def _foreground(picture: Picture, top: int, grass: Colour, darkness: tuple[int, int]) -> None:
    w, h = picture.size
    if top >= h:
        return
    ground = picture.part((0, top, w, h - top))
    ground.fill(grass, (0, 0, *ground.size))

    def yard_line(at: int) -> list[tuple[float, float]]:
        return [(w / 2 + (at - 0.5) * h * 0.13, 0), (w / 2 + (at - 0.5) * h * 0.5, ground.height)]

    reach = math.ceil(w / h / 0.26) + 1
    for at in range(-reach | 1, reach + 1, 2):
        stripe = yard_line(at) + yard_line(at + 1)[::-1]
        ground.polygon(mix(grass, theme.BLACK, 0.12), stripe)
    for at in range(-reach, reach + 1):
        far, near = yard_line(at)
        ground.line(mix(grass, theme.WHITE, 0.22), far, near, max(1, h // 400))
    ground.draw(
        Picture.gradient(ground.size, (*theme.NIGHT, darkness[0]), (*theme.NIGHT, darkness[1]))
    )
