"""Game management by a `Plan`: fourth downs, the clock, tries and penalties.

The CPU and the bots share this football sense, each with a plan of its own.
"""

from gridiron.engine import clock
from gridiron.engine.flags import offer
from gridiron.engine.kicks import field_goal_odds
from gridiron.engine.overtime import lead_would_win
from gridiron.engine.rules import CHART_LEAD, Plan, Rules
from gridiron.engine.state import (
    CERTAIN,
    QUARTERS,
    Call,
    Stage,
    Turnover,
    View,
    lead_of,
)

# More than any field position is worth, when a penalty is weighed against a score or a turnover.
DECISIVE = 1_000_000


def best_score(rules: Rules) -> int:
    return rules.points.touchdown + rules.points.two_point


def scores_needed(rules: Rules, deficit: int) -> int:
    return (deficit + best_score(rules) - 1) // best_score(rules)


def is_behind_with(view: View, rules: Rules, seconds_per_score: int) -> bool:
    """Whether the offense trails in the second half, with at most this long for each score."""
    if view.period <= 2:
        return False
    deficit = -lead_of(view, view.offense)
    left = clock.game_seconds(rules, view.period, view.clock)
    # Most of the time there is a score's time to spare, which shows without a division.
    if left * best_score(rules) > (deficit + best_score(rules)) * seconds_per_score:
        return False
    return deficit > 0 and left <= scores_needed(rules, deficit) * seconds_per_score


def is_chasing(view: View, rules: Rules, plan: Plan) -> bool:
    """Whether the offense is short of time to score."""
    if is_behind_with(view, rules, plan.hurry_seconds):
        return not view.clockless
    if view.clock > plan.drill_seconds or not clock.ends_half(view, rules):
        return False
    return view.period == 2 or lead_of(view, view.offense) == 0


def is_protecting(view: View, plan: Plan) -> bool:
    late = view.period == QUARTERS and view.clock <= plan.hurry_seconds
    return late and lead_of(view, view.offense) > 0


def must_pass(view: View, rules: Rules) -> bool:
    """Whether a run would use up the game: the offense needs points, and cannot stop the clock."""
    if view.period < QUARTERS or view.stage != Stage.SCRIMMAGE or not clock.ends_half(view, rules):
        return False
    if view.teams[view.offense].timeouts > 0 or lead_of(view, view.offense) > 0:
        return False
    far = view.yards_to_goal * CERTAIN > rules.coach.short_yardage * rules.first_down
    return far and clock.snap_clock(view, rules) <= rules.clock.run_seconds


def has_winning_kick(view: View, rules: Rules, plan: Plan) -> bool:
    """Whether a field goal would take the lead, late or in overtime, and is all but sure."""
    if view.period < QUARTERS or not -rules.points.field_goal < lead_of(view, view.offense) <= 0:
        return False
    odds = field_goal_odds(view, rules)
    return odds > 0 and odds >= plan.sure_kick_odds


def saves_time(view: View, rules: Rules, plan: Plan) -> bool:
    """Whether the offense wants every second. With a winning kick in hand it needs just one."""
    if not is_chasing(view, rules, plan) or is_stopped(view, rules):
        return False
    last_snap = view.period == 2 and view.clock <= plan.last_snap_seconds
    if last_snap and view.yards_to_goal > rules.hail_mary.range:
        return False
    return not has_winning_kick(view, rules, plan) or clock.snap_clock(view, rules) == 0


def wants_hurry(view: View, rules: Rules, plan: Plan) -> bool:
    return clock.may_hurry(view, rules) and saves_time(view, rules, plan)


def is_stopped(view: View, rules: Rules) -> bool:
    """Whether the offense, in no need of points, is about to punt."""
    far = view.yards_to_goal > rules.field_length // 2
    return (
        view.down == rules.downs and far and (view.period == 2 or lead_of(view, view.offense) >= 0)
    )


def wants_timeout(view: View, rules: Rules, plan: Plan, team: int) -> bool:
    if view.clock > max(plan.timeout_seconds, plan.defense_timeout_seconds):
        return False
    if not clock.ends_half(view, rules) or not clock.may_call_timeout(view, team):
        return False
    closing = view.clock <= plan.timeout_seconds and clock.next_stop(view, rules) == 0
    if team == view.offense:
        return closing and saves_time(view, rules, plan)
    if view.period == 2:
        return closing and is_stopped(view, rules)
    late = view.clock <= plan.defense_timeout_seconds
    saved = view.clock - clock.snap_clock(view, rules)
    return late and lead_of(view, team) < 0 and saved * 2 >= view.runoff


def can_kneel_out(view: View, rules: Rules) -> bool:
    """Whether kneeling wins the game, whatever the defense does with its timeouts."""
    most = view.runoff + (rules.downs + 1 - view.down) * rules.clock.kneel_seconds
    if view.period != QUARTERS or view.clock > most or lead_of(view, view.offense) <= 0:
        return False
    live = min(rules.clock.quick_seconds, rules.clock.kneel_seconds)
    left, runoff, spot = view.clock, view.runoff, view.yards_to_goal
    stop = clock.next_stop(view, rules)
    timeouts = view.teams[1 - view.offense].timeouts
    for _ in range(view.down, rules.downs + 1):
        if runoff > 0 and timeouts > 0 and not (stop > 0 and left - runoff <= stop):
            timeouts -= 1
        else:
            left = clock.run_down(left, runoff, stop)
        if left <= stop:
            stop = 0
        spot += rules.kneel_loss
        if left > 0 and spot >= rules.field_length:
            return False
        left -= live
        if left <= 0:
            return True
        runoff = rules.clock.kneel_seconds - live
    return False


def special_call(view: View, rules: Rules, plan: Plan) -> Call:
    """The play without cards that the offense should call, or NONE to run or pass."""
    if lead_would_win(view, view.offense) and has_winning_kick(view, rules, plan):
        return Call.FIELD_GOAL
    if clock.ends_half(view, rules):
        if can_kneel_out(view, rules):
            return Call.KNEEL
        if wants_spike(view, rules, plan):
            return Call.SPIKE
        leading = view.period != 2 and lead_of(view, view.offense) > 0
        if clock.snap_clock(view, rules) <= plan.last_snap_seconds and not leading:
            return last_snap_call(view, rules, plan)
        if not leading and must_kick_now(view, rules, plan):
            return Call.FIELD_GOAL
    if view.down == rules.downs:
        return last_down_call(view, rules, plan)
    return Call.NONE


def wants_spike(view: View, rules: Rules, plan: Plan) -> bool:
    if view.clock > plan.spike_seconds or not clock.may_spike(view, rules):
        return False
    time_to_spare = view.clock - clock.spike_runoff(view, rules) > rules.clock.quick_seconds
    down_to_spare = view.down + 1 < rules.downs or clock.snap_clock(view, rules) == 0
    return time_to_spare and down_to_spare and saves_time(view, rules, plan)


def kick_will_do(view: View, rules: Rules) -> bool:
    return view.period == 2 or lead_of(view, view.offense) >= -rules.points.field_goal


def must_kick_now(view: View, rules: Rules, plan: Plan) -> bool:
    """Whether, with no timeout, one more play could leave no time for a kick that is in range."""
    if view.teams[view.offense].timeouts > 0 or not kick_will_do(view, rules):
        return False
    times = rules.clock
    wait = max(times.run_seconds, times.complete_seconds) - times.live_seconds
    wait = max(0, wait) * times.hurry_share // CERTAIN
    if view.down + 1 < rules.downs:
        wait = min(wait, wait * times.spike_share // CERTAIN + times.quick_seconds)
    if clock.snap_clock(view, rules) > times.live_seconds + wait:
        return False
    odds = field_goal_odds(view, rules)
    return odds > 0 and odds >= plan.field_goal_odds


def last_snap_call(view: View, rules: Rules, plan: Plan) -> Call:
    lead = lead_of(view, view.offense)
    odds = field_goal_odds(view, rules)
    if kick_will_do(view, rules) and odds > 0 and odds >= plan.long_shot_odds:
        return Call.FIELD_GOAL
    if view.yards_to_goal <= rules.hail_mary.range:
        return Call.HAIL_MARY if view.yards_to_goal > plan.hail_mary_yards else Call.NONE
    if view.period != 2 and lead < 0:
        return Call.NONE
    if view.down == rules.downs:
        return Call.PUNT
    return Call.KNEEL if view.yards_to_goal + rules.kneel_loss < rules.field_length else Call.NONE


def kick_helps(view: View, rules: Rules) -> bool:
    """Whether a field goal leaves one score fewer to make, and a play's time for each of them."""
    deficit = -lead_of(view, view.offense)
    after_kick = scores_needed(rules, max(0, deficit - rules.points.field_goal))
    left = clock.game_seconds(rules, view.period, clock.snap_clock(view, rules))
    each = rules.clock.live_seconds + rules.clock.complete_seconds
    return after_kick < scores_needed(rules, deficit) and after_kick * each <= left


def last_down_call(view: View, rules: Rules, plan: Plan) -> Call:
    odds = field_goal_odds(view, rules)
    in_range = odds > 0 and odds >= plan.field_goal_odds
    lead, sudden = lead_of(view, view.offense), lead_would_win(view, view.offense)
    if sudden and lead < 0:
        return Call.FIELD_GOAL if in_range and kick_will_do(view, rules) else Call.NONE
    if is_behind_with(view, rules, plan.desperate_seconds):
        return Call.FIELD_GOAL if in_range and kick_helps(view, rules) else Call.NONE
    if view.clockless and not in_range:
        return Call.NONE
    closing = sudden or (view.period == QUARTERS and view.clock <= plan.drill_seconds)
    kick = Call.FIELD_GOAL if in_range else Call.PUNT
    own_half = view.yards_to_goal > rules.field_length // 2
    ahead_late = view.period == QUARTERS and lead > 0
    if (in_range and closing) or (own_half and ahead_late):
        return kick
    share = plan.go_in_range if in_range else plan.go_own_half if own_half else plan.go_midfield
    if view.offense != view.holder:
        boldness = view.matchup.sides[view.offense].leanings.boldness
        share += share * boldness * rules.coach.boldness_step // CERTAIN
    return Call.NONE if view.distance * CERTAIN <= share * rules.first_down else kick


def kickoff_call(view: View, rules: Rules, plan: Plan) -> Call:
    return Call.ONSIDE_KICK if is_behind_with(view, rules, plan.onside_seconds) else Call.KICKOFF


def goes_for_two(view: View, rules: Rules, plan: Plan) -> bool:
    lead = lead_of(view, view.offense)
    last_chance = view.period > QUARTERS or (view.period == QUARTERS and view.clock == 0)
    if last_chance and lead + rules.points.extra_point < 0:
        return True
    lead = max(-CHART_LEAD, min(lead, CHART_LEAD))
    late = clock.game_seconds(rules, view.period, view.clock) <= plan.two_point_seconds
    return late and plan.two_point_leads[lead + CHART_LEAD]


def position_worth(rules: Rules, plan: Plan, down: int, distance: int, yards_to_goal: int) -> int:
    """A rough value in yards of a down, for comparing two outcomes of one play."""
    return -yards_to_goal - distance - down * plan.down_worth * rules.first_down // CERTAIN


def play_worth(view: View, rules: Rules, plan: Plan) -> int:
    """What the play is worth to the offense if it stands."""
    play = view.play
    if play.turnover != Turnover.NONE or play.spot >= rules.field_length:
        return -DECISIVE
    if play.spot <= 0:
        return DECISIVE
    if play.yards >= play.distance:
        return position_worth(rules, plan, 1, min(rules.first_down, play.spot), play.spot)
    if play.down == rules.downs:
        return -DECISIVE
    return position_worth(rules, plan, play.down + 1, play.distance - play.yards, play.spot)


def accepts_penalty(view: View, rules: Rules, plan: Plan, team: int) -> bool:
    play = view.play
    expired = clock.ends_half(view, rules) and view.clock <= clock.live_seconds(play, rules)
    if expired and team == view.offense and 0 < play.spot < rules.field_length:
        # The yards no longer matter: the choice is one more down, or none.
        return view.period == 2 or lead_of(view, team) <= 0
    down, distance, yards_to_goal = offer(view, rules)
    change = position_worth(rules, plan, down, distance, yards_to_goal)
    change -= play_worth(view, rules, plan)
    return change > 0 if team == view.offense else change < 0
