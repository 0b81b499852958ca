"""Each shot's moment, drawn on the field: under the players, and over them."""

import math

from gridiron.ui.art.turf import Pitch
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import between, ease_out, span
from gridiron.ui.kit.theme import Colour, mix
from gridiron.ui.screens.game import moments
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.shots import Moment, Shot

# Each streak behind a breakaway: how far to the side of the runner, and when it sets off.
STREAKS = ((-26, 0.0), (14, 0.08), (-12, 0.2), (24, 0.28), (0, 0.36), (-20, 0.46), (10, 0.55))
STREAK_LENGTH = 120
SPARKS = 5
SHAKE = 7
SWEEP_STEPS = 14


def draw_under(
    canvas: Canvas, layout: Layout, pitch: Pitch, shot: Shot, share: float, session: Session
) -> None:
    colour = session.uniforms[shot.team].colour
    match shot.moment:
        case Moment.SCORE:
            moments.light_end_zone(canvas, pitch, shot, (*theme.WHITE, 80))
            moments.fireworks(canvas, layout, colour, share)
        case Moment.ROUGE:
            moments.light_end_zone(canvas, pitch, shot, moments.ROUGE)
        case Moment.FIRST_DOWN:
            moments.first_down(canvas, pitch, shot, share)
        case Moment.BREAKAWAY:
            _breakaway(canvas, pitch, shot, share)
        case Moment.TURNOVER:
            _sweep(canvas, pitch, shot, colour, share)
            moments.turnover(canvas, pitch, shot, colour, share)
            if shot.team == session.view.holder:
                moments.fireworks(canvas, layout, colour, share)


def draw_over(
    canvas: Canvas, layout: Layout, pitch: Pitch, shot: Shot, share: float, session: Session
) -> None:
    match shot.moment:
        case Moment.MEASUREMENT:
            moments.measurement(canvas, layout, pitch, shot, session.rules.first_down, share)
        case Moment.ROUGE:
            points = f"+{session.rules.points.rouge}"
            moments.dead_ball(canvas, pitch, shot, points, theme.GOLD, share)
        case Moment.MISS:
            moments.dead_ball(canvas, pitch, shot, "WIDE", theme.BAD, share)
        case Moment.SACK:
            ink = theme.GOOD if shot.team == session.view.holder else theme.BAD
            moments.burst(canvas, pitch.at(shot.ball, shot.lane), 64, ink, span(share, 0, 0.5))
            moments.dead_ball(canvas, pitch, shot, "SACK", ink, share)


def shaken(pitch: Pitch, shot: Shot, share: float) -> Pitch:
    """The players reel from a sack."""
    if shot.moment != Moment.SACK:
        return pitch
    size = SHAKE * (1 - span(share, 0, 0.45))
    jolt = size * math.sin(share * 70), size * math.cos(share * 55) / 2
    return pitch._replace(box=pitch.box.moved(*jolt))


def _breakaway(canvas: Canvas, pitch: Pitch, shot: Shot, share: float) -> None:
    """Streaks chase the runner down the field, and sparks go up along the way."""
    lane = shot.route.lane if shot.route else shot.lane
    (start, y), (end, _) = pitch.at(shot.line, lane), pitch.at(shot.ball, lane)
    run = Box(min(start, end), pitch.box.y, abs(end - start), pitch.box.h)
    for aside, at in STREAKS:
        if 0 < (gone := span(share, at, at + 0.4)) < 1:
            streak = Box.around((between(start, end, gone), y + aside), STREAK_LENGTH, 4)
            canvas.plate(streak, theme.WHITE, theme.GOLD, radius=2, within=run)
    for spark in range(1, SPARKS + 1):
        place, at = (between(start, end, spark / SPARKS), y), spark / SPARKS / 2
        moments.burst(canvas, place, 34, theme.GOLD, span(share, at, at + 0.45))


def _sweep(canvas: Canvas, pitch: Pitch, shot: Shot, colour: Colour, share: float) -> None:
    """A band of the takers' colour runs from the ball to the goal that they now attack."""
    if (gone := ease_out(span(share, 0, 0.7))) < 1:
        goal, reach = 0 if shot.team else pitch.markings.length, 4 * pitch.markings.stride
        yard = between(shot.ball, goal, round(gone * SWEEP_STEPS) / SWEEP_STEPS)
        tint = *mix(colour, theme.WHITE, 0.3), 150
        moments.draw_band(canvas, pitch, yard - reach, yard + reach, tint)
