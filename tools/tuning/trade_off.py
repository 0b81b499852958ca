"""The curve between two goals that pull apart: the most of one, for each amount of the other."""

from collections.abc import Sequence

import numpy as np

from gridiron.tools.tuning.goals import Goal
from gridiron.tools.tuning.pursuit import Pursuit
from gridiron.tools.tuning.space import Point


def trace_curve(pursuit: Pursuit, pair: Sequence[Goal], count: int) -> list[Point]:
    """At most `count` candidates that meet the other goals, from the best for the first of `pair`.

    It finds the two ends. Then it gives the first goal up by even steps, and at each step pushes
    the second as far as it will go.
    """
    first, second = pair
    others = [goal for goal in pursuit.space.difficulty.goals if goal not in pair]
    answer = start = pursuit.best
    try:
        if not pursuit.meets(start, others):
            start = pursuit.meet(others)
        points = [pursuit.push(start, first, others)]
        far_end = pursuit.push(start, second, others)
        most, least = (pursuit.score(end, first) for end in (points[0], far_end))
        for level in np.linspace(most, least, count)[1:-1]:
            points.append(pursuit.push(points[-1], second, [*others, first.scoring(float(level))]))
    finally:
        pursuit.best = answer
    return _front(pursuit, pair, [*points, far_end, start])[:count]


def _front(pursuit: Pursuit, pair: Sequence[Goal], points: Sequence[Point]) -> list[Point]:
    """Those that no other beats on both goals. The last is kept only in place of one that is."""
    scores = {point: [pursuit.score(point, goal) for goal in pair] for point in points}
    front: list[Point] = []
    for point in sorted(scores, key=lambda point: scores[point], reverse=True):
        if not front or scores[point][1] > scores[front[-1]][1]:
            front.append(point)
    crowded = len(front) == len(points) and points[-1] in front[1:-1]
    return [point for point in front if not (crowded and point == points[-1])]
