"""The background: a stadium under its sky, put together as one picture."""

import math

import pygame
from pygame import Surface

from gridiron import teams
from gridiron.ui.art import dome, stands, turf, weather
from gridiron.ui.art.team_colours import Uniforms
from gridiron.ui.art.venue import STADIUMS, Venue
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.paint import Size, Sketch, gradient, shine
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
def stadium(size: Size, dimmed: bool = False, venue: Venue = MENU_VENUE) -> Surface:
    """The view from the turf. `dimmed` sets it back, behind a screen that has much to read."""
    surface = _from_the_turf(size, venue).copy()
    if dimmed:
        surface.blit(gradient(size, (*theme.NIGHT, 185), (*theme.NIGHT, 130)))
    return surface


@cached(2)
def _from_the_turf(size: Size, venue: Venue) -> Surface:
    surface, horizon = Surface(size), round(size[1] * HORIZON)
    unit = _scenery(surface, horizon, venue, SHIRTS)
    _foreground(surface, horizon, turf.grass_of(venue), (60, 205))
    weather.scatter(surface, venue.sky, unit, 0.6)
    return surface


@cached(1)
def arena(size: Size, horizon: int, field: Box, venue: Venue, uniforms: Uniforms) -> Surface:
    """The view in a game: the whole `field`, and darker ground below it for the cards."""
    surface, light = Surface(size), weather.LIGHTS[venue.sky]
    unit = _scenery(surface, horizon, venue, tuple(uniform.colour for uniform in uniforms))
    apron = stands.GROUNDS[venue.stadium].apron
    apron = mix(apron, weather.SNOW, 0.82) if light.snowy else light.on(apron)
    surface.fill(apron, (0, horizon, *size))
    edge = round(field.bottom + field.y - horizon)
    _foreground(surface, edge, turf.grass_of(venue), (175, 205))
    turf.paint_field(surface, field, venue, uniforms)
    # A leaf at rest on the field would pass for a flag.
    air = min(horizon if venue.sky == "wind" else edge, size[1])
    weather.scatter(surface.subsurface((0, 0, size[0], air)), venue.sky, unit, 0.7)
    weather.scatter(surface, venue.sky, unit * 1.6, 0.07)
    return surface


def _scenery(surface: Surface, horizon: int, venue: Venue, shirts: tuple[Colour, ...]) -> float:
    """Paint all that is above the horizon, and return the size of its units in pixels."""
    indoors = teams.STADIUMS[venue.stadium].dome
    w, light = surface.width, dome.INDOORS if indoors else weather.LIGHTS[venue.sky]
    height = min(horizon, round(w * 100 / FEWEST_UNITS))
    if height < 20:
        return 1
    unit, ground = height / 100, stands.GROUNDS[venue.stadium]
    overhead = surface.subsurface((0, 0, w, horizon))
    if indoors:
        dome.paint_roof(overhead, unit)
    else:
        weather.paint_sky(overhead, venue.sky, unit)
    sketch = Sketch((w, height), w / unit, light.horizon, 2)
    ground.skyline(sketch, light)
    lamps = stands.build(sketch, ground, light, shirts)
    surface.blit(sketch.finish(), (0, horizon - height))
    for x, y in lamps if light.lamps else ():
        colour = mix(theme.BLACK, LAMPLIGHT, min(1, light.gloom * 1.6))
        shine(surface, (x * unit, horizon - height + y * unit), unit * 84, colour)
    return unit


def _foreground(surface: Surface, top: int, grass: Colour, darkness: tuple[int, int]) -> None:
    w, h = surface.size
    if top >= h:
        return
    ground = surface.subsurface((0, top, w, h - top))
    ground.fill(grass)

    def yard_line(at: int) -> list[tuple[float, float]]:
        return [(w / 2 + (at - 0.5) * h * 0.13, 0), (w / 2 + (at - 0.5) * h * 0.5, ground.height)]

    reach = math.ceil(w / h / 0.26) + 1
    for at in range(-reach | 1, reach + 1, 2):
        stripe = yard_line(at) + yard_line(at + 1)[::-1]
        pygame.draw.polygon(ground, mix(grass, theme.BLACK, 0.12), stripe)
    for at in range(-reach, reach + 1):
        far, near = yard_line(at)
        pygame.draw.aaline(ground, mix(grass, theme.WHITE, 0.22), far, near, max(1, h // 400))
    ground.blit(gradient(ground.size, (*theme.NIGHT, darkness[0]), (*theme.NIGHT, darkness[1])))
