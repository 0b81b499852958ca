"""After the whistle: decide any flag, then move the ball, the score and the clock."""

from gridiron.engine import field, flags
from gridiron.engine.clock import charge_play
from gridiron.engine.kick_cards import finish_kick
from gridiron.engine.kicks import is_rouge
from gridiron.engine.outcomes import finish_cards
from gridiron.engine.plan import accepts_penalty
from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    NONE,
    Call,
    KickHand,
    Phase,
    Play,
    Result,
    Score,
    Signal,
    Stage,
    State,
    Turnover,
    is_kick,
)


def blow_whistle(state: State, rules: Rules) -> None:
    view = state.visible
    if view.play.kick_hand == KickHand.NONE:
        finish_cards(state, rules)
    else:
        finish_kick(state, rules)
    view.phase = Phase.SETTLE
    if view.play.foul == NONE:
        return
    if flags.offender(view, rules) == view.holder:
        view.play.wiped_out = accepts_penalty(view, rules, rules.coach.plan, 1 - view.holder)
    else:
        view.phase = Phase.FLAG
        state.signal = Signal.FLAG


def settle_play(state: State, rules: Rules) -> None:
    view = state.visible
    if view.stage == Stage.TOUCHDOWN or view.stage == Stage.TWO_POINT:
        settle_try(state, rules)
    else:
        move_chains(state, rules)
        charge_play(view, rules)
        view.untimed_down = flags.extends_half(view, rules)
    state.signal = Signal.PLAY
    view.phase = Phase.BETWEEN


def settle_try(state: State, rules: Rules) -> None:
    view = state.visible
    good = view.play.result == Result.GOOD
    if good and view.play.call == Call.EXTRA_POINT:
        field.add_points(view, view.offense, Score.EXTRA_POINT, rules.points.extra_point)
    elif good:
        field.add_points(view, view.offense, Score.TWO_POINT, rules.points.two_point)
    field.set_up_kickoff(state, rules, view.offense, rules.kicks.kickoff_from)


def move_chains(state: State, rules: Rules) -> None:
    view, play = state.visible, state.visible.play
    if play.wiped_out:
        flags.enforce(view, rules)
    elif play.result == Result.GOOD:
        field.add_points(view, view.offense, Score.FIELD_GOAL, rules.points.field_goal)
        field.set_up_kickoff(state, rules, view.offense, rules.kicks.kickoff_from)
    elif gives_ball_away(play):
        if is_rouge(state, rules):
            field.add_points(view, view.offense, Score.ROUGE, rules.points.rouge)
            play.spot = rules.kicks.rouge_spot
        field.change_hands(state, rules)
    elif is_kick(play.call):
        field.recover_kick(state, rules)
    else:
        field.spot_ball(state, rules)


def gives_ball_away(play: Play) -> bool:
    """On a kick, a turnover is the returner's fumble, and so the kickers keep the ball."""
    if is_kick(play.call):
        return play.turnover == Turnover.NONE and play.result != Result.RECOVERED
    return play.turnover != Turnover.NONE
