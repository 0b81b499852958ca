"""The field and what is on it."""

from gridiron.engine.events import Dealt, Event, PeriodEnded, PlayEnded
from gridiron.engine.state import CERTAIN, HOME, Call, KickHand, Phase, Play, Score
from gridiron.story.report import HALFTIME
from gridiron.ui.art import figures, icons
from gridiron.ui.art.diagrams import call_drawing
from gridiron.ui.art.markings import Markings
from gridiron.ui.art.routes import Route, route_of
from gridiron.ui.art.turf import Pitch
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.canvas import Canvas
from gridiron.ui.kit.motion import Cue, Glide, between, ease_both, ease_out
from gridiron.ui.kit.theme import mix
from gridiron.ui.screens.game import highlights, moments
from gridiron.ui.screens.game.carrier import Carrier, Carry
from gridiron.ui.screens.game.foresight import after_chain
from gridiron.ui.screens.game.formations import RECEIVER, SQUAD, places
from gridiron.ui.screens.game.kicking import RETURNS, kick_standing
from gridiron.ui.screens.game.layout import Layout
from gridiron.ui.screens.game.part import Part
from gridiron.ui.screens.game.session import Session
from gridiron.ui.screens.game.shots import (
    Moment,
    Pose,
    Shot,
    ball_at,
    is_breakaway,
    keeps_suspense,
    kick_off,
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


class Field(Part):
    """A finished play is retold in a few shots, which the next snap cuts short."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.shots: list[Shot] = []
        # The plays that followed in the same action, such as a kickoff, wait their turn.
        self._later: list[list[Shot]] = []
        self._cue = Cue()
        self._carrier = Carrier()
        self._ball, self._lane = Glide(RUN_SECONDS), Glide(RUN_SECONDS)
        # Where the ball is drawn, and where it was when the first of `shots` began.
        self.ball_yard = self._set_off = self._standing().ball
        self._markers = [
            [(Glide(RUN_SECONDS), Glide(RUN_SECONDS)) for _ in range(SQUAD)]
            for _ in session.uniforms
        ]

    def _standing(self) -> Shot:
        session = self.session
        return standing(
            session.markings, session.view, session.gain, self._route(session.view.play)
        )

    def _route(self, play: Play) -> Route | None:
        playbook = self.session.rules.playbook
        # A replay may be shown by rules that only stand in for its own, and lack its calls.
        if play.call_number not in range(len(playbook.calls)) or play.kick_hand != KickHand.NONE:
            return None
        drawing = call_drawing(playbook, play.call_number)
        return route_of(drawing, play.offense == HOME)

    def _in_doubt(self, event: PlayEnded) -> bool:
        """An extra point is worth the wait only if it can miss, and is all that has happened."""
        if event.play.call == Call.EXTRA_POINT:
            sure = self.session.rules.kicks.extra_point_odds == CERTAIN
            return not sure and event is self.session.latest[0]
        return keeps_suspense(event.play, self.shots, 0)

    def hear(self, event: Event) -> None:
        session = self.session
        if session.skipping:
            self.shots, self._later = [], []
        elif isinstance(event, Dealt):
            self._later = []
            self._play(kick_off(session.markings, event.play))
            self._set_off = self.shots[0].line if self.shots else self._set_off
            if self._route(event.play):
                self.ball_yard = ball_at(session.markings, event.play, event.play.gain)
                self._ball.jump(self.ball_yard)
                self._carrier.snap()
        elif isinstance(event, PlayEnded):
            self._retell(event)
        elif isinstance(event, PeriodEnded) and event.period == HALFTIME:
            # The halftime screen tells the result before the field is seen again.
            self.session.awaited = None

    def _retell(self, event: PlayEnded) -> None:
        session = self.session
        breakaway = is_breakaway(event, session.rules.first_down)
        shots = retell(session.markings, event, self._route(event.play), breakaway)
        if event is not next((it for it in session.latest if isinstance(it, PlayEnded)), event):
            self._later += [shots] * (bool(shots) and event.play.score != Score.EXTRA_POINT)
            return
        self._later = []
        self._play(shots)
        if shots and shots[0].arc:
            self._set_off = shots[0].line
        if session.settings.animation != "none" and self._in_doubt(event):
            session.awaited = event

    def _play(self, shots: list[Shot]) -> None:
        self.shots, self._set_off = shots, self.ball_yard
        self._cue.start(shots[0].seconds if shots else 0)

    def _advance(self, canvas: Canvas) -> tuple[Shot, float]:
        """The shot to draw now, and how much of it has played."""
        while self.shots or self._later:
            if not self.shots:
                self._play(self._later.pop(0))
                self._set_off, self.session.awaited = self.shots[0].line, None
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
        carry = self._carry(canvas, pitch, shot, share)
        self._draw_lines(canvas, pitch, shot, carry)
        if in_play:
            self._draw_reach(canvas, pitch, shot)
        highlights.draw_under(canvas, layout, pitch, shot, share, self.session)
        self._draw_players(canvas, highlights.shaken(pitch, shot, share), shot, carry)
        if shot.line_to_gain is not None:
            self._draw_tag(canvas, pitch, shot.line_to_gain)
        self._draw_ball(canvas, pitch, carry)
        if in_play or (shot.route and shot.moment not in (Moment.SCORE, Moment.SACK)):
            self._draw_gain(canvas, pitch, shot, carry)
        highlights.draw_over(canvas, layout, pitch, shot, share, self.session)

    def _carry(self, canvas: Canvas, pitch: Pitch, shot: Shot, share: float) -> Carry:
        if shot.route:
            carry = self._carrier.follow(canvas, pitch, shot, shot.route, self.ball_yard)
        elif shot.arc:
            height = shot.arc * 4 * share * (1 - share)
            carry = Carry(self.ball_yard, between(0.5, shot.lane, share), height, None)
        else:
            return Carry(self.ball_yard, self._lane.towards(shot.lane, canvas), 0, None)
        self._lane.jump(carry.lane)
        return carry

    def _draw_lines(self, canvas: Canvas, pitch: Pitch, shot: Shot, carry: Carry) -> None:
        returning = shot.pose == Pose.RETURN and not self.shots
        if (shot.pose == Pose.CARRY and carry.runner is None) or returning:
            carrier = 1 - shot.offense if returning else shot.offense
            colour = mix(self.session.uniforms[carrier].colour, theme.WHITE, 0.2)
            band = Box.around((pitch.box.cx, pitch.at(0, carry.lane)[1]), pitch.box.w, 16)
            start, end = sorted(pitch.at(it, carry.lane)[0] for it in (shot.line, self.ball_yard))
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

    def _draw_players(self, canvas: Canvas, pitch: Pitch, shot: Shot, carry: Carry) -> None:
        figures_at = []
        if carry.runner and shot.route:
            runner = self._markers[shot.offense][RECEIVER if shot.route.arc else 0]
            for glide, place in zip(runner, carry.runner, strict=True):
                glide.jump(place)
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

    def _draw_ball(self, canvas: Canvas, pitch: Pitch, carry: Carry) -> None:
        x, y = pitch.at(carry.yard, carry.lane)
        ball = icons.football(canvas.px(BALL_WIDTH))
        if carry.height:
            canvas.dot((x, y), 9, (*theme.BLACK, 90))
            ball = figures.tumbling_ball(ball.width, int(x / 12) * 30 % 180)
        canvas.picture(ball, (x, y - pitch.box.h * carry.height))

    def _draw_reach(self, canvas: Canvas, pitch: Pitch, shot: Shot) -> None:
        """Where the chain in the hand would take the ball."""
        session = self.session
        if len(session.chain) < 2:
            return
        play = after_chain(session.view, session.rules, session.chain).play
        yard = ball_at(pitch.markings, play, play.gain)
        if yard != ball_at(pitch.markings, play, session.gain):
            lane = shot.route.lane if shot.route else shot.lane
            moments.draw_line(canvas, pitch, yard, theme.WHITE)
            canvas.picture(figures.ring(canvas.px(44), theme.WHITE), pitch.at(yard, lane))

    def _draw_gain(self, canvas: Canvas, pitch: Pitch, shot: Shot, carry: Carry) -> None:
        """It counts the yards as the ball covers them."""
        view = self.session.view
        kick = KickHand.NONE if shot.route else view.play.kick_hand
        reached = max(0, min(self.ball_yard, pitch.markings.length))
        yards = round(((reached if shot.route else shot.ball) - shot.line) * shot.forward)
        words = f"{signed(-yards if kick in RETURNS else yards)} YD"
        if kick in (KickHand.FIELD_GOAL, KickHand.PUNT):
            words = kick_standing(view, self.session.rules, view.play.gain).upper()
        x, y = pitch.at(carry.yard, carry.lane)
        pill = Box.around(
            (x, y + (29 if carry.lane < 0.6 else -38)), canvas.measure(words, GAIN) + 18, 26
        )
        canvas.tag(words, GAIN, pill, theme.NIGHT, radius=7)
