"""The ball, the chains and the score."""

from gridiron.engine.chance import start_drive
from gridiron.engine.rules import Rules
from gridiron.engine.state import Phase, Score, Stage, State, Turnover, View


def start_series(view: View, rules: Rules) -> None:
    view.stage = Stage.SCRIMMAGE
    view.down = 1
    view.distance = min(rules.first_down, view.yards_to_goal)


def give_ball(view: View, rules: Rules, team: int, yards_to_goal: int) -> None:
    view.offense = team
    view.yards_to_goal = yards_to_goal
    start_series(view, rules)


def set_up_kickoff(state: State, rules: Rules, kicker: int, yard_line: int) -> None:
    view = state.visible
    view.stage = Stage.KICKOFF
    view.offense = kicker
    view.yards_to_goal = rules.field_length - yard_line
    view.down = 0
    view.distance = 0
    hand_over(state, 1 - kicker)


def hand_over(state: State, team: int) -> None:
    """Begin a team's drive. The other has had its turn, even if only to field a kick."""
    state.visible.teams[1 - team].had_turn = True
    start_drive(state.chance, team)


def go_for_two(view: View) -> None:
    view.stage = Stage.TWO_POINT
    view.distance = view.yards_to_goal
    view.phase = Phase.HUDDLE


def add_points(view: View, team: int, score: Score, points: int) -> None:
    view.teams[team].score += points
    view.play.score = score
    view.play.scorer = team


def score_touchdown(view: View, rules: Rules, team: int) -> None:
    add_points(view, team, Score.TOUCHDOWN, rules.points.touchdown)
    view.stage = Stage.TOUCHDOWN
    view.offense = team
    view.yards_to_goal = rules.two_point.spot
    view.down = 0
    view.distance = 0


def concede_safety(state: State, rules: Rules) -> None:
    offense = state.visible.offense
    add_points(state.visible, 1 - offense, Score.SAFETY, rules.points.safety)
    set_up_kickoff(state, rules, offense, rules.kicks.free_kick_from)


def change_hands(state: State, rules: Rules) -> None:
    """The other team has the ball where the play ended, or has taken it all the way."""
    view = state.visible
    taker = 1 - view.offense
    if view.play.spot >= rules.field_length:
        view.teams[view.offense].had_turn |= view.stage != Stage.KICKOFF
        score_touchdown(view, rules, taker)
        return
    # A kickoff already belongs to the receiving team's drive.
    if view.stage != Stage.KICKOFF:
        hand_over(state, taker)
    give_ball(view, rules, taker, rules.field_length - view.play.spot)


def recover_kick(state: State, rules: Rules) -> None:
    view = state.visible
    hand_over(state, view.offense)
    give_ball(view, rules, view.offense, view.play.spot)


def spot_ball(state: State, rules: Rules) -> None:
    """Move the ball by the play's yards, then settle the score or the next down."""
    view = state.visible
    view.yards_to_goal -= view.play.yards
    view.distance -= view.play.yards
    view.play.first_down = view.distance <= 0
    if view.yards_to_goal <= 0:
        score_touchdown(view, rules, view.offense)
    elif view.yards_to_goal >= rules.field_length:
        concede_safety(state, rules)
    elif view.distance <= 0:
        start_series(view, rules)
    elif view.down == rules.downs:
        view.play.turnover = Turnover.DOWNS
        change_hands(state, rules)
    else:
        view.down += 1


def within_goal_lines(rules: Rules, yards_to_goal: int, gain: int) -> int:
    """As much of a gain or a loss as the field has room for."""
    return max(yards_to_goal - rules.field_length, min(gain, yards_to_goal))
