"""What lies beyond each stadium, on a sketch 100 units high whose foot is the field's far edge.

The landmarks keep to the two ends, where the scoreboard does not hide them.
"""

import math
import random

from gridiron.ui.art.weather import LAMP, SNOW, Light
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import WHITE, mix

SEA_LEVEL = 56
SIGNAL_RED = (214, 56, 44)


def harbour(sketch: Sketch, light: Light) -> None:
    w, dice = sketch.units, random.Random(3)
    shore = [(x, SEA_LEVEL - 5 - 4 * math.sin(x / 31)) for x in range(0, round(w) + 9, 8)]
    sketch.polygon(light.on((70, 120, 110), 0.55), [*shore, (w, 100), (0, 100)])
    sketch.block(light.on((20, 112, 176), 0.1), 0, SEA_LEVEL, w, 50)
    for _ in range(round(w / 3)):
        place = dice.uniform(0, w), dice.uniform(SEA_LEVEL + 1, 90)
        sketch.block(light.on((150, 206, 236), 0.15), *place, dice.uniform(2, 7), 0.5)
    _lighthouse(sketch, light, 36)
    _bridge(sketch, light, w - 66)
    for x, y in ((78, 68), (102, 62), (w * 0.42, 64), (w - 62, 72)):
        sketch.polygon(light.on(WHITE), [(x, y - 16), (x + 8, y - 2), (x, y - 2)])
        sketch.polygon(light.on((255, 200, 70)), [(x - 1, y - 13), (x - 1, y - 2), (x - 6, y - 2)])
        hull = [(x - 7, y - 1), (x + 9, y - 1), (x + 6, y + 2), (x - 5, y + 2)]
        sketch.polygon(light.on((40, 44, 70)), hull)


def _lighthouse(sketch: Sketch, light: Light, x: float) -> None:
    if light.lamps:
        for reach in (-60, 80):
            sketch.polygon((*LAMP, 70), [(x, 19), (x + reach, 10), (x + reach, 28)])
    rock = [(x - 40, 82), (x - 26, 66), (x - 12, 62), (x + 12, 63), (x + 22, 70), (x + 30, 82)]
    sketch.polygon(light.on((84, 82, 88)), rock)
    sketch.stroke(light.ledge((88, 140, 76)), rock[1:4], 3)
    for band in range(5):
        top, half = 24 + band * 8, 4 + band * 0.6
        ring = [(-half, top), (half, top), (half + 0.6, top + 8), (-half - 0.6, top + 8)]
        sketch.polygon(light.on(SIGNAL_RED if band % 2 else WHITE), [(x + a, y) for a, y in ring])
    sketch.block(LAMP, x - 3, 16, 6, 7)
    sketch.block(light.on((40, 44, 56)), x - 6, 22.5, 12, 1.8)
    sketch.polygon(light.ledge(SIGNAL_RED), [(x - 5, 16), (x, 10), (x + 5, 16)])


def _bridge(sketch: Sketch, light: Light, middle: float) -> None:
    steel, reach = light.on((226, 84, 48)), 36
    cable = [
        (middle + x, 46 - 30 * (1 - abs(abs(x) - reach) / reach) ** 2) for x in range(-72, 73, 4)
    ]
    sketch.stroke(steel, cable, 0.9)
    for x, y in cable:
        sketch.block(steel, x, y, 0.45, 49 - y)
        if light.lamps:
            sketch.circle(LAMP, (x, y), 0.7)
    for x in (middle - reach, middle + reach):
        sketch.block(steel, x - 1.8, 13, 3.6, 50)
    sketch.block(steel, middle - 90, 48, 180, 2.6)
    sketch.block(light.ledge((120, 50, 40)), middle - 90, 47.4, 180, 0.9)


def city(sketch: Sketch, light: Light) -> None:
    dice = random.Random(8)
    walls = ((70, 96, 136), (150, 104, 84), (58, 72, 100), (176, 170, 160), (52, 116, 140))
    for distance, highest, lowest in ((0.55, 14, 40), (0.08, 22, 52)):
        x = -4.0
        while x < sketch.units:
            w, top = 3.4 * dice.randint(3, 6) + 1.6, dice.uniform(highest, lowest)
            wall = light.on(dice.choice(walls), distance)
            sketch.block(wall, x, top, w, 100)
            if dice.random() < 0.35:
                sketch.block(wall, x + w / 4, top - 5, w / 2, 6)
                spire = [(x + w * 0.4, top - 4), (x + w / 2, top - 17), (x + w * 0.6, top - 4)]
                sketch.polygon(wall, spire)
            if light.snowy:
                sketch.block(SNOW, x, top, w, 1.3)
            if distance < 0.5:
                glass = mix(wall, light.horizon, 0.45)
                for across in range(round((w - 1.6) / 3.4)):
                    for y in range(round(top) + 3, 72, 4):
                        pane = LAMP if light.lamps and dice.random() < 0.42 else glass
                        sketch.block(pane, x + 1.6 + across * 3.4, y, 1.8, 2.2)
            x += w + dice.uniform(0, 5)


def mountain(sketch: Sketch, light: Light) -> None:
    dice = random.Random(5)
    for distance, highest, step in ((0.5, 18, 47), (0.1, 5, 83)):
        for x in range(40, round(sketch.units / 2) + step, step):
            for centre in (x, sketch.units - x - 14):
                _peak(sketch, light, centre, highest + dice.uniform(0, 16), distance)
    for distance, foot in ((0.25, 72), (0, 84)):
        for x in range(0, round(sketch.units) + 6, 6):
            tip = foot - dice.uniform(15, 25)
            for tier in (2, 1, 0):
                y, half = tip + tier * 5, 3.5 + tier * 1.6
                bough = [(x, y), (x + half, y + 9 + tier * 3), (x - half, y + 9 + tier * 3)]
                sketch.polygon(light.on((20, 84 + x % 5 * 5, 58), distance), bough)
                if light.snowy:
                    sketch.polygon(SNOW, [(x, y), (x + 2, y + 4.5), (x - 2, y + 4.5)])


def _peak(sketch: Sketch, light: Light, x: float, top: float, distance: float) -> None:
    drop = 100 - top
    cap = 30 if light.snowy else 17
    for side, rock, ice in ((-1, (126, 134, 160), WHITE), (1, (82, 90, 124), (184, 202, 234))):
        ridge = [(x - 8, 100), (x + 3, top + cap), (x, top)]
        sketch.polygon(light.on(rock, distance), [*ridge, (x + side * drop, 100)])
        edge = [(1, 1), (0.62, 0.84), (0.5, 1.2), (0.26, 0.88)]
        snowline = [(x + side * cap * a, top + cap * b) for a, b in edge]
        sketch.polygon(light.on(ice, distance), [(x, top), *snowline, (x + 3, top + cap)])


def desert(sketch: Sketch, light: Light) -> None:
    w = sketch.units
    for x in range(10, round(w), 97):
        _mesa(sketch, light, x, 40, 26, 0.5)
    sketch.block(light.ledge((232, 178, 112)), 0, 62, w, 40)
    for middle, top, half in ((42, 20, 20), (76, 27, 3), (w / 2, 32, 34), (w - 84, 24, 9)):
        _mesa(sketch, light, middle, top, half, 0.04)
    _mesa(sketch, light, w - 30, 14, 15, 0.04)
    for cactus in ((12, 44), (100, 48), (w - 58, 42), (w - 112, 52)):
        _cactus(sketch, light, *cactus)


def _cactus(sketch: Sketch, light: Light, x: float, top: float) -> None:
    green = light.on((44, 118, 72))
    sketch.stroke(green, [(x, top), (x, 84)], 3.6)
    sketch.stroke(green, [(x - 6, top + 6), (x - 6, top + 14), (x, top + 15)], 2.6)
    sketch.stroke(green, [(x + 6, top + 3), (x + 6, top + 10), (x, top + 11)], 2.6)


def _mesa(sketch: Sketch, light: Light, x: float, top: float, half: float, far: float) -> None:
    waist = (top + 66) / 2
    side = [(half, top), (half + 2, waist), (half + 24, 66)]
    outline = [(x + a, y) for a, y in side] + [(x - a, y) for a, y in reversed(side)]
    sketch.polygon(light.on((208, 102, 56), far), outline)
    shadow = [*outline[:3], (x + half * 0.7, 66), (x + half * 0.4, waist), (x + half * 0.5, top)]
    sketch.polygon(light.on((150, 66, 48), far), shadow)
    for y in (top + 5, top + 9, waist - 1):
        sketch.block(light.on((170, 76, 48), far), x - half - 0.5, y, 2 * half + 1, 0.8)
    sketch.block(light.ledge((232, 146, 88)), x - half, top - 0.4, 2 * half, 1.6)
