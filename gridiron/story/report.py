"""The plain play-by-play: a line for each event, a headline for the big ones, and a whole log.

A team's name is never the subject of a verb ("Hawks run", "cpu punt of 44 yards"), so that
singular and plural names read equally well.
"""

from collections.abc import Iterable

from gridiron.engine import events as kinds
from gridiron.engine.events import Event, Penalty, Situation
from gridiron.engine.state import (
    AWAY,
    FIELD_LENGTH,
    HOME,
    QUARTERS,
    Call,
    KickHand,
    Play,
    Result,
    Score,
    Turnover,
)
from gridiron.story.terms import (
    Names,
    clock_text,
    down_and_distance,
    matches_text,
    period_name,
    spot_text,
    yards_text,
)

HALFTIME = QUARTERS // 2
SCORE_HEADLINES = {
    Score.TOUCHDOWN: "TOUCHDOWN",
    Score.FIELD_GOAL: "FIELD GOAL",
    Score.SAFETY: "SAFETY",
    Score.TWO_POINT: "TWO POINTS",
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
KICK_NAMES = {Call.KICKOFF: "kickoff", Call.PUNT: "punt", Call.ONSIDE_KICK: "onside kick"}


def describe(event: Event, names: Names) -> str | None:
    """The event's line in the log, or None for a deal, a match or an added card."""
    after = event.after
    match event:
        case kinds.PlayEnded(play=play):
            return describe_play(play, event.big_play, event.big_play_yards, event.penalty, names)
        case kinds.FlagThrown():
            return describe_flag(event.play, event.penalty, names)
        case kinds.Toss():
            toss = "Overtime coin toss" if after.period > QUARTERS else "Coin toss"
            return f"{toss}: {names[event.receiver]} to receive."
        case kinds.TimeoutCalled(team=team):
            return f"Timeout, {names[team]} ({after.timeouts[team] or 'none'} left)."
        case kinds.Hurried():
            return f"Hurry-up by {names[event.team]}."
        case kinds.TwoMinuteWarning():
            return "Two-minute warning."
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
            return "TWO-MINUTE WARNING"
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
    drive = None
    for event in events:
        text = describe(event, names)
        # The play's own line tells of a flag or a hurry-up.
        if text is None or isinstance(event, kinds.FlagThrown | kinds.Hurried):
            continue
        if not isinstance(event, kinds.PlayEnded):
            lines.append(f"{'':10}{text}")
            continue
        play = event.play
        if play.drive != drive:
            drive = play.drive
            lines.append("")
        if play.hurried and play.result != Result.NONE and play.call in (Call.RUN, Call.PASS):
            text = f"(Hurry-up) {text}"
        if play.score != Score.NONE:
            text += f" [{_score_text(event.after, names)}]"
        when = f"{period_name(play.period):>3} {clock_text(play.clock):>5}"
        down = down_and_distance(play.down, play.distance, play.yards_to_goal)
        spot = spot_text(play.offense, play.yards_to_goal, names) if play.down else ""
        spot += " " * (spot_width - cell_len(spot))
        lines.append(f"{when} {down:10}  {spot}  {text}")
    return "".join(f"{line}\n" for line in lines)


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


def describe_play(
    play: Play, big_play: str, big_play_yards: int, penalty: Penalty | None, names: Names
) -> str:
    """A finished play, its Big Play event, its flag and what came of it."""
    if penalty and play.result == Result.NONE:
        return f"Penalty on {_foul(play, penalty, names)}."
    sentences = [_action(play, names) + _big_play(play, big_play, big_play_yards, penalty)]
    if penalty and play.wiped_out:
        sentences += [f"Penalty on {_foul(play, penalty, names)}", "No play"]
    else:
        sentences += _outcome(play, names)
        if penalty:
            sentences.append(f"Penalty on {names[penalty.team]} declined: {_words(penalty.name)}")
    return ". ".join(sentences) + "."


def describe_flag(play: Play, penalty: Penalty, names: Names) -> str:
    """A flag that has yet to be accepted or declined."""
    return f"Flag on {_foul(play, penalty, names)}."


def _action(play: Play, names: Names) -> str:
    team = names[play.offense]
    good = "good" if play.result == Result.GOOD else "no good"
    if play.call in KICK_NAMES:
        length = yards_text(play.flight) + _cards(play, KickHand.PUNT)
        runback = _cards(play, KickHand.RETURN) + _cards(play, KickHand.COVERAGE, " in coverage")
        return f"{team} {KICK_NAMES[play.call]} of {length}{_kick(play, runback, names)}"
    if play.call == Call.FIELD_GOAL:
        length = yards_text(play.flight) + _cards(play, KickHand.FIELD_GOAL)
        return f"{team} field goal from {length} is {good}"
    if play.call == Call.EXTRA_POINT:
        return f"{team} extra point is {good}"
    if play.down == 0:
        return f"{team} two-point {'run' if play.call == Call.RUN else 'pass'} is {good}"
    if play.call == Call.SPIKE:
        return f"{team} spike to stop the clock"
    return f"{team} {_scrimmage(play, names)}"


def _scrimmage(play: Play, names: Names) -> str:
    throw = "Hail Mary" if play.call == Call.HAIL_MARY else "pass"
    if play.turnover == Turnover.INTERCEPTION:
        caught = play.yards_to_goal - play.flight
        return f"{throw} intercepted {_at(play, caught, names)}{_runback(play, caught, names)}"
    if play.result == Result.INCOMPLETE:
        return f"{throw} incomplete"
    if play.result == Result.SACK:
        verb = "quarterback sacked"
    elif play.result == Result.COMPLETE:
        verb = f"{throw} complete"
    else:
        verb = "kneel" if play.call == Call.KNEEL else "run"
    ended = play.yards_to_goal - play.yards
    text = f"{verb} for {_gain(play.yards)}"
    if play.yards != 0:
        text += f" {_to(play, ended, names)}"
    if play.turnover == Turnover.FUMBLE:
        text += f", fumble recovered by {names[1 - play.offense]}{_runback(play, ended, names)}"
    return text


def _cards(play: Play, hand: KickHand, use: str = "") -> str:
    """The matches, to go beside the part of a kick that this hand decides."""
    return f" ({matches_text(play.matches)}{use})" if play.kick_hand == hand else ""


def _kick(play: Play, cards: str, names: Names) -> str:
    landed = play.yards_to_goal - play.flight
    if play.result == Result.TOUCHBACK:
        return " into the end zone, touchback"
    if play.call == Call.ONSIDE_KICK:
        team = play.offense if play.result == Result.RECOVERED else 1 - play.offense
        return f", recovered by {names[team]} {_at(play, landed, names)}"
    if play.result != Result.RETURNED:
        ending = "fair catch" if play.result == Result.FAIR_CATCH else "downed"
        return f", {ending} {_at(play, landed, names)}"
    text = f" {_to(play, landed, names)}{_runback(play, landed, names) or ', no return'}{cards}"
    if play.turnover == Turnover.FUMBLE:
        text += f", fumble recovered by {names[play.offense]}"
    return text


def _runback(play: Play, start: int, names: Names) -> str:
    if start <= 0:
        return ", touchback"
    if play.runback == 0:
        return ""
    return f", returned {yards_text(play.runback)} {_to(play, start + play.runback, names)}"


def _big_play(play: Play, name: str, yards: int, penalty: Penalty | None) -> str:
    if not name:
        return ""
    if play.gain < 0 < play.gain - yards:
        # Two figures for one loss would read as a mistake, without the gain that joins them.
        return (
            f" (Big Play: {_words(name)}, {yards_text(yards)} from a gain of {play.gain - yards})"
        )
    if yards:
        return f" (Big Play: {_words(name)}, {'+' if yards > 0 else ''}{yards_text(yards)})"
    # Any pass may be picked off, even after an event whose name tells of a catch.
    if play.turnover == Turnover.INTERCEPTION:
        return " (on a Big Play)"
    # An event that only ends the play may be named for a tackle, which these plays do not have.
    untouched = play.result == Result.INCOMPLETE or play.yards == play.yards_to_goal
    if untouched and not penalty:
        return " (Big Play: no card)"
    return f" (Big Play: {_words(name)})"


def _outcome(play: Play, names: Names) -> list[str]:
    if play.score == Score.TOUCHDOWN:
        return [f"Touchdown, {names[play.scorer]}"]
    if play.score == Score.SAFETY:
        return [f"Safety for {names[play.scorer]}"]
    if play.turnover == Turnover.DOWNS:
        return ["Turnover on downs"]
    return ["First down"] if play.first_down else []


def _foul(play: Play, penalty: Penalty, names: Names) -> str:
    room = FIELD_LENGTH - play.yards_to_goal if penalty.team == play.offense else play.yards_to_goal
    walk = yards_text(penalty.yards)
    if penalty.yards == room // 2:
        walk = f"{walk} (half the distance)" if penalty.yards else "half the distance"
    first_down = " and a first down" if penalty.first_down else ""
    return f"{names[penalty.team]}: {_words(penalty.name)}, {walk}{first_down}"


def _gain(yards: int) -> str:
    if yards < 0:
        return f"a loss of {yards_text(-yards)}"
    return yards_text(yards) if yards else "no gain"


def _at(play: Play, spot: int, names: Names) -> str:
    inside = 0 < spot < FIELD_LENGTH
    return f"at the {spot_text(play.offense, spot, names)}" if inside else "in the end zone"


def _to(play: Play, spot: int, names: Names) -> str:
    inside = 0 < spot < FIELD_LENGTH
    return f"to the {spot_text(play.offense, spot, names)}" if inside else "into the end zone"


def _words(id: str) -> str:
    """An id as it reads in the middle of a sentence, with any capitals of its own."""
    return " ".join(id.replace("_", " ").split())
