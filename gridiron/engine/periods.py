"""The shape of a game: the toss, quarters, halftime, overtime and the end."""

from gridiron.engine import clock
from gridiron.engine.chance import Purpose, happens, key_snap
from gridiron.engine.field import set_up_kickoff
from gridiron.engine.rules import CERTAIN, Rules
from gridiron.engine.state import AWAY, HOME, QUARTERS, Phase, Signal, Stage, State, View, lead_of


def toss_coin(state: State, rules: Rules) -> None:
    view = state.visible
    if view.period == 0:
        start_period(view, rules)
    start_half(state, rules)
    view.stage = Stage.KICKOFF
    key_snap(state.chance, view)
    receiver = HOME if happens(state.chance, Purpose.TOSS, CERTAIN // 2) else AWAY
    if view.matchup.take_turns:
        view.holder = HOME if happens(state.chance, Purpose.HOLDER, CERTAIN // 2) else AWAY
    if view.period == 1:
        view.first_receiver = receiver
    set_up_kickoff(state, 1 - receiver, rules.kicks.kickoff_from)
    state.signal = Signal.TOSS
    state.signal_team = receiver
    view.phase = Phase.HUDDLE


def start_period(view: View, rules: Rules) -> None:
    view.period += 1
    view.clock = clock.period_seconds(rules, view.period)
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
    if view.period > QUARTERS and lead_of(view, HOME) != 0:
        end_game(state)
    elif view.stage == Stage.TOUCHDOWN and try_matters(view, rules):
        view.phase = Phase.HUDDLE
    elif view.clock == 0 and not view.untimed_down:
        end_period(state, rules)
    else:
        if clock.warning_is_due(view, rules):
            clock.give_warning(state)
        view.phase = Phase.HUDDLE


def try_matters(view: View, rules: Rules) -> bool:
    """After a touchdown as the game ends, the try is played only if it can change the result."""
    most = max(rules.points.extra_point, rules.points.two_point)
    return view.period < QUARTERS or view.clock > 0 or -most <= lead_of(view, view.offense) <= 0


def end_period(state: State, rules: Rules) -> None:
    view = state.visible
    last = QUARTERS + (rules.overtime.periods if lead_of(view, HOME) == 0 else 0)
    if view.period >= last:
        end_game(state)
        return
    start_period(view, rules)
    if view.matchup.take_turns:
        view.holder = 1 - view.holder
    state.signal = Signal.PERIOD_END
    view.phase = Phase.TOSS if view.period == QUARTERS + 1 else Phase.HUDDLE
    if view.period == 3:
        start_half(state, rules)
        set_up_kickoff(state, view.first_receiver, rules.kicks.kickoff_from)


def end_game(state: State) -> None:
    state.visible.phase = Phase.OVER
    state.signal = Signal.GAME_END
