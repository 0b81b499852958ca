"""Kickoffs, punts and field goals. Each fills in the play, for `settle` to act on."""

from gridiron.engine.chance import Purpose, happens, pick
from gridiron.engine.edges import kick_yards
from gridiron.engine.rules import KICK_LENGTHS, Kick, Rules
from gridiron.engine.state import (
    Call,
    Chance,
    Result,
    State,
    Turnover,
    View,
)


def field_goal_length(view: View, rules: Rules) -> int:
    kick = rules.kicks.field_goal
    return view.yards_to_goal + kick.snap_yards + kick.post_yards


def field_goal_odds(view: View, rules: Rules, shorter: int = 0) -> int:
    """The odds of a field goal from here, or so much `shorter`: zero when out of range."""
    length = field_goal_length(view, rules) - kick_yards(view, rules, view.offense) - shorter
    return rules.kicks.field_goal.odds[max(0, length)] if length < KICK_LENGTHS else 0


def try_field_goal(state: State, rules: Rules, shorter: int) -> None:
    view, play = state.visible, state.visible.play
    play.flight = field_goal_length(view, rules)
    if happens(state.chance, Purpose.SUCCESS, field_goal_odds(view, rules, shorter)):
        play.result = Result.GOOD
        return
    # A miss gives the ball over at the spot of the kick, or as a touchback if that is better.
    play.result = Result.NO_GOOD
    kicked_from = min(
        view.yards_to_goal + rules.kicks.field_goal.snap_yards, rules.field_length - 1
    )
    play.spot = max(kicked_from, rules.kicks.punt.touchback)


def try_extra_point(state: State, rules: Rules) -> None:
    good = happens(state.chance, Purpose.SUCCESS, rules.kicks.extra_point_odds)
    state.visible.play.result = Result.GOOD if good else Result.NO_GOOD


def is_rouge(state: State, rules: Rules) -> bool:
    """Whether a punt or a missed field goal died in the end zone, where the rules score that."""
    play = state.visible.play
    if rules.points.rouge == 0:
        return False
    if play.call == Call.FIELD_GOAL:
        return happens(state.chance, Purpose.CATCH, rules.kicks.field_goal.rouge_odds)
    return play.call == Call.PUNT and play.result == Result.TOUCHBACK


def kick_onside(state: State, rules: Rules) -> None:
    play, onside = state.visible.play, rules.kicks.onside
    play.flight = min(pick(state.chance, Purpose.FLIGHT, onside.distance), play.yards_to_goal - 1)
    play.spot = play.yards_to_goal - play.flight
    recovered = happens(state.chance, Purpose.SUCCESS, onside.odds)
    play.result = Result.RECOVERED if recovered else Result.DOWNED


def kick_for(call: Call, rules: Rules) -> Kick:
    return rules.kicks.punt if call == Call.PUNT else rules.kicks.kickoff


def kick_away(state: State, rules: Rules, further: int) -> bool:
    """A kickoff or a punt, up to the catch. Say whether it is to be returned."""
    view, play, chance = state.visible, state.visible.play, state.chance
    kick = kick_for(play.call, rules)
    flight = pick(chance, Purpose.FLIGHT, kick.distance)
    flight += kick_yards(view, rules, view.offense)
    # The kicker aims, so the yards that cards add never carry the ball into the end zone.
    aimed = play.yards_to_goal - pick(chance, Purpose.AIM, kick.pin)
    play.flight = max(1, min(flight + further, max(flight, aimed)))
    play.spot = play.yards_to_goal - play.flight
    if play.spot <= 0:
        reach_end_zone(state, kick)
    elif happens(chance, Purpose.CATCH, kick.fair_catch_odds):
        play.result = Result.FAIR_CATCH
    return play.result == Result.NONE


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


def draw_runback(chance: Chance, kick: Kick) -> int:
    runback = pick(chance, Purpose.RUNBACK, kick.runback)
    if happens(chance, Purpose.BREAKAWAY, kick.breakaway_odds):
        runback += pick(chance, Purpose.BREAKAWAY_YARDS, kick.breakaway)
    return runback


def return_yards(rules: Rules, spot: int, runback: int) -> int:
    """As much of a return from this spot as the field has room for. None loses ground."""
    return max(0, min(runback, rules.field_length - spot))


def end_return(state: State, rules: Rules, kick: Kick, runback: int) -> None:
    play = state.visible.play
    play.result = Result.RETURNED
    play.runback = return_yards(rules, play.spot, runback)
    play.spot += play.runback
    if play.spot < rules.field_length and happens(state.chance, Purpose.TURNOVER, kick.fumble_odds):
        play.turnover = Turnover.FUMBLE
