"""A coach's chalk drawings of the plays, from data/art/diagrams.yaml."""

import math

from gridiron.data import read_yaml
from gridiron.engine.actions import Verb
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import GOLD, Colour

INKS = {"chalk": (214, 228, 250), "gold": GOLD}


@cached(16)
def diagram(verb: Verb, size: int) -> Picture:
    sketch = Sketch((size, size), 100, INKS["chalk"])
    for mark in read_yaml("art/diagrams.yaml")[verb.name.lower()]:
        colour = INKS[mark["ink"]]
        if "line" in mark:
            sketch.stroke(colour, mark["line"], mark["width"])
        if "arrow" in mark:
            _arrow(sketch, colour, mark["arrow"])
        if "shape" in mark:
            sketch.polygon(colour, mark["shape"])
        for centre in mark.get("circles", ()):
            sketch.circle(colour, centre, mark["radius"], mark.get("width", 0))
        for centre in mark.get("crosses", ()):
            _cross(sketch, colour, centre, mark["radius"])
    return sketch.finish()


def _arrow(sketch: Sketch, colour: Colour, path: list[Point]) -> None:
    sketch.stroke(colour, path, 3.6)
    (x0, y0), (x, y) = path[-2:]
    turns = [math.atan2(y - y0, x - x0) + math.radians(turn) for turn in (0, 125, -125)]
    sketch.polygon(colour, [(x + 8 * math.cos(turn), y + 8 * math.sin(turn)) for turn in turns])


def _cross(sketch: Sketch, colour: Colour, centre: Point, reach: float) -> None:
    x, y = centre
    for slope in (reach, -reach):
        sketch.stroke(colour, [(x - reach, y - slope), (x + reach, y + slope)], 1.4 + reach / 4)
