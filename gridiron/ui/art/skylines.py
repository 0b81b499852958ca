"""What lies beyond each stadium, on a sketch 100 units high whose foot is the field's far edge.

The landmarks keep to the two ends, where the scoreboard does not hide them.
"""

import math
import random

from gridiron.ui.art.weather import LAMP, SNOW, Light
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import BLACK, WHITE, Colour, mix

SEA_LEVEL = 56
SIGNAL_RED = (214, 56, 44)
CANDY = ((240, 84, 96), (255, 206, 72), (70, 200, 220))
AUTUMN = ((222, 108, 36), (238, 178, 52), (182, 54, 40), (70, 126, 58), (206, 138, 40))
BARN_RED = (186, 46, 40)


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


def beach(sketch: Sketch, light: Light) -> None:
    w, dice = sketch.units, random.Random(4)
    sketch.block(light.on((16, 150, 196), 0.15), 0, 50, w, 50)
    sketch.block(light.on((60, 214, 208), 0.05), 0, 58, w, 42)
    for _ in range(round(w / 8)):
        place = dice.uniform(0, w), dice.uniform(52, 64)
        sketch.block(light.on(WHITE, 0.1), *place, dice.uniform(3, 9), 0.6)
    surf = [(x, 67 + 1.6 * math.sin(x / 11)) for x in range(0, round(w) + 5, 4)]
    sketch.polygon(light.ledge((250, 226, 168)), [*surf, (w, 100), (0, 100)])
    sketch.stroke(light.on(WHITE), surf, 1.4)
    _big_wheel(sketch, light, w - 44)
    for at, x in enumerate((34, 88, w - 96, w * 0.4, w * 0.62)):
        sketch.block(light.on(WHITE), x - 0.3, 66, 0.6, 14)
        shade = [(x + 7 * math.cos(a * 0.39), 70 - 5 * math.sin(a * 0.39)) for a in range(9)]
        sketch.polygon(light.ledge(CANDY[at % 3]), shade)
    for palm in ((12, 24, 9), (54, 36, -8), (104, 34, 6), (w - 116, 36, -6), (w * 0.48, 38, 5)):
        _palm(sketch, light, *palm)


def _palm(sketch: Sketch, light: Light, foot: float, top: float, lean: float) -> None:
    trunk = [(foot + lean * (step / 6) ** 2, 88 + (top - 88) * step / 6) for step in range(7)]
    sketch.stroke(light.on((140, 98, 60)), trunk, 2.6)
    x = foot + lean
    for at, (across, up) in enumerate(((-19, 2), (19, 2), (-15, 11), (15, 11), (-6, 16), (7, 16))):
        spine = [
            (x + across * s / 6, top - up * s / 6 + 9 * (s / 6) ** 2 - s / 2) for s in range(7)
        ]
        under = [(a, b + 4 * math.sin(s * math.pi / 6)) for s, (a, b) in enumerate(spine)]
        sketch.polygon(light.on((30, 132 + at % 3 * 18, 72)), spine + under[::-1])


def _big_wheel(sketch: Sketch, light: Light, x: float) -> None:
    hub, radius, steel = (x, 38), 25, light.on(WHITE)
    sketch.stroke(steel, [(x - 13, 80), hub, (x + 13, 80)], 1.6)
    sketch.circle(CANDY[0] if light.lamps else steel, hub, radius, 1.1)
    sketch.circle(CANDY[2] if light.lamps else steel, hub, radius * 0.6, 0.6)
    for at in range(12):
        turn = at * math.tau / 12
        rim = x + radius * math.sin(turn), hub[1] + radius * math.cos(turn)
        sketch.stroke(steel, [hub, rim], 0.5)
        sketch.circle(CANDY[at % 3], (rim[0], rim[1] + 1.5), 2.6)
    sketch.circle(LAMP, hub, 2.4)


def forest(sketch: Sketch, light: Light) -> None:
    w, dice = sketch.units, random.Random(6)
    hills = [(x, 36 + 9 * math.sin(x / 37 + 4)) for x in range(0, round(w) + 7, 6)]
    sketch.polygon(light.on((40, 96, 84), 0.5), [*hills, (w, 100), (0, 100)])
    for x, y in hills:
        tree = [(x, y - dice.uniform(5, 10)), (x + 4, y + 2), (x - 4, y + 2)]
        sketch.polygon(light.on((40, 96, 84), 0.5), tree)
    _lookout(sketch, light, w - 42)
    for distance, top in ((0.3, 52), (0.12, 61), (0, 71)):
        for x in range(0, round(w) + 12, 12):
            place = x + dice.uniform(-3, 3), top + dice.uniform(-4, 4)
            _tree(sketch, light, *place, light.on(dice.choice(AUTUMN), distance))
    for giant in ((12, 4), (40, 16), (100, 26), (w - 12, 12), (w - 100, 22)):
        _redwood(sketch, light, *giant)


def _tree(sketch: Sketch, light: Light, x: float, y: float, leaves: Colour) -> None:
    if light.snowy:
        sketch.circle(SNOW, (x, y - 1.8), 6.6)
    for across in (-5, 5):
        sketch.circle(mix(leaves, BLACK, 0.16), (x + across, y + 6), 7)
    sketch.circle(leaves, (x, y), 7)


def _redwood(sketch: Sketch, light: Light, x: float, top: float) -> None:
    sketch.polygon(light.on((118, 60, 40)), [(x, top), (x + 3.4, 92), (x - 3.4, 92)])
    for tier in range(6, -1, -1):
        y, half = top + tier * 6.5, 4 + tier * 1.5
        bough = [(x, y - 3), (x + half, y + 9), (x, y + 6.5), (x - half, y + 9)]
        sketch.polygon(light.on((16, 74 + tier % 2 * 14, 50)), bough)
        if light.snowy:
            sketch.stroke(SNOW, [(x - half * 0.7, y + 5.5), (x, y - 2)], 1)


def _lookout(sketch: Sketch, light: Light, x: float) -> None:
    timber = light.on((132, 88, 50))
    for side in (-1, 1):
        sketch.stroke(timber, [(x + side * 5, 22), (x + side * 10, 66)], 1.3)
        braces = [(x + side * (-1) ** at * (5 + at * 1.2), 22 + at * 11) for at in range(5)]
        sketch.stroke(timber, braces, 0.7)
    sketch.block(timber, x - 7, 13, 14, 9)
    sketch.block(timber, x - 10, 21, 20, 1.6)
    sketch.block(LAMP if light.lamps else (196, 226, 240), x - 5.5, 14.5, 11, 3.6)
    sketch.polygon(light.ledge(BARN_RED), [(x - 10, 13.4), (x, 6), (x + 10, 13.4)])


def prairie(sketch: Sketch, light: Light) -> None:
    w = sketch.units
    for x in range(96, round(w) - 80, 47):
        _turbine(sketch, light, x)
    for at, crop in enumerate(((140, 168, 84), (240, 200, 88), (218, 164, 60))):
        swell = [
            (x, 57 + at * 7 + 2 * math.sin(x / 43 + at * 2)) for x in range(0, round(w) + 9, 8)
        ]
        colour = mix(light.ledge(crop), light.horizon, 0.3 - at * 0.15)
        sketch.polygon(colour, [*swell, (w, 100), (0, 100)])
    _farm(sketch, light, 30)
    _water_tower(sketch, light, w - 34)
    for bale in (w - 104, w - 92, w - 58, 84, 98):
        sketch.circle(light.on((168, 118, 44)), (bale, 72), 3.6)
        sketch.circle(light.ledge((246, 212, 116)), (bale, 72), 2.6, 0.8)


def _turbine(sketch: Sketch, light: Light, x: float) -> None:
    steel, y = light.on(WHITE, 0.1), 34 + x % 3 * 3
    sketch.polygon(steel, [(x - 0.4, y), (x + 0.4, y), (x + 0.9, 62), (x - 0.9, 62)])
    for blade in range(3):
        turn = x + blade * math.tau / 3
        sketch.stroke(steel, [(x, y), (x + 11 * math.sin(turn), y + 11 * math.cos(turn))], 0.9)


def _farm(sketch: Sketch, light: Light, x: float) -> None:
    for across, top in ((-22, 28), (22, 34)):
        sketch.circle(light.ledge((150, 160, 176)), (x + across, top), 6)
        sketch.block(light.on((216, 220, 226)), x + across - 6, top, 12, 50)
        for y in range(top, 78, 6):
            sketch.block(light.on((150, 160, 176)), x + across - 6, y, 12, 0.6)
    roof = [(x - 18, 54), (x - 12, 41), (x, 35), (x + 12, 41), (x + 18, 54)]
    sketch.polygon(light.on(BARN_RED), [*roof, (x + 17, 80), (x - 17, 80)])
    sketch.stroke(light.ledge(WHITE), roof, 1.8)
    door = [(x - 7, 60), (x + 7, 76), (x + 7, 60), (x - 7, 76), (x - 7, 60), (x + 7, 60)]
    sketch.stroke(light.on(WHITE), door, 1)
    sketch.block(LAMP if light.lamps else WHITE, x - 2.5, 45, 5, 6)


def _water_tower(sketch: Sketch, light: Light, x: float) -> None:
    steel = light.on((96, 106, 122))
    for side in (-1, 1):
        sketch.stroke(steel, [(x + side * 9, 34), (x + side * 13, 80)], 1.3)
        braces = [(x + side * (-1) ** at * (9.5 + at * 1.2), 40 + at * 13) for at in range(4)]
        sketch.stroke(steel, braces, 0.6)
    sketch.circle(light.on((190, 198, 210)), (x, 31), 11)
    sketch.block(light.on((232, 236, 242)), x - 11, 19, 22, 14)
    sketch.block(light.on(BARN_RED), x - 11, 24, 22, 4)
    sketch.polygon(light.ledge(BARN_RED), [(x - 13, 19.4), (x, 10), (x + 13, 19.4)])
