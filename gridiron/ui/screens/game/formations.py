"""Where the players' markers stand in each shot, as yards and lanes."""

from functools import lru_cache

from gridiron.engine.state import END_ZONE, FIELD_LENGTH
from gridiron.ui.kit.box import Point
from gridiron.ui.screens.game.shots import Pose, Shot

# Yards ahead, as the team itself faces, and lanes. A team's first marker is nearest the ball.
OFFENSE = ((-4, 0.5), (-1.2, 0.36), (-1.2, 0.52), (-1.2, 0.68), (-7, 0.58), (-1, 0.15), (-2, 0.9))
DEFENSE = ((-5, 0.5), (-1.2, 0.36), (-1.2, 0.52), (-1.2, 0.68), (-11, 0.4), (-4, 0.15), (-5, 0.9))
ESCORT = ((-1, 0.52), (-5, 0.32), (-7, 0.5), (-4, 0.72), (-2, 0.82), (4, 0.16), (6, 0.92))
PURSUIT = ((-4, 0.56), (2.5, 0.3), (4.5, 0.62), (1.5, 0.76), (-10, 0.42), (-6, 0.2), (-8, 0.88))
COVERAGE = ((-4, 0.52), *((-1.5, lane) for lane in (0.12, 0.26, 0.4, 0.66, 0.8, 0.94)))
RETURNERS = ((0, 0.52), (9, 0.36), (9, 0.7), (16, 0.18), (18, 0.44), (18, 0.62), (16, 0.9))
SQUAD = len(OFFENSE)
DEEP_RETURNER = 58
# How much of a kick's flight the kickers have run when it comes down.
CHASE = 0.55
# The linemen follow the ball for only part of its way.
LAG = (0, 0.45, 0.6, 0.4, 0.15, 0, 0)


@lru_cache(8)
def places(shot: Shot) -> tuple[list[Point], list[Point]]:
    """The offense's markers, and the defense's."""
    ahead, line, ball = shot.forward, shot.line, shot.ball
    match shot.pose:
        case Pose.KICKOFF:
            deep = line + ahead * DEEP_RETURNER
            return _stand(COVERAGE, line, ahead), _stand(RETURNERS, deep, -ahead)
        case Pose.KICK:
            chase = line + (ball - line) * CHASE
            return _stand(COVERAGE, chase, ahead), _stand(RETURNERS, ball, -ahead)
        case Pose.CARRY:
            behind = line - ball
            return _stand(ESCORT, ball, ahead, behind), _stand(PURSUIT, ball, -ahead, behind)
        case Pose.RETURN:
            return _stand(PURSUIT, ball, ahead), _stand(ESCORT, ball, -ahead)
    return _stand(OFFENSE, line, ahead), _stand(DEFENSE, line, -ahead)


def _stand(shape: tuple[Point, ...], yard: float, ahead: int, behind: float = 0) -> list[Point]:
    last = FIELD_LENGTH + END_ZONE - 1
    return [
        (max(1 - END_ZONE, min(last, yard + ahead * depth + behind * lag)), lane)
        for (depth, lane), lag in zip(shape, LAG, strict=True)
    ]
