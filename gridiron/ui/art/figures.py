"""The people and things that move about the field."""

import cmath
import math

from gridiron.ui.art import icons
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Sketch, disc, stamp
from gridiron.ui.kit.theme import BLACK, NIGHT, WHITE, Colour, mix

MARKER_ORANGE = (255, 112, 20)
SPARK_FRAMES = 16
RAYS = 16
STRIDES = (((42, 94), (24, 90)), ((60, 90), (8, 82)))


@cached(32)
def player(height: int, colour: Colour, home: bool, rightwards: bool, stride: int = 0) -> Picture:
    """The home team wears its colour and the visitors wear white, so that hue is never needed."""
    shirt, trim = (colour, WHITE) if home else (WHITE, colour)
    sketch = Sketch((max(1, round(height * 0.7)), height), 70, NIGHT)
    sketch.stroke((*BLACK, 70), [(16, 93), (54, 93)], 12)
    for outline in (7, 0):
        for foot in STRIDES[stride]:
            sketch.stroke(NIGHT if outline else trim, [(32, 62), foot], 11 + outline)
        sketch.stroke(NIGHT if outline else shirt, [(32, 56), (35, 44)], 28 + outline)
        sketch.stroke(NIGHT if outline else shirt, [(22, 42), (48, 42), (56, 56)], 12 + outline)
        helmet = NIGHT if outline else mix(colour, WHITE, 0.12)
        sketch.circle(helmet, (39, 19), 15 + outline / 2)
    sketch.stroke(WHITE, [(46, 24), (57, 24)], 5)
    return sketch.finish().flipped(across=not rightwards)


@cached(32)
def tumbling_ball(width: int, degrees: int) -> Picture:
    return icons.football(width).turned(degrees)


@cached(4)
def stake(height: int) -> Picture:
    """One of the two poles that hold the chain."""
    sketch = Sketch((max(1, round(height * 0.3)), height), 30, NIGHT)
    sketch.stroke(WHITE, [(15, 30), (15, 98)], 4)
    sketch.polygon(MARKER_ORANGE, [(4, 31), (26, 31), (15, 80)])
    for colour, radius in ((MARKER_ORANGE, 14), (NIGHT, 9), (MARKER_ORANGE, 5)):
        sketch.circle(colour, (15, 15), radius)
    return sketch.finish()


@cached(32)
def ring(width: int, colour: Colour, line: float = 7) -> Picture:
    """A circle that lies on the ground."""
    sketch = Sketch((width, width), 100, colour, 2)
    sketch.circle(colour, (50, 50), 50, line)
    return sketch.large.scaled((width, max(1, width // 2)))


@cached(96)
def sparks(size: int, colour: Colour, frame: int) -> Picture:
    """One frame of a burst, whose sparks fly out and dwindle."""
    picture, age = Picture.blank((size, size)), (frame + 1) / (SPARK_FRAMES + 1)
    reach = size * 0.47 * (1 - (1 - age) ** 3)
    for trail, tint in ((0.55, colour), (0.72, colour), (0.86, colour), (1, WHITE)):
        spark = disc(max(1, round(size * 0.075 * trail * (1 - age * age))), tint)
        for ray in range(RAYS):
            out = cmath.rect(reach * trail * (1 - ray % 2 / 5), ray * math.tau / RAYS)
            stamp(picture, spark, (size / 2 + out.real, size / 2 + out.imag))
    return picture


@cached(2)
def chain(length: int, link: int) -> Picture:
    picture = Picture.blank((length, link))
    oval = ring(2 * link, WHITE, 26)
    for x in range(0, length, link * 3 // 2):
        picture.draw(oval, (x, 0))
    return picture
