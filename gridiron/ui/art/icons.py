"""Suits, the football and other small emblems."""

import math

from gridiron.cards.faces import Suit
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import NIGHT, WHITE, Colour

LEATHER = (168, 84, 36)
DARK_LEATHER = (58, 26, 10)


def _curve(*points: Point) -> list[Point]:
    """A cubic Bézier curve."""
    steps = [step / 16 for step in range(17)]
    weights = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in steps]
    return [
        (
            sum(w * x for w, (x, _) in zip(weight, points, strict=True)),
            sum(w * y for w, (_, y) in zip(weight, points, strict=True)),
        )
        for weight in weights
    ]


def _mirrored(half: list[Point]) -> list[Point]:
    return half + [(100 - x, y) for x, y in reversed(half)]


_HEART = _mirrored(
    _curve((50, 26), (58, -2), (97, 0), (97, 34)) + _curve((97, 34), (97, 58), (64, 74), (50, 97))
)
_SPADE = _mirrored(
    _curve((50, 1), (62, 22), (94, 36), (94, 58)) + _curve((94, 58), (94, 84), (58, 86), (50, 62))
)
_DIAMOND = _mirrored(
    _curve((50, 0), (62, 19), (75, 35), (90, 50)) + _curve((90, 50), (75, 65), (62, 81), (50, 100))
)
_STEM = _mirrored(_curve((53, 45), (53, 80), (57, 92), (68, 99)))


@cached(96)
def suit(kind: Suit, size: int, colour: Colour) -> Picture:
    sketch = Sketch((size, size), 100, colour)
    if kind == Suit.CLUBS:
        for centre in ((50, 25), (25, 60), (75, 60)):
            sketch.circle(colour, centre, 22.5)
        sketch.circle(colour, (50, 52), 13)
    else:
        shapes = {Suit.SPADES: _SPADE, Suit.HEARTS: _HEART, Suit.DIAMONDS: _DIAMOND}
        sketch.polygon(colour, shapes[kind])
    if kind in (Suit.SPADES, Suit.CLUBS):
        sketch.polygon(colour, _STEM)
    return sketch.finish()


@cached(16)
def star(size: int, colour: Colour) -> Picture:
    sketch = Sketch((size, size), 100, colour)
    turns = [(at * math.pi / 5, 22 if at % 2 else 52) for at in range(10)]
    sketch.polygon(colour, [(50 + r * math.sin(a), 54 - r * math.cos(a)) for a, r in turns])
    return sketch.finish()


@cached(8)
def bolt(size: int, colour: Colour) -> Picture:
    sketch = Sketch((size, size), 100, colour)
    sketch.polygon(colour, [(64, 0), (16, 57), (44, 57), (34, 100), (84, 40), (55, 40)])
    return sketch.finish()


@cached(16)
def pointer(size: int, colour: Colour, rightwards: bool) -> Picture:
    sketch = Sketch((size, size), 100, colour)
    back, tip = (15, 90) if rightwards else (85, 10)
    sketch.polygon(colour, [(back, 5), (tip, 50), (back, 95)])
    return sketch.finish()


@cached(8)
def flag(size: int, colour: Colour) -> Picture:
    sketch = Sketch((size, size), 100, colour)
    top = _curve((20, 10), (45, -6), (68, 30), (96, 10))
    sketch.polygon(colour, top + [(x, y + 50) for x, y in reversed(top)])
    sketch.stroke(colour, [(11, 6), (11, 94)], 9)
    return sketch.finish()


@cached(32)
def football(width: int) -> Picture:
    sketch = Sketch((width, max(1, round(width * 0.64))), 100, DARK_LEATHER)
    for colour, reach, girth in ((WHITE, 49, 31), (LEATHER, 44, 27)):
        along = [step / 20 for step in range(-20, 21)]
        top = [(50 + reach * t, 32 - girth * (1 - t * t) ** 0.8) for t in along]
        sketch.polygon(colour, top + [(x, 64 - y) for x, y in reversed(top)])
    sketch.stroke(WHITE, [(33, 32), (67, 32)], 4)
    for x in (39, 50, 61):
        sketch.stroke(WHITE, [(x, 25), (x, 39)], 4)
    return sketch.finish()


@cached(16)
def crown(size: int, colour: Colour, points: int) -> Picture:
    sketch = Sketch((size, size), 100, colour)
    step = 84 / (points - 1)
    rim = [(8 + at * step / 2, 52 if at % 2 else 20) for at in range(2 * points - 1)]
    sketch.polygon(colour, [*rim, (82, 76), (18, 76)])
    for tip in rim[::2]:
        sketch.circle(colour, tip, 7)
    sketch.stroke(colour, [(21, 86), (79, 86)], 9)
    return sketch.finish()


@cached(16)
def helmet(size: int, colour: Colour) -> Picture:
    sketch = Sketch((size, size), 100, colour)
    shell = _curve((12, 72), (-14, 6), (76, -8), (82, 44))
    sketch.polygon(colour, [*shell, (56, 48), (58, 80), (38, 84), (28, 72)])
    sketch.stroke(colour, [(56, 60), (95, 60), (90, 86), (72, 86), (56, 72), (92, 73)], 5)
    sketch.circle((*colour[:3], 0), (42, 64), 6)
    return sketch.finish()


@cached(8)
def jersey(size: int, colour: Colour, trim: Colour) -> Picture:
    sketch = Sketch((size, size), 100, trim)
    half: list[Point] = [(50, 13), (59, 10), (63, 2), (86, 8), (99, 36), (83, 44)]
    half += [(80, 37), (80, 98)]
    sketch.polygon(colour, _mirrored(half))
    sketch.stroke(trim, [*_mirrored(half)[:-1], half[0]], 2.2)
    for cuff in ([(95, 29), (81, 35)], [(5, 29), (19, 35)]):
        sketch.stroke(trim, cuff, 3)
    return sketch.finish()


@cached(8)
def padlock(size: int) -> Picture:
    sketch = Sketch((size, size), 100, WHITE)
    sketch.circle(WHITE, (50, 32), 29, line=11)
    sketch.block(WHITE, 21, 32, 11, 12)
    sketch.block(WHITE, 68, 32, 11, 12)
    sketch.block(WHITE, 10, 42, 80, 56)
    sketch.circle(NIGHT, (50, 63), 9)
    sketch.block(NIGHT, 46, 63, 8, 22)
    return sketch.finish()


@cached(16)
def chain(size: int, colour: Colour) -> Picture:
    """Two links, and the bar that joins them."""
    sketch = Sketch((size, size), 100, colour)
    for x, y in ((31, 69), (69, 31)):
        ends = [(x - 8, y + 8), (x + 8, y - 8)]
        sketch.stroke(colour, ends, 38)
        sketch.stroke(NIGHT, ends, 17)
    for ink, width in ((NIGHT, 19), (colour, 10)):
        sketch.stroke(ink, [(35, 65), (65, 35)], width)
    return sketch.finish()
