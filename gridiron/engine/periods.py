"""The shape of a game: the toss, quarters, halftime, overtime and the end."""

from gridiron.engine import clock, overtime
from gridiron.engine.chance import Purpose, happens, key_snap, start_drive
from gridiron.engine.field import give_ball, set_up_kickoff
from gridiron.engine.rules import OvertimeFormat, Rules
from gridiron.engine.state import (
    AWAY,
    CERTAIN,
    HOME,
    QUARTERS,
    Phase,
    Signal,
    Stage,
    State,
    View,
    lead_of,
)


def toss_coin(state: State, rules: Rules) -> None:
    """Open the game, or overtime."""
    view = state.visible
    opening = view.period == 0
    if opening:
        start_period(view, rules)
    start_half(state, rules)
    view.stage = Stage.KICKOFF
    key_snap(state.chance, view)
    receiver = HOME if happens(state.chance, Purpose.TOSS, CERTAIN // 2) else AWAY
    if view.matchup.take_turns:
        view.holder = HOME if happens(state.chance, Purpose.HOLDER, CERTAIN // 2) else AWAY
    if opening:
        view.first_receiver = receiver
    state.signal = Signal.TOSS
    state.signal_team = receiver
    view.phase = Phase.HUDDLE
    if opening and rules.start.period:
        start_midway(state, rules)
    elif view.clockless:
        give_ball(view, rules, receiver, rules.overtime.spot)
        view.phase = Phase.BETWEEN
    else:
        set_up_kickoff(state, rules, 1 - receiver, rules.kicks.kickoff_from)
    overtime.owe_turns(view, rules)


def start_midway(state: State, rules: Rules) -> None:
    """Begin from the rules' situation. The toss says only who receives after halftime."""
    view, start = state.visible, rules.start
    view.period = start.period
    view.clock = start.clock
    view.warned = view.clock <= rules.clock.warning_seconds
    for team in range(2):
        view.teams[team].score = start.score[team]
        view.teams[team].timeouts = start.timeouts[team]
    start_drive(state.chance, start.offense)
    give_ball(view, rules, start.offense, start.yards_to_goal)
    view.down = start.down
    view.distance = start.distance
    state.signal = Signal.BALL_PLACED
    state.signal_team = start.offense


def start_period(view: View, rules: Rules) -> None:
    view.period += 1
    view.clockless = view.period > QUARTERS and rules.overtime.format == OvertimeFormat.ALTERNATING
    view.clock = 0 if view.clockless else clock.period_seconds(rules, view.period)
    view.runoff = 0
    view.hurry = False
    view.warned = view.clock <= rules.clock.warning_seconds


def start_half(state: State, rules: Rules) -> None:
    view = state.visible
    timeouts = rules.clock.timeouts if view.period <= QUARTERS else rules.overtime.timeouts
    for team in range(2):
        view.teams[team].timeouts = timeouts
        view.teams[team].big_plays = rules.big_play.defense_presses
        state.chance.drives[team] = 0
    state.chance.side = HOME
    state.chance.snap = 0


def move_on(state: State, rules: Rules) -> None:
    """Between plays: see whether the game, the period or the clock stops here."""
    view = state.visible
    if view.period > QUARTERS and overtime.is_won(view):
        end_game(state)
    elif view.clockless:
        next_turn(state, rules)
    elif view.stage == Stage.TOUCHDOWN and try_matters(view, rules):
        view.phase = Phase.HUDDLE
    elif view.clock == 0 and not view.untimed_down:
        end_period(state, rules)
    else:
        if clock.warning_is_due(view, rules):
            clock.give_warning(state)
        view.phase = Phase.HUDDLE


def next_turn(state: State, rules: Rules) -> None:
    """Alternating overtime. A round is a period, and who goes second in one opens the next."""
    view = state.visible
    last = view.play.offense
    if view.play.period < view.period:
        overtime.start_turn(state, rules, view.offense)
    elif not view.teams[last].had_turn:
        view.phase = Phase.HUDDLE
    elif not view.teams[1 - last].had_turn:
        overtime.start_turn(state, rules, 1 - last)
    else:
        end_period(state, rules)


def try_matters(view: View, rules: Rules) -> bool:
    """After a touchdown as the game ends, the try is played only if it can change the result."""
    most = max(rules.points.extra_point, rules.points.two_point)
    return view.period < QUARTERS or view.clock > 0 or -most <= lead_of(view, view.offense) <= 0


def end_period(state: State, rules: Rules) -> None:
    view = state.visible
    # A lead in overtime that has not won the game is still to be answered.
    open_game = lead_of(view, HOME) == 0 or view.period > QUARTERS
    if view.period >= QUARTERS + (rules.overtime.periods if open_game else 0):
        end_game(state)
        return
    start_period(view, rules)
    if view.matchup.take_turns:
        view.holder = 1 - view.holder
    state.signal = Signal.PERIOD_END
    view.phase = Phase.HUDDLE
    if view.period == QUARTERS + 1:
        view.phase = Phase.TOSS
    elif view.clockless:
        overtime.owe_turns(view, rules)
        give_ball(view, rules, view.play.offense, rules.overtime.spot)
        view.phase = Phase.BETWEEN
    elif view.period == 3:
        start_half(state, rules)
        set_up_kickoff(state, rules, view.first_receiver, rules.kicks.kickoff_from)


def end_game(state: State) -> None:
    state.visible.phase = Phase.OVER
    state.signal = Signal.GAME_END
