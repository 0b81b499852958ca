"""What the field shows: the game as it stands, and the shots that retell a finished play."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from gridiron.engine.events import PlayEnded
from gridiron.engine.state import (
    HOME,
    Call,
    KickHand,
    Phase,
    Play,
    Result,
    Score,
    Stage,
    Turnover,
    View,
    is_kick,
    uses_cards,
)
from gridiron.ui.art.markings import Markings
from gridiron.ui.art.routes import Route
from gridiron.ui.screens.game.kicking import RETURNS, kick_yards

# A play that ends this near the line to gain brings out the chains.
CLOSE_YARDS = 1
# A breakaway gains this many yards, and more than a first down needs. Or Big Play adds this many.
LONG_GAIN = 20
LONG_BONUS = 10
INTO_END_ZONE = 4
POCKET_DEPTH = 5
INCOMPLETE_DEPTH = 12
# How far through a measurement the chain comes tight.
CHAIN_TIGHT = 0.65
PLACE_KICKS = (Call.FIELD_GOAL, Call.EXTRA_POINT)


class Pose(Enum):
    SET = auto()
    KICKOFF = auto()
    CARRY = auto()
    # The ball is in the air, and the other team is under it.
    KICK = auto()
    PLACE_KICK = auto()
    RETURN = auto()


class Moment(Enum):
    NONE = auto()
    FIRST_DOWN = auto()
    MEASUREMENT = auto()
    SCORE = auto()
    ROUGE = auto()
    MISS = auto()
    TURNOVER = auto()
    BREAKAWAY = auto()
    SACK = auto()


MOMENT_SECONDS = {
    Moment.NONE: 0.3,
    Moment.SCORE: 1.6,
    Moment.ROUGE: 1.6,
    Moment.MISS: 1.2,
    Moment.MEASUREMENT: 1.9,
    Moment.BREAKAWAY: 1.4,
    Moment.SACK: 1.2,
    Moment.TURNOVER: 1.4,
}


@dataclass(frozen=True, slots=True)
class Shot:
    """Places are in yards from the left goal line. The home team always drives to the right."""

    pose: Pose
    offense: int
    line: float
    ball: float
    line_to_gain: float | None = None
    seconds: float = 0
    # How high the ball flies on its way to `ball`, as a share of the field's height.
    arc: float = 0
    lane: float = 0.5
    moment: Moment = Moment.NONE
    # The team whose moment it is.
    team: int = HOME
    # That of the call, while the ball is carried.
    route: Route | None = None

    @property
    def forward(self) -> int:
        return 1 if self.offense == HOME else -1

    @property
    def in_pocket(self) -> bool:
        """Whether it is of a pass that has gained nothing, and so is still with the passer."""
        return bool(self.route and self.route.arc) and (self.ball - self.line) * self.forward <= 0


def pocket(markings: Markings, shot: Shot, ball: float) -> float:
    """Where the passer stands: a few steps back, or as far as the ball has been driven."""
    depth = max(POCKET_DEPTH * markings.stride, (shot.line - ball) * shot.forward)
    return shot.line - depth * shot.forward


def is_breakaway(event: PlayEnded, first_down: int) -> bool:
    """`first_down` is the yards that the rules ask for one."""
    play = event.play
    stands = uses_cards(play.call) and play.down > 0 and not play.wiped_out
    far = play.yards >= LONG_GAIN and play.yards > first_down * 5 // 4
    kept = play.turnover == Turnover.NONE
    return stands and kept and (far or min(event.big_play_yards, play.yards) >= LONG_BONUS)


def yard_of(markings: Markings, offense: int, yards_to_goal: float) -> float:
    return markings.length - yards_to_goal if offense == HOME else yards_to_goal


def ball_at(markings: Markings, play: Play, gain: int) -> float:
    """Where the ball is shown, at this gain, while the cards are played."""
    if play.kick_hand in RETURNS:
        return yard_of(markings, play.offense, play.spot + kick_yards(play, gain, markings.length))
    moved = max(play.yards_to_goal - markings.length, min(gain, play.yards_to_goal)) * (
        play.kick_hand == KickHand.NONE
    )
    return yard_of(markings, play.offense, play.yards_to_goal - moved)


def kick_off(markings: Markings, play: Play) -> list[Shot]:
    """The kick that comes before a return with cards."""
    return [_flight(markings, play)] if play.kick_hand in RETURNS else []


def standing(markings: Markings, view: View, gain: int, route: Route | None) -> Shot:
    """`gain` and `route` are those of any play under way."""
    line, play = yard_of(markings, view.offense, view.yards_to_goal), view.play
    if view.phase == Phase.CARDS and play.kick_hand in RETURNS:
        return Shot(
            Pose.RETURN, view.offense, ball_at(markings, play, 0), ball_at(markings, play, gain)
        )
    if view.stage == Stage.KICKOFF:
        return Shot(Pose.KICKOFF, view.offense, line, line)
    target = yard_of(markings, view.offense, view.yards_to_goal - view.distance)
    shot = Shot(Pose.SET, view.offense, line, line, target if view.down else None)
    if view.phase not in (Phase.CARDS, Phase.FLAG) or play.kick_hand != KickHand.NONE:
        return shot
    return replace(shot, pose=Pose.CARRY, ball=ball_at(markings, play, gain), route=route)


def retell(
    markings: Markings, event: PlayEnded, route: Route | None = None, breakaway: bool = False
) -> list[Shot]:
    play = event.play
    if play.wiped_out:
        return []
    shots = _action(markings, play, route)
    moment, team = _moment(event, breakaway)
    seconds = MOMENT_SECONDS.get(moment, 0.9)
    return [*shots, replace(shots[-1], seconds=seconds, arc=0, moment=moment, team=team)]


def keeps_suspense(play: Play, shots: list[Shot], share: float) -> bool:
    """Whether the result is still open, `share` of the way through the first of `shots`."""
    if play.call in PLACE_KICKS:
        return len(shots) > 1
    measured = bool(shots) and shots[-1].moment == Moment.MEASUREMENT
    return measured and (len(shots) > 1 or share < CHAIN_TIGHT)


def _flight(markings: Markings, play: Play) -> Shot:
    lands = play.yards_to_goal - play.flight
    arc = min(0.85, 0.15 + play.flight / 80)
    ball = yard_of(markings, play.offense, lands if lands > 0 else -INTO_END_ZONE)
    return replace(
        _snap(markings, play), pose=Pose.KICK, ball=ball, seconds=0.4 + arc * 0.7, arc=arc
    )


def _snap(markings: Markings, play: Play) -> Shot:
    line = yard_of(markings, play.offense, play.yards_to_goal)
    target = (
        yard_of(markings, play.offense, play.yards_to_goal - play.distance) if play.down else None
    )
    return Shot(Pose.CARRY, play.offense, line, line, target, seconds=0.4)


def _action(markings: Markings, play: Play, route: Route | None) -> list[Shot]:
    def yard(yards_to_goal: float) -> float:
        return yard_of(markings, play.offense, yards_to_goal)

    snap = _snap(markings, play)
    if play.kick_hand in RETURNS:
        # The kick and most of the return were seen while the cards were played.
        caught, ends = (
            yard(play.yards_to_goal - play.flight),
            yard(_past_the_line(markings, play.spot)),
        )
        return [Shot(Pose.RETURN, play.offense, caught, ends, seconds=0.4)]
    if play.call in PLACE_KICKS:
        lane = 0.95 if play.result == Result.NO_GOOD else 0.2
        posts = yard(-max(markings.posts + 1, INTO_END_ZONE))
        return [replace(snap, pose=Pose.PLACE_KICK, ball=posts, seconds=0.9, arc=0.6, lane=lane)]
    if is_kick(play.call) or play.turnover == Turnover.INTERCEPTION:
        shots = [_flight(markings, play)]
    elif play.result == Result.INCOMPLETE and play.call != Call.SPIKE:
        depth = play.yards_to_goal if play.call == Call.HAIL_MARY else INCOMPLETE_DEPTH
        lands = max(-INTO_END_ZONE, play.yards_to_goal - depth)
        shots = [replace(snap, pose=Pose.PLACE_KICK, ball=yard(lands), arc=0.3, lane=0.9)]
    else:
        ends = yard(_past_the_line(markings, play.yards_to_goal - play.yards))
        shots = [replace(snap, ball=ends, route=route, seconds=0.7 if route else snap.seconds)]
        if play.call == Call.HAIL_MARY:
            shots = [replace(shots[0], seconds=1, arc=0.7)]
    if play.runback:
        ends, seconds = yard(_past_the_line(markings, play.spot)), 0.4 + play.runback / 80
        shots.append(replace(snap, pose=Pose.RETURN, ball=ends, seconds=seconds))
    return shots


def _past_the_line(markings: Markings, yards_to_goal: int) -> int:
    """A run that reaches a goal line carries on into the end zone."""
    if yards_to_goal <= 0:
        return -INTO_END_ZONE
    return markings.length + INTO_END_ZONE if yards_to_goal >= markings.length else yards_to_goal


def _moment(event: PlayEnded, breakaway: bool) -> tuple[Moment, int]:
    play = event.play
    if play.score == Score.ROUGE:
        return Moment.ROUGE, play.scorer
    if play.call in PLACE_KICKS and play.result == Result.NO_GOOD:
        return Moment.MISS, play.offense
    if play.score != Score.NONE:
        return Moment.NONE if play.score == Score.EXTRA_POINT else Moment.SCORE, play.scorer
    if play.turnover in (Turnover.FUMBLE, Turnover.INTERCEPTION) or play.result == Result.RECOVERED:
        return Moment.TURNOVER, event.after.offense
    if _is_close(play):
        return Moment.MEASUREMENT, play.offense
    if play.result == Result.SACK:
        return Moment.SACK, 1 - play.offense
    if play.turnover == Turnover.DOWNS:
        return Moment.TURNOVER, event.after.offense
    if breakaway:
        return Moment.BREAKAWAY, play.offense
    return Moment.FIRST_DOWN if play.first_down else Moment.NONE, play.offense


def _is_close(play: Play) -> bool:
    """No chain is needed to see whether the ball has reached the goal line."""
    gained = uses_cards(play.call) and play.down > 0 and play.yards > 0
    to_a_line = play.distance < play.yards_to_goal
    return gained and to_a_line and 0 <= play.distance - play.yards <= CLOSE_YARDS
