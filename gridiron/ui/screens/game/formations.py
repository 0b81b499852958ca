"""Where the players' markers stand in each shot, as yards and lanes."""

from functools import lru_cache

from gridiron.ui.art.markings import Markings
from gridiron.ui.art.routes import Route
from gridiron.ui.kit.box import Point
from gridiron.ui.screens.game.shots import Pose, Shot, pocket

# Yards ahead, as the team itself faces, and lanes. A team's first marker is nearest the ball.
OFFENSE = ((-4, 0.5), (-1.2, 0.36), (-1.2, 0.52), (-1.2, 0.68), (-7, 0.58), (-1, 0.15), (-2, 0.9))
DEFENSE = ((-5, 0.5), (-1.2, 0.36), (-1.2, 0.52), (-1.2, 0.68), (-11, 0.4), (-4, 0.15), (-5, 0.9))
ESCORT = ((-1, 0.52), (-5, 0.32), (-7, 0.5), (-4, 0.72), (-2, 0.82), (4, 0.16), (6, 0.92))
PURSUIT = ((-4, 0.56), (2.5, 0.3), (4.5, 0.62), (1.5, 0.76), (-10, 0.42), (-6, 0.2), (-8, 0.88))
COVERAGE = ((-4, 0.52), *((-1.5, lane) for lane in (0.12, 0.26, 0.4, 0.66, 0.8, 0.94)))
RETURNERS = ((0, 0.52), (9, 0.36), (9, 0.7), (16, 0.18), (18, 0.44), (18, 0.62), (16, 0.9))
SQUAD = len(OFFENSE)
RECEIVER = SQUAD - 1
# How far from a kickoff its returner waits, as a share of the field's length.
DEEP_RETURNER = 0.58
# How much of a kick's flight the kickers have run when it comes down.
CHASE = 0.55
# The linemen follow the ball for only part of its way.
LAG = (0, 0.45, 0.6, 0.4, 0.15, 0, 0)
# How far towards the ball's lane the other players drift.
DRIFT = 0.4


@lru_cache(8)
def places(markings: Markings, shot: Shot) -> tuple[list[Point], list[Point]]:
    """The offense's markers, and the defense's."""
    ahead, line, ball = shot.forward, shot.line, shot.ball
    match shot.pose:
        case Pose.KICKOFF:
            deep = line + ahead * DEEP_RETURNER * markings.length
            return _stand(markings, COVERAGE, line, ahead), _stand(
                markings, RETURNERS, deep, -ahead
            )
        case Pose.KICK:
            chase = line + (ball - line) * CHASE
            return _stand(markings, COVERAGE, chase, ahead), _stand(
                markings, RETURNERS, ball, -ahead
            )
        case Pose.CARRY if shot.route:
            return _on_route(markings, shot, shot.route)
        case Pose.CARRY:
            behind = line - ball
            return _stand(markings, ESCORT, ball, ahead, behind), _stand(
                markings, PURSUIT, ball, -ahead, behind
            )
        case Pose.RETURN:
            return _stand(markings, PURSUIT, ball, ahead), _stand(markings, ESCORT, ball, -ahead)
    return _stand(markings, OFFENSE, line, ahead), _stand(markings, DEFENSE, line, -ahead)


def _stand(
    markings: Markings, shape: tuple[Point, ...], yard: float, ahead: int, behind: float = 0
) -> list[Point]:
    step = ahead * markings.stride
    return [
        (_within(markings, yard + step * depth + behind * lag), lane)
        for (depth, lane), lag in zip(shape, LAG, strict=True)
    ]


def _on_route(markings: Markings, shot: Shot, route: Route) -> tuple[list[Point], list[Point]]:
    ahead, line, ball = shot.forward, shot.line, shot.ball
    step, passer = ahead * markings.stride, pocket(markings, shot, ball)
    if shot.in_pocket:
        offense, defense = (
            _stand(markings, OFFENSE, line, ahead),
            _stand(markings, DEFENSE, line, -ahead),
        )
        deep = _within(markings, line + step * route.path[-1][0])
        offense[0], offense[RECEIVER] = (_within(markings, passer - step), 0.52), (deep, route.lane)
        defense[0] = _within(markings, passer + 3 * step), 0.44
        defense[RECEIVER] = _within(markings, deep + 3 * step), route.lane
        return offense, defense
    offense, defense = (
        [(yard, lane + (route.lane - lane) * DRIFT) for yard, lane in squad]
        for squad in (
            _stand(markings, ESCORT, ball, ahead, line - ball),
            _stand(markings, PURSUIT, ball, -ahead, line - ball),
        )
    )
    offense[RECEIVER if route.arc else 0] = _within(markings, ball - step), route.lane
    if route.arc:
        offense[0] = _within(markings, passer), 0.52
    return offense, defense


def _within(markings: Markings, yard: float) -> float:
    return max(1 - markings.end_zone, min(markings.length + markings.end_zone - 1, yard))
