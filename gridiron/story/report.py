"""The plain play-by-play: a line for each event, a headline for the big ones, and a whole log."""

from collections.abc import Iterable, Sequence

from gridiron.engine import events as kinds
from gridiron.engine.events import Event, Situation
from gridiron.engine.state import AWAY, HOME, QUARTERS, Call, Play, Result, Score, Turnover
from gridiron.story.cast import Star
from gridiron.story.plays import describe_flag, describe_play
from gridiron.story.stars import credited
from gridiron.story.terms import (
    Names,
    clock_text,
    down_and_distance,
    period_name,
    spot_text,
    warning_name,
)

HALFTIME = QUARTERS // 2
SCORE_HEADLINES = {
    Score.TOUCHDOWN: "TOUCHDOWN",
    Score.FIELD_GOAL: "FIELD GOAL",
    Score.SAFETY: "SAFETY",
    Score.TWO_POINT: "TWO POINTS",
    Score.ROUGE: "ROUGE",
}
TURNOVER_HEADLINES = {
    Turnover.INTERCEPTION: "INTERCEPTED",
    Turnover.FUMBLE: "FUMBLE",
    Turnover.DOWNS: "TURNOVER ON DOWNS",
}
RESULT_HEADLINES = {
    Result.SACK: "SACKED",
    Result.NO_GOOD: "NO GOOD",
    Result.RECOVERED: "ONSIDE KICK RECOVERED",
}


def describe(event: Event, names: Names, stars: Sequence[Star] = ()) -> str | None:
    """The event's line in the log, or None for a deal, a match or an added card."""
    after = event.after
    match event:
        case kinds.PlayEnded(play=play):
            ending = event.big_play, event.big_play_yards, event.penalty
            perks = credited(event.all_perks, stars)
            return describe_play(play, *ending, names, after.field_length, perks)
        case kinds.FlagThrown():
            return describe_flag(event.play, event.penalty, names, after.field_length)
        case kinds.Toss():
            toss = "Overtime coin toss" if after.period > QUARTERS else "Coin toss"
            return (
                f"{toss}: {names[event.receiver]} to {'start' if after.clockless else 'receive'}."
            )
        case kinds.BallPlaced():
            return _placing(event, names)
        case kinds.TimeoutCalled(team=team):
            return f"Timeout, {names[team]} ({after.timeouts[team] or 'none'} left)."
        case kinds.Hurried():
            return f"Hurry-up by {names[event.team]}."
        case kinds.TwoMinuteWarning():
            return f"{warning_name(event.seconds).capitalize()}."
        case kinds.PeriodEnded():
            return f"{_break_name(event.period)}: {_score_text(after, names)}."
        case kinds.GameEnded():
            final = f"Final ({period_name(after.period)})" if after.period > QUARTERS else "Final"
            tie = ", a tie" if after.score[HOME] == after.score[AWAY] else ""
            return f"{final}: {_score_text(after, names)}{tie}."
    return None


def headline(event: Event) -> str | None:
    """A banner for a big moment, such as `TOUCHDOWN`, or None for an ordinary one."""
    match event:
        case kinds.PlayEnded():
            return _play_headline(event.play)
        case kinds.FlagThrown():
            return "FLAG"
        case kinds.TwoMinuteWarning():
            return warning_name(event.seconds).upper()
        case kinds.PeriodEnded():
            return {HALFTIME: "HALFTIME", QUARTERS: "OVERTIME"}.get(event.period)
        case kinds.GameEnded():
            return "FINAL"
    return None


def transcript(events: Iterable[Event], names: Names) -> str:
    """A whole log: each play with its clock, down and spot, and a gap between possessions."""
    # Imported late, since only a terminal needs it.
    from rich.cells import cell_len

    lines: list[str] = []
    spot_width = max(map(cell_len, names)) + len(" 50")
    drive, placed = None, False
    for event in events:
        text = describe(event, names)
        # The play's own line tells of a flag or a hurry-up.
        if text is None or isinstance(event, kinds.FlagThrown | kinds.Hurried):
            continue
        if isinstance(event, kinds.BallPlaced):
            # It heads the possession, so the gap comes before it.
            lines += [""] * bool(lines)
            placed = True
        if not isinstance(event, kinds.PlayEnded):
            lines.append(f"{'':10}{text}")
            continue
        play = event.play
        if play.drive != drive and not placed:
            lines.append("")
        drive, placed = play.drive, False
        if play.hurried and play.result != Result.NONE and play.call in (Call.RUN, Call.PASS):
            text = f"(Hurry-up) {text}"
        if play.score != Score.NONE:
            text += f" [{_score_text(event.after, names)}]"
        when = f"{period_name(play.period):>3}"
        when += "" if event.after.clockless else f" {clock_text(play.clock):>5}"
        down = down_and_distance(play.down, play.distance, play.yards_to_goal)
        length = event.after.field_length
        spot = spot_text(play.offense, play.yards_to_goal, names, length) if play.down else ""
        spot += " " * (spot_width - cell_len(spot))
        lines.append(f"{when:9} {down:10}  {spot}  {text}")
    return "".join(f"{line}\n" for line in lines)


def _placing(event: kinds.BallPlaced, names: Names) -> str:
    after, team = event.after, names[event.team]
    spot = spot_text(event.team, after.yards_to_goal, names, after.field_length)
    if after.clockless:
        turn = f"ball at the {spot}" if after.down else "two-point try"
        return f"{period_name(after.period)}: {team} {turn}."
    down = down_and_distance(after.down, after.distance, after.yards_to_goal)
    when = f"{clock_text(after.clock)} left in the {period_name(after.period)} quarter"
    return f"{_score_text(after, names)}, with {when}. {team} ball, {down} at the {spot}."


def _play_headline(play: Play) -> str | None:
    if play.wiped_out:
        return "FIRST DOWN" if play.first_down else "PENALTY"
    if play.score != Score.NONE:
        return SCORE_HEADLINES.get(play.score)
    if play.down == 0 and play.call in (Call.RUN, Call.PASS):
        return "NO GOOD"
    if play.turnover != Turnover.NONE:
        return TURNOVER_HEADLINES[play.turnover]
    return RESULT_HEADLINES.get(play.result, "FIRST DOWN" if play.first_down else None)


def _break_name(period: int) -> str:
    if period == HALFTIME:
        return "Halftime"
    if period == QUARTERS:
        return "End of regulation"
    if period > QUARTERS:
        return f"End of {period_name(period)}"
    return f"End of the {period_name(period)} quarter"


def _score_text(after: Situation, names: Names) -> str:
    """The leader first."""
    first = AWAY if after.score[AWAY] > after.score[HOME] else HOME
    return ", ".join(f"{names[team]} {after.score[team]}" for team in (first, 1 - first))
