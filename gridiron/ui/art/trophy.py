"""The league's trophy, and the confetti that falls on it."""

import math
import random

from gridiron.ui.art.icons import football
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.paint import Sketch, stamp
from gridiron.ui.kit.theme import GOLD, Colour, mix

SHADED = mix(GOLD, (150, 84, 0), 0.45)
GLEAM = mix(GOLD, theme.WHITE, 0.6)
PLINTH = (74, 44, 30)
FLAKES = 110


@cached(4)
def trophy(size: int) -> Picture:
    sketch = Sketch((size, size), 100, GOLD)
    for x in (24, 76):
        sketch.circle(SHADED, (x, 27), 16, 4.5)
    angles = [step * math.pi / 40 for step in range(21)]
    side = [(27 * math.cos(angle), 8 + 50 * math.sin(angle)) for angle in angles[:-2]]
    side += [(4, 62), (5, 70), (15, 78), (0, 78)]
    for colour, sign in ((GOLD, -1), (mix(GOLD, SHADED, 0.45), 1)):
        sketch.polygon(colour, [(50, 8), *((50 + sign * x, y) for x, y in side)])
    sketch.stroke(GLEAM, [(22, 7), (78, 7)], 5)
    sketch.stroke(GLEAM, [(50 - x * 0.8, y) for x, y in side[2:10]], 2)
    sketch.stroke(SHADED, [(43, 61), (57, 61)], 4)
    sketch.block(PLINTH, 29, 78, 42, 16)
    sketch.block(mix(PLINTH, theme.BLACK, 0.35), 24, 93, 52, 6)
    sketch.block(GOLD, 38, 82, 24, 7)
    picture = sketch.finish()
    stamp(picture, football(max(1, round(size * 0.27))), (size / 2, size * 0.29))
    return picture


def draw_confetti(canvas: Canvas, colours: tuple[Colour, ...], share: float) -> None:
    """One shower, `share` of the way through its fall."""
    dice, window = random.Random(0), canvas.window
    for at in range(FLAKES if share < 1 else 0):
        across, late, speed, turn = (dice.random() for _ in range(4))
        down = (share - late / 2) * 2.1 * (1 + speed)
        spin = turn * math.tau + down * 16
        centre = window.w * across + 22 * math.sin(spin / 2), window.h * down - 10
        flake = Box.around(centre, 11, 3 + round(12 * abs(math.cos(spin))))
        if 0 < down < 1.02:
            canvas.plate(flake, colours[at % len(colours)], radius=0)
