"""The field as the main camera sees it, and the marks that are laid on it."""

import math
import random
from itertools import pairwise
from typing import NamedTuple

from gridiron.teams.team import Team
from gridiron.ui.art.logos import logo
from gridiron.ui.art.markings import Markings
from gridiron.ui.art.stands import GROUNDS
from gridiron.ui.art.team_colours import Uniforms
from gridiron.ui.art.venue import Venue
from gridiron.ui.art.weather import LIGHTS, SNOW
from gridiron.ui.backend.picture import Picture, Size
from gridiron.ui.kit import text, theme
from gridiron.ui.kit.box import Box, Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Sketch, fade, halo, letter, stamp
from gridiron.ui.kit.theme import Colour, mix

# The far sideline's length, as a share of the near one's.
FAR_SIDE = 0.86
CHALK = (240, 248, 242)
POST = (255, 220, 40)
CROSSBAR = 0.2
# Each stadium's mowing: the width of a stripe in yards, and how many bands cross the stripes.
MOWING = {
    "harbour": (5, 1),
    "city": (10, 1),
    "mountain": (5, 5),
    "desert": (2.5, 1),
    "beach": (10, 3),
    "forest": (5, 2),
    "prairie": (2.5, 7),
    "dome": (10, 2),
}


class Pitch(NamedTuple):
    """Yards run from the left goal line, and lanes from 0 at the far side to 1 at the near."""

    box: Box
    markings: Markings

    def at(self, yard: float, lane: float) -> Point:
        width = self.box.w * (FAR_SIDE + (1 - FAR_SIDE) * lane)
        x = self.box.cx + (yard - self.markings.length / 2) * width / self.markings.span
        return x, self.box.y + self.box.h * lane

    def patch(self, start: float, end: float, far: float = 0, near: float = 1) -> list[Point]:
        return [self.at(start, far), self.at(end, far), self.at(end, near), self.at(start, near)]


def grass_of(venue: Venue) -> Colour:
    grass = GROUNDS[venue.stadium].grass
    light = LIGHTS[venue.sky]
    return mix(grass, (176, 200, 214), 0.5) if light.snowy else mix(grass, light.on(grass), 0.5)


def paint_field(picture: Picture, pitch: Pitch, venue: Venue, uniforms: Uniforms) -> None:
    """The pitch is in pixels. Each team's name is in the end zone that it defends."""
    (box, markings), grass = pitch, grass_of(venue)
    length, end_zone, posts = markings
    thin = max(1, round(box.h / 150))
    _mow(picture, pitch, grass, *MOWING[venue.stadium])
    if venue.host is not None:
        _midfield(picture, pitch, venue.host)
    _weather(picture, pitch, venue.sky)
    for uniform, start in zip(uniforms, (-end_zone, length), strict=True):
        picture.polygon(uniform.colour, pitch.patch(start, start + end_zone))
    faded = mix(grass, CHALK, 0.9 if venue.sky == "snow" else 0.55)
    for yard in range(1, length):
        minor = markings.line_at(yard) % 5 and 2 * yard != length
        marks = ((0, 0.03), (0.35, 0.375), (0.625, 0.65), (0.97, 1)) if minor else ((0, 1),)
        for far, near in marks:
            picture.line(faded, pitch.at(yard, far), pitch.at(yard, near), thin)
    ink = (36, 70, 84) if venue.sky == "snow" else CHALK
    for yard in markings.numbered():
        number = str(markings.line_at(yard))
        letter(picture, number, theme.CONDENSED, box.h * 0.17, ink, pitch.at(yard, 0.87))
    for uniform, start in zip(uniforms, (-end_zone, length), strict=True):
        _end_zone(picture, pitch, uniform.name, start)
    for lane in (0, 1):
        ends = pitch.at(-end_zone, lane), pitch.at(length + end_zone, lane)
        _bar(picture, CHALK, *ends, 3 * thin)
    for yard in (-posts, length + posts):
        _goalposts(picture, pitch, yard, 3 * thin)


def _mow(picture: Picture, pitch: Pitch, grass: Colour, stripe: float, bands: int) -> None:
    shades = grass, mix(grass, theme.BLACK, 0.11)
    length = pitch.markings.length
    edges = [at * stripe for at in range(int(length / 2 / stripe) + 1)]
    for at, ends in enumerate(pairwise(sorted({*edges, *(length - edge for edge in edges)}))):
        for band in range(bands):
            patch = pitch.patch(*ends, band / bands, (band + 1) / bands)
            picture.polygon(shades[(at + band) % 2], patch)


def _midfield(picture: Picture, pitch: Pitch, host: Team) -> None:
    """The host's logo, flattened as the camera sees it, and faint enough to play over."""
    size = max(2, round(pitch.box.h * 0.86))
    badge = logo(host.logo, host.colours, size)
    painted = badge.scaled((size, round(size * 0.62)))
    fade(painted, 130)
    stamp(picture, painted, pitch.at(pitch.markings.length / 2, 0.47))


def _weather(picture: Picture, pitch: Pitch, sky: str) -> None:
    """Drifts along the sidelines, puddles and mud down the middle, or pools of lamplight."""
    dice, h, length = random.Random(4), pitch.box.h, pitch.markings.length

    def strew(colour: Colour, count: int, size: Point, lanes: tuple[float, float]) -> None:
        spread = max(1, round(h * size[1] / 2.6))
        blot = halo((round(h * size[0]) + 3, round(h * size[1]) + 3), colour, spread)
        for _ in range(count):
            stamp(picture, blot, pitch.at(dice.uniform(0, length), dice.uniform(*lanes)))

    if sky == "snow":
        strew((*SNOW, 80), 70, (0.7, 0.14), (0.05, 0.95))
        for lanes in ((0, 0.06), (0.96, 1)):
            strew((*SNOW, 200), 44, (0.6, 0.1), lanes)
    elif sky == "rain":
        strew((74, 54, 30, 120), 36, (0.6, 0.16), (0.36, 0.64))
        strew((170, 200, 220, 110), 40, (0.34, 0.05), (0.06, 0.94))
    elif sky == "night":
        pool = halo((round(h * 2.6) + 3, round(h) + 3), (240, 255, 210, 40), max(1, round(h / 2.4)))
        for share in (0.14, 0.5, 0.86):
            stamp(picture, pool, pitch.at(length * share, 0.5))


def _end_zone(picture: Picture, pitch: Pitch, name: str, start: float) -> None:
    h, end_zone = pitch.box.h, pitch.markings.end_zone
    for yard in (start, start + end_zone):
        picture.line(CHALK, pitch.at(yard, 0), pitch.at(yard, 1), round(h / 60) + 1)
    far, near = (pitch.at(start + end_zone / 2, lane) for lane in (0, 1))
    (x0, y0), (x1, y1) = (near, far) if start < 0 else (far, near)
    # In a shallow end zone, the letters shrink to stay between its lines.
    depth = pitch.at(start + end_zone, 0.5)[0] - pitch.at(start, 0.5)[0]
    tallest = max(1, round(min(h * 0.3, depth * 0.6)))
    words, size = text.fitted(name.upper(), theme.SLANTED, tallest, round(h * 1.04))
    lettering = text.rendered(words, theme.SLANTED, size, theme.WHITE)
    if lettering.width:
        turned = lettering.turned(-math.degrees(math.atan2(y1 - y0, x1 - x0)))
        stamp(picture, turned, pitch.at(start + end_zone / 2, 0.5))


def _goalposts(picture: Picture, pitch: Pitch, yard: float, width: int) -> None:
    def above(lane: float, height: float) -> Point:
        x, y = pitch.at(yard, lane)
        return x, y - pitch.box.h * height

    _bar(picture, POST, above(0.5, 0), above(0.5, CROSSBAR), width)
    picture.line(POST, above(0.33, CROSSBAR), above(0.67, CROSSBAR), width)
    for lane in (0.33, 0.67):
        _bar(picture, POST, above(lane, CROSSBAR), above(lane, 0.7), width)


def _bar(picture: Picture, colour: Colour, start: Point, end: Point, width: int) -> None:
    """A level or upright line with sharp edges."""
    (left, right), (top, bottom) = (sorted(map(int, ends)) for ends in zip(start, end, strict=True))
    if top == bottom:
        picture.fill(colour, (left, top - (width - 1) // 2, right - left + 1, width))
    else:
        picture.fill(colour, (left - (width - 1) // 2, top, width, bottom - top + 1))


@cached(64)
def mark(size: Size, markings: Markings, start: float, end: float, colour: Colour) -> Picture:
    """A band across a field of this size, to be centred on the middle of its two yard lines."""
    pitch = Pitch(Box(0, 0, *size), markings)
    corners, middle = pitch.patch(start, end), pitch.at((start + end) / 2, 0.5)[0]
    half = round(max(abs(x - middle) for x, _ in corners)) + 1
    sketch = Sketch((2 * half, size[1]), 2 * half, colour, 2)
    sketch.polygon(colour, [(x - middle + half, y) for x, y in corners])
    return sketch.finish()
