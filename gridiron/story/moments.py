"""Which moment an event is, and which conditions hold in it."""

from gridiron.engine import events as kinds
from gridiron.engine.events import Event, FlagThrown, PlayEnded
from gridiron.engine.state import (
    QUARTERS,
    Call,
    KickHand,
    Play,
    Result,
    Score,
    Turnover,
    is_kick,
)
from gridiron.story.plays import PLAIN, perk_yards
from gridiron.story.report import HALFTIME

# Where the commentator's words change. None of these touches the game.
SIZES = ((35, "huge"), (20, "long"), (8, "medium"), (1, "small"), (0, "no_gain"))
RED_ZONE, DEEP, INCHES = 20, 10, 2
CHIP_SHOT, LONG_KICK, SHORT_RETURN, LONG_RETURN = 30, 48, 15, 35
GOOD_HAND = 5
# The share of a series that makes a good first play.
GOOD_START = 0.4
CLOSE, COMEBACK, ROUT = 8, 10, 21
LATE_SECONDS, TWO_MINUTES = 300, 120

CALL_MOMENTS = {
    Call.KICKOFF: "kickoff",
    Call.PUNT: "punt",
    Call.ONSIDE_KICK: "onside",
    Call.KNEEL: "kneel",
    Call.SPIKE: "spike",
}
RESULT_MOMENTS = {
    Result.RUSH: "run",
    Result.COMPLETE: "catch",
    Result.SACK: "sack",
    Result.INCOMPLETE: "incomplete",
}


def moment_of(event: Event) -> tuple[str, int] | None:
    """The moment and the team that it is about, or None if nothing is said."""
    leader = int(event.after.score[1] > event.after.score[0])
    match event:
        case PlayEnded(play=play, penalty=penalty):
            if play.wiped_out and penalty:
                return "penalty", penalty.team
            return _play_moment(play), play.offense
        case FlagThrown():
            return "flag", event.penalty.team
        case kinds.Toss():
            return "toss", event.receiver
        case kinds.BallPlaced():
            return "turn" if event.after.clockless else "start", event.team
        case kinds.TimeoutCalled():
            return "timeout", event.team
        case kinds.Hurried():
            return "hurry", event.team
        case kinds.TwoMinuteWarning():
            return "warning", leader
        case kinds.PeriodEnded(period=period) if period >= QUARTERS:
            return "overtime", leader
        case kinds.PeriodEnded(period=period):
            return "halftime" if period == HALFTIME else "quarter", leader
        case kinds.GameEnded():
            return "final", leader
    return None


def _play_moment(play: Play) -> str:
    if play.score in (Score.SAFETY, Score.ROUGE):
        return play.score.name.lower()
    if play.score == Score.TOUCHDOWN:
        if play.scorer == play.offense:
            return "touchdown"
        return "return_touchdown" if is_kick(play.call) else "defensive_touchdown"
    if play.turnover == Turnover.FUMBLE:
        return "kick_fumble" if is_kick(play.call) else "fumble"
    if play.turnover != Turnover.NONE:
        return "stopped" if play.turnover == Turnover.DOWNS else "interception"
    if play.call in (Call.FIELD_GOAL, Call.EXTRA_POINT):
        return ("" if play.result == Result.GOOD else "missed_") + play.call.name.lower()
    if play.call in CALL_MOMENTS:
        return CALL_MOMENTS[play.call]
    if play.down == 0:
        return "two_points" if play.result == Result.GOOD else "failed_try"
    return RESULT_MOMENTS[play.result]


def conditions(event: Event, team: int, worst_deficit: int) -> set[str]:
    """All that is true of an event, from the side of the `team` that it is about."""
    after = event.after
    lead = after.score[team] - after.score[1 - team]
    facts = {
        "ahead": lead > 0,
        "behind": lead < 0,
        "level": lead == 0,
        "close": 0 < abs(lead) <= CLOSE,
        "rout": abs(lead) >= ROUT,
        "shutout": lead > 0 and after.score[1 - team] == 0,
        "comeback": lead > 0 and worst_deficit >= COMEBACK,
        "overtime": after.period > QUARTERS,
        "timed": not after.clockless,
        "clockless": after.clockless,
        "sudden_death": after.sudden_death,
        "both_possess": after.period == QUARTERS + 1
        and not (after.clockless or after.sudden_death),
        "first_overtime": after.period == QUARTERS + 1,
        "more_overtime": after.period > QUARTERS + 1,
        "try_only": isinstance(event, kinds.BallPlaced) and after.down == 0,
        "late": after.period == QUARTERS and 0 < after.clock <= LATE_SECONDS,
        "two_minutes": after.period in (HALFTIME, QUARTERS) and 0 < after.clock <= TWO_MINUTES,
        "last_timeout": isinstance(event, kinds.TimeoutCalled) and after.timeouts[team] == 0,
    }
    if isinstance(event, PlayEnded | FlagThrown):
        facts |= _foul_facts(event)
    if isinstance(event, PlayEnded):
        facts |= _next_snap_facts(event)
        if not event.play.wiped_out:
            facts |= _snap_facts(event) | _kick_facts(event) | _score_facts(event)
    return {name for name, holds in facts.items() if holds}


def _foul_facts(event: PlayEnded | FlagThrown) -> dict[str, bool]:
    play, penalty = event.play, event.penalty
    if penalty is None:
        return {}
    erased = play.wiped_out and play.result != Result.NONE
    lost_ball = play.turnover in (Turnover.INTERCEPTION, Turnover.FUMBLE)
    return {
        f"foul={penalty.name}": True,
        "by_offense": penalty.team == play.offense,
        "by_defense": penalty.team != play.offense,
        "early": play.result == Result.NONE,
        "wiped_out": erased,
        "declined": isinstance(event, PlayEnded) and not play.wiped_out,
        "score_erased": erased and not lost_ball and play.yards == play.yards_to_goal,
        "turnover_erased": erased and lost_ball,
    }


def goes_on_from_here(event: PlayEnded) -> bool:
    """Whether the ball stays where it is: the game is not won, nor a turn of overtime lost."""
    lost_turn = event.after.clockless and event.after.offense != event.play.offense
    return event.after.down > 0 and not event.wins and not lost_turn


def _next_snap_facts(event: PlayEnded) -> dict[str, bool]:
    """A half that has run out has no next snap to speak of."""
    play, after = event.play, event.after
    in_time = after.clock > 0 or after.clockless or after.period in (1, HALFTIME + 1)
    goes_on, length = goes_on_from_here(event) and in_time, after.field_length
    kept = goes_on and after.offense == play.offense
    short = kept and play.down > 0 and not play.first_down and not is_kick(play.call)
    return {
        "first_down": play.first_down and play.score == Score.NONE,
        "short": short,
        "inches": short and after.distance <= INCHES and after.distance < after.yards_to_goal,
        "to_next_to_last": short and 1 < after.down == after.downs - 1,
        "to_last": short and 1 < after.down == after.downs,
        "red_zone": goes_on and after.yards_to_goal <= min(RED_ZONE, length // 3),
        "backed_up": goes_on and after.yards_to_goal >= length - _deep(length),
        "goal_to_go": kept and after.distance >= after.yards_to_goal,
    }


def _deep(field_length: int) -> int:
    """On a short field, an ordinary drive starts near the goal line."""
    return min(DEEP, field_length // DEEP)


def _snap_facts(event: PlayEnded) -> dict[str, bool]:
    play, last = event.play, event.after.downs
    if is_kick(play.call):
        return {}
    # Gains like this one would make the distance in the downs that are left.
    enough = play.down < last - 1 and play.yards * (last + 1 - play.down) >= play.distance
    on_pace = play.yards > 0 and (enough or play.yards >= play.distance)
    kind = play.call.name.lower()
    return {
        next((size for least, size in SIZES if play.yards >= least), "loss"): True,
        "gain": play.yards > 0,
        "on_pace": on_pace,
        "off_pace": not on_pace,
        "good_start": play.down == 1 and play.yards >= GOOD_START * play.distance,
        "run": play.call == Call.RUN,
        "pass": play.call == Call.PASS,
        # Lines under `plain_call` make up the kind of run or pass, which a named call has settled.
        "plain_call": play.call_name in PLAIN,
        f"call={play.call_name}": play.call_name not in PLAIN,
        f"guess={play.guess_name}": play.guess_name not in PLAIN,
        "hail_mary": play.call == Call.HAIL_MARY,
        # Lines under these two speak of a guess of run or of pass, which a playbook's may not be.
        "read": play.covered and play.guess_name == kind,
        "fooled": not play.covered and {play.guess_name, kind} == {"run", "pass"},
        "right_guess": play.covered,
        "wrong_guess": play.guess != Call.NONE and not play.covered,
        "perk_gain": bool(event.all_perks) and perk_yards(play) > 0,
        "perk_loss": bool(event.all_perks) and perk_yards(play) < 0,
        "hurried": play.hurried,
        "on_first": play.down == 1,
        "on_next_to_last": 1 < play.down == last - 1,
        "on_last": 1 < play.down == last,
        "sacked": play.result == Result.SACK,
        "incomplete": play.result == Result.INCOMPLETE,
        "intercepted": play.turnover == Turnover.INTERCEPTION,
        "fumbled": play.turnover == Turnover.FUMBLE,
        f"event={event.big_play}": bool(event.big_play),
        "bonus": event.big_play_yards > 0,
        "setback": event.big_play_yards < 0,
        "whistle": bool(event.big_play) and event.big_play_yards == 0,
        "gambled": play.big_plays > 0 and not event.big_play and not play.target,
    }


def _kick_facts(event: PlayEnded) -> dict[str, bool]:
    play, deep = event.play, _deep(event.after.field_length)
    picked_in_end_zone = (
        play.turnover == Turnover.INTERCEPTION and play.flight >= play.yards_to_goal
    )
    hand = play.kick_hand if play.matches >= GOOD_HAND else KickHand.NONE
    return {
        "kicked_well": hand in (KickHand.FIELD_GOAL, KickHand.PUNT),
        "covered_well": hand == KickHand.COVERAGE,
        "returned_well": hand == KickHand.RETURN,
        "returned": play.runback > 0,
        "unreturned": play.runback == 0,
        "short_return": 0 < play.runback <= SHORT_RETURN,
        "long_return": play.runback >= LONG_RETURN,
        "touchback": play.result == Result.TOUCHBACK or picked_in_end_zone,
        "fair_catch": play.result == Result.FAIR_CATCH,
        "downed": play.result == Result.DOWNED,
        "pinned": is_kick(play.call) and play.result != Result.TOUCHBACK and play.spot <= deep,
        "recovered": play.result == Result.RECOVERED,
        "lost": play.call == Call.ONSIDE_KICK and play.result != Result.RECOVERED,
        "chip_shot": play.call == Call.FIELD_GOAL and play.flight <= CHIP_SHOT,
        "long_kick": is_kick(play.call) and play.flight >= LONG_KICK,
        "punted": play.call == Call.PUNT,
        "wide": play.call == Call.FIELD_GOAL and play.result == Result.NO_GOOD,
        "opening": play.call == Call.KICKOFF and play.drive == 1,
    }


def _score_facts(event: PlayEnded) -> dict[str, bool]:
    """These speak of whichever team scored."""
    play, after = event.play, event.after
    if play.score == Score.NONE:
        return {}
    before = play.lead if play.scorer == play.offense else -play.lead
    now = after.score[play.scorer] - after.score[1 - play.scorer]
    return {
        "takes_lead": before <= 0 < now,
        "ties": before < 0 and now == 0,
        "first_score": before == 0 < now and after.score[1 - play.scorer] == 0,
        "winner": event.wins and now > 0,
        "at_the_gun": after.clock == 0 and after.period in (HALFTIME, QUARTERS),
    }
