"""Overtime's three formats: when a lead ends the game, and the turns of the alternating one.

They differ in what each team is owed. Sudden death owes nothing, and the others owe a possession.
"""

from gridiron.engine.chance import start_drive
from gridiron.engine.field import give_ball, go_for_two
from gridiron.engine.rules import OvertimeFormat, Rules
from gridiron.engine.state import HOME, QUARTERS, Phase, Signal, State, View, lead_of


def owe_turns(view: View, rules: Rules) -> None:
    for team in range(2):
        view.teams[team].had_turn = rules.overtime.format == OvertimeFormat.SUDDEN_DEATH


def lead_would_win(view: View, team: int) -> bool:
    """Whether this is overtime, and the other team has no answer left to a score by this one."""
    return view.period > QUARTERS and view.teams[1 - team].had_turn


def is_won(view: View) -> bool:
    lead = lead_of(view, HOME)
    return lead != 0 and lead_would_win(view, HOME if lead > 0 else 1 - HOME)


def has_come(view: View, first_round: int) -> bool:
    """Whether alternating overtime has reached a round. Round 0 never comes."""
    return view.clockless and 0 < first_round <= view.period - QUARTERS


def must_go_for_two(view: View, rules: Rules) -> bool:
    return has_come(view, rules.overtime.two_point_from)


def start_turn(state: State, rules: Rules, team: int) -> None:
    """Give a team its turn of alternating overtime: a series, or in late rounds just a try."""
    view = state.visible
    start_drive(state.chance, team)
    give_ball(view, rules, team, rules.overtime.spot)
    if has_come(view, rules.overtime.tries_from):
        view.yards_to_goal = rules.two_point.spot
        view.down = 0
        go_for_two(view)
    view.phase = Phase.HUDDLE
    state.signal = Signal.BALL_PLACED
    state.signal_team = team
