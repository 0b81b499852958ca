"""Kickoffs, punts and field goals. Each fills in the play, for `settle` to act on."""

from gridiron.engine.chance import Purpose, happens, pick
from gridiron.engine.rules import KICK_LENGTHS, Kick, Rules
from gridiron.engine.state import END_ZONE, FIELD_LENGTH, Result, State, Turnover, View


def field_goal_length(view: View, rules: Rules) -> int:
    return view.yards_to_goal + rules.kicks.field_goal.snap_yards + END_ZONE


def field_goal_odds(view: View, rules: Rules) -> int:
    """The odds of a field goal from here: zero when it is out of range."""
    length = field_goal_length(view, rules) - view.teams[view.offense].modifiers.kick_yards
    return rules.kicks.field_goal.odds[max(0, min(length, KICK_LENGTHS - 1))]


def try_field_goal(state: State, rules: Rules) -> None:
    view, play = state.visible, state.visible.play
    play.flight = field_goal_length(view, rules)
    if happens(state.chance, Purpose.SUCCESS, field_goal_odds(view, rules)):
        play.result = Result.GOOD
        return
    # A miss gives the ball over at the spot of the kick, or as a touchback if that is better.
    play.result = Result.NO_GOOD
    kicked_from = min(view.yards_to_goal + rules.kicks.field_goal.snap_yards, FIELD_LENGTH - 1)
    play.spot = max(kicked_from, rules.kicks.punt.touchback)


def kick_onside(state: State, rules: Rules) -> None:
    play, onside = state.visible.play, rules.kicks.onside
    play.flight = min(pick(state.chance, Purpose.FLIGHT, onside.distance), play.yards_to_goal - 1)
    play.spot = play.yards_to_goal - play.flight
    recovered = happens(state.chance, Purpose.SUCCESS, onside.odds)
    play.result = Result.RECOVERED if recovered else Result.DOWNED


def kick_away(state: State, kick: Kick) -> None:
    """A kickoff or a punt, and its return."""
    view, play, chance = state.visible, state.visible.play, state.chance
    leg = view.teams[view.offense].modifiers.kick_yards
    play.flight = max(1, pick(chance, Purpose.FLIGHT, kick.distance) + leg)
    play.spot = play.yards_to_goal - play.flight
    if play.spot <= 0:
        reach_end_zone(state, kick)
    elif happens(chance, Purpose.CATCH, kick.fair_catch_odds):
        play.result = Result.FAIR_CATCH
    else:
        return_kick(state, kick)


def reach_end_zone(state: State, kick: Kick) -> None:
    play = state.visible.play
    pinned_at = pick(state.chance, Purpose.RUNBACK, kick.pin)
    if pinned_at < play.yards_to_goal and happens(state.chance, Purpose.CATCH, kick.pin_odds):
        play.result = Result.DOWNED
        play.flight = play.yards_to_goal - pinned_at
        play.spot = pinned_at
    else:
        play.result = Result.TOUCHBACK
        play.flight = play.yards_to_goal
        play.spot = kick.touchback


def return_kick(state: State, kick: Kick) -> None:
    play, chance = state.visible.play, state.chance
    runback = pick(chance, Purpose.RUNBACK, kick.runback)
    if happens(chance, Purpose.BREAKAWAY, kick.breakaway_odds):
        runback += pick(chance, Purpose.BREAKAWAY_YARDS, kick.breakaway)
    play.result = Result.RETURNED
    play.runback = min(runback, FIELD_LENGTH - play.spot)
    play.spot += play.runback
    if play.spot < FIELD_LENGTH and happens(chance, Purpose.TURNOVER, kick.fumble_odds):
        play.turnover = Turnover.FUMBLE
