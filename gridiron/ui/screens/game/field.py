"""The field and what is on it, with the stadium behind and the squall that follows a play."""

from gridiron.engine.events import Dealt, Event, PeriodEnded, PlayEnded
from gridiron.engine.state import CERTAIN, HOME, Call, KickHand, Phase
from gridiron.story.report import HALFTIME
from gridiron.ui.art import figures, icons, weather
from gridiron.ui.art.markings import Markings
from gridiron.ui.art.stadium import arena
from gridiron.ui.art.turf import Pitch
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, Glide, between, ease_both, ease_out
from gridiron.ui.kit.theme import mix
from gridiron.ui.screens.game import moments
from gridiron.ui.screens.game.foresight import after_chain
from gridiron.ui.screens.game.kicking import RETURNS, kick_standing
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.shots import (
    SQUAD,
    Moment,
    Pose,
    Shot,
    ball_at,
    keeps_suspense,
    kick_off,
    places,
    retell,
    standing,
)
from gridiron.ui.screens.wording import signed

SIDELINE = 6
BEHIND_THE_POSTS = 8
RUN_SECONDS = 0.5
PLAYER_HEIGHT = 27
BALL_WIDTH = 26
STRIDE_YARDS = 1.5
TAG = theme.Style(theme.CONDENSED, 16, theme.NIGHT)
GAIN = theme.Style(theme.SLANTED, 24, theme.WHITE)


def pitch_in(layout: Layout, markings: Markings) -> Pitch:
    return Pitch(layout.field.inset(BEHIND_THE_POSTS, SIDELINE).moved(0, 2), markings)


class Backdrop(Part):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._squall = Cue()

    def hear(self, event: Event) -> None:
        if isinstance(event, PlayEnded) and not self.session.skipping:
            self._squall.start(weather.SQUALL_SECONDS.get(self.session.venue.sky, 0))

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        venue, markings = self.session.venue, self.session.markings
        box = Box(*(length * canvas.scale for length in pitch_in(layout, markings).box))
        horizon, uniforms = canvas.px(layout.field.y), self.session.uniforms
        picture = arena(canvas.size, horizon, Pitch(box, markings), venue, uniforms)
        canvas.picture(picture, canvas.window.centre)
        if venue.sky in weather.SQUALL_SECONDS:
            self._draw_squall(canvas, layout, venue.sky)

    def _draw_squall(self, canvas: Canvas, layout: Layout, sky: str) -> None:
        air = Box(0, 0, canvas.window.w, layout.field.bottom)
        sheet = weather.squall(canvas.pixels(air), sky, canvas.scale * 1.8)
        if (share := self._squall.share(canvas)) < 1:
            fall = between(-air.h, air.h, share)
            at = air.cx - fall * weather.RAIN_SLANT, air.cy + fall
            canvas.picture(
                sheet, (air.cx + fall * air.w / air.h, air.cy) if sky == "wind" else at, air
            )


class Field(Part):
    """A finished play is retold in a few shots, which the next snap cuts short."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.shots: list[Shot] = []
        self._cue = Cue()
        self._ball = Glide(RUN_SECONDS)
        # Where the ball is drawn, and where it was when the first of `shots` began.
        self.ball_yard = self._set_off = self._standing().ball
        self._markers = [
            [(Glide(RUN_SECONDS), Glide(RUN_SECONDS)) for _ in range(SQUAD)]
            for _ in session.uniforms
        ]

    def _standing(self) -> Shot:
        return standing(self.session.markings, self.session.view, self.session.gain)

    def _in_doubt(self, event: PlayEnded) -> bool:
        """An extra point is worth the wait only if it can miss, and is all that has happened."""
        if event.play.call == Call.EXTRA_POINT:
            sure = self.session.rules.kicks.extra_point_odds == CERTAIN
            return not sure and event is self.session.latest[0]
        return keeps_suspense(event.play, self.shots, 0)

    def hear(self, event: Event) -> None:
        if self.session.skipping:
            self.shots = []
        elif isinstance(event, Dealt):
            self._play(kick_off(self.session.markings, event.play))
            self._set_off = self.shots[0].line if self.shots else self._set_off
        elif isinstance(event, PlayEnded):
            self._play(retell(self.session.markings, event))
            if self.shots and self.shots[0].arc:
                self._set_off = self.shots[0].line
            if self.session.settings.animation != "none" and self._in_doubt(event):
                self.session.awaited = event
        elif isinstance(event, PeriodEnded) and event.period == HALFTIME:
            # The halftime screen tells the result before the field is seen again.
            self.session.awaited = None

    def _play(self, shots: list[Shot]) -> None:
        self.shots, self._set_off = shots, self.ball_yard
        self._cue.start(shots[0].seconds if shots else 0)

    def _advance(self, canvas: Canvas) -> tuple[Shot, float]:
        """The shot to draw now, and how much of it has played."""
        while self.shots:
            shot, share = self.shots[0], self._cue.share(canvas)
            travelled = share if shot.arc else ease_both(share)
            self.ball_yard = between(self._set_off, shot.ball, travelled)
            self._ball.jump(self.ball_yard)
            if share < 1:
                return shot, share
            self._play(self.shots[1:])
        shot = self._standing()
        self.ball_yard = self._ball.towards(shot.ball, canvas)
        return shot, 1

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        pitch, (shot, share) = pitch_in(layout, self.session.markings), self._advance(canvas)
        awaited = self.session.awaited
        if awaited and not keeps_suspense(awaited.play, self.shots, share):
            # The scoreboard is already drawn, and needs another frame to catch up.
            self.session.awaited, canvas.moving = None, True
        if self.session.view.phase == Phase.OVER and not self.shots:
            return
        in_play = self.session.view.phase in (Phase.CARDS, Phase.FLAG) and not self.shots
        self._draw_lines(canvas, pitch, shot)
        if in_play:
            self._draw_reach(canvas, pitch)
        colour = self.session.uniforms[shot.team].colour
        if shot.moment == Moment.SCORE:
            moments.score(canvas, layout, pitch, shot, colour, share)
        elif shot.moment == Moment.ROUGE:
            moments.light_end_zone(canvas, pitch, shot, moments.ROUGE)
        elif shot.moment == Moment.FIRST_DOWN:
            moments.first_down(canvas, pitch, shot, share)
        elif shot.moment == Moment.TURNOVER:
            moments.turnover(canvas, pitch, shot, colour, share)
        self._draw_players(canvas, pitch, shot)
        if shot.line_to_gain is not None:
            self._draw_tag(canvas, pitch, shot.line_to_gain)
        self._draw_ball(canvas, pitch, shot, share)
        if shot.moment == Moment.MEASUREMENT:
            moments.measurement(canvas, layout, pitch, shot, self.session.rules.first_down, share)
        elif shot.moment == Moment.ROUGE:
            moments.dead_ball(
                canvas, pitch, shot, f"+{self.session.rules.points.rouge}", theme.GOLD, share
            )
        elif shot.moment == Moment.MISS:
            moments.dead_ball(canvas, pitch, shot, "WIDE", theme.BAD, share)
        if in_play:
            self._draw_gain(canvas, pitch, shot)

    def _draw_lines(self, canvas: Canvas, pitch: Pitch, shot: Shot) -> None:
        returning = shot.pose == Pose.RETURN and not self.shots
        if shot.pose == Pose.CARRY or returning:
            carrier = 1 - shot.offense if returning else shot.offense
            colour = mix(self.session.uniforms[carrier].colour, theme.WHITE, 0.2)
            band = Box.around(pitch.box.centre, pitch.box.w, 20)
            start, end = sorted(pitch.at(yard, 0.5)[0] for yard in (shot.line, self.ball_yard))
            gained = Box(start, band.y - 1, end - start, band.h + 2)
            canvas.plate(band, colour, radius=0, edge=theme.WHITE, within=gained)
        if shot.pose != Pose.KICKOFF:
            moments.draw_line(canvas, pitch, shot.line, theme.SKY)
        if (target := shot.line_to_gain) is not None:
            moments.draw_line(canvas, pitch, target, theme.GOLD)

    def _draw_tag(self, canvas: Canvas, pitch: Pitch, target: float) -> None:
        x, y = pitch.at(target, 0)
        words = "FIRST DOWN" if 0 < target < pitch.markings.length else "GOAL LINE"
        tag = Box.around((x, y + 3), canvas.measure(words, TAG) + 14, 20)
        canvas.tag(words, TAG, tag, theme.GOLD, radius=4)

    def _draw_players(self, canvas: Canvas, pitch: Pitch, shot: Shot) -> None:
        figures_at = []
        for side, squad in zip(
            (shot.offense, 1 - shot.offense), places(pitch.markings, shot), strict=True
        ):
            for (yard, lane), (along, across) in zip(squad, self._markers[side], strict=True):
                along.seconds = across.seconds = shot.seconds or RUN_SECONDS
                along.ease = ease_both if shot.seconds else ease_out
                now = along.towards(yard, canvas)
                stride = int(abs(yard - now) / STRIDE_YARDS + 0.8) % 2
                figures_at.append((across.towards(lane, canvas), now, side, stride))
        height = PLAYER_HEIGHT * pitch.box.h / 118
        for lane, yard, side, stride in sorted(figures_at):
            colour, home = self.session.uniforms[side].colour, side == HOME
            x, y = pitch.at(yard, lane)
            figure = figures.player(canvas.px(height), colour, home, home, stride)
            canvas.picture(figure, (x, y - height * 0.3))

    def _draw_ball(self, canvas: Canvas, pitch: Pitch, shot: Shot, share: float) -> None:
        x, y = pitch.at(self.ball_yard, 0.5)
        y += (shot.lane - 0.5) * pitch.box.h * (share if shot.arc else 1)
        ball = icons.football(canvas.px(BALL_WIDTH))
        if shot.arc:
            canvas.dot((x, pitch.box.cy), 9, (*theme.BLACK, 90))
            y -= pitch.box.h * shot.arc * 4 * share * (1 - share)
            ball = figures.tumbling_ball(ball.width, int(share * 30) * 30 % 180)
        canvas.picture(ball, (x, y))

    def _draw_reach(self, canvas: Canvas, pitch: Pitch) -> None:
        """Where the chain in the hand would take the ball."""
        session = self.session
        if len(session.chain) < 2:
            return
        play = after_chain(session.view, session.rules, session.chain).play
        yard = ball_at(pitch.markings, play, play.gain)
        if yard != ball_at(pitch.markings, play, session.gain):
            moments.draw_line(canvas, pitch, yard, theme.WHITE)
            canvas.picture(figures.ring(canvas.px(44), theme.WHITE), pitch.at(yard, 0.5))

    def _draw_gain(self, canvas: Canvas, pitch: Pitch, shot: Shot) -> None:
        view = self.session.view
        yards = round((shot.ball - shot.line) * shot.forward)
        words = f"{signed(-yards if view.play.kick_hand in RETURNS else yards)} YD"
        if view.play.kick_hand in (KickHand.FIELD_GOAL, KickHand.PUNT):
            words = kick_standing(view, self.session.rules, view.play.gain).upper()
        x, y = pitch.at(self.ball_yard, 0.5)
        pill = Box.around((x, y + 29), canvas.measure(words, GAIN) + 18, 26)
        canvas.tag(words, GAIN, pill, theme.NIGHT, radius=7)
