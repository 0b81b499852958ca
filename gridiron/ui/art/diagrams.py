"""A coach's chalk drawings of the plays, 100 units square."""

import math
from collections.abc import Callable

from gridiron.engine.actions import Verb
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import GOLD, Colour

CHALK = (214, 228, 250)


@cached(16)
def diagram(verb: Verb, size: int) -> Picture:
    sketch = Sketch((size, size), 100, CHALK)
    DRAWINGS[verb](sketch)
    return sketch.finish()


def _arrow(sketch: Sketch, path: list[Point], colour: Colour = GOLD) -> None:
    sketch.stroke(colour, path, 3.6)
    (x0, y0), (x, y) = path[-2:]
    turns = [math.atan2(y - y0, x - x0) + math.radians(turn) for turn in (0, 125, -125)]
    sketch.polygon(colour, [(x + 8 * math.cos(turn), y + 8 * math.sin(turn)) for turn in turns])


def _cross(sketch: Sketch, x: float, y: float, reach: float = 4, colour: Colour = CHALK) -> None:
    for slope in (reach, -reach):
        sketch.stroke(colour, [(x - reach, y - slope), (x + reach, y + slope)], 1.4 + reach / 4)


def _line(sketch: Sketch, y: float, places: tuple[float, ...]) -> None:
    for x in places:
        sketch.circle(CHALK, (x, y), 5.6, 2.2)


def _run(sketch: Sketch) -> None:
    _line(sketch, 58, (14, 29, 44, 84))
    for x in (14, 29, 44, 84):
        _cross(sketch, x, 42)
    sketch.circle(GOLD, (40, 87), 6.5)
    _arrow(sketch, [(40, 87), (57, 76), (64, 60), (64, 18)])


def _pass(sketch: Sketch) -> None:
    _line(sketch, 68, (12, 35, 50, 65, 88))
    sketch.circle(GOLD, (50, 89), 6.5)
    _arrow(sketch, [(12, 61), (12, 36), (32, 20)], CHALK)
    _arrow(sketch, [(88, 61), (88, 30), (76, 10)], CHALK)
    for step in range(7):
        sketch.circle(GOLD, (53 + step * 2.3, 58 - step * 7.5), 2.3)


def _kickoff(sketch: Sketch) -> None:
    _line(sketch, 88, (12, 30, 70, 88))
    sketch.circle(GOLD, (50, 88), 6.5)
    _arrow(sketch, [(50, 88), (50, 28)])
    _cross(sketch, 50, 9)


def _onside(sketch: Sketch) -> None:
    _line(sketch, 80, (12, 56, 72, 88))
    sketch.circle(GOLD, (32, 80), 6.5)
    _arrow(sketch, [(32, 80), (42, 58), (52, 63), (68, 48)])
    for x in (20, 50, 82):
        _cross(sketch, x, 30)


def _posts(sketch: Sketch) -> None:
    sketch.stroke(GOLD, [(20, 8), (20, 60), (80, 60), (80, 8)], 4.5)
    sketch.stroke(GOLD, [(50, 60), (50, 93)], 5.5)
    sketch.circle(CHALK, (50, 28), 7)


def _goal_line(sketch: Sketch) -> None:
    sketch.stroke(CHALK, [(6, 40), (94, 40)], 2.4)
    _line(sketch, 62, (14, 30, 70, 86))
    sketch.circle(GOLD, (50, 86), 6.5)
    _arrow(sketch, [(50, 86), (50, 18)])


def _whistle(sketch: Sketch) -> None:
    sketch.circle(CHALK, (62, 60), 24, 12)
    sketch.polygon(CHALK, [(10, 36), (62, 36), (62, 48), (40, 56), (10, 50)])
    for start, end in (((40, 25), (33, 13)), ((52, 23), (52, 9)), ((64, 25), (71, 13))):
        sketch.stroke(GOLD, [start, end], 3.6)


def _tick(sketch: Sketch) -> None:
    sketch.stroke(GOLD, [(20, 54), (42, 74), (82, 28)], 9)


DRAWINGS: dict[Verb, Callable[[Sketch], None]] = {
    Verb.RUN: _run,
    Verb.PASS: _pass,
    Verb.KICKOFF: _kickoff,
    Verb.ONSIDE_KICK: _onside,
    Verb.EXTRA_POINT: _posts,
    Verb.GO_FOR_TWO: _goal_line,
    Verb.READY: _whistle,
    Verb.ACCEPT: _tick,
    Verb.DECLINE: lambda sketch: _cross(sketch, 50, 50, 25),
}
