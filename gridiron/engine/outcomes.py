"""How a play from scrimmage turned out. Each function fills in the play, for `settle` to act on."""

from gridiron.engine.big_play import events_for
from gridiron.engine.card_play import fire_at_whistle
from gridiron.engine.chance import Purpose, happens, pick
from gridiron.engine.field import within_goal_lines
from gridiron.engine.flags import EITHER_UNIT, throw_flag
from gridiron.engine.rules import Effect, Rules, Timing, Unit
from gridiron.engine.state import (
    CERTAIN,
    NONE,
    Call,
    KickHand,
    Play,
    Result,
    State,
    Turnover,
    View,
    on_offense,
)


def credit_gain(play: Play, rules: Rules, gain: int) -> None:
    play.gain = gain
    play.yards = within_goal_lines(rules, play.yards_to_goal, gain)
    play.spot = play.yards_to_goal - play.yards


def result_of(view: View, rules: Rules, gain: int) -> Result:
    """What the cards, and any event that brought the gain to this, made of a run or a pass."""
    play = view.play
    if play.call == Call.RUN:
        return Result.RUSH
    enough = on_offense(view) and play.matches >= rules.cards.matches_to_complete
    if gain > 0 or play.gain > 0 or (play.gain == 0 and enough):
        return Result.COMPLETE
    return Result.SACK if gain < 0 else Result.INCOMPLETE


def finish_cards(state: State, rules: Rules) -> None:
    view, play = state.visible, state.visible.play
    fire_at_whistle(view, rules)
    if play.target:
        play.result = Result.GOOD if play.gain > 0 else Result.NO_GOOD
        credit_gain(play, rules, play.gain)
        return
    gain, lost_ball, fouled_by = play.gain, False, EITHER_UNIT
    if play.event != NONE:
        event = events_for(view, rules)[play.event]
        if event.effect == Effect.YARDS:
            gain = max(gain + event.yards, min(gain, -rules.max_loss))
        lost_ball = event.effect == Effect.TURNOVER
        if event.effect == Effect.OFFENSE_FLAG:
            fouled_by = Unit.OFFENSE
        elif event.effect == Effect.DEFENSE_FLAG:
            fouled_by = Unit.DEFENSE
    play.result = result_of(view, rules, gain)
    credit_gain(play, rules, gain)
    if lost_ball or happens(state.chance, Purpose.TURNOVER, turnover_odds(view, rules)):
        lose_ball(state, rules)
    flag_odds = rules.penalties.during_play_odds
    if fouled_by != EITHER_UNIT or happens(state.chance, Purpose.FLAG, flag_odds):
        thrown = play.call == Call.PASS and play.result != Result.SACK
        throw_flag(state, rules, fouled_by, Timing.PASS if thrown else Timing.RUN)


def turnover_odds(view: View, rules: Rules) -> int:
    """The odds that the run or pass under way loses the ball if it ends as it stands."""
    play, odds = view.play, rules.turnovers
    running = play.call == Call.RUN
    if play.target or play.kick_hand != KickHand.NONE:
        return 0
    risk = rules.playbook.calls[play.call_number].turnover_odds + view.boost.turnover_odds
    if not on_offense(view):
        risk += odds.cpu_run_odds if running else odds.cpu_pass_odds
    elif play.gain <= 0:
        risk += odds.stuffed_run_odds if running else odds.failed_pass_odds
    return max(0, min(risk, CERTAIN))


def lose_ball(state: State, rules: Rules) -> None:
    """A pass that was thrown is intercepted. Anything else is fumbled, short of the goal line."""
    play = state.visible.play
    if play.call == Call.PASS and play.result != Result.SACK:
        intercept(play, rules, pick(state.chance, Purpose.FLIGHT, rules.turnovers.pass_depth))
    else:
        play.turnover = Turnover.FUMBLE
        credit_gain(play, rules, min(play.gain, play.yards_to_goal - 1))
    run_back(state, rules)


def intercept(play: Play, rules: Rules, depth: int) -> None:
    play.turnover = Turnover.INTERCEPTION
    play.result = Result.INCOMPLETE
    credit_gain(play, rules, 0)
    play.flight = min(depth, play.yards_to_goal)
    play.spot = play.yards_to_goal - play.flight


def run_back(state: State, rules: Rules) -> None:
    play = state.visible.play
    if play.spot <= 0:
        play.spot = rules.kicks.punt.touchback
        return
    play.runback = rules.field_length - play.spot
    if not happens(state.chance, Purpose.BREAKAWAY, rules.turnovers.touchdown_odds):
        play.runback = min(
            play.runback, pick(state.chance, Purpose.RUNBACK, rules.turnovers.runback)
        )
    play.spot += play.runback


def throw_hail_mary(state: State, rules: Rules) -> None:
    play, odds = state.visible.play, rules.hail_mary
    play.result = Result.INCOMPLETE
    if happens(state.chance, Purpose.SUCCESS, odds.touchdown_odds):
        play.result = Result.COMPLETE
        credit_gain(play, rules, play.yards_to_goal)
    elif happens(state.chance, Purpose.SUCCESS, odds.touchdown_odds + odds.interception_odds):
        intercept(play, rules, play.yards_to_goal)
        play.spot = rules.kicks.punt.touchback


def kneel(play: Play, rules: Rules) -> None:
    play.result = Result.RUSH
    credit_gain(play, rules, -rules.kneel_loss)
