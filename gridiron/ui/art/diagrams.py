"""A coach's chalk drawings of the plays, from data/art/diagrams.yaml."""

import math
from typing import NamedTuple

from gridiron.data import read_yaml
from gridiron.engine.game import NAMED_VERBS
from gridiron.engine.playbook import Playbook, PlayCall, look_up
from gridiron.engine.state import Call
from gridiron.story.terms import members
from gridiron.ui.backend.picture import Picture
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.cache import cached
from gridiron.ui.kit.paint import Sketch
from gridiron.ui.kit.theme import GOLD, Colour

INKS = {"chalk": (214, 228, 250), "gold": GOLD}
# A pass that has gained nothing after this many matches is a deep one.
SLOW_MATCHES = 3


class Drawing(NamedTuple):
    name: str
    mirrored: bool = False


def call_drawing(playbook: Playbook, number: int) -> Drawing:
    call = playbook.calls[number]
    return _drawing(call.name, call.kind.name.lower(), _by_table(call), number)


def guess_drawing(playbook: Playbook, number: int) -> Drawing:
    guess = playbook.guesses[number]
    kinds = {playbook.calls[call].kind for call in members(guess.covers)}
    fitting = "blitz" if len(kinds) > 1 else "stack" if Call.RUN in kinds else "zone"
    return _drawing(guess.name, "guess", fitting, number)


def _by_table(call: PlayCall) -> str:
    if call.kind == Call.RUN:
        return "sweep" if look_up(call.offense, 0) < 0 else "dive"
    return "slant" if look_up(call.offense, SLOW_MATCHES) > 0 else "deep"


def _drawing(name: str, group: str, fitting: str, number: int) -> Drawing:
    """Every other one goes to the left, so that two of a kind are told apart."""
    if name in NAMED_VERBS:
        return Drawing(name)
    words, drawings = set(name.split("_")), read_yaml("art/play_names.yaml")[group]
    chosen = next((each for each in drawings if words.intersection(drawings[each])), fitting)
    return Drawing(chosen, "left" in words or (number % 2 == 1 and "right" not in words))


@cached(32)
def diagram(drawing: Drawing, size: int) -> Picture:
    sketch = Sketch((size, size), 100, INKS["chalk"])
    for mark in read_yaml("art/diagrams.yaml")[drawing.name]:
        colour = INKS[mark["ink"]]
        points = {
            kind: [(100 - x if drawing.mirrored else x, y) for x, y in mark[kind]]
            for kind in ("line", "arrow", "shape", "circles", "crosses")
            if kind in mark
        }
        if "line" in mark:
            sketch.stroke(colour, points["line"], mark["width"])
        if "arrow" in mark:
            _arrow(sketch, colour, points["arrow"])
        if "shape" in mark:
            sketch.polygon(colour, points["shape"])
        for centre in points.get("circles", ()):
            sketch.circle(colour, centre, mark["radius"], mark.get("width", 0))
        for centre in points.get("crosses", ()):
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
