"""Each stadium's stands and crowd, and the inside of the dome, on the same sketch as a skyline."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from gridiron.ui.art import skylines
from gridiron.ui.art.weather import LAMP, Light
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.paint import Sketch, disc, shine, stamp
from gridiron.ui.kit.theme import WHITE, Colour, mix

INDOORS = Light((22, 18, 52), (112, 92, 168), (24, 18, 56), 0.22, WHITE, 0, lamps=False)
STEEL = (156, 146, 208)
NEON = ((70, 226, 240), (250, 90, 190))
BANNERS = ((250, 200, 70), (236, 238, 246), (214, 60, 80))
RIBS = 26
RINGS = 5
WALL_TOP = 93
SEAT = 2.7
ROW = 3.1
SEATS_IN_A_BLOCK = 15
SKIN = ((244, 204, 170), (206, 150, 108), (132, 88, 60))
COATS = ((230, 232, 240), (44, 52, 78), (236, 196, 80))
TOWERS = (0.145, 0.855)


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


@dataclass(frozen=True, slots=True)
class Ground:
    skyline: Callable[[Sketch, Light], None]
    crest: Callable[[Sketch, Light, Point], None]
    # The top of the seats, in the middle and at the ends.
    middle: float
    ends: float
    wall: Colour
    apron: Colour
    grass: Colour

    def roof(self, across: float) -> float:
        return self.middle + (self.ends - self.middle) * (1 + math.cos(across * math.tau)) / 2


def _sail(sketch: Sketch, light: Light, at: Point) -> None:
    x, y = at
    if abs(x / sketch.units - 0.5) < 0.32:
        sketch.polygon(light.ledge(WHITE), [(x - 7, y), (x - 2, y - 3), (x, y - 8), (x + 7, y)])


def _truss(sketch: Sketch, light: Light, at: Point) -> None:
    x, y = at
    steel = light.on((30, 70, 60))
    sketch.stroke(steel, [(x - 6, y), (x, y - 5), (x + 6, y)], 1)
    sketch.stroke(light.ledge((30, 70, 60)), [(x - 6, y - 5), (x + 6, y - 5)], 1.5)


def _pennant(sketch: Sketch, light: Light, at: Point) -> None:
    x, y = at
    cloth = ((226, 60, 50), (250, 208, 70), WHITE)[round(x / 12) % 3]
    sketch.block(light.on((150, 104, 62)), x, y - 8, 0.8, 8)
    sketch.polygon(light.on(cloth), [(x, y - 8), (x + 6, y - 6.2), (x, y - 4.4)])


def _arch(sketch: Sketch, light: Light, at: Point) -> None:
    x, y = at
    opening = mix(LAMP, (200, 100, 40), 0.4) if light.lamps else (112, 64, 44)
    sketch.block(light.on((240, 212, 164)), x - 6.2, y - 9, 12.4, 10)
    sketch.block(light.ledge((186, 96, 60)), x - 6.2, y - 10, 12.4, 1.4)
    sketch.circle(opening, (x, y - 4), 3)
    sketch.block(opening, x - 3, y - 4, 6, 4)


def _awning(sketch: Sketch, light: Light, at: Point) -> None:
    x, y = at
    for stripe, cloth in enumerate((WHITE, skylines.CANDY[0]) * 2):
        sketch.block(light.ledge(cloth), x - 6 + stripe * 3, y - 3.4, 3.1, 3.4)


def _gable(sketch: Sketch, light: Light, at: Point) -> None:
    x, y = at
    eaves = [(x - 6, y), (x, y - 5.5), (x + 6, y)]
    sketch.polygon(light.on((160, 110, 64)), eaves)
    sketch.stroke(light.ledge((66, 40, 26)), eaves, 1.4)
    sketch.circle(LAMP if light.lamps else (66, 40, 26), (x, y - 2), 1)


def _fence(sketch: Sketch, light: Light, at: Point) -> None:
    x, y = at
    sketch.block(light.on(WHITE), x - 6, y - 2.8, 12.1, 0.7)
    for picket in range(-6, 6, 3):
        sketch.block(light.on(WHITE), x + picket, y - 4.2, 1.1, 4.2)


def _ribbon(sketch: Sketch, light: Light, at: Point) -> None:
    x, y = at
    sketch.block(NEON[round(x / 12) // 3 % 2], x - 6, y - 2.6, 11.4, 1.8)


GROUNDS = {
    "harbour": Ground(skylines.harbour, _sail, 68, 84, (20, 62, 120), (36, 84, 136), (44, 146, 76)),
    "city": Ground(skylines.city, _truss, 69, 62, (140, 58, 44), (72, 76, 86), (34, 128, 66)),
    "mountain": Ground(
        skylines.mountain, _pennant, 72, 80, (112, 74, 44), (32, 88, 56), (28, 124, 84)
    ),
    "desert": Ground(skylines.desert, _arch, 71, 81, (214, 176, 122), (170, 88, 56), (88, 142, 54)),
    "beach": Ground(
        skylines.beach, _awning, 76, 84, (20, 156, 164), (214, 186, 128), (62, 162, 72)
    ),
    "forest": Ground(skylines.forest, _gable, 78, 80, (34, 78, 48), (104, 68, 42), (30, 110, 50)),
    "prairie": Ground(
        skylines.prairie, _fence, 73, 84, (170, 46, 40), (164, 130, 56), (70, 134, 40)
    ),
    "dome": Ground(suites, _ribbon, 59, 59, (58, 44, 128), (52, 42, 108), (20, 150, 92)),
}


def build(sketch: Sketch, ground: Ground, light: Light, shirts: tuple[Colour, ...]) -> list[Point]:
    """Draw the stands, and return where the floodlights are."""
    w = sketch.units
    towers = () if light is INDOORS else TOWERS
    lamps = [_floodlight(sketch, light, w * across) for across in towers]
    roof = [(x, ground.roof(x / w)) for x in range(0, round(w) + 13, 12)]
    sketch.polygon(light.on(mix(ground.wall, (20, 24, 40), 0.6)), [*roof, (w, 100), (0, 100)])
    _crowd(sketch, ground, light, shirts)
    for point in roof:
        ground.crest(sketch, light, point)
    sketch.stroke(light.ledge(mix(ground.wall, WHITE, 0.4)), roof, 1.3)
    sketch.block(mix(ground.wall, light.shade, light.gloom / 2), 0, WALL_TOP, w + 1, 8)
    sketch.block(light.ledge(WHITE), 0, WALL_TOP, w + 1, 0.9)
    for at, x in enumerate(range(8, round(w), 40)):
        sketch.block(shirts[at % len(shirts)], x, WALL_TOP + 2, 22, 3.6)
        sketch.block(WHITE, x + 4, WALL_TOP + 3.4, 14, 0.8)
    return lamps


def _crowd(sketch: Sketch, ground: Ground, light: Light, shirts: tuple[Colour, ...]) -> None:
    dice = random.Random(1)
    coats = [mix(coat, light.shade, light.gloom * 0.6) for coat in (*shirts, *shirts, *COATS)]
    faces = [mix(skin, light.shade, light.gloom * 0.6) for skin in SKIN]
    for seat in range(round(sketch.units / SEAT)):
        if seat % SEATS_IN_A_BLOCK:
            rows = int((WALL_TOP - ground.roof(seat * SEAT / sketch.units)) / ROW)
            for row in range(rows, 0, -1):
                x, y = (seat + dice.random() * 0.4) * SEAT, WALL_TOP - row * ROW + dice.random()
                sketch.block(dice.choice(coats), x - 1.05, y + 1.1, 2.1, 2)
                sketch.circle(dice.choice(faces), (x, y + 0.5), 0.75)


def _floodlight(sketch: Sketch, light: Light, x: float) -> Point:
    steel, y = light.on((70, 80, 100)), 34
    sketch.block(steel, x - 0.7, y, 1.4, 60)
    sketch.block(steel, x - 7, y - 4, 14, 8)
    bulb = (255, 253, 240) if light.lamps else (190, 200, 214)
    for across in range(-2, 3):
        for down in (-1.7, 1.7):
            sketch.circle(bulb, (x + across * 2.6, y + down), 1.1)
    return x, y
