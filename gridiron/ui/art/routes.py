"""The way that each call is run on the field, from data/art/routes.yaml."""

from itertools import pairwise
from math import dist
from typing import NamedTuple

from gridiron.data import read_yaml
from gridiron.ui.art.diagrams import Drawing
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.cache import cached


class Route(NamedTuple):
    """Yards past the line and lanes. Only a pass has an `arc`."""

    path: tuple[Point, ...]
    arc: float = 0

    @property
    def lane(self) -> float:
        """The one that the ball ends up in."""
        return self.path[-1][1]


@cached(32)
def route_of(drawing: Drawing, rightwards: bool) -> Route:
    """With lanes as the camera sees them."""
    listed, turned = read_yaml("art/routes.yaml")[drawing.name], drawing.mirrored == rightwards
    path = tuple((yards, 1 - lane if turned else lane) for yards, lane in listed["path"])
    return Route(path, listed.get("arc", 0))


def along(points: list[Point], share: float) -> Point:
    """The place that is `share` of the way along a line through the points.

    >>> along([(0, 0), (3, 0), (3, 1)], 0.5)
    (2.0, 0.0)
    """
    left = share * sum(dist(*leg) for leg in pairwise(points))
    for (x0, y0), (x1, y1) in pairwise(points):
        if left < (length := dist((x0, y0), (x1, y1))):
            return x0 + (x1 - x0) * left / length, y0 + (y1 - y0) * left / length
        left -= length
    return points[-1]
