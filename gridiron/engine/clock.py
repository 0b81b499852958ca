"""The game clock.

A play's time has two parts. While the ball is live the clock always runs. The rest is the wait
for the next snap, which a timeout cancels and a hurry-up shortens.
"""

from gridiron.engine.rules import Rules
from gridiron.engine.state import (
    CERTAIN,
    QUARTERS,
    Call,
    Play,
    Result,
    Score,
    Signal,
    State,
    Turnover,
    View,
    fouled_before_snap,
    is_kick,
    lead_of,
)

MINUTE = 60


def period_seconds(rules: Rules, period: int) -> int:
    return MINUTE * (rules.clock.quarter_minutes if period <= QUARTERS else rules.overtime.minutes)


def ends_half(view: View, rules: Rules) -> bool:
    """Whether the drive dies with this period, as it does not between quarters."""
    if view.period <= QUARTERS:
        return view.period == 2 or view.period == QUARTERS
    return view.period == QUARTERS + rules.overtime.periods and not view.clockless


def half_seconds(rules: Rules, period: int, clock: int) -> int:
    """The time left in the half. In overtime it is the time left in the period."""
    return clock + (period_seconds(rules, period) if period == 1 or period == 3 else 0)


def game_seconds(rules: Rules, period: int, clock: int) -> int:
    """The time left in regulation. In overtime it is the time left in the period."""
    return clock + max(0, QUARTERS - period) * period_seconds(rules, period)


def next_stop(view: View, rules: Rules) -> int:
    """The time at which a running clock stops by itself: the two-minute warning, or zero."""
    return 0 if view.warned or not ends_half(view, rules) else rules.clock.warning_seconds


def run_down(clock: int, seconds: int, stop: int) -> int:
    return max(clock - seconds, min(clock, stop))


def snap_clock(view: View, rules: Rules) -> int:
    """The clock at the next snap. Zero, with time on the clock now, means that there is none."""
    return run_down(view.clock, view.runoff, next_stop(view, rules))


def warning_is_due(view: View, rules: Rules) -> bool:
    return 0 < view.clock <= next_stop(view, rules)


def give_warning(state: State) -> None:
    state.visible.warned = True
    state.visible.runoff = 0
    state.signal = Signal.WARNING


def may_call_timeout(view: View, team: int) -> bool:
    return view.runoff > 0 and view.teams[team].timeouts > 0


def call_timeout(state: State, team: int) -> None:
    state.visible.teams[team].timeouts -= 1
    state.visible.runoff = 0
    state.signal = Signal.TIMEOUT
    state.signal_team = team


def is_late(view: View, rules: Rules) -> bool:
    """Whether the half is in its last minutes, when every second is managed."""
    return view.clock <= rules.clock.hurry_window_seconds and ends_half(view, rules)


def may_hurry(view: View, rules: Rules) -> bool:
    """An offense may hurry at the end of a half, or when behind in the second."""
    if view.hurry or view.clockless:
        return False
    return is_late(view, rules) or (view.period > 2 and lead_of(view, view.offense) < 0)


def hurry_up(state: State, rules: Rules) -> None:
    view = state.visible
    view.hurry = True
    view.runoff = view.runoff * rules.clock.hurry_share // CERTAIN
    state.signal = Signal.HURRY
    state.signal_team = view.offense


def may_spike(view: View, rules: Rules) -> bool:
    return view.runoff > 0 and view.down < rules.downs


def spike_runoff(view: View, rules: Rules) -> int:
    return view.runoff * rules.clock.spike_share // CERTAIN


def play_seconds(play: Play, rules: Rules) -> int:
    """The time from this play's snap to the next, at an easy pace."""
    if play.wiped_out:
        return rules.clock.flag_seconds
    if play.call == Call.RUN:
        return rules.clock.run_seconds
    if is_kick(play.call):
        return rules.clock.kick_seconds
    if play.call == Call.KNEEL:
        return rules.clock.kneel_seconds
    if play.call == Call.SPIKE:
        return rules.clock.quick_seconds
    if play.result == Result.INCOMPLETE:
        return rules.clock.incomplete_seconds
    return rules.clock.complete_seconds


def live_seconds(play: Play, rules: Rules) -> int:
    quick = play.call == Call.KNEEL or play.call == Call.SPIKE
    return rules.clock.quick_seconds if quick else rules.clock.live_seconds


def keeps_running(play: Play) -> bool:
    tackled = play.result == Result.RUSH or play.result == Result.COMPLETE
    return (
        (tackled or play.result == Result.SACK)
        and play.score == Score.NONE
        and play.turnover == Turnover.NONE
        and not play.wiped_out
    )


def never_starts(play: Play) -> bool:
    """Whether the clock never started: there was no snap, or nobody ran a kickoff back."""
    unreturned = play.result == Result.TOUCHBACK or play.result == Result.FAIR_CATCH
    return fouled_before_snap(play) or (play.call == Call.KICKOFF and unreturned)


def charge_play(view: View, rules: Rules) -> None:
    """Take the time of the play that has just ended."""
    play = view.play
    if never_starts(play):
        return
    seconds = play_seconds(play, rules)
    live = min(seconds, live_seconds(play, rules))
    view.clock = max(0, view.clock - live)
    closing = ends_half(view, rules)
    if keeps_running(play):
        view.runoff = seconds - live if view.clock > 0 else 0
        if not closing and view.runoff >= view.clock:
            view.clock = 0
            view.runoff = 0
    elif not play.hurried and not (closing and view.warned) and not is_late(view, rules):
        # No timeout can save the wait after a stopped clock, so late in a half there is none.
        view.clock = run_down(view.clock, seconds - live, next_stop(view, rules))
