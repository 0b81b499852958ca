"""The inside of the dome: its roof in place of a sky, and what hangs from it."""

import math

from gridiron.ui.art.weather import LAMP, Light
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.paint import Sketch, disc, shine, stamp
from gridiron.ui.kit.theme import WHITE, mix

INDOORS = Light((22, 18, 52), (112, 92, 168), (24, 18, 56), 0.22, WHITE, 0, lamps=False)
STEEL = (156, 146, 208)
NEON = ((70, 226, 240), (250, 90, 190))
BANNERS = ((250, 200, 70), (236, 238, 246), (214, 60, 80))
RIBS = 26
RINGS = 5


def paint_roof(picture: Picture, unit: float) -> None:
    """Ribs that spread from a hub overhead, and the rings of lamps that cross them."""
    w, h = picture.size
    picture.draw(Picture.gradient(picture.size, INDOORS.zenith, INDOORS.horizon))

    def at(turn: float, out: float) -> tuple[float, float]:
        return w / 2 + math.cos(turn) * out * w * 0.85, h * (math.sin(turn) * out * 0.95 - 0.12)

    turns = [math.pi * rib / RIBS for rib in range(RIBS + 1)]
    outs = [(ring + 1) / RINGS for ring in range(RINGS + 1)]
    line, steel = max(1, round(unit * 0.6)), mix(STEEL, INDOORS.zenith, 0.4)
    for rib, turn in enumerate(turns):
        picture.line(steel, at(turn, outs[0]), at(turn, outs[-1]), line)
        for out in outs if rib else ():
            picture.line(steel, at(turns[rib - 1], out), at(turn, out), line)
    bulb = disc(max(2, round(unit * 1.8)), (255, 248, 226))
    for turn in turns:
        for out in outs[:3]:
            shine(picture, at(turn, out), unit * 14, (120, 104, 84))
            stamp(picture, bulb, at(turn, out))


def suites(sketch: Sketch, light: Light) -> None:
    w = sketch.units
    sketch.block((30, 26, 62), 0, 46, w + 1, 54)
    sketch.block(NEON[0], 0, 46, w + 1, 1)
    for at, x in enumerate(range(2, round(w), 9)):
        sketch.block(mix(LAMP, light.shade, at * 7 % 5 / 8), x, 49.5, 7, 5)
    for middle in (60, w - 60):
        _screen(sketch, middle)
        for across in (-39, 39):
            for at in (-1, 0, 1):
                _banner(sketch, middle + across + at * 12, at)


def _banner(sketch: Sketch, x: float, at: int) -> None:
    cloth = [(x - 4, 22), (x + 4, 22), (x + 4, 38), (x, 42), (x - 4, 38)]
    sketch.block(STEEL, x - 6, 21.2, 12, 0.8)
    sketch.polygon(BANNERS[at], cloth)
    sketch.circle((40, 34, 84), (x, 28), 2.2)
    sketch.block((40, 34, 84), x - 2.4, 33, 4.8, 1)


def _screen(sketch: Sketch, x: float) -> None:
    sketch.block((12, 10, 28), x - 17, 20, 34, 26)
    sketch.block((34, 150, 84), x - 15.5, 21.5, 31, 17)
    for yard in range(-2, 3):
        sketch.block(WHITE, x + yard * 5.6 - 0.2, 21.5, 0.4, 17)
    for bar in range(10):
        sketch.block(NEON[bar % 2], x - 15.2 + bar * 3.1, 40.5, 2.4, 3.4)
