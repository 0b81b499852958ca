"""The ball in a run or a pass: its call's route is chalked on the turf, and run at the snap."""

from itertools import pairwise
from math import dist
from typing import NamedTuple

from gridiron.ui.art.routes import Route, along
from gridiron.ui.art.turf import Pitch
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Point
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, Glide, between, ease_both
from gridiron.ui.screens.game.shots import Shot, pocket

SNAP_SECONDS = 0.9
THROW_SECONDS = 0.5
# How far through the snap a pass may leave.
RELEASE = 0.45
CHALK_GAP = 11
# A lane is as wide on the screen as about this many yards are long.
LANE_YARDS = 12


class Carry(NamedTuple):
    """The ball's yard, lane and height, and the runner's place while the route is being run."""

    yard: float
    lane: float
    height: float
    runner: Point | None


class Carrier:
    def __init__(self) -> None:
        self._snap = Cue()
        self._thrown = Glide(THROW_SECONDS)
        self._thrown.ease = ease_both

    def snap(self) -> None:
        self._snap.start(SNAP_SECONDS)
        self._thrown.jump(0)

    def follow(self, canvas: Canvas, pitch: Pitch, shot: Shot, route: Route, yard: float) -> Carry:
        """Chalk the route, for a ball that has come as far as `yard`."""
        share, stride = self._snap.share(canvas), pitch.markings.stride
        way = [(shot.line + shot.forward * stride * depth, lane) for depth, lane in route.path]
        if not shot.in_pocket:
            nearer = min if shot.forward > 0 else max
            way = [*((nearer(at, yard), lane) for at, lane in way[:-1]), (yard, route.lane)]
        _chalk(canvas, [pitch.at(*point) for point in way])
        x, y = along([(at, lane * LANE_YARDS * stride) for at, lane in way], ease_both(share))
        place = x, y / (LANE_YARDS * stride)
        runner = place if share < 1 else None
        if not route.arc:
            return Carry(*place, 0, runner)
        flown = self._thrown.towards(share > RELEASE and not shot.in_pocket, canvas)
        passer = between(shot.line, pocket(pitch.markings, shot, yard), min(1, share / RELEASE))
        height = route.arc * 4 * flown * (1 - flown)
        return Carry(between(passer, yard, flown), between(0.5, route.lane, flown), height, runner)


def _chalk(canvas: Canvas, points: list[Point]) -> None:
    dots = max(1, round(sum(dist(*leg) for leg in pairwise(points)) / CHALK_GAP))
    for at in range(dots + 1):
        canvas.dot(along(points, at / dots), 5, (*theme.WHITE, 190))
