"""Before the snap: the CPU commits to its choice, and then the player makes theirs."""

from gridiron.engine import clock, plan
from gridiron.engine.chance import key_snap
from gridiron.engine.cpu import draw_option, weigh_options
from gridiron.engine.edges import draw_edges
from gridiron.engine.field import go_for_two
from gridiron.engine.overtime import must_go_for_two
from gridiron.engine.rules import Rules
from gridiron.engine.state import NONE, Call, Phase, Stage, State, lead_of, on_offense


def huddle(state: State, rules: Rules) -> None:
    view = state.visible
    key_snap(state.chance, view)
    view.formation = Call.NONE
    state.call = Call.NONE
    state.call_number = state.guess_number = NONE
    if view.stage == Stage.KICKOFF:
        line_up_kickoff(state, rules)
    elif view.stage == Stage.TOUCHDOWN:
        line_up_try(state, rules)
    elif view.stage == Stage.TWO_POINT or not manage_game(state, rules):
        commit(state, rules)


def show_formation(state: State, rules: Rules, call: Call) -> None:
    """The player can only watch, unless a timeout might save the end of a half."""
    view = state.visible
    state.call = view.formation = call
    closing = clock.ends_half(view, rules) and clock.may_call_timeout(view, view.holder)
    view.phase = Phase.WIND if rules.auto_advance and not closing else Phase.WATCH


def line_up_kickoff(state: State, rules: Rules) -> None:
    view = state.visible
    if not on_offense(view):
        show_formation(state, rules, plan.kickoff_call(view, rules, rules.coach.plan))
    elif rules.auto_advance and lead_of(view, view.offense) >= 0:
        # Only a team that is behind has any reason to kick onside.
        state.call = Call.KICKOFF
        view.phase = Phase.WIND
    else:
        view.phase = Phase.KICKOFF


def line_up_try(state: State, rules: Rules) -> None:
    if must_go_for_two(state.visible, rules):
        go_for_two(state.visible)
    elif on_offense(state.visible):
        state.visible.phase = Phase.TRY
    elif plan.goes_for_two(state.visible, rules, rules.coach.plan):
        go_for_two(state.visible)
    else:
        state.call = Call.EXTRA_POINT
        state.visible.phase = Phase.SNAP


def manage_game(state: State, rules: Rules) -> bool:
    """Let the CPU call a timeout, hurry, or line up without cards. Say whether it did."""
    view, own_plan = state.visible, rules.coach.plan
    cpu = 1 - view.holder
    if plan.wants_timeout(view, rules, own_plan, cpu):
        clock.call_timeout(state, cpu)
        return True
    if on_offense(view):
        return False
    if plan.wants_hurry(view, rules, own_plan):
        clock.hurry_up(state, rules)
        return True
    call = plan.special_call(view, rules, own_plan)
    if call != Call.NONE:
        show_formation(state, rules, call)
    return call != Call.NONE


def commit(state: State, rules: Rules) -> None:
    view = state.visible
    draw_edges(state, rules)
    weigh_options(view, rules)
    choose_for(state, rules, 1 - view.holder, draw_option(state, rules))
    view.phase = Phase.CALL if on_offense(view) else Phase.GUESS


def choose_for(state: State, rules: Rules, team: int, number: int) -> None:
    """Have a team take this call of the playbook or, on defense, this guess."""
    if team == state.visible.offense:
        state.call = rules.playbook.calls[number].kind
        state.call_number = number
    else:
        state.guess_number = number


def wind_clock(state: State, rules: Rules) -> None:
    """Run the clock down to the snap, unless the half ends first."""
    view = state.visible
    view.phase = Phase.SNAP
    if view.runoff == 0:
        return
    if state.call == Call.SPIKE:
        view.runoff = clock.spike_runoff(view, rules)
    view.clock = clock.snap_clock(view, rules)
    view.runoff = 0
    if view.clock == 0:
        view.phase = Phase.BETWEEN
    elif clock.warning_is_due(view, rules):
        clock.give_warning(state)
